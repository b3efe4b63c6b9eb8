type: intent
name: add_event
slots:
  - {name: title, entity: title, description: name of the event, aliases: [event name, summary]}
  - {name: date, entity: common/date, description: day of the event, aliases: [event day, scheduled for]}
  - {name: start, entity: common/time, description: when the event begins, aliases: [from time, begins at]}
  - {name: end, entity: common/time, description: when the event finishes, aliases: [until, finish time]}
  - {name: venue, entity: venue, description: where it takes place, aliases: [location, place]}
  - {name: guests, entity: common/person, description: people to invite, aliases: [attendee, invitee]}
  - {name: calendar, entity: calendar, description: 'which calendar holds it, such as work', aliases: [agenda name, category]}
  - {name: status, entity: status, description: how the slot appears to others, aliases: [availability, show as]}
utterances:
  - add [title] on [date] at [start]
  - put [title] in my [calendar] calendar
  - block [start] to [end] as [status]
  - it wraps up at [end] and kicks off at [start]
  - '[title] [date] [start] [venue]'
  - invite [guests] to the [title]
  - what's happening at [venue] on [date]
  - the venue is [venue]
  - does the [title] run past [end]
  - '[calendar] calendar [date]'
  - so um there's this [title] thing at [venue], can you stick it in
  - mark my status as [status] until [end]
  - new event with the title [title]
  - has [guests] accepted the invitation for [date]
  - I need an entry for [date] [start] till [end]
  - '[guests] should be on the guest list'
  - when is the next [calendar] event
  - create a [status] [calendar] entry for [title]
  - set the end time to [end]
  - we'll be done by [end] if we begin at [start]
  - any clashes with [title] on [date]
  - schedule something with [guests] at [venue] starting [start]
  - why am I showing as [status] on [date]
  - at [venue] I believe
  - copy [title] over to [calendar]
  - '[date] [title], show me as [status]'
  - the start should be [start]
  - who else is coming besides [guests]
  - open my calendar
  - how packed is my agenda
  - can an event have no venue
---
type: entity
name: title
values: [dentist appointment, team standup, Lena's birthday party, parents evening, book club, quarterly review, piano lesson, eye test, lunch with the interns, car service, Diwali dinner, choir rehearsal, product launch, visa interview, five a side, baby shower, board meeting, haircut, open house, end of term concert]
---
type: entity
name: venue
values: [conference room B, the community hall, Riverside Clinic, head office, St Mary's School, the rooftop terrace, Studio 4, our place, Holloway Leisure Centre, the main auditorium, the downtown branch, Pavilion Gardens, room 214, the boathouse, Nakano Civic Hall, the north campus, the church basement]
---
type: entity
name: calendar
values: [work, personal, family, school, shared, sports, side project, medical, volunteering, on call, kids activities, freelance, social, marketing team, university, household]
---
type: entity
name: status
values: [busy, free, tentative, out of office, private, confirmed, working remotely, unavailable, away, provisional, focus time, pencilled in, public, do not book, travelling, on leave]
