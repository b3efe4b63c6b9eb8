type: intent
name: find_rental
slots:
  - {name: property, entity: property, description: type of place to rent, aliases: [home type, lodging]}
  - {name: area, entity: area, description: holiday region or neighbourhood, aliases: [destination, locale]}
  - {name: amenity, entity: amenity, description: 'comfort it must include, such as a hot tub', aliases: [facility, comes with]}
  - {name: character, entity: character, description: the feel of the place, aliases: [ambience, quality]}
  - {name: listing, entity: listing, description: title of a particular rental, aliases: [property name, advert title]}
  - {name: check_in, entity: common/date, description: first day of the rental, aliases: [arrival, start date]}
  - {name: check_out, entity: common/date, description: last day of the rental, aliases: [departure, end date]}
  - {name: guests, entity: common/count, description: how many people are staying, aliases: [sleeps, occupants]}
  - {name: host, entity: common/person, description: owner of the rental, aliases: [landlord, owner name]}
utterances:
  - "[character] [property] in [area]"
  - a [property] for [guests] with [amenity]
  - is [listing] free from [check_in] to [check_out]
  - we leave on [check_out] and arrive on [check_in]
  - ask [host] whether there's [amenity]
  - "[area] [property] sleeps [guests]"
  - what's the cleaning fee at [listing]
  - somewhere [character] for our anniversary
  - so there'd be [guests] guests, and we were thinking [area] maybe
  - the host is [host]
  - does [listing] have [amenity]
  - move check in to [check_in]
  - can we stay on until [check_out]
  - "[character] [property] with [amenity]"
  - "[listing] reviews"
  - the property should feel [character]
  - "[host] hasn't sent the lockbox code for [listing]"
  - anything in [area] starting [check_in]
  - "[amenity] is a must"
  - I'd love to rent a [property] for the summer
  - when do I get the damage deposit back from [host]
  - "[area] [check_in] until [check_out]"
  - save [listing] to my wishlist
  - is [area] a good area for toddlers
  - checkout [check_out], check-in [check_in], [guests] adults
  - the photos made the [property] look so [character]
  - other places managed by [host] in [area]
  - just [guests] of us sleeping over
  - is linen provided in the [property]
  - what are the house rules
  - message the host
  - is this listing genuine
---
type: entity
name: property
values: [villa, cottage, chalet, studio, beach house, farmhouse, houseboat, loft, bungalow, townhouse, cabin, condo, converted barn, treehouse, penthouse, gite, riad]
---
type: entity
name: area
values: [Tuscany, the Algarve, Cornwall, Cape Cod, the Lake District, Bali, the Outer Banks, Provence, Lake Tahoe, Crete, the Scottish Highlands, Tulum, the Dolomites, Byron Bay, Mallorca, the Dalmatian coast]
---
type: entity
name: amenity
values: [a hot tub, a private pool, fast wifi, a wood burner, a fenced garden, a sea view, a dishwasher, step free access, a sauna, a travel cot, off street parking, a roof terrace, air con, a games room, a barbecue, ski storage]
---
type: entity
name: character
values: [cosy, luxurious, romantic, rustic, spacious, modern, quirky, budget, charming, secluded, bright and airy, top rated, kid friendly, historic, stylish, newly renovated]
---
type: entity
name: listing
values: [Casa del Sol, Seagull's Rest, The Old Forge, Villa Margherita, Honeysuckle Cottage, Driftwood, Chalet Edelweiss, The Lookout, Maison Bleue, Number Nine, Fox Run Lodge, Salt and Sky, Ty Gwyn, The Captain's Quarters, Olive Grove Retreat, Dunroamin]
