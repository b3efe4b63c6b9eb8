type: intent
name: convert_units
slots:
  - {name: amount, entity: amount, description: the number to convert, aliases: [value, quantity]}
  - {name: from_unit, entity: from_unit, description: unit the value is in now, aliases: [source unit, original measure]}
  - {name: to_unit, entity: from_unit, description: unit wanted for the answer, aliases: [target unit, convert into]}
  - {name: substance, entity: substance, description: 'material being measured, such as flour', aliases: [ingredient, material]}
  - {name: dimension, entity: dimension, description: physical quantity concerned, aliases: [measurement type, category]}
  - {name: system, entity: system, description: family of units, aliases: [standard, convention]}
  - {name: precision, entity: precision, description: how exactly to round, aliases: [rounding, accuracy]}
utterances:
  - convert [amount] [from_unit] to [to_unit]
  - how many [to_unit] in [amount] [from_unit]
  - '[amount] [from_unit] [to_unit]'
  - '[amount] [from_unit] of [substance] in [to_unit]'
  - what is the [system] unit of [dimension]
  - round it to [precision]
  - '[from_unit] to [to_unit] formula'
  - I need [to_unit] but the label only gives [from_unit]
  - put [amount] [from_unit] into the [system] system
  - '[system] [dimension] chart'
  - the amount is [amount]
  - so the instructions say [amount] [from_unit], uh, what's that in [to_unit]
  - does the conversion change for [substance]
  - answer in [to_unit] to [precision]
  - are [from_unit] a measure of [dimension]
  - '[substance] [from_unit] conversion table'
  - set the precision to [precision] for [dimension]
  - express in [to_unit] a reading of [amount] [from_unit]
  - my grandmother's notebook uses [system] measures for [substance]
  - now try [amount]
  - what do I multiply [from_unit] by to get [to_unit]
  - the target unit should be [to_unit]
  - '[dimension] converter'
  - how do I work out the [dimension] of [substance]
  - '[precision] is close enough'
  - always default to [system]
  - is [amount] [from_unit] a lot
  - the substance is [substance] and I have [amount] [from_unit]
  - which units do you support
  - flip that conversion around
  - copy the result
---
type: entity
name: amount
values: ['5', '12', '100', '2.5', three, '0.75', '350', twenty, '1500', sixty four, 3/4, two and a half, '98.6', ten thousand, '42', '1.8', seven, '180', a hundred, '16']
---
type: entity
name: from_unit
values: [miles, kilometres, pounds, kg, ounces, grams, cups, millilitres, feet, metres, inches, cm, gallons, litres, acres, hectares, tablespoons, fluid ounces, square feet, miles per hour, knots, degrees celsius, fahrenheit, stone, psi, kilowatt hours, nautical miles, megabytes]
---
type: entity
name: substance
values: [flour, water, butter, brown sugar, honey, gravel, concrete, diesel, rolled oats, olive oil, topsoil, cocoa powder, dry sand, milk, uncooked rice, liquid nitrogen, sea salt]
---
type: entity
name: dimension
values: [length, weight, volume, area, speed, temperature, pressure, energy, distance, torque, fuel economy, density, data size, power, flow rate, mass]
---
type: entity
name: system
values: [metric, imperial, US customary, SI, British, American, troy, avoirdupois, CGS, apothecary, Australian, traditional Japanese]
---
type: entity
name: precision
values: [two decimal places, the nearest whole number, 3 significant figures, one decimal, the nearest ten, 4 dp, the nearest half, five digits, the nearest eighth, three decimals, the nearest hundred, 2 sig figs, six places, the closest quarter, the nearest thousandth, zero decimals]
