type: intent
name: add_to_shopping_list
slots:
  - {name: item, entity: item, description: thing to buy, aliases: [product, grocery]}
  - {name: replacement, entity: item, description: what to get if the item is unavailable, aliases: [substitute, backup product]}
  - {name: qty, entity: common/count, description: how many to buy, aliases: [quantity, amount]}
  - {name: unit, entity: unit, description: 'package or measure, such as cans', aliases: [container, pack type]}
  - {name: brand, entity: brand, description: maker of the product, aliases: [make, manufacturer]}
  - {name: quality, entity: quality, description: preferred trait of the item, aliases: [variety, attribute]}
  - {name: store, entity: store, description: shop to buy it from, aliases: [retailer, supermarket]}
  - {name: list_name, entity: list_name, description: which shopping list to use, aliases: [list title, basket]}
utterances:
  - add [item] to my shopping list
  - put [qty] [unit] of [item] on the [list_name] list
  - we're out of [quality] [item]
  - '[brand] [item] from [store]'
  - if there's no [item] get [replacement]
  - buy [replacement] in place of the [item]
  - what do I need at [store]
  - is [item] on the list already
  - the brand has to be [brand]
  - '[qty] [unit] [quality] [item]'
  - cross off [item], I found some in the cupboard
  - oh and uh some [item], the [quality] kind
  - start a list named [list_name]
  - change the quantity to [qty]
  - does [store] stock [brand]
  - '[item] [list_name] list'
  - read out every item under [list_name]
  - swap the [item] for [replacement]
  - make that [unit] rather than loose
  - only [quality] [brand] please, the other stuff was dreadful
  - which store is better for [item]
  - '[item] is running low so jot down [qty] [unit]'
  - an acceptable replacement would be [replacement]
  - split [list_name] by aisle for [store]
  - how many [unit] of [item] did I write down
  - '[store] [list_name] checklist'
  - I'd like [qty] more, [brand] ideally
  - anything [quality] will do
  - clear my shopping list
  - sort the groceries by store
  - remove the last item
---
type: entity
name: item
values: [milk, eggs, rice, paper towels, olive oil, dish soap, bananas, coffee beans, peanut butter, chickpeas, toothpaste, cheddar, laundry detergent, soy sauce, yoghurt, salt and vinegar crisps, basmati rice, cat litter, tahini, plain flour, sparkling water, mac and cheese, bin bags, gochujang]
---
type: entity
name: unit
values: [cans, bags, boxes, bottles, packs, kilos, litres, jars, cartons, tubs, pounds, cases, sachets, tins, multipacks, large packets]
---
type: entity
name: brand
values: [Heinz, Kirkland, Barilla, Oatly, Colgate, Amul, Kikkoman, Tesco Finest, Great Value, Lavazza, Arm & Hammer, Goya, Seventh Generation, Danone, Bob's Red Mill, Ecover, Maggi]
---
type: entity
name: quality
values: [organic, low fat, unscented, gluten free, fair trade, cheap, unsalted, extra large, locally made, sugar free, premium, recycled, fresh, vegan, family size, reduced sodium, eco friendly]
---
type: entity
name: store
values: [Aldi, Costco, Trader Joe's, Lidl, Sainsbury's, Carrefour, Woolworths, H Mart, Whole Foods, the farmers market, Target, the corner shop, Mercadona, Pick n Pay, Albert Heijn, the co-op]
---
type: entity
name: list_name
values: [weekly shop, camping, party supplies, Christmas, bulk buy, barbecue, baby stuff, school lunches, staples, new flat, Eid feast, office kitchen, road trip, top up, picnic, meal prep]
