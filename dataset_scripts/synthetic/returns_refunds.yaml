type: intent
name: return_item
slots:
  - {name: product, entity: product, description: the thing being sent back, aliases: [item, purchase]}
  - {name: reason, entity: reason, description: why the customer is returning it, aliases: [explanation, return cause]}
  - {name: order_id, entity: order_id, description: number on the order confirmation, aliases: [purchase reference, confirmation code]}
  - {name: resolution, entity: resolution, description: 'outcome wanted, such as store credit', aliases: [remedy, compensation]}
  - {name: retailer, entity: retailer, description: shop it was bought from, aliases: [seller, store]}
  - {name: method, entity: method, description: how the item gets back to the seller, aliases: [return route, send-back option]}
  - {name: purchase_date, entity: common/date, description: when it was bought, aliases: [order day, bought on]}
utterances:
  - I want to return the [product] because [reason]
  - "[retailer] order [order_id]"
  - "[reason], so I'd like the [resolution] option"
  - can I send it back by [method]
  - bought the [product] on [purchase_date], is it too late
  - "[retailer] [product] return policy"
  - the reason is [reason]
  - where is my [resolution] for [order_id]
  - "[resolution] please"
  - does [retailer] charge for [method]
  - hi, yeah, it's about the [product], basically [reason]
  - my order number is [order_id]
  - I threw away the packaging for the [product]
  - "[order_id] [product] [resolution]"
  - pick [method] as the method
  - "[retailer] promised me the [resolution] when I bought it on [purchase_date]"
  - tell the seller [reason]
  - am I entitled to any [resolution] without a receipt
  - start a return on my [purchase_date] [retailer] purchase
  - has the warehouse received [order_id]
  - I'd rather use [method] since I have no printer
  - is there a restocking fee on the [product]
  - on the form put [reason] and tick [resolution]
  - never mind, I'm keeping the [product]
  - it was ordered on [purchase_date]
  - "[retailer] [method] instructions"
  - escalate [order_id] to a supervisor, [reason]
  - will [method] be quick enough for the [product]
  - the only resolution I'll accept is [resolution]
  - how long is the return window
  - do I have to give a reason
  - the product is still in its box
---
type: entity
name: product
values: [blender, running shoes, desk lamp, winter coat, phone case, air fryer, duvet cover, headphones, yoga mat, electric toothbrush, jigsaw puzzle, curtains, cordless drill, baby monitor, sunglasses, cast iron skillet, backpack]
---
type: entity
name: reason
values: [it arrived with a crack down the side, the colour is nothing like the photo, I ordered two by mistake, it stopped working after a week, half the parts were missing, it is far too small, I found it cheaper somewhere else, it smells strongly of chemicals, you sent the wrong one, it turned up after the birthday, I just changed my mind, the seal was already broken, the stitching is coming apart, my partner had already bought one, it makes a horrible rattling noise, the quality feels really flimsy]
---
type: entity
name: order_id
values: ['#48213', 112-7739-004, ORD-5561, W90817732, A7K29Q, '300481', SO-22-918, 7765 2210, EU440192, R-1093, ZX81540, '#00672', 9981-B, WEB20553, 64 118 907, PO7734]
---
type: entity
name: resolution
values: [full refund, store credit, replacement, exchange, gift card, partial refund, repair, money back, voucher, price adjustment, different size, loyalty points, cash refund, like for like swap, credit note, chargeback]
---
type: entity
name: retailer
values: [Amazon, Argos, Walmart, ASOS, John Lewis, Wayfair, Zalando, Nordstrom, eBay, Currys, Macy's, Decathlon, Canadian Tire, Kohl's, Crate and Barrel, Temu]
---
type: entity
name: method
values: [courier pickup, prepaid label, parcel locker, in-store drop off, QR code, regular post, home collection, curbside handover, recorded delivery, UPS drop box, freepost, service desk, own carrier, freight collection, mail, corner shop drop off]
