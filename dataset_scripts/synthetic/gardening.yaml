type: intent
name: ask_gardening
slots:
  - {name: plant, entity: plant, description: what is being grown, aliases: [crop, plant name]}
  - {name: companion, entity: plant, description: what is grown beside it, aliases: [neighbour plant, grow with]}
  - {name: task, entity: task, description: "garden job, such as prune", aliases: [job, action]}
  - {name: symptom, entity: symptom, description: what looks wrong with the plant, aliases: [problem, issue]}
  - {name: pest, entity: pest, description: creature doing the damage, aliases: [bug, nuisance]}
  - {name: spot, entity: spot, description: place in the garden, aliases: [position, growing site]}
  - {name: soil, entity: soil, description: type of ground, aliases: [earth, growing medium]}
  - {name: season, entity: season, description: time of year, aliases: [timing, month]}
utterances:
  - when should i [task] my [plant]
  - help, [symptom]
  - can [plant] go next to [companion]
  - i've already got [companion] there, can i squeeze in [plant]
  - how do i keep [pest] off the [plant]
  - what thrives in [spot] with [soil] soil
  - "[plant] [pest] remedy"
  - is it ok to [task] in [season]
  - so with my [plant] [symptom], any idea why
  - "[symptom], could that be [pest]"
  - my soil is really [soil]
  - what can i plant in [season]
  - "[task] [plant] [season]"
  - would [plant] cope in [spot]
  - which pest goes for [plant]
  - organic ways to deter [pest] in [spot]
  - a good companion for [plant]
  - do i need to [task] them if [symptom]
  - how can i improve [soil] ground before [season]
  - "[season] [plant] care"
  - the only spot left is [spot]
  - i forgot to [task] the [plant], are they doomed
  - will planting [companion] alongside repel [pest]
  - "[pest] again, they're everywhere"
  - what tool do i use to [task] [plant]
  - since i moved them to [spot] [symptom]
  - "[soil] soil shrubs"
  - how do i start a compost heap
  - is there a frost coming
  - what plant is this
  - remind me how to [task] [plant]
  - "[plant] [soil] soil tolerance"
  - what eats [season] [plant]
  - "[plant] [companion] spacing"
---
type: entity
name: plant
values: [tomatoes, roses, hydrangeas, runner beans, lavender, courgettes, dahlias, strawberries, sweet peas, basil, japanese maples, garlic, hostas, apple trees, swiss chard, tulip bulbs]
---
type: entity
name: task
values: [prune, water, repot, sow, deadhead, fertilise, transplant, mulch, harvest, divide, cut back, stake, thin out, propagate, harden off, dig up]
---
type: entity
name: symptom
values: [the leaves are turning yellow from the bottom, there's white powder all over the stems, the buds drop off before they open, something is chewing holes overnight, everything wilts by the afternoon, the tips have gone brown and crispy, there are sticky black spots underneath, they grow tall but never flower, the roots smell rotten, the fruit splits before it ripens, the seedlings keep falling over, new growth comes out curled, the bark is peeling near the base, nothing has come up after a month, there are fine webs between the shoots, half of it died back suddenly]
---
type: entity
name: pest
values: [slugs, aphids, vine weevils, deer, spider mites, squirrels, whitefly, cabbage moths, rabbits, japanese beetles, fungus gnats, snails, moles, leaf miners, pigeons, earwigs]
---
type: entity
name: spot
values: [full shade, a raised bed, pots, the greenhouse, a south facing border, hanging baskets, partial sun, a window box, the front yard, a windy corner, grow bags, the polytunnel, a cold frame, the rockery, a sunny patch, the allotment]
---
type: entity
name: soil
values: [clay, sandy, chalky, acidic, loamy, waterlogged, well drained, stony, alkaline, peaty, compacted, poor, rich, bone dry, silty, heavy]
---
type: entity
name: season
values: [spring, late autumn, february, midsummer, early may, winter, the fall, october, the rainy season, late march, august, the dormant season, early summer, june, the dry months, mid september]
