type: intent
name: book_taxi
slots:
  - {name: pickup, entity: common/address, description: where the driver collects the rider, aliases: [start point, collect from]}
  - {name: dropoff, entity: common/place, description: where the ride ends, aliases: [destination, going to]}
  - {name: time, entity: common/time, description: when the cab should come, aliases: [pickup hour, leave at]}
  - {name: passengers, entity: common/count, description: number of people riding, aliases: [riders, party size]}
  - {name: vehicle, entity: vehicle, description: 'class of car, such as minivan', aliases: [ride type, car class]}
  - {name: firm, entity: firm, description: taxi company or app, aliases: [operator, cab service]}
  - {name: requirement, entity: requirement, description: special need for the ride, aliases: [accommodation, extra request]}
  - {name: payment, entity: payment, description: how the fare is paid, aliases: [pay with, tender]}
utterances:
  - get me a cab from [pickup] to [dropoff]
  - "[firm] [vehicle] at [time]"
  - there are [passengers] of us going to [dropoff]
  - I need a [vehicle] with [requirement]
  - can I pay by [payment]
  - to [dropoff], picking up at [pickup]
  - what would [firm] charge to [dropoff]
  - the pickup is [pickup]
  - hiya, um, could someone fetch us at [time], we're outside [pickup]
  - "[passengers] passengers for the cab"
  - does [firm] offer [requirement]
  - will [passengers] adults squeeze into a [vehicle]
  - move the pickup time to [time]
  - "[pickup] [time] [vehicle]"
  - switch payment to [payment]
  - I left my umbrella in the [firm] car
  - drop me at [dropoff]
  - my grandmother will need [requirement]
  - is surge pricing on around [pickup]
  - any vehicle is fine so long as it has [requirement]
  - prebook a [vehicle] for [passengers] at [time]
  - "[firm] [payment] accepted?"
  - I must reach [dropoff] so send the driver at [time] sharp
  - put the fare and tip on [payment]
  - make it a [vehicle]
  - ring the [firm] dispatcher
  - taxi [dropoff] [passengers] people
  - I've been stood on the kerb at [pickup] since [time]
  - request [requirement] and settle up with [payment]
  - where is my driver
  - call off the taxi
  - is the meter running
---
type: entity
name: vehicle
values: [minivan, sedan, black cab, SUV, limo, people carrier, hybrid, town car, minibus, saloon, tuk tuk, luxury car, station wagon, shared shuttle, compact, motorbike taxi]
---
type: entity
name: firm
values: [Uber, Lyft, Bolt, Addison Lee, Yellow Cab, FreeNow, Grab, Ace Cars, Checker, City Cabs, Ola, Five Star Private Hire, Cabify, Blacklane, Dial 7, A2B Radio Cars]
---
type: entity
name: requirement
values: [a child seat, a wheelchair ramp, room for skis, a female driver, air conditioning, space for a guide dog, a card reader, help with luggage, a quiet ride, a booster cushion, a meet and greet, a big boot, a roof rack, a printed receipt, no air freshener, a phone charger]
---
type: entity
name: payment
values: [cash, Apple Pay, company account, debit card, ride credits, PayPal, Amex, contactless, travel voucher, Google Pay, personal Visa, gift balance, invoice, promo credit, corporate card, Alipay]
