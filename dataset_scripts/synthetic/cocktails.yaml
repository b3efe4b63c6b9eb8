type: intent
name: find_cocktail
slots:
  - {name: drink, entity: drink, description: name of the cocktail, aliases: [cocktail, mix name]}
  - {name: spirit, entity: spirit, description: base alcohol, aliases: [liquor, base]}
  - {name: mixer, entity: mixer, description: soft ingredient to top it with, aliases: [top up, soft drink]}
  - {name: taste, entity: taste, description: "flavour wanted, such as smoky", aliases: [flavour profile, character]}
  - {name: garnish, entity: garnish, description: decoration on the glass, aliases: [finish, topping]}
  - {name: measure, entity: measure, description: amount to pour, aliases: [pour size, quantity]}
  - {name: occasion, entity: occasion, description: event the drinks are for, aliases: [event, gathering]}
utterances:
  - what goes in the [drink]
  - "[taste] [spirit] cocktails"
  - all i have is [spirit] and [mixer]
  - is [measure] of [spirit] too much
  - something [taste] for [occasion]
  - what garnish suits the [drink]
  - "[spirit] [drink] ratio"
  - can i finish it with [garnish]
  - do you shake or stir the classic [drink]
  - a pitcher with [mixer] for [occasion]
  - which spirit pairs with [mixer]
  - add [measure] [mixer] then what
  - eh make it more [taste]
  - "[drink] with [garnish], how do bartenders do it"
  - i'm hosting [occasion] and everyone likes [spirit]
  - does the [drink] taste [taste]
  - drinks topped with [garnish]
  - "[measure], or should i pour more"
  - the only mixer in the fridge is [mixer]
  - what glass for [spirit] with [mixer] and [garnish]
  - "[occasion] punch ideas"
  - can i batch the [drink] ahead of [occasion]
  - "[taste] [mixer] mocktail"
  - how many calories in [measure] of [spirit]
  - who invented the [drink]
  - skip the [garnish], nobody eats it
  - a riff on the [drink] that's [taste]
  - how do i get clear ice
  - do i really need a strainer
  - pick a drink for me
  - "[spirit] [mixer] highball"
  - fix me a really [taste] [drink]
  - stir in [measure] [spirit]
  - "[drink] [garnish] ideas"
  - surprise me with some [taste] [spirit] concoction
---
type: entity
name: drink
values: [negroni, old fashioned, mojito, Moscow Mule, pisco sour, margarita, French 75, dark and stormy, espresso martini, Tom Collins, mai tai, paloma, Last Word, caipirinha, Corpse Reviver No. 2, sidecar]
---
type: entity
name: spirit
values: [gin, bourbon, white rum, mezcal, vodka, rye, cognac, tequila, campari, sloe gin, aquavit, peated scotch, amaretto, cachaca, apple brandy, dry vermouth]
---
type: entity
name: mixer
values: [tonic, ginger beer, soda water, pineapple juice, cola, cold brew, lemonade, grapefruit soda, coconut water, iced tea, cranberry juice, bitter lemon, tomato juice, elderflower cordial, kombucha, cream soda]
---
type: entity
name: taste
values: [smoky, tart, not too sweet, refreshing, bitter, fruity, herbal, creamy, spicy, bone dry, boozy, floral, light and fizzy, warming, savoury, zesty]
---
type: entity
name: garnish
values: [mint, orange peel, olives, salt rim, maraschino cherries, cucumber ribbons, grated nutmeg, lime wedges, rosemary, candied ginger, lemon twist, edible flowers, celery, coffee beans, star anise, burnt cinnamon]
---
type: entity
name: measure
values: ["2 oz", "50 ml", a splash, one shot, half an ounce, three dashes, "25ml", a jigger, two parts, a capful, "1.5 ounces", a bar spoon, "4 cl", a double, a quarter cup, a few drops]
---
type: entity
name: occasion
values: [brunch, a hen party, new year's eve, a barbecue, date night, a nightcap, our housewarming, christmas morning, poker night, a garden wedding, happy hour, halloween, a picnic, my thirtieth, a beach day, thanksgiving]
