type: intent
name: ship_parcel
slots:
  - {name: sender, entity: common/person, description: who the parcel is from, aliases: [shipper, sent by]}
  - {name: recipient, entity: common/person, description: who the parcel is addressed to, aliases: [addressee, consignee]}
  - {name: dest, entity: common/city, description: city it is going to, aliases: [ship to, delivery town]}
  - {name: carrier, entity: carrier, description: company that delivers the parcel, aliases: [courier, shipping firm]}
  - {name: service, entity: service, description: 'speed or class, such as overnight', aliases: [shipping level, postage class]}
  - {name: weight, entity: weight, description: how heavy the parcel is, aliases: [mass, heaviness]}
  - {name: contents, entity: contents, description: what is inside the box, aliases: [goods, declared items]}
  - {name: tracking_number, entity: tracking_number, description: code used to follow the parcel, aliases: [waybill, consignment id]}
  - {name: instructions, entity: instructions, description: note for the delivery driver, aliases: [driver note, drop-off directions]}
utterances:
  - ship [weight] of [contents] to [dest]
  - where is [tracking_number]
  - from [sender] to [recipient]
  - "[recipient] is expecting a package from [sender]"
  - "[carrier] [service] [dest]"
  - how much is [service] for a [weight] box
  - tell the driver [instructions]
  - am I allowed to post [contents] with [carrier]
  - the weight is [weight]
  - "[carrier] [tracking_number]"
  - print a label for [recipient] in [dest], sender [sender]
  - "[instructions], that's the delivery note"
  - uh it's just [contents], maybe [weight]
  - which carrier is most reliable to [dest]
  - upgrade [tracking_number] to [service]
  - list the contents as [contents] on the customs form
  - send [recipient] [contents] by [service]
  - "[sender] mailed it with [carrier] ages ago"
  - for [tracking_number] add the instructions [instructions]
  - go with [service]
  - do [contents] need bubble wrap
  - did [recipient] sign for it
  - "[weight] [service] postage"
  - redirect my shipment to [dest]
  - book a [carrier] collection and mention [instructions]
  - return address should show [sender]
  - why is [tracking_number] stuck at the depot
  - does the [service] service include insurance
  - I've got a padded envelope for [recipient] going to [dest]
  - I missed a parcel
  - what is the maximum weight
  - do you sell packing tape
---
type: entity
name: carrier
values: [DHL, UPS, FedEx, Royal Mail, USPS, DPD, Canada Post, Evri, GLS, Purolator, Australia Post, Parcelforce, Aramex, PostNL, Blue Dart, Yamato]
---
type: entity
name: service
values: [overnight, express, economy, first class, two day, ground, signed for, priority, same day, standard, sea freight, registered, tracked 48, flat rate, next business day, surface]
---
type: entity
name: weight
values: [2 kg, five pounds, 300 grams, 12 oz, half a kilo, 18 lbs, 1.4kg, twenty kilos, 750g, three ounces, 40 lb, 9.5 kilograms, a pound and a half, 30kg, seven kilos, 100 g]
---
type: entity
name: contents
values: [books, baby clothes, legal documents, homemade jam, lithium batteries, wine glasses, vinyl records, machine parts, perfume, seed packets, framed prints, coffee beans, medical samples, board games, hand knitted scarves, ceramic tiles]
---
type: entity
name: tracking_number
values: [1Z84F02E0391, JD014600227, RM449021775GB, 9400 1102 0088, 7749 2210 5538, LX204418CN, TBA3091776, H00A51, CP 118 204 CA, '55018827', EE730015US, 3SABC90211, AWB-66120, 0034 8871, PK9920D, GM60117]
---
type: entity
name: instructions
values: [leave it behind the blue bin, knock loudly as the bell is broken, hand it to the concierge, use the side gate and mind the dog, do not leave it in the rain, try the neighbour at number twelve, call when you are outside, put it in the greenhouse, please keep this way up, baby sleeping so do not ring, take it to the loading dock, the gate code is 4471, slide it under the porch bench, go up to the third floor, bring it back if nobody answers, hide it from view of the street]
