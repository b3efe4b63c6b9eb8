type: intent
name: log_food
slots:
  - {name: food, entity: food, description: what was eaten, aliases: [item, foodstuff]}
  - {name: portion, entity: portion, description: how much of it was eaten, aliases: [serving size, amount]}
  - {name: meal, entity: meal, description: which meal it counts toward, aliases: [occasion, sitting]}
  - {name: preparation, entity: preparation, description: "cooking method, such as steamed", aliases: [style, how cooked]}
  - {name: nutrient, entity: nutrient, description: "what is tracked, such as fat", aliases: [macro, metric]}
  - {name: calories, entity: calories, description: energy figure for an entry or goal, aliases: [energy, kcal]}
  - {name: day, entity: common/day, description: day the entry belongs to, aliases: [when, entry date]}
utterances:
  - log [portion] of [food] for [meal]
  - I had [preparation] [food] [day]
  - how much [nutrient] is in [food]
  - "[food] [portion] [calories]"
  - set my daily target to [calories]
  - "[meal] was [portion] of [preparation] [food]"
  - did I get enough [nutrient] [day]
  - remove the [food] from [meal]
  - oh and I nibbled some [food], maybe [portion]
  - "[preparation] [food] [nutrient] content"
  - change the portion to [portion]
  - which meal had the most [nutrient]
  - copy what I ate for [meal] [day]
  - quick add [calories] under [meal]
  - it was [preparation], actually
  - how many calories in [portion] of [food]
  - start tracking [nutrient] as well
  - I skipped [meal] [day]
  - the packet says [calories] for [portion]
  - "[day] [meal] summary"
  - what food is rich in [nutrient]
  - "[portion], roughly"
  - is [food] healthier when it's [preparation]
  - warn me when I go over [calories]
  - chart my [nutrient] intake against my weight
  - save [preparation] [food] as a favourite
  - ate [food] again [day], oops
  - "[meal] [food] [portion]"
  - suggest something under [calories] with plenty of [nutrient]
  - open my food diary
  - how many calories do I have left
  - undo that last entry
---
type: entity
name: food
values: [porridge, chicken breast, brown rice, almonds, greek yogurt, broccoli, salmon, lentil soup, wholemeal toast, blueberries, tofu, peanut butter on crackers, cottage cheese, sweet potato, eggs, dark chocolate, quinoa, leftover shepherd's pie]
---
type: entity
name: portion
values: [a bowl, 200 grams, two slices, half a cup, a handful, 3 oz, one tablespoon, a small plate, 150g, two servings, a few bites, a large helping, one scoop, a quarter pound, 4 pieces, a heaped spoonful]
---
type: entity
name: meal
values: [breakfast, lunch, dinner, supper, brunch, afternoon snack, elevenses, post-workout snack, dessert, midnight snack, tea, second breakfast]
---
type: entity
name: preparation
values: [steamed, raw, grilled, boiled, pan fried, roasted, homemade, air fried, unsalted, poached, slow cooked, plain, microwaved, lightly toasted, smoked, frozen]
---
type: entity
name: nutrient
values: [protein, carbs, fibre, sugar, saturated fat, sodium, iron, vitamin C, calcium, omega 3, potassium, cholesterol, magnesium, net carbs, B12, zinc]
---
type: entity
name: calories
values: [350 calories, 1800 kcal, 90 cal, two thousand calories, 520 kcal, "1,500 calories", 120 cals, six hundred calories, 2200 kcal, 45 calories, 800 kJ, 275 kcal, 1200 cals, 410 calories, 65 kcal, three hundred cals]
