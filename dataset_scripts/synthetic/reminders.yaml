type: intent
name: create_reminder
slots:
  - {name: task, entity: task, description: the thing to be reminded to do, aliases: [reminder text, what to do]}
  - {name: time, entity: common/time, description: clock time for the reminder, aliases: [hour, alert at]}
  - {name: day, entity: common/day, description: day it should fire, aliases: [when, date]}
  - {name: location, entity: location, description: 'place that triggers the reminder, such as the office', aliases: [geofence, where]}
  - {name: trigger, entity: trigger, description: movement that sets it off, aliases: [location event, condition]}
  - {name: who, entity: common/contact, description: person who receives the reminder, aliases: [remindee, for whom]}
  - {name: recurrence, entity: common/frequency, description: How often the reminder repeats, aliases: [repeat, frequency]}
  - {name: importance, entity: importance, description: how much it matters, aliases: [priority, urgency level]}
utterances:
  - remind me to [task]
  - remind me [day] at [time] to [task]
  - when I [trigger] the [location] tell me to [task]
  - nudge [who] to [task] [day]
  - '[task] [recurrence]'
  - don't let me forget to [task], it's [importance]
  - '[importance] reminder [day] [time]'
  - what reminders are tied to the [location]
  - set the importance to [importance]
  - I'm so scatterbrained, uh, ping me at [time] so I [task]
  - '[who] has to [task] [recurrence]'
  - did I already make a reminder to [task]
  - the task is [task] and the time is [time]
  - trigger it once I [trigger] the [location]
  - '[location] reminder: [task]'
  - push that one back to [day]
  - show everything flagged [importance] for [who]
  - make it pop up [recurrence] at [time]
  - change the location to the [location]
  - I promised I would [task] so please prompt me [day]
  - can [who] get a copy too
  - reminder [task] [time]
  - only if I [trigger] the [location] after [time]
  - stop nagging me to [task]
  - '[time] [day] works'
  - is the recurrence still [recurrence]
  - next time I [trigger] the [location], [importance] alert, [task]
  - when am I supposed to [task]
  - read my reminders
  - I need a new reminder for a task
  - was there something I forgot
---
type: entity
name: task
values: [take the bins out, call the vet about the test results, water the tomatoes on the balcony, renew my passport before it expires, pay the gas bill, pick up the dry cleaning, send Ines the photos from the wedding, defrost the chicken for dinner, ask the landlord about the broken gate, take my blood pressure tablets, cancel the free trial, return the library books, put the permission slip in the school bag, check the tyre pressure, buy stamps and post the parcel, move the car to the other side of the street, stretch, back up the laptop, wish grandpa a happy birthday, bring the spare keys]
---
type: entity
name: location
values: [office, supermarket, gym, pharmacy, train station, school gates, hardware store, car park, house, post office, allotment, campus, petrol station, daycare, warehouse, corner shop, swimming pool]
---
type: entity
name: trigger
values: [arrive at, leave, get to, pass, drive past, walk into, reach, am near, get back to, pull up at, head out of, walk by, exit, approach, enter, come out of]
---
type: entity
name: importance
values: [urgent, critical, low priority, high priority, minor, time sensitive, optional, essential, very important, routine, not urgent, top priority, crucial, trivial, pressing, normal]
