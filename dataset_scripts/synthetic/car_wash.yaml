type: intent
name: book_wash
slots:
- name: vehicle
  entity: vehicle
  description: what is being washed
  aliases: [car type, body style]
- name: package
  entity: package
  description: wash tier, such as gold
  aliases: [plan, level]
- name: action
  entity: action
  description: what the crew should do
  aliases: [task, service]
- name: part
  entity: part
  description: section of the vehicle
  aliases: [area, component]
- name: drop_time
  entity: common/time
  description: when the car is left
  aliases: [drop off, start]
- name: collect_time
  entity: common/time
  description: when the car is fetched
  aliases: [pickup, ready by]
utterances: ['[package] [vehicle] wash', '[action] the [part]', 'if i leave the [vehicle] at [drop_time] will it be done by [collect_time]', 'Ready
    for [collect_time] if it comes in at [drop_time]?', 'does the [package] option mean you [action] the [part] as well', 'Dropping it off at
    [drop_time].', 'I''ll fetch it at [collect_time].', 'Will my [vehicle] fit?', 'um theres sap all over the [part] could somebody [action] it
    for me', 'Upgrade to [package].', 'Don''t [action] anything.', '[drop_time] is when i can bring it', 'how much is the [package] package for
    a really filthy [vehicle]', 'You missed the [part].', 'i need the [vehicle] back at [collect_time] so just [action] it quickly', '[vehicle]
    [part] cleaning', 'Is [package] touchless?', 'can i hand over the keys at [drop_time] and go shopping', 'Keep it until [collect_time].', 'Do
    you [action] by appointment?', 'last time i had [package] and the [part] still looked grubby', 'The vehicle is my [vehicle].', '[collect_time]
    pickup', 'please go easy on the [part] when you [action] my [vehicle]', 'Book [package], arriving at [drop_time].', '[package] please', 'is
    it extra to [action] the [part] on a big [vehicle]', how long is the queue, 'Which package is best value?', should i fold the aerial down]
---
type: entity
name: vehicle
values: [SUV, van, hatchback, pickup, estate, 4x4, minibus, RV, convertible, taxi, camper, saloon, MPV, motorbike, people carrier, coupe]
---
type: entity
name: package
values: [gold, basic, deluxe, express, platinum, silver, full valet, mini valet, A, B, number three, VIP, showroom, the works, bronze, ultimate]
---
type: entity
name: action
values: [wax, polish, vacuum, rinse, buff, shampoo, degrease, hand dry, scrub, steam clean, wipe down, jet wash, seal, hose off, dust, soap]
---
type: entity
name: part
values: [wheels, bonnet, roof, seats, boot, windscreen, floor mats, dashboard, underside, alloys, mirrors, rear bumper, headlights, door sills,
  grille, tailgate]
