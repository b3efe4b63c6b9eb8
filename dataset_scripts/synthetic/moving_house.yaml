type: intent
name: book_movers
slots:
  - {name: origin, entity: common/address, description: address being moved out of, aliases: [old address, pickup]}
  - {name: dest, entity: common/address, description: address being moved into, aliases: [new address, drop off]}
  - {name: item, entity: item, description: a piece of furniture or other belonging, aliases: [belonging, cargo]}
  - {name: vehicle, entity: vehicle, description: size of van or truck, aliases: [transport, truck size]}
  - {name: service, entity: service, description: "extra help, such as packing", aliases: [add-on, option]}
  - {name: mover, entity: mover, description: name of the removals firm, aliases: [company, carrier]}
  - {name: date, entity: common/date, description: day of the move, aliases: [moving day, when]}
  - {name: crew, entity: common/count, description: number of movers needed, aliases: [helpers, team size]}
utterances:
  - we're moving from [origin] to [dest] on [date]
  - deliver it all to [dest], collecting at [origin]
  - will a [item] fit in a [vehicle]
  - get a quote from [mover] with [service]
  - "[crew] movers and a [vehicle] for [date]"
  - "[mover] [vehicle] hire"
  - the new address is [dest]
  - does [mover] offer [service]
  - how many people does it take to lift a [item]
  - add the [item] to the inventory
  - "[item] [service] cost"
  - our moving date has slipped to [date]
  - so the [item] goes to [dest] and the rest stays at [origin]
  - can a [vehicle] park outside [origin]
  - I'd like [service] as well
  - "[mover] scratched my [item]"
  - a crew of [crew] should be plenty
  - "[origin] to [dest] removals estimate"
  - is [mover] available on [date]
  - the heaviest item is the [item]
  - we leave [origin] on [date]
  - what vehicle do I need for a [item] and some boxes
  - "[vehicle] [date] [crew] helpers"
  - redirect my post to [dest] from [origin]
  - is [service] included or billed separately
  - probably a [vehicle]
  - keys for [dest] won't be ready so we need [service]
  - cancel [mover], we found someone cheaper
  - send [crew] strong people for the [item]
  - how many boxes will I need
  - make me a moving checklist
  - where has the driver got to
---
type: entity
name: item
values: [piano, corner sofa, wardrobe, washing machine, king size bed, fish tank, grandfather clock, dining table, treadmill, chest of drawers, pool table, fridge freezer, bookcase, antique mirror, gun safe, record collection]
---
type: entity
name: vehicle
values: [Luton van, box truck, transit, 26 foot truck, small van, 7.5 tonne lorry, trailer, pickup, long wheelbase van, shipping container, cargo van, flatbed, sprinter, 15 ft truck, tail lift van, minivan]
---
type: entity
name: service
values: [packing, unpacking, short term storage, furniture assembly, transit insurance, junk removal, dismantling, crate hire, appliance disconnection, loading only, bubble wrapping, a parking permit, hoisting, white glove handling, box delivery, floor protection]
---
type: entity
name: mover
values: [Pickfords, Two Men and a Truck, Swift Shift, U-Haul, Big Yellow, Gentle Giant, anyvan, Bishop's Move, Hercules Removals, Box Clever, Allied, Lift & Go, mayflower, Kowalski Brothers, Smooth Moves, On the Move Ltd]
