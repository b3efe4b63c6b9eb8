type: intent
name: order_pizza
slots:
  - {name: pizza, entity: pizza, description: named pizza on the menu, aliases: [pie, menu choice]}
  - {name: topping, entity: ingredient, description: ingredient to add, aliases: [extra, add on]}
  - {name: without, entity: ingredient, description: ingredient to leave off, aliases: [exclude, hold]}
  - {name: crust, entity: crust, description: 'style of base, such as thin or stuffed', aliases: [base, dough]}
  - {name: size, entity: size, description: diameter of the pizza, aliases: [how big, inches]}
  - {name: quantity, entity: common/count, description: how many pizzas, aliases: [number of pies, count]}
  - {name: side, entity: side, description: something to go with the pizza, aliases: [side dish, accompaniment]}
  - {name: address, entity: common/address, description: where to deliver, aliases: [drop-off, deliver to]}
utterances:
  - "[quantity] [size] [pizza] pizzas"
  - add [topping] and take off the [without]
  - no [without], extra [topping]
  - I'd like the [pizza] on [crust] crust
  - deliver it to [address]
  - throw in some [side]
  - "[size] [crust] [pizza]"
  - does the [pizza] come in [size]
  - my son is allergic so leave out the [without]
  - can you swap the [without] for [topping]
  - "[topping] instead of [without] on the [pizza]"
  - for the crust I'll go [crust]
  - um let's do [quantity] with [topping], and [side] as well
  - how many slices in the [size]
  - the driver forgot our [side]
  - send one [pizza] plus [side] to [address]
  - "[crust]"
  - is the [crust] base suitable for vegans
  - just one topping, [topping]
  - we're feeding a crowd, better make it [quantity]
  - any coupon for [size] pizzas with [side]
  - "[topping] on the left half only"
  - is [address] inside your delivery zone
  - "[pizza] minus [without], cut into squares"
  - change the size to [size]
  - "[quantity] [crust] pies to [address], ring the buzzer"
  - what's on the [pizza]
  - as a side I fancy the [side]
  - pile on the [topping], I'm starving
  - is my pizza out of the oven
  - what toppings cost more
  - can I tip at the door
---
type: entity
name: pizza
values: [margherita, Hawaiian, meat feast, quattro formaggi, veggie supreme, diavola, capricciosa, BBQ chicken, marinara, four seasons, buffalo ranch, Napoletana, garden party, white clam, Mighty Meaty, funghi]
---
type: entity
name: ingredient
values: [pepperoni, mushrooms, black olives, anchovies, pineapple, red onion, jalapenos, sausage, fresh basil, roasted peppers, bacon, artichoke hearts, sweetcorn, nduja, goat cheese, capers, spinach, sun dried tomatoes]
---
type: entity
name: crust
values: [thin, stuffed, deep dish, sourdough, gluten free, hand tossed, cauliflower, New York style, pan, whole wheat, thin and crispy, Detroit style, garlic butter, classic, thick, Sicilian]
---
type: entity
name: size
values: [small, medium, large, 12 inch, family size, personal, extra large, sixteen inch, party size, 10", regular, XL, 30 cm, nine inch, giant, half metre]
---
type: entity
name: side
values: [garlic knots, wings, coleslaw, potato wedges, dough balls, breadsticks, Caesar salad, mozzarella sticks, cookies, lemonade, blue cheese dip, tiramisu, curly fries, root beer, arancini, chocolate lava cake]
