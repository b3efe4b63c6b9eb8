type: intent
name: find_parking
slots:
  - {name: near, entity: common/place, description: landmark to park close to, aliases: [destination, vicinity]}
  - {name: type, entity: type, description: 'kind of parking, such as multi-storey', aliases: [facility, lot kind]}
  - {name: amenity, entity: amenity, description: something the car park should have, aliases: [feature, extras]}
  - {name: plate, entity: plate, description: registration of the parked vehicle, aliases: [licence number, reg]}
  - {name: lot, entity: lot, description: name of the car park, aliases: [garage name, site]}
  - {name: entry_time, entity: common/time, description: when the stay begins, aliases: [from, arrival]}
  - {name: exit_time, entity: common/time, description: when the stay ends, aliases: [until, departure]}
  - {name: duration, entity: common/duration, description: how long to park, aliases: [length of stay, session length]}
utterances:
  - find [type] parking near [near]
  - book [lot] from [entry_time] to [exit_time]
  - leaving at [exit_time], arriving at [entry_time]
  - does [lot] have [amenity]
  - pay for [duration] on [plate]
  - "[lot] [plate] [duration]"
  - somewhere with [amenity] close to [near]
  - my plate is [plate]
  - extend my session by [duration]
  - is [lot] full
  - I just need to dump the car by [near] for like [duration]
  - "[type] parking [near]"
  - what's the tariff for [type] spaces after [entry_time]
  - keep my bay until [exit_time]
  - the type I want is [type], with [amenity]
  - has [plate] been towed
  - "[amenity] is essential"
  - how far is the walk from [lot] to [near]
  - a warden ticketed [plate] at [lot]
  - set the duration to [duration]
  - "[type] [amenity] [duration]"
  - will the barrier let me out at [exit_time]
  - I'll pull in around [entry_time]
  - add [plate] to my permit
  - any lot with [amenity] that opens by [entry_time]
  - "[lot] monthly rates"
  - is [type] parking safe around [near]
  - out by [exit_time] if I'm in at [entry_time], what would that cost
  - swap the registration on my [lot] reservation to [plate]
  - where did I park
  - the machine is out of order
  - which lot has spaces
---
type: entity
name: type
values: [multi-storey, street, valet, underground, park and ride, long stay, metered, open air, private driveway, short stay, rooftop, pay and display, residents only, curbside, gated, motorcycle]
---
type: entity
name: amenity
values: [EV charging, CCTV, disabled bays, a lift, wide spaces, an attendant, high clearance, 24 hour access, good lighting, parent and child bays, in and out privileges, a shuttle, shade, contactless payment, toilets, number plate recognition]
---
type: entity
name: plate
values: [AB12 CDE, 7XYZ402, KLM 4821, YT68 PLO, B-MW 2207, GHT-119, 5ABC881, LR21 VVN, CJ 90 TK, 1-KBB-55, NDA 7730, WX04 RUE, 882 JQP, MH12 DE 1433, SUNNY1, ZK-481-F]
---
type: entity
name: lot
values: [Riverside Garage, NCP Brewer Street, Lot C, Q-Park Central, Market Square Deck, Pier 39 Garage, Castle Yard, Blue Zone 4, Impark 212, Westgate, Old Brewery Yard, P3, Union Plaza, Civic Center Ramp, Tanner's Row, SpotHero Midtown]
