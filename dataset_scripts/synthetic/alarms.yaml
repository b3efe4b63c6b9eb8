type: intent
name: set_alarm
slots:
  - {name: time, entity: common/time, description: when the alarm goes off, aliases: [ring at, wake hour]}
  - {name: day, entity: common/day, description: which day the alarm is for, aliases: [date, when]}
  - {name: repeat, entity: common/frequency, description: how often it recurs, aliases: [recurrence, schedule]}
  - {name: label, entity: label, description: name given to the alarm, aliases: [alarm name, tag]}
  - {name: sound, entity: sound, description: 'what it plays, such as chimes', aliases: [ringtone, alert tone]}
  - {name: loudness, entity: loudness, description: how strong the ringing should be, aliases: [volume, intensity]}
  - {name: snooze, entity: snooze, description: Length of the snooze interval., aliases: [doze time, delay]}
  - {name: action, entity: action, description: what to do with an existing alarm, aliases: [operation, command]}
utterances:
  - wake me at [time] [day]
  - set a [loudness] [sound] alarm for [time]
  - '[action] my [label] alarm'
  - '[time] [repeat] please'
  - alarm [day] [time]
  - is the [label] alarm still active [day]
  - what sound does the [time] alarm use
  - the label should be [label]
  - change the snooze to [snooze]
  - I keep oversleeping so make it [loudness]
  - '[sound] instead of that horrible racket'
  - um I have to be up at [time] [day], can you use [sound]
  - could you [action] whatever is ringing at [time]
  - create one called [label] that repeats [repeat]
  - '[snooze] snooze on the [label] one'
  - just [snooze] more, I beg you
  - why was the [sound] so muffled
  - '[label] [time] [repeat]'
  - keep the loudness [loudness] because the neighbours complained
  - it's a holiday [day] so [action] the [label] alarm
  - for the sound I'd like [loudness] [sound]
  - do I have anything that buzzes [repeat]
  - '[action] all of them'
  - new alarm at [time] with [sound] and a snooze of [snooze]
  - move the time on [label] to [time]
  - probably [sound]
  - get me out of bed [repeat] at [time] with something [loudness]
  - can I snooze for [snooze] rather than the default
  - which alarms are set
  - how do I change the alarm sound
  - does snooze work when the battery is dying
---
type: entity
name: label
values: [gym, school run, early shift, morning pills, yoga, bin day, wake the kids, power nap, fajr, swim practice, leave for work, insulin, feed the baby, dog walk, exam day, paper round, carpool, get up for real]
---
type: entity
name: sound
values: [birdsong, wind chimes, radar, old telephone, ocean waves, marimba, church bells, rooster, Morning Dew, piano, foghorn, Tibetan singing bowl, classic beep, rain on a tin roof, harp, bugle call, Bright Horizon, cuckoo clock]
---
type: entity
name: loudness
values: [loud, quiet, gentle, soft, very loud, barely audible, deafening, medium, gradually rising, faint, extra loud, low, blaring, moderate, whisper quiet, not too loud]
---
type: entity
name: snooze
values: [5 minutes, nine minutes, 10 min, two minutes, 15 minutes, 7 mins, three minutes, half an hour, 60 seconds, twenty minutes, one minute, 12 minutes, eight minutes, 4 min, a quarter of an hour, ninety seconds]
---
type: entity
name: action
values: [cancel, delete, turn off, disable, skip, enable, switch on, remove, silence, reactivate, get rid of, mute, duplicate, dismiss, restore, suspend]
