type: intent
name: book_repair
slots:
  - {name: part, entity: part, description: component that needs attention, aliases: [component, car part]}
  - {name: job, entity: job, description: 'work to carry out, such as replace', aliases: [task, repair action]}
  - {name: symptom, entity: symptom, description: what the driver has noticed, aliases: [fault description, complaint]}
  - {name: vehicle, entity: vehicle, description: the car being fixed, aliases: [car, make and model]}
  - {name: garage, entity: garage, description: workshop doing the job, aliases: [repair shop, service centre]}
  - {name: mechanic, entity: common/person, description: technician working on the car, aliases: [technician, fitter]}
  - {name: day, entity: common/day, description: when to bring the car in, aliases: [appointment, drop-off date]}
  - {name: quote, entity: common/money, description: price given for the work, aliases: [estimate, cost]}
utterances:
  - can you [job] the [part] on my [vehicle]
  - "[symptom], what could that be"
  - book my [vehicle] into [garage] [day]
  - "[vehicle] [part] cost"
  - is [quote] reasonable to [job] the [part]
  - "[mechanic] said it might be the [part]"
  - so the thing is [symptom] and it's getting worse
  - is it safe to drive if [symptom]
  - the garage is [garage]
  - "[job] [part] [day]"
  - ask [mechanic] to [job] it while it's on the ramp
  - "[garage] gave me a quote of [quote]"
  - does [garage] lend courtesy cars
  - I drive a [vehicle] and [symptom]
  - which mechanic is in [day], is it [mechanic]
  - the part I need is the [part]
  - how many hours of labour to [job] the [part]
  - put on the job sheet that [symptom]
  - will the [vehicle] be ready [day]
  - "[garage] [part] warranty"
  - go ahead if it stays under [quote]
  - ever since [garage] had it [symptom]
  - it's a [vehicle]
  - I'd rather you [job] it than scrap the car
  - tell [mechanic] [symptom]
  - source an aftermarket [part] for about [quote]
  - any openings [day]
  - could a mobile technician [job] my [vehicle] [part] at home
  - "[mechanic] at [garage] knows the history"
  - my car is in a bad way
  - do you charge for a quote
  - I need a mechanic
---
type: entity
name: part
values: [brake pads, clutch, alternator, timing belt, exhaust, radiator, windscreen wipers, battery, front left tyre, spark plugs, gearbox, catalytic converter, wheel bearing, head gasket, shock absorbers, fuel pump, wing mirror]
---
type: entity
name: job
values: [replace, inspect, repair, adjust, clean, test, rebuild, tighten, look at, swap out, refit, diagnose, recondition, patch up, overhaul, check over]
---
type: entity
name: symptom
values: [it squeals whenever I slow down, there is a puddle underneath every morning, the steering pulls hard to the left, it takes three tries to start, white smoke pours out the back, the whole thing shakes above sixty, an orange light keeps flashing on the dash, I can smell burning on hills, it stalls at every junction, something clunks going over bumps, the heater only blows cold, it jumps out of third, the temperature needle shoots up in traffic, there is a ticking sound when idling, it loses power on the motorway, the pedal sinks to the floor]
---
type: entity
name: vehicle
values: [Ford Focus, Camry, 2014 Jetta, Nissan Qashqai, Silverado, Mini Cooper, Honda CR-V, Transit van, Audi A4, Jeep Wrangler, Fiat 500, Vauxhall Corsa, Dodge Ram, Renault Clio, Lexus RX, Saab 900]
---
type: entity
name: garage
values: [Kwik Fit, Midas, Pep Boys, Halfords, Tony's Auto, Firestone, Meineke, Station Road Motors, Jiffy Lube, Precision Autoworks, Les Schwab, Brennan Brothers, ATS Euromaster, The Car Doctor, Monro, Eastside Tire and Lube]
