type: intent
name: place_bid
slots:
- name: seller
  entity: common/person
  description: person who put the lot up
  aliases: [consignor, vendor]
- name: buyer
  entity: common/person
  description: person bidding on or winning the lot
  aliases: [bidder, purchaser]
- name: opening_bid
  entity: common/money
  description: price the bidding starts at
  aliases: [starting price, floor]
- name: max_bid
  entity: common/money
  description: the most the bidder will pay
  aliases: [ceiling, limit]
- name: item
  entity: item
  description: object being sold
  aliases: [article, piece]
- name: condition
  entity: condition
  description: state of the object, such as mint
  aliases: [grade, quality]
- name: lot
  entity: lot
  description: lot number
  aliases: [catalogue id, ref]
utterances: ['Bid up to [max_bid] on lot [lot].', '[condition] [item]', 'Start the [item] at [opening_bid].', '[seller] sold it to [buyer]', '[buyer] won lot [lot]', 'Consigned by [seller]', 'Open at [opening_bid],
    stop at [max_bid]', '[max_bid] is my ceiling', 'What condition is the [item] in?', '[buyer] bought the [item] from [seller]', 'Estimate for [lot]?', '[opening_bid] starting price', 'only [condition]
    pieces', 'Have I been outbid?', 'Who is the seller?', 'is there a [condition] [item] coming up in the next sale', 'um dont go any higher than [max_bid] for that [item]', 'what else has [seller] put
    up for auction this time round', 'did [buyer] ever pay for number [lot] after the hammer fell', 'ill go as far as [max_bid] but begin with [opening_bid] okay', 'why did bidding kick off at [opening_bid]
    for something so [condition]', 'can i come and view lot [lot] before it all starts', 'would [seller] let the [item] go for under the reserve', 'was the [condition] [item] knocked down to [buyer] in
    the end', 'the catalogue says [lot] is [condition] but is that really true', 'could you register a paddle for [buyer] capped at [max_bid]', 'how much commission does [seller] owe us for listing it',
  'do you think [opening_bid] is too steep as a first bid', 'whats a [condition] [item] likely to fetch on a good day', what happens if i win an item and change my mind]
---
type: entity
name: item
values: [pocket watch, writing desk, stamp album, violin, rocking horse, tea set, tractor, ship model, rug, typewriter, chess set, brooch, barometer, garden urn, sword, map of the world]
---
type: entity
name: condition
values: [mint, worn, restored, chipped, VG, pristine, battered, boxed, rusty, like new, faded, NM, untouched, well loved, scratched, working]
---
type: entity
name: lot
values: ['12', forty, 7A, two oh nine, '318', sixty six b, '9', L4, one fifty, '1022', eighteen, 33c, five, X2, ninety one, '204']
