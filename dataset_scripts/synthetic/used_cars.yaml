type: intent
name: find_used_car
slots:
  - {name: make, entity: make, description: manufacturer of the car, aliases: [marque, brand]}
  - {name: model, entity: model, description: 'model name, such as Corolla', aliases: [nameplate, car line]}
  - {name: body, entity: body, description: shape of the car, aliases: [body style, vehicle class]}
  - {name: mileage, entity: mileage, description: most distance on the clock, aliases: [odometer, distance driven]}
  - {name: min_year, entity: common/year, description: oldest model year accepted, aliases: [built from, earliest year]}
  - {name: max_year, entity: common/year, description: newest model year accepted, aliases: [built until, latest year]}
  - {name: history, entity: history, description: what is known of the car's past, aliases: [provenance, record]}
  - {name: dealer, entity: dealer, description: business selling the car, aliases: [seller, dealership]}
  - {name: price, entity: common/money, description: highest price to pay, aliases: [budget, asking limit]}
utterances:
  - used [make] [body] under [price]
  - "[model] with less than [mileage]"
  - anything from [min_year] to [max_year]
  - no newer than [max_year], no older than [min_year]
  - does [dealer] have the [model] on the forecourt
  - "[make] [history] below [mileage]"
  - the make doesn't matter, I just want the [body] shape
  - is [price] fair for a secondhand [model]
  - my daughter passed her test and, well, she's set on some kind of [body]
  - only show ads that say [history]
  - book a test drive at [dealer]
  - keep the mileage below [mileage]
  - "[model] [min_year] or later"
  - common faults on the [model]
  - "[dealer] [make] inventory"
  - would [dealer] haggle down to [price]
  - the model I'm after is the [model]
  - "[body] [history] [price]"
  - how well does [make] hold its value
  - I'd go up to [mileage] if it's listed as [history]
  - something built before [max_year] by [make]
  - "[make]"
  - can I trade in my banger against the [model] at [dealer]
  - "[body] listings, [min_year] through [max_year]"
  - verify the [history] claim with a VIN check
  - my top price is [price]
  - is [dealer] a trustworthy dealer
  - email me whenever another [make] [body] is advertised
  - "[mileage] at most"
  - what paperwork do I need for a private sale
  - which make is cheapest to insure
  - sort by mileage
---
type: entity
name: make
values: [Toyota, Ford, Honda, Volkswagen, Subaru, BMW, Kia, Mazda, Volvo, Skoda, Land Rover, Chevrolet, Peugeot, Mercedes-Benz, Hyundai, Alfa Romeo]
---
type: entity
name: model
values: [Corolla, Civic, Golf, Outback, F-150, 3 Series, CX-5, Fiesta, Octavia, Model 3, Grand Cherokee, Prius, XC60, Sportage, Leaf, Range Rover Evoque, Miata]
---
type: entity
name: body
values: [hatchback, sedan, estate, SUV, pickup, convertible, coupe, minivan, crossover, panel van, roadster, wagon, seven seater, city car, crew cab truck, 4x4]
---
type: entity
name: mileage
values: ['50,000 miles', 80k, 100000 km, thirty thousand miles, 60k miles, '12,000 km', '75000', 120k, ninety thousand, '45,000', 20k kilometres, '150,000 miles', 8000 miles, 65 thousand, 200k km, 40000 miles]
---
type: entity
name: history
values: [one owner, full service history, no accidents, clean title, ex fleet, garage kept, new timing belt, non smoker, fresh MOT, salvage title, dealer maintained, rust free, never towed, imported, original paint, ex demonstrator]
---
type: entity
name: dealer
values: [CarMax, Arnold Clark, Carvana, Hilltop Motors, AutoNation, Evans Halshaw, Big Jim's Autos, Motorpoint, Bayview Car Sales, DriveTime, Cinch, Patel & Sons, Lithia, Northgate Auto Group, Sytner, Wheels 4 Less]
