type: intent
name: shop_clothes
slots:
  - {name: garment, entity: garment, description: piece of clothing, aliases: [item, apparel]}
  - {name: size, entity: size, description: clothing size wanted, aliases: [measurement, tag size]}
  - {name: colour, entity: common/colour, description: colour of the garment, aliases: [shade, hue]}
  - {name: fabric, entity: fabric, description: 'what it is made of, such as linen', aliases: [material, textile]}
  - {name: fit, entity: fit, description: cut or silhouette, aliases: [cut, shape]}
  - {name: brand, entity: brand, description: fashion label behind the garment, aliases: [designer, make]}
  - {name: occasion, entity: occasion, description: event it will be worn to, aliases: [wear for, event]}
  - {name: budget, entity: common/money, description: most the shopper will spend, aliases: [price cap, max spend]}
utterances:
  - "[colour] [fabric] [garment]"
  - do you have the [garment] in [size]
  - I need an outfit for a [occasion]
  - "[brand] [fit] [garment] under [budget]"
  - my size is [size]
  - is [fabric] too casual for a [occasion]
  - something [fit] in [colour]
  - does [brand] shrink in the wash
  - so I've got this [occasion] coming up and only [budget] to spend
  - show me [fabric] pieces by [brand]
  - the colour should be [colour]
  - I prefer a [fit] fit
  - "[garment] size [size] [colour]"
  - what shoes go with my [colour] [garment]
  - notify me when [size] is restocked
  - "[fabric] makes me itch, hide it"
  - can I try on the [brand] [garment]
  - "[occasion] [garment] ideas"
  - same thing but more [fit]
  - anything on the sale rail below [budget]
  - for fabric I was thinking [fabric]
  - hunting for [fit] [fabric] basics to refresh my wardrobe
  - "[size]"
  - would [colour] be inappropriate at a [occasion]
  - my favourite brand is [brand] and I usually wear [size]
  - put the [colour] one in my bag
  - how should I iron the [fabric] [garment]
  - "[brand] clearance [garment]"
  - is [budget] realistic for decent [fabric]
  - where is the size chart
  - what's new this season
  - I hate all my clothes
---
type: entity
name: garment
values: [jeans, blazer, maxi dress, hoodie, cardigan, trench coat, chinos, polo shirt, jumpsuit, pencil skirt, waistcoat, leggings, pyjamas, bomber jacket, turtleneck, cargo shorts, blouse, dungarees]
---
type: entity
name: size
values: [small, medium, XL, 32 waist, UK 12, petite, XXS, 42 long, large, US 6, 34x32, age 7, 3XL, EU 38, extra small, 16 tall]
---
type: entity
name: fabric
values: [linen, cotton, merino wool, denim, silk, cashmere, corduroy, faux leather, velvet, tweed, recycled polyester, fleece, satin, bamboo jersey, seersucker, chiffon]
---
type: entity
name: fit
values: [slim, oversized, relaxed, high waisted, cropped, tailored, baggy, boxy, skinny, loose, athletic, figure hugging, longline, flared, roomy, straight cut]
---
type: entity
name: brand
values: [Uniqlo, Levi's, Zara, Patagonia, Ralph Lauren, H&M, COS, Carhartt, Marks & Spencer, Everlane, Lululemon, Fred Perry, Mango, Eileen Fisher, Barbour, Banana Republic]
---
type: entity
name: occasion
values: [job interview, beach wedding, funeral, first date, graduation, christening, black tie gala, ski trip, music festival, school reunion, court appearance, garden party, work conference, prom, baby shower, yoga retreat]
