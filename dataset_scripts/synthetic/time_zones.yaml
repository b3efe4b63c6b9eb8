type: intent
name: convert_time_zone
slots:
  - {name: source_city, entity: common/city, description: city whose local time is known, aliases: [from city, my location]}
  - {name: target_city, entity: common/city, description: city whose local time is wanted, aliases: [to city, their location]}
  - {name: time, entity: common/time, description: clock time to convert, aliases: [hour, local time]}
  - {name: from_zone, entity: from_zone, description: zone the given time is in, aliases: [source timezone, original tz]}
  - {name: to_zone, entity: from_zone, description: zone to express the time in, aliases: [target timezone, destination tz]}
  - {name: offset, entity: offset, description: 'difference from universal time, such as +2', aliases: [utc shift, hours ahead]}
  - {name: occasion, entity: occasion, description: what the time is being worked out for, aliases: [event, purpose]}
  - {name: clock_format, entity: clock_format, description: how to display the time, aliases: [notation, display style]}
  - {name: date, entity: common/date, description: day for the conversion, aliases: [on day, calendar date]}
utterances:
  - what time is it in [target_city]
  - when it's [time] in [source_city] what is it in [target_city]
  - '[time] [from_zone] to [to_zone]'
  - give me the [to_zone] equivalent of [time] [from_zone]
  - the [occasion] is at [time] [from_zone], when is that in [target_city]
  - which countries have an offset of [offset]
  - show the clock in [clock_format] format
  - how far ahead is [target_city] if I'm in [source_city]
  - '[from_zone] [to_zone] converter'
  - do the clocks change in [target_city] on [date]
  - I live in [source_city], uh, will I be awake for the [occasion]
  - add [target_city] to my world clock
  - is [from_zone] the same as [offset]
  - '[date] [time] [source_city] in [to_zone]'
  - my time zone is [from_zone]
  - find a civilised hour for the [occasion] from [source_city] to [target_city]
  - '[clock_format] please'
  - what's the name of the zone at [offset]
  - list the [occasion] in [to_zone] using [clock_format] notation
  - would people in [target_city] be asleep at [time] [source_city] time
  - '[occasion] start time [to_zone]'
  - the invitation says [from_zone] but I need [to_zone]
  - shift these timestamps by [offset]
  - does daylight saving affect the [occasion] on [date]
  - write [time] the [clock_format] way
  - and in [to_zone]
  - the date is [date] and the offset is [offset]
  - '[target_city] current time'
  - which time zone am I in
  - why do we even have daylight saving
  - open the world clock
---
type: entity
name: from_zone
values: [UTC, GMT, EST, Pacific time, CET, IST, JST, Eastern, Mountain Standard Time, AEST, British Summer Time, PDT, Central European Time, Zulu, West Africa Time, Hawaii time, SGT, Gulf Standard Time, Atlantic time, NZDT]
---
type: entity
name: offset
values: ['+2', '-5', '+5:30', plus nine, minus eight, '+1', '-3', '+12', plus five forty five, '-10', '+08:00', minus three and a half, '+3', '-07:00', plus ten, '+9:30']
---
type: entity
name: occasion
values: [webinar, job interview, family call, product launch, cup final, keynote, online exam, ticket sale, server maintenance, raid night, earnings call, wedding livestream, shift handover, submission deadline, rocket launch, tutoring session]
---
type: entity
name: clock_format
values: [24 hour, 12 hour, military, am pm, analog, digital, ISO 8601, twenty four hour, twelve hour, Unix timestamp]
