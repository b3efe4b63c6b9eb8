type: intent
name: shop_furniture
slots:
  - {name: piece, entity: piece, description: item of furniture, aliases: [product, furniture type]}
  - {name: material, entity: material, description: what it is built from, aliases: [made of, finish]}
  - {name: style, entity: style, description: 'design look, such as rustic', aliases: [aesthetic, look]}
  - {name: room, entity: room, description: where in the home it goes, aliases: [space, placement]}
  - {name: min_width, entity: width, description: narrowest width that will do, aliases: [at least wide, smallest span]}
  - {name: max_width, entity: width, description: widest that will fit, aliases: [no wider than, largest span]}
  - {name: feature, entity: feature, description: practical extra it should offer, aliases: [detail, special function]}
  - {name: collection, entity: collection, description: name of the product range, aliases: [range, series]}
utterances:
  - "[style] [material] [piece]"
  - I need a [piece] for the [room]
  - a [piece] [feature]
  - between [min_width] and [max_width] wide
  - no wider than [max_width] but at least [min_width]
  - does the [collection] [piece] come in [material]
  - our [room] is sort of [style], what would suit it
  - the material should be [material]
  - is the [collection] range discontinued
  - the alcove only takes [max_width]
  - "[room] [piece] [feature]"
  - anything [style] [feature]
  - how do I get stains out of [material]
  - we just moved in and, well, the [room] is completely bare
  - "[collection] [piece] assembly instructions"
  - looking for a [piece] upwards of [min_width] across
  - my style is [style]
  - can I see the [collection] collection in the showroom
  - send swatches of the [material]
  - ideally one [feature]
  - will you haul away my old [piece]
  - "[piece] width [min_width] to [max_width]"
  - would [material] warp in a damp [room]
  - furnish the whole room in [style] [material]
  - "[max_width] maximum, [min_width] minimum"
  - what's the lead time on a bespoke [material] [piece]
  - something like [collection] but [feature]
  - how heavy is the [piece]
  - it's for the [room]
  - do you deliver furniture upstairs
  - I haven't measured the room yet
  - which piece is your bestseller
---
type: entity
name: piece
values: [sofa, dining table, bookcase, wardrobe, bed frame, desk, chest of drawers, sideboard, coffee table, bar stool, recliner, bunk bed, TV stand, futon, nightstand, rocking chair, chaise longue, shoe cabinet]
---
type: entity
name: material
values: [oak, walnut, rattan, leather, marble, reclaimed pine, brushed steel, glass, boucle, teak, mango wood, plywood, wrought iron, velvet, bamboo, birch veneer]
---
type: entity
name: style
values: [rustic, mid-century modern, Scandinavian, industrial, art deco, farmhouse, minimalist, shabby chic, Victorian, Japandi, coastal, boho, Shaker, French country, retro, contemporary]
---
type: entity
name: room
values: [living room, nursery, hallway, kitchen, master bedroom, home office, patio, loft, guest room, den, conservatory, basement, balcony, playroom, dorm, breakfast nook]
---
type: entity
name: width
values: [120 cm, six feet, 48 inches, two metres, 90cm, 5 ft, thirty inches, 1.6 m, 72", 75 centimetres, a metre, 200 cm, three and a half feet, 600 mm, 84 in, 140cm]
---
type: entity
name: feature
values: [with hidden storage, that folds flat, on castors, with washable covers, that needs no assembly, with soft close doors, that seats eight, with adjustable height, safe for toddlers, that mounts on the wall, with a cable tray, that survives cat claws, with rounded corners, with built in lighting, that can stay outdoors, with tapered legs]
---
type: entity
name: collection
values: [Billy, Hemnes, Harmony, Kallax, Marlow, Old Harbour, Andes, Stockholm, Camden Loft, Sven, Willow Creek, Malm, Aurora, Hampton Court, Nordli, Tribeca]
