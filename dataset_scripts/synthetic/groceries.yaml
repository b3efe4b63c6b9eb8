type: intent
name: buy_groceries
slots:
  - {name: item, entity: item, description: grocery product to buy, aliases: [product, food]}
  - {name: substitute, entity: item, description: what to bring if it is unavailable, aliases: [backup, replacement]}
  - {name: quantity, entity: quantity, description: 'how much, with its unit', aliases: [amount, measure]}
  - {name: brand, entity: brand, description: maker of the product, aliases: [label, manufacturer]}
  - {name: attribute, entity: attribute, description: 'desired property, such as organic', aliases: [quality, dietary tag]}
  - {name: store, entity: store, description: supermarket to shop at, aliases: [retailer, grocer]}
  - {name: aisle, entity: aisle, description: section of the shop, aliases: [department, shelf area]}
  - {name: delivery_day, entity: common/day, description: when the shopping should arrive, aliases: [drop-off day, slot date]}
utterances:
  - add [quantity] of [item] to my basket
  - "[attribute] [item]"
  - does [store] carry [brand] [item]
  - if there's no [item] get [substitute]
  - "[substitute] will do in place of [item]"
  - we've run out of [item] again
  - book a [store] delivery [delivery_day]
  - what's on offer in the [aisle] aisle
  - the brand has to be [brand]
  - "[brand] [attribute] [item] [quantity]"
  - oh and, er, [item], about [quantity]
  - what is the price of [item] at [store]
  - only [attribute] stuff please
  - can the van come [delivery_day]
  - browse [store] [aisle]
  - cross [item] off the list
  - change the quantity to [quantity]
  - is anything from [brand] [attribute]
  - the recipe calls for [quantity] of [attribute] [item]
  - tell the picker that [substitute] would be an acceptable substitute
  - would I find [item] under [aisle]
  - "[store]"
  - restock the pantry with [item] [delivery_day]
  - clip the [brand] voucher before checkout
  - show [attribute] [aisle] bestsellers
  - I asked for [item] and they packed [substitute]
  - "[quantity] should be plenty"
  - is [brand] any cheaper at [store]
  - guests are coming [delivery_day] so grab [item] from the [aisle] section
  - empty my trolley
  - which store has the shortest wait
  - how many items are in the cart
---
type: entity
name: item
values: [bananas, eggs, basmati rice, Greek yogurt, chicken thighs, washing up liquid, rolled oats, cheddar, tinned tomatoes, kale, peanut butter, toilet roll, olive oil, ground beef, chickpeas, sourdough bread, tahini, orange juice, salmon fillets, celeriac]
---
type: entity
name: quantity
values: [2 lbs, a dozen, 500 g, three cans, one bag, half a kilo, six packs, a litre, two jars, 4 boxes, a bunch, 12 oz, one carton, a couple of tubs, 5 kg, a handful, ten bottles]
---
type: entity
name: brand
values: [Heinz, Kirkland, Chobani, Barilla, Great Value, Tilda, Bob's Red Mill, Arla, Goya, Yeo Valley, Trader Joe's, Dole, Quaker, Newman's Own, Mutti, Seventh Generation]
---
type: entity
name: attribute
values: [organic, low sodium, free range, fair trade, frozen, ripe, unsweetened, locally grown, reduced fat, kosher, plastic free, fresh, non GMO, halal, extra fine, discounted, long life]
---
type: entity
name: store
values: [Tesco, Kroger, Aldi, Whole Foods, Lidl, Safeway, Sainsbury's, Publix, H Mart, Wegmans, Coles, Food Lion, Patel Brothers, Waitrose, Stop & Shop, Green Valley Co-op]
---
type: entity
name: aisle
values: [produce, bakery, dairy, deli, world foods, household, canned goods, baking, snacks, butcher counter, baby care, condiments, breakfast, bulk bins, cleaning supplies, soft drinks]
