type: intent
name: order_coffee
slots:
  - {name: drink, entity: drink, description: the beverage being ordered, aliases: [beverage, menu item]}
  - {name: size, entity: size, description: how big the cup is, aliases: [cup, volume]}
  - {name: milk, entity: milk, description: 'type of milk, such as oat or skim', aliases: [dairy choice, creamer]}
  - {name: flavor, entity: flavor, description: syrup or spice to add, aliases: [syrup, flavouring]}
  - {name: style, entity: style, description: how the drink is prepared, aliases: [preparation, made how]}
  - {name: shop, entity: shop, description: name of the coffee shop, aliases: [cafe, store]}
  - {name: pickup_time, entity: common/time, description: when to have it ready, aliases: [ready at, collection hour]}
  - {name: name, entity: common/person, description: Name to write on the cup, aliases: [customer, order for]}
utterances:
  - one [size] [style] [drink]
  - can I get my [drink] with [milk] milk
  - "[size] [flavor] [drink] for [name]"
  - order my [drink] from [shop] for [pickup_time]
  - does [shop] still have [flavor] syrup
  - make it [style]
  - the size should be [size]
  - uh yeah the [drink], [style], with two pumps of [flavor]
  - how much caffeine is in the [size] [drink]
  - "[milk] please"
  - put the name [name] on the cup
  - I'll swing by [shop] at [pickup_time]
  - is there a surcharge for [milk]
  - "[shop] [drink] calories"
  - swap the milk for [milk] and go easy on the [flavor]
  - "[name] wants the [milk] [drink]"
  - could the barista do it [style] in my own mug
  - what goes nicely with [flavor]
  - redeem my loyalty stamps for one [size] [drink]
  - "[name] is collecting at [pickup_time]"
  - I desperately need my [style] [drink] before this meeting
  - for the flavor let's try [flavor]
  - bump that up to [size]
  - "[drink] to go"
  - this was meant to be [milk] and it tastes like [flavor]
  - how long is the queue at [shop]
  - same as always but [style], ready at [pickup_time]
  - "[size] [milk] [drink], no lid"
  - which beans does [shop] use for the [drink]
  - what milk options are there
  - repeat my usual drink
  - I need coffee
---
type: entity
name: drink
values: [latte, flat white, cappuccino, americano, cortado, mocha, chai, cold brew, macchiato, espresso, matcha latte, cafe au lait, London fog, red eye, pour over, dirty chai, long black, ristretto]
---
type: entity
name: size
values: [small, medium, large, grande, venti, tall, 12 oz, regular, extra large, sixteen ounce, kids size, 8 ounce, jumbo, mini, 20 oz, short]
---
type: entity
name: milk
values: [oat, soy, almond, skim, whole, coconut, half and half, two percent, lactose free, semi skimmed, macadamia, cashew, full fat, hemp, rice, nonfat]
---
type: entity
name: flavor
values: [vanilla, caramel, hazelnut, pumpkin spice, lavender, peppermint, brown sugar, toffee nut, cinnamon, sugar free vanilla, gingerbread, cardamom, maple, white chocolate, pistachio, salted honey]
---
type: entity
name: style
values: [iced, extra hot, decaf, half caf, blended, bone dry, lukewarm, extra strong, weak, shaken, foamy, upside down, double shot, lightly sweetened, piping hot, unsweetened]
---
type: entity
name: shop
values: [Starbucks, Costa, Blue Bottle, Peet's, Tim Hortons, The Daily Grind, Caffe Nero, Dutch Bros, Bean There, Little Owl Roasters, Philz, Monmouth, Steam and Stone, Caribou, Second Cup, Grounds for Joy]
