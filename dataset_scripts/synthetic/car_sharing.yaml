type: intent
name: book_shared_car
slots:
- name: pickup
  entity: common/place
  description: where the car is collected
  aliases: [origin, start point]
- name: dropoff
  entity: common/place
  description: where the car is left
  aliases: [return point, dest]
- name: vehicle
  entity: vehicle
  description: kind of car, such as hatchback
  aliases: [type, class]
- name: quality
  entity: quality
  description: what the car should be like
  aliases: [preference, trait]
- name: extra
  entity: extra
  description: equipment needed in the car
  aliases: [accessory, feature]
- name: plan
  entity: plan
  description: rate to book on
  aliases: [tariff, pricing mode]
- name: duration
  entity: common/duration
  description: how long the car is needed
  aliases: [length, hire period]
utterances: ['[quality] [vehicle]', 'Collect at [pickup], leave at [dropoff].', 'Return to [dropoff]', '[vehicle] with [extra] for [duration]', 'Use the [plan] rate.', 'One way to [dropoff] from [pickup]',
  '[pickup] is where I start', 'Extend by [duration]', 'Does the vehicle have [extra]?', '[plan] [vehicle] prices', 'Unlock the [vehicle]', 'The dropoff is [dropoff].', 'something [quality]', End my trip,
  'How do I refuel?', 'is there a [quality] [vehicle] i could grab from [pickup]', 'um am i allowed to just leave it at [dropoff] afterwards', 'what would [duration] cost me on the [plan] tariff roughly',
  'do any of the [quality] cars come with [extra] already fitted', 'id finish at [dropoff] but id be setting off from [pickup]', 'can i borrow the [vehicle] for [duration] to shift some boxes', 'would i
    save anything by swapping over to [plan] pricing', 'were starting out at [pickup] and we really need one with [extra]', 'are there spaces free at [dropoff] for handing back the [vehicle]', 'have you
    got anything [quality] thats free for about [duration]', 'does the [plan] deal include [extra] or is that on top', 'how do i find the keys when i collect at [pickup]', 'whats the [quality] [vehicle]
    your members can get right now', 'i only need it for [duration] and ill end at [dropoff]', what do i do if the last driver left a scratch]
---
type: entity
name: vehicle
values: [hatchback, EV, van, SUV, estate, seven seater, pickup truck, hybrid, convertible, city car, MPV, four by four, minibus, saloon, camper, coupe]
---
type: entity
name: quality
values: [nearest, cheapest, roomy, smaller, clean, fully charged, automatic, nippy, pet friendly, newest, easy to park, economical, bigger, comfy, manual, sturdy]
---
type: entity
name: extra
values: [child seat, roof rack, tow bar, GPS, snow chains, bike carrier, AC, phone mount, dash cam, winter tyres, booster cushion, cruise control, dog guard, ski box, parking sensors, hand controls]
---
type: entity
name: plan
values: [hourly, per minute, day pass, weekender, flex, off peak, pay per mile, overnight, commuter, flat, member, corporate, half day, occasional, unlimited, saver]
