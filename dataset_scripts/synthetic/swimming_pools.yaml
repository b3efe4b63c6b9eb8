type: intent
name: plan_swim
slots:
- name: session
  entity: session
  description: kind of pool session
  aliases: [class, activity]
- name: stroke
  entity: stroke
  description: way of swimming
  aliases: [style, technique]
- name: pool_type
  entity: pool_type
  description: what the pool is like
  aliases: [feature, kind]
- name: distance
  entity: distance
  description: how far to swim
  aliases: [length, target]
- name: coach
  entity: common/person
  description: who teaches the swimmer
  aliases: [instructor, teacher]
- name: swimmer
  entity: common/person
  description: who is being taught
  aliases: [pupil, learner]
utterances: ['[distance] [stroke]', '[pool_type] [session] timetable', 'can [coach] teach [swimmer] to do [stroke] without swallowing half the
    pool', '[swimmer] trains under [coach].', 'Is the pool [pool_type]?', 'id like to sign [swimmer] up for [session] if theres room', 'Who covers
    when [coach] is off teaching duty?', 'Log [distance].', 'um is there anywhere [pool_type] where i can do [distance] in peace', 'When is [session]?',
  '[swimmer] swam [distance]', 'do i have to manage [distance] of [stroke] before joining [session]', 'Lessons led by [coach].', 'My best stroke
    is [stroke].', '[pool_type] baths', 'is [coach] still running [session] or has that all changed now', 'Enrol [swimmer].', 'Is [stroke] allowed
    during [session]?', 'does [swimmer] get a badge for finishing [distance] without stopping', 'Two tickets for [session].', 'i was taught [stroke]
    by [coach] and want to pick it up again', 'Somewhere [pool_type], please.', 'The distance was [distance].', '[swimmer] is learning [stroke]
    and wed prefer a [pool_type] pool', '[coach] coaches us', 'Fix my [stroke] breathing.', 'how busy does [session] get in the [pool_type] pool
    usually', do i need a cap, 'Which session is cheapest?', my locker is jammed]
---
type: entity
name: session
values: [lane swim, aqua fit, family splash, water polo, adult lessons, masters, diving club, parent and baby, open swim, inflatable fun, lifesaving,
  synchro, women only, hydrotherapy, squad training, early bird]
---
type: entity
name: stroke
values: [crawl, breaststroke, fly, backstroke, butterfly, freestyle, IM, doggy paddle, sidestroke, medley, front crawl, sculling, trudgen, dolphin
    kick, back crawl, flutter kick]
---
type: entity
name: pool_type
values: [heated, outdoor, indoor, saltwater, warmer, shallow, deeper, olympic, rooftop, quieter, unheated, chlorine free, covered, step free,
  emptiest, natural]
---
type: entity
name: distance
values: [50m, ten lengths, a mile, 1k, four hundred metres, two laps, 25 yards, half a mile, '200', twenty lengths, a width, 800 m, five k, sixty
    laps, 1500m, a hundred yards]
