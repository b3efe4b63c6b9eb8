type: intent
name: find_wine
slots:
  - {name: grape, entity: grape, description: grape variety, aliases: [varietal, wine type]}
  - {name: origin, entity: origin, description: area where it is grown, aliases: [appellation, wine region]}
  - {name: producer, entity: producer, description: winery on the label, aliases: [winery, estate]}
  - {name: quality, entity: quality, description: how it tastes or feels, aliases: [tasting note, style]}
  - {name: pairing, entity: pairing, description: food it will be served with, aliases: [goes with, food match]}
  - {name: vintage, entity: common/year, description: harvest year, aliases: [year, bottled in]}
  - {name: min_price, entity: common/money, description: lowest price per bottle, aliases: [price floor, at least]}
  - {name: max_price, entity: common/money, description: highest price per bottle, aliases: [price cap, no more than]}
  - {name: bottles, entity: common/count, description: how many bottles to buy, aliases: [qty, units]}
utterances:
  - "[vintage] [producer] [grape]"
  - what should i pour with [pairing]
  - something [quality] from [origin]
  - any [grape] between [min_price] and [max_price]
  - no more than [max_price] but at least [min_price], it's a gift
  - do you stock [producer]
  - was [vintage] a good vintage in [origin]
  - "[bottles] bottles of [quality] [grape]"
  - which grape is grown most in [origin]
  - we're having [pairing], would [grape] clash
  - i like them kinda [quality]
  - is the [producer] [vintage] ready to open
  - "[origin] reds under [max_price]"
  - put [bottles] of the [producer] in my basket
  - a small producer making [grape] in [origin]
  - should i decant the [vintage] [grape]
  - "[pairing] wine pairing"
  - show the cellar selection above [min_price]
  - what's the origin of that [producer] bottle
  - is [grape] usually [quality]
  - mixed case from [origin], [max_price] a bottle tops
  - my boss raves about [producer]
  - "[quality] whites for [pairing]"
  - discount if i take [bottles]?
  - got any magnums from [vintage]
  - "[grape], preferably"
  - what quality can i expect for [max_price]
  - this one smells corked
  - do you run tastings
  - how long does an open bottle keep
  - "[origin] [grape] offers"
  - reorder [bottles] [producer]
  - i'm after some [quality] [origin] stuff
  - is the [vintage] [origin] overpriced
  - "[producer] [grape] magnum"
---
type: entity
name: grape
values: [pinot noir, riesling, malbec, chenin blanc, syrah, Cabernet Sauvignon, albarino, gamay, nebbiolo, gruner veltliner, chardonnay, tempranillo, zinfandel, sauv blanc, viognier, touriga nacional]
---
type: entity
name: origin
values: [Rioja, Burgundy, Napa Valley, Mosel, barossa, Marlborough, Mendoza, the Douro, Stellenbosch, Piedmont, Finger Lakes, alsace, Cotes du Rhone, Central Otago, Sicily, Bekaa Valley]
---
type: entity
name: producer
values: [Penfolds, Cloudy Bay, Antinori, Chateau Musar, Ridge, catena zapata, Torres, Dr. Loosen, Louis Jadot, Kanonkop, Stag's Leap, Guigal, Villa Maria, Marques de Riscal, Trimbach, Concha y Toro]
---
type: entity
name: quality
values: [full bodied, crisp, oaky, off dry, jammy, silky, buttery, earthy, easy drinking, tannic, mineral, bright and juicy, elegant, peppery, not too acidic, funky]
---
type: entity
name: pairing
values: [roast lamb, oysters, blue cheese, mushroom risotto, steak, grilled sardines, a spicy curry, dark chocolate, turkey, charcuterie, fondue, pork belly, smoked salmon, apple tart, venison stew, asparagus]
