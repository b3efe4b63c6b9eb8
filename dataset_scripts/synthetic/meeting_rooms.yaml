type: intent
name: book_room
slots:
  - {name: room, entity: room, description: name of the meeting room, aliases: [space, venue]}
  - {name: start, entity: common/time, description: when the meeting begins, aliases: [from, begin time]}
  - {name: end, entity: common/time, description: when the meeting finishes, aliases: [until, finish time]}
  - {name: capacity, entity: common/count, description: number of people attending, aliases: [headcount, seats]}
  - {name: equipment, entity: equipment, description: "kit needed, such as a projector", aliases: [facilities, gear]}
  - {name: floor, entity: floor, description: where in the building, aliases: [level, wing]}
  - {name: layout, entity: layout, description: how the seats are arranged, aliases: [setup, seating style]}
  - {name: subject, entity: subject, description: what the meeting is called, aliases: [title, event name]}
utterances:
  - book [room] from [start] to [end]
  - we need it until [end], starting at [start]
  - a room for [capacity] with [equipment]
  - is [room] free at [start]
  - "[floor] [equipment] [capacity] seats"
  - reserve something on the [floor] for [subject]
  - set [room] up in [layout] layout
  - what is the capacity of [room]
  - call the booking [subject]
  - we're overrunning, can we keep [room] till [end]
  - does [room] have [equipment]
  - "[room] [start] [subject]"
  - uh there'll be [capacity] of us, [layout] style
  - which floor is [room] on
  - the [equipment] in [room] is broken
  - where is [subject] being held
  - finish at [end] and begin at [start]
  - "[layout] seating [floor] availability"
  - move [subject] to [room]
  - ask facilities to bring the [equipment] by [start]
  - anywhere quiet on the [floor]
  - what equipment is there besides the [equipment]
  - release my [start] reservation
  - the subject is [subject], [capacity] attendees
  - "[layout] would work best"
  - who has [room] blocked out until [end]
  - "[start] to [end], [floor] if you can"
  - can [capacity] people fit with a [layout] arrangement
  - "[subject] needs [equipment] and catering"
  - are any rooms empty
  - someone is sitting in our meeting room
  - check me in so the booking doesn't lapse
---
type: entity
name: room
values: [Everest, the Boardroom, 4B, Ada Lovelace, the Fishbowl, Huddle 2, Maple, Conference A, the Library, "3.14", Saturn, Blue Lagoon, the War Room, Pod 7, Kilimanjaro, Think Tank, Turing Suite]
---
type: entity
name: equipment
values: [projector, whiteboard, video conferencing, speakerphone, flip chart, big screen, HDMI cable, hearing loop, lectern, wireless mic, smart board, ceiling camera, standing table, blackout blinds, laser pointer, extension lead]
---
type: entity
name: floor
values: [third floor, ground floor, east wing, level 5, mezzanine, top floor, basement, 2nd floor, annex, north tower, twelfth floor, main building, lobby level, south block, floor 9, old wing]
---
type: entity
name: layout
values: [theatre, U-shape, classroom, cabaret, horseshoe, round table, hollow square, banquet, open circle, chevron, standing only, cluster]
---
type: entity
name: subject
values: [weekly design catch up, budget planning for next year, interview with the finance candidate, all hands dress rehearsal, lessons learned from the outage, kickoff with the new agency, one to one with Priya, fire warden refresher training, quarterly business review prep, how we hire and why, sprint retro and planning, farewell cake for Dennis, contract talks with the supplier, lunch and learn on pensions, roadmap deep dive part two, audit committee closed session]
