type: intent
name: find_shop
slots:
  - {name: category, entity: category, description: "kind of shop, such as a greengrocer", aliases: [store type, business]}
  - {name: name, entity: name, description: name of a particular shop or chain, aliases: [store, retailer]}
  - {name: item, entity: item, description: thing the shopper wants to buy, aliases: [goods, product]}
  - {name: proximity, entity: proximity, description: how near it should be, aliases: [distance, whereabouts]}
  - {name: opening, entity: opening, description: when it has to be open, aliases: [hours, open time]}
  - {name: facility, entity: facility, description: "convenience on offer, such as click and collect", aliases: [feature, service]}
  - {name: quality, entity: quality, description: shopper's judgement of the place, aliases: [reputation, character]}
utterances:
  - is there a [category] [proximity]
  - where can I buy [item] [proximity]
  - is [name] open [opening]
  - "[quality] [category] with [facility]"
  - does [name] sell [item]
  - "[category] [proximity] open [opening]"
  - I've run out of [item]
  - which branch of [name] has [facility]
  - any [quality] shop that stays open [opening]
  - "[name] [facility]"
  - what's the name of that [quality] [category]
  - erm I need [item] and I need somewhere [proximity]
  - directions to [name]
  - what are the opening hours of the [category]
  - somewhere [quality], please
  - "[item] [proximity]"
  - would a [category] stock [item]
  - it must have [facility] and be open [opening]
  - how busy does [name] get
  - ring the [category] and ask them to put aside [item]
  - has the [name] [proximity] closed down
  - "[quality] [category] [proximity]"
  - list stores offering [facility]
  - like [name] but more [quality]
  - who's trading [opening] and has [item]
  - the item I'm hunting for is [item]
  - "[proximity], I'm on foot"
  - we're new in town and need a [category]
  - compare the price of [item] at [name] with the others
  - what shops are there
  - show them on a map
  - I fancy a bit of window shopping
---
type: entity
name: category
values: [hardware store, bookshop, supermarket, florist, charity shop, newsagent, bike shop, garden centre, off licence, toy store, haberdashery, pet shop, stationer, dry cleaner, camping shop, key cutter, corner shop]
---
type: entity
name: name
values: [Aldi, Home Depot, Waterstones, target, IKEA, Trader Joe's, Argos, Bits and Bobs, Best Buy, Marks & Spencer, decathlon, Dollar Tree, Mr Singh's, The Paper Moon, B&Q, 7-Eleven, Needle and Thread]
---
type: entity
name: item
values: [batteries, printer ink, birthday candles, a phone charger, light bulbs, wrapping paper, shoelaces, compost, an umbrella, knitting wool, super glue, nappies, a bicycle pump, stamps, cat litter, picture hooks, school uniform]
---
type: entity
name: proximity
values: [nearby, around here, within walking distance, on my way home, close to the office, round the corner, within 2 km, in the town centre, on the high street, a short drive away, near me, this side of the river, under ten minutes away, by the station, in the next village, not too far]
---
type: entity
name: opening
values: [right now, late, on sundays, 24 hours, before 8, after work, until midnight, early, over Easter, on bank holidays, tonight, at the weekend, past nine, all night, during lunch, first thing]
---
type: entity
name: facility
values: [click and collect, free parking, wheelchair access, home delivery, self checkout, gift wrapping, a loyalty scheme, fitting rooms, contactless payment, a recycling point, customer toilets, cashback, student discount, a repair counter, baby changing, price matching]
---
type: entity
name: quality
values: [independent, cheap, well stocked, friendly, upmarket, quirky, big, old fashioned, locally owned, quiet, highly rated, no frills, decent, specialist, ethical, good value]
