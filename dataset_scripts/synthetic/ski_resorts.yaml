type: intent
name: plan_skiing
slots:
- name: resort
  entity: resort
  description: name of the ski area
  aliases: [mountain, destination]
- name: snow
  entity: snow
  description: condition of the snow
  aliases: [conditions, surface]
- name: level
  entity: level
  description: ability of the skier
  aliases: [skill, standard]
- name: gear
  entity: gear
  description: equipment to hire
  aliases: [rental, kit]
- name: first_day
  entity: common/date
  description: when the lift pass begins
  aliases: [start, valid from]
- name: last_day
  entity: common/date
  description: when the lift pass ends
  aliases: [end, valid until]
utterances: ['[resort] [level] lessons', '[snow] [level] runs', 'we need passes from [first_day] through [last_day] for [resort] if possible',
  'Ending on [last_day], starting on [first_day].', 'Is [resort] [snow]?', 'where would you send [level] skiers who like it [snow] underfoot',
  'Hire the [gear] until [last_day].', 'We arrive on [first_day].', 'can i hand the [gear] back on [last_day] before we go', '[level] [gear] rental',
  'um do you reckon itll be [snow] when we start on [first_day]', '[resort] webcam', 'My level is [level].', '[last_day] is our final day', 'ive
    forgotten my [gear] so is there a shop in [resort]', 'Activate my pass on [first_day].', 'Which slopes are [snow]?', 'is [resort] any good
    for a bunch of [level] riders like us', 'Extend it to [last_day].', 'Deposit for the [gear]?', '[first_day] is when we first hit the slopes',
  'i heard the snow at [resort] was [snow] is that true', 'Find a guide for [level] adults.', 'could you have the [gear] waiting when we get in
    on [first_day]', 'Shuttle to [resort].', 'my pass runs out on [last_day] can i still ride the gondola', 'just the [gear]', are the lifts running,
  'How much snow fell?', does the resort have a creche]
---
type: entity
name: resort
values: [Zermatt, Val Thorens, Niseko, Aspen, st anton, Whistler, Bansko, Les Arcs, cortina, Levi, Jackson Hole, Verbier, Are, big white, Ischgl,
  Sierra Nevada]
---
type: entity
name: snow
values: [powdery, icy, groomed, slushy, fresh, deep, soft, hard packed, patchy, crusty, fluffy, bumpy, wind blown, dry, untracked, firmer]
---
type: entity
name: level
values: [beginner, intermediate, advanced, expert, novice, rusty, first time, confident, nervous, pro, L2, cautious, seasoned, improving, fairly
    decent, casual]
---
type: entity
name: gear
values: [skis, boots, poles, helmet, snowboard, goggles, skins, avalanche beacon, sledge, snowshoes, twin tips, wrist guards, salopettes, splitboard,
  crampons, back protector]
