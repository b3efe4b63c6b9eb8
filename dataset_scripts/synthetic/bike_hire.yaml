type: intent
name: hire_bike
slots:
  - {name: bike, entity: bike, description: 'type of bicycle, such as tandem', aliases: [cycle type, ride]}
  - {name: frame_size, entity: frame_size, description: size of the frame, aliases: [fit, bike size]}
  - {name: accessory, entity: accessory, description: gear to hire with it, aliases: [add-on, equipment]}
  - {name: pickup_station, entity: dock, description: where the bike is collected, aliases: [start dock, collect at]}
  - {name: return_station, entity: dock, description: where the bike is handed back, aliases: [end dock, drop at]}
  - {name: terrain, entity: terrain, description: ground to be ridden, aliases: [surface, riding conditions]}
  - {name: duration, entity: common/duration, description: how long to keep it, aliases: [rental period, hire length]}
  - {name: provider, entity: provider, description: hire shop or scheme, aliases: [rental company, scheme]}
utterances:
  - hire one [bike] for [duration]
  - "[frame_size] [bike] with [accessory]"
  - pick up at [pickup_station] and leave it at [return_station]
  - can I finish at [return_station] if I start from [pickup_station]
  - what's best for [terrain]
  - "[provider] [bike] rates"
  - does [provider] include the [accessory]
  - my frame size is [frame_size]
  - we'd like to, you know, pootle along [terrain] for [duration]
  - anything left to unlock at [pickup_station]
  - the rack at [return_station] is full
  - would the [bike] cope with [terrain]
  - add [accessory]
  - "[pickup_station] [bike] [duration]"
  - what deposit does [provider] hold
  - I'm quite leggy so [frame_size] probably
  - keep it another [duration]
  - the terrain is mostly [terrain]
  - my [provider] [bike] has a wobbly wheel
  - dropping off at [return_station], collected from [pickup_station]
  - is the [bike] available in [frame_size]
  - one accessory only, the [accessory]
  - "[provider] [pickup_station] opening hours"
  - I think I left the [accessory] at [return_station]
  - suggest a loop on [terrain] starting at [pickup_station]
  - "[bike] please"
  - is [duration] covered by my [provider] membership
  - swap this for the [frame_size] [bike]
  - do I really need the [accessory] on [terrain]
  - how do I end my rental
  - the bike won't release
  - where is the nearest station
---
type: entity
name: bike
values: [tandem, mountain bike, e-bike, road bike, hybrid, cargo bike, beach cruiser, folding bike, gravel bike, BMX, fat bike, tricycle, Dutch bike, tourer, recumbent, kids bike]
---
type: entity
name: frame_size
values: [small, medium, large, 54 cm, 17 inch, XL, 56cm, extra small, 19", fifty two, M/L, 24 inch, 48 cm, youth, XXL, 61 centimetre]
---
type: entity
name: accessory
values: [helmet, lock, child seat, panniers, basket, lights, puncture kit, phone mount, trailer, clipless pedals, gel saddle, pump, rain cape, spare battery, hi vis vest, bottle cage]
---
type: entity
name: dock
values: [Canal Street, Harbour Gate, Central Library, Pier 7, Mill Lane, University North, Town Hall Square, 5th and Pine, Botanic Gardens, Old Market, Riverside Walk, West Beach kiosk, Kings Parade, Museum Quarter, Dock 114, Stadium East]
---
type: entity
name: terrain
values: [towpaths, singletrack, cobbles, steep hills, city streets, sand, forest trails, country lanes, loose gravel, snow, flat cycle paths, muddy bridleways, alpine climbs, boardwalks, rocky descents, smooth tarmac]
---
type: entity
name: provider
values: [Citi Bike, Lime, Santander Cycles, Velib, Donkey Republic, MacBike, Blazing Saddles, Nextbike, Spoke and Chain, Divvy, Pedal Pushers, Bixi, Two Wheels Good, Beryl, Freewheel Rentals, Swapfiets]
