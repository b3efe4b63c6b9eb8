type: intent
name: move_stock
slots:
- name: source
  entity: source
  description: location the stock leaves
  aliases: [origin, pick location]
- name: dest
  entity: source
  description: location the stock goes to
  aliases: [target, put away location]
- name: item
  entity: item
  description: product being handled
  aliases: [goods, article]
- name: qty
  entity: qty
  description: how much stock, such as two pallets
  aliases: [quantity, volume]
- name: condition
  entity: condition
  description: state the goods are in
  aliases: [quality, grade]
utterances: ['Move [qty] of [item] from [source] to [dest].', '[condition] [item]', '[dest] needs topping up from [source]', 'Empty [source].', 'Put away in [dest]', '[qty] [item] to [dest]', 'Stock level
    of [item]?', 'Write off [qty], all [condition].', 'Pick [item] out of [source]', 'Destination is [dest]', 'make it [qty]', 'Count the [condition] stock', '[source] is the pickup point', Start a stocktake,
  'Which item sells fastest?', 'can somebody bring the [condition] [item] over to [dest] when theyre free', 'how much [item] got taken out of [source] during the last shift', 'um is there room in [dest]
    for another [qty] or not', 'i just shifted [qty] into [dest] out of [source] can you log it', 'what are we meant to do with all these [condition] goods', 'do we still have [qty] of [item] anywhere in
    the building', 'the forklift is clearing [source] so where should the [item] go', 'has [dest] received the [item] that left [source] a while ago', 'could you reorder [qty] because the last lot turned
    up [condition]', 'why does the scanner say were completely out of [item]', 'grab the [condition] ones from [source] and wrap them for me', 'who signed for the [qty] that ended up in [dest]', 'whats
    the condition of the [item] we pulled off [source]', 'should the [condition] [item] be shipped before everything else does', is the quantity on the screen ever actually right in this warehouse]
---
type: entity
name: source
values: [A1, bay four, C, dock two, mezzanine, cold store, rack nineteen, B-07, overflow, aisle twelve, ZZ, goods in, bin f three, cage 6, quarantine, north shed]
---
type: entity
name: item
values: [hex bolts, bubble wrap, printer toner, tinned peaches, copper pipe, work gloves, AA batteries, floor tiles, rope, cat litter, brake pads, LED strips, rice, garden hose reels, candles, plywood]
---
type: entity
name: qty
values: [two pallets, 40 cases, a dozen boxes, six crates, 300 units, half a skid, ninety kilos, one carton, 15 rolls, eight drums, fifty packs, 2 t, three sacks, a hundred pieces, 12 ea, seven totes]
---
type: entity
name: condition
values: [damaged, damp, expired, oldest, slow moving, fragile, returned, sealed, heavier, good as new, surplus, crushed, unlabelled, newest, recalled, loose]
