type: intent
name: find_flat
slots:
  - {name: property, entity: property, description: "kind of home, such as a studio", aliases: [home type, category]}
  - {name: bedrooms, entity: bedrooms, description: number of bedrooms wanted, aliases: [size, beds]}
  - {name: neighbourhood, entity: neighbourhood, description: district to live in, aliases: [area, district]}
  - {name: min_rent, entity: common/money, description: lowest monthly rent to show, aliases: [price from, lower bound]}
  - {name: max_rent, entity: common/money, description: highest monthly rent acceptable, aliases: [price cap, upper bound]}
  - {name: feature, entity: feature, description: "something wanted, such as a terrace", aliases: [must have, perk]}
  - {name: condition, entity: condition, description: state or furnishing of the place, aliases: [finish, state]}
  - {name: lease, entity: lease, description: length of the tenancy, aliases: [term, contract length]}
utterances:
  - "[bedrooms] [property] in [neighbourhood]"
  - anything between [min_rent] and [max_rent]
  - no more than [max_rent] and no less than [min_rent]
  - I want a [condition] [property] with [feature]
  - does the listing mention [feature]
  - "[neighbourhood] [bedrooms] under [max_rent]"
  - would the landlord accept a [lease] lease
  - what's the average rent in [neighbourhood]
  - "[condition] [bedrooms] [property] [lease] let"
  - we're a couple hoping for [feature], somewhere like [neighbourhood]
  - hide everything below [min_rent]
  - arrange a viewing of the [property] with [feature]
  - does that flat come [condition]
  - my ceiling is [max_rent] a month
  - which neighbourhood is best for a [bedrooms] place
  - "[feature] is non negotiable"
  - "[lease] rentals [neighbourhood]"
  - erm, a [property] would do, as long as it's [condition]
  - set an alert from [min_rent] up to [max_rent] for a [property]
  - how big is the deposit on the [bedrooms] one
  - the property has to come with [feature]
  - is [neighbourhood] safe at night
  - "[lease], ideally"
  - cap it at [max_rent], starting from [min_rent], in [neighbourhood]
  - ask the agent if the [neighbourhood] [property] is still available
  - we've outgrown our place and need a [bedrooms] with [feature]
  - only show ones in [condition] condition
  - can students sign a [lease] contract
  - "[condition] [property] to rent"
  - show my saved listings
  - do I need a guarantor
  - the rent is too high
---
type: entity
name: property
values: [studio, flat, apartment, maisonette, loft, terraced house, bungalow, penthouse, duplex, room in a shared house, cottage, condo, basement flat, townhouse, bedsit, houseboat]
---
type: entity
name: bedrooms
values: [one bed, 2 bedroom, three bed, 1br, two-bedroom, 4 bed, single bedroom, 3br, five bedroom, 2 bed, one bedroom, 3-bed, 2br, four bedroom, two or three bed, 6 bedroom]
---
type: entity
name: neighbourhood
values: [Hackney, Park Slope, Kreuzberg, Didsbury, the Mission, leith, Capitol Hill, Fitzroy, the old town, Stoke Newington, Wicker Park, the west end, Rathmines, Le Marais, the university quarter, Kitsilano, shepherd's bush]
---
type: entity
name: feature
values: [a balcony, off street parking, lots of natural light, a dishwasher, high ceilings, a south facing garden, bills included, an elevator, in-unit laundry, bike storage, a view of the river, wooden floors, a real fireplace, step free access, double glazing, a separate kitchen]
---
type: entity
name: condition
values: [furnished, unfurnished, newly renovated, part furnished, modern, brand new, freshly painted, well kept, run down, spacious, bright and airy, cosy, recently refurbished, luxury, shabby, move-in ready]
---
type: entity
name: lease
values: [six month, 12 month, short term, month to month, long term, two year, rolling, summer only, one year, 9 month, open ended, fixed term, three month, academic year, 18 month, flexible]
