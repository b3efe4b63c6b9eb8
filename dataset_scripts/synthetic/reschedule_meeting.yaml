type: intent
name: reschedule_meeting
slots:
  - {name: meeting, entity: meeting, description: which meeting is being moved, aliases: [event title, appointment]}
  - {name: old_time, entity: common/time, description: time it was originally booked for, aliases: [original time, current slot]}
  - {name: new_time, entity: common/time, description: time it should move to, aliases: [proposed time, target slot]}
  - {name: old_date, entity: common/date, description: the day it is on now, aliases: [original day, from date]}
  - {name: new_date, entity: common/date, description: the day it should move to, aliases: [proposed day, to date]}
  - {name: attendee, entity: common/person, description: someone taking part, aliases: [participant, colleague]}
  - {name: reason, entity: reason, description: why the meeting has to move, aliases: [explanation, cause]}
  - {name: room, entity: room, description: meeting space to use, aliases: [space, venue]}
  - {name: format, entity: format, description: 'how it is held, such as by video', aliases: [mode, meeting type]}
utterances:
  - move the [meeting] from [old_time] to [new_time]
  - can we do [new_time] instead of [old_time]
  - push [old_date]'s [meeting] to [new_date]
  - '[new_date] suits me better than [old_date]'
  - reschedule with [attendee] because [reason]
  - '[reason], so the [meeting] has to shift'
  - '[meeting] [new_date] [new_time]'
  - is [room] vacant at [new_time] if we postpone
  - change the format to [format]
  - my [old_time] [meeting] needs a different slot
  - give the reason as [reason]
  - would [attendee] mind switching to [new_date]
  - make it a [format] [meeting] on [new_date]
  - the new time is [new_time] and the room is [room]
  - uh sorry, I can't make [old_date] anymore, [reason]
  - bring the [old_date] [old_time] meeting forward to [new_time]
  - tell [attendee] we've relocated to [room]
  - why did [attendee] bump the [meeting]
  - rebook for [new_date] what we had on [old_date]
  - '[format] is fine if we lose the room'
  - apologise to everybody and explain that [reason]
  - it was at [old_time] originally
  - '[room] [new_time] if possible'
  - propose [new_date] to [attendee] and keep it [format]
  - postpone [meeting] reason [reason]
  - everything booked in [room] on [old_date] must be rearranged
  - we said [old_time] but [attendee] prefers [new_time]
  - how about [new_date]
  - I need to reschedule a meeting
  - find a time that suits every attendee
  - do I have to give a reason
---
type: entity
name: meeting
values: [sprint planning, budget review, one on one, design critique, client kickoff, all hands, retro, vendor demo, performance appraisal, sales sync, thesis supervision, safety briefing, roadmap workshop, hiring debrief, steering committee, contract negotiation, Q3 forecast call, onboarding session]
---
type: entity
name: reason
values: [I have a dentist appointment, my train has been cancelled, the slides are not ready yet, half the team is off sick, the client asked for more time, I am double booked that morning, we are still waiting on the numbers from finance, my son has a school play, the projector is being repaired, it clashes with the fire drill, legal has not signed off, the boiler engineer is coming to my flat, it is a public holiday in Brazil, I have been called for jury duty, the previous session is running over, our main speaker lost her voice, there is a power cut in the building]
---
type: entity
name: room
values: [the boardroom, room 3A, the small huddle room, Everest, the fishbowl, Meeting Pod 2, the training suite, the second floor lounge, Lovelace, the annex, room 1108, the executive suite, Kilimanjaro, the east wing library, B12, the innovation lab]
---
type: entity
name: format
values: [in person, virtual, remote, hybrid, online, face to face, audio only, video, dial-in, on site, async, Zoom, Teams, Google Meet, walking, off site]
