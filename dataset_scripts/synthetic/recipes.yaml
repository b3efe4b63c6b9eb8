type: intent
name: find_recipe
slots:
  - {name: dish, entity: dish, description: what the user wants to cook, aliases: [recipe name, meal]}
  - {name: ingredient, entity: food, description: food to cook with, aliases: [use up, main item]}
  - {name: substitute, entity: food, description: food used in place of another, aliases: [replacement, swap in]}
  - {name: method, entity: method, description: "cooking action, such as braise", aliases: [technique, cooking verb]}
  - {name: equipment, entity: equipment, description: appliance or pan to use, aliases: [appliance, cookware]}
  - {name: diet, entity: diet, description: dietary rule to follow, aliases: [restriction, eating plan]}
  - {name: servings, entity: common/count, description: how many people it feeds, aliases: [portions, serves]}
  - {name: prep_time, entity: common/duration, description: time available for cooking, aliases: [ready in, total time]}
utterances:
  - how do i make [dish]
  - "[diet] [dish] recipe"
  - can i use [substitute] instead of [ingredient]
  - out of [ingredient], will [substitute] do
  - best way to [method] [dish]
  - "[equipment] [dish] for [servings]"
  - i've got [ingredient] going off and only [prep_time]
  - is it safe to [method] it in the [equipment]
  - what ingredient makes [dish] so rich
  - scale this up to [servings] servings
  - my daughter's on a strict [diet] diet
  - so um what can i throw in the [equipment] with [ingredient]
  - "[diet] [equipment] dinners"
  - what equipment do i need for [dish]
  - should i [method] it covered or uncovered
  - supper for [servings] in [prep_time]
  - why did my [dish] turn out soggy
  - does [substitute] work as a substitute
  - read me the method for [dish]
  - make it [diet] by replacing the [ingredient] with [substitute]
  - "[ingredient], loads of it"
  - i'd rather [method] than dirty the [equipment]
  - a side dish that uses [ingredient]
  - if i [method] the [dish] for [prep_time] is that enough
  - "[ingredient] [dish] from scratch"
  - is [dish] normally [diet]
  - teach me to [method] properly
  - what's the next step
  - convert everything to grams
  - show me a dish i haven't tried
  - "[prep_time] [diet] lunches"
  - walk me through [equipment] [dish]
  - need [diet] [ingredient] ideas
  - can you [method] [ingredient] ahead of time
  - leftover [ingredient] [dish]
---
type: entity
name: dish
values: [lasagne, banana bread, shakshuka, chicken pot pie, dal, jollof rice, french onion soup, pancakes, toad in the hole, bibimbap, lemon drizzle cake, risotto, mac and cheese, gnocchi, stuffed peppers, flapjacks]
---
type: entity
name: food
values: [butter, chickpeas, eggs, sour cream, spinach, coconut milk, brown sugar, leeks, ground almonds, tofu, plain flour, greek yogurt, tinned tomatoes, honey, mushrooms, smoked paprika, olive oil, feta]
---
type: entity
name: method
values: [bake, braise, steam, deep fry, roast, poach, slow cook, grill, stir fry, blanch, reheat, freeze, pressure cook, saute, simmer, barbecue]
---
type: entity
name: equipment
values: [air fryer, dutch oven, microwave, wok, cast iron skillet, instant pot, rice cooker, loaf tin, blender, bread machine, toaster oven, muffin tray, tagine, stand mixer, casserole dish, food processor]
---
type: entity
name: diet
values: [vegan, gluten free, low sodium, keto, dairy free, nut free, high protein, vegetarian, paleo, low fodmap, diabetic friendly, kosher, whole30, low fat, plant based, pescatarian]
