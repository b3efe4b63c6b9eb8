type: intent
name: shop_electronics
slots:
  - {name: device, entity: device, description: type of gadget, aliases: [product type, category]}
  - {name: brand, entity: brand, description: who manufactures it, aliases: [maker, company]}
  - {name: model, entity: model, description: specific product name or number, aliases: [product name, version]}
  - {name: spec, entity: spec, description: 'a numeric specification, such as 16GB', aliases: [capacity, technical figure]}
  - {name: feature, entity: feature, description: capability it must have, aliases: [function, must-have]}
  - {name: condition, entity: condition, description: how new or worn it is, aliases: [state, grade]}
  - {name: use, entity: use, description: what the buyer will do with it, aliases: [purpose, intended for]}
  - {name: price, entity: common/money, description: upper limit on cost, aliases: [budget, spend up to]}
utterances:
  - "[brand] [spec] [device]"
  - I want a [device] with [feature]
  - is the [model] any good for [use]
  - "[condition] [model] under [price]"
  - what is the price of the [model]
  - recommend a [device] for [use]
  - does [brand] make one with [feature]
  - the main feature I care about is [feature]
  - um, it's mostly for [use], so is [spec] overkill
  - "[model] benchmarks"
  - I don't mind [condition] if there's a warranty
  - got [price] to blow on a [device]
  - which model from [brand] has [feature]
  - "[condition] [brand] [device] deals"
  - at least [spec]
  - stick to [brand]
  - check stock of the [spec] [model]
  - my old [device] died and I rely on it for [use]
  - "filter by condition: [condition]"
  - will the [model] drop to [price] in the sales
  - "[device] [feature] [price]"
  - what cables ship with the [brand] [device]
  - is [feature] worth paying more for
  - preorder the [model] for me
  - "[use] [device] buying guide"
  - compare every [spec] [device] on reliability
  - can I finance a [device] that costs [price]
  - the listing says [condition], [spec], with [feature]
  - mainly [use]
  - which brand lasts longest
  - do you match a competitor's price
  - show the full spec sheet
---
type: entity
name: device
values: [laptop, soundbar, monitor, tablet, smartwatch, router, mirrorless camera, TV, graphics card, projector, printer, robot vacuum, mechanical keyboard, drone, games console, dash cam, headset, power bank]
---
type: entity
name: brand
values: [Samsung, Sony, Lenovo, LG, Apple, Asus, Anker, Bose, Canon, Dell, TP-Link, Bang & Olufsen, Xiaomi, Logitech, Garmin, Hisense]
---
type: entity
name: model
values: [ThinkPad X1 Carbon, WH-1000XM5, Galaxy Tab S9, MacBook Air, RTX 4070, Pixel 8a, EOS R50, Kindle Paperwhite, Steam Deck, Forerunner 265, XPS 13, Roomba j7, MX Master 3S, Switch Lite, Bravia 7, QuietComfort Ultra]
---
type: entity
name: spec
values: [16GB, 55 inch, 1TB, 144Hz, 4K, 65 watt, 20000 mAh, 24 megapixel, 1080p, eight core, 512 GB, 27", 3000 lumen, Wi-Fi 6, 5.1 channel, two terabyte]
---
type: entity
name: feature
values: [noise cancelling, a backlit display, fast charging, voice control, all day battery life, a touchscreen, water resistance, Bluetooth, a removable battery, image stabilisation, USB-C, parental controls, a matte finish, dual SIM slots, a fingerprint reader, built in speakers]
---
type: entity
name: condition
values: [refurbished, brand new, open box, used, ex display, like new, factory sealed, pre-owned, second hand, certified renewed, lightly scratched, mint, B grade, unopened, for parts, reconditioned]
---
type: entity
name: use
values: [gaming, video editing, schoolwork, working from home, travel, streaming sport, music production, coding, marathon training, wildlife photography, podcasting, reading in bed, 3D modelling, video calls, digital art, everyday browsing]
