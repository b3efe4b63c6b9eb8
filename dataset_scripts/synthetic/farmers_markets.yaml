type: intent
name: shop_market
slots:
- name: produce
  entity: produce
  description: food being sought
  aliases: [product, item]
- name: quality
  entity: quality
  description: how the food should be
  aliases: [attribute, type]
- name: qty
  entity: qty
  description: how much to buy
  aliases: [amount, weight]
- name: stall
  entity: stall
  description: pitch code at the market
  aliases: [stand, pitch]
- name: grower
  entity: common/person
  description: who produced the food
  aliases: [farmer, producer]
- name: buyer
  entity: common/person
  description: who the order is for
  aliases: [customer, ordered by]
utterances: ['[quality] [produce]', '[qty] [quality] [produce]', 'put aside [qty] of [produce] for [buyer] would you please', 'Grown by [grower]?',
  '[buyer] ordered [qty] from [grower].', '[grower] is supplying [buyer] with [produce]', 'Where is stall [stall]?', 'does [grower] still sell
    that [quality] [produce] over at stall [stall]', '[buyer] will pay on collection', 'um who has the [quality] stuff at this market these days',
  'I''ll take [qty].', 'pitch [stall] [produce]', 'im picking up a box that [buyer] bought at stand [stall]', 'What did [grower] harvest?', 'Price
    of [produce]?', 'how much would you knock off if i took [qty] right now', 'Receipt for [buyer], please.', 'is any of the produce from the
    farm [grower] runs actually [quality]', 'Meet me at stall [stall].', 'Only [quality] veg.', 'i need about [qty] of [produce] for a recipe
    who should i try', '[grower] farms it', 'Reserve [qty] for the customer called [buyer].', 'the queue at number [stall] is huge does anyone
    else have [produce]', 'Any [produce] left?', 'Sold to [buyer] by [grower].', 'Does [stall] take cards?', is the market on if it rains, 'How
    do I rent a stall?', what produce is good now]
---
type: entity
name: produce
values: [eggs, honey, kale, heirloom tomatoes, goat cheese, plums, sourdough, rhubarb, wild garlic, cider, leeks, lamb, runner beans, quince,
  chanterelles, apples]
---
type: entity
name: quality
values: [organic, ripe, local, fresher, unsprayed, seasonal, cheap, homegrown, wonky, sweetest, raw, prize winning, small batch, tastiest, loose,
  biodynamic]
---
type: entity
name: qty
values: [a kilo, two pounds, half a dozen, a crate, 500 g, a handful, three bags, a basket, 1 lb, a couple of boxes, a tray, five kilos, a bushel,
  2kg, ten ounces, a sack]
---
type: entity
name: stall
values: [A, four, B2, nineteen, c, '12', G7, thirty, e five, K, one, 22a, eight, D, R1, fifteen]
