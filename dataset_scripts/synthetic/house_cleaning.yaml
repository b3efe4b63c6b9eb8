type: intent
name: book_cleaner
slots:
  - {name: type, entity: type, description: "kind of clean, such as end of tenancy", aliases: [package, service level]}
  - {name: room, entity: room, description: "where to clean, such as the pantry", aliases: [area, space]}
  - {name: chore, entity: chore, description: an extra task for the cleaner, aliases: [add-on, extra]}
  - {name: product, entity: product, description: cleaning supplies to use or avoid, aliases: [supplies, detergent]}
  - {name: frequency, entity: common/frequency, description: how often the cleaner comes, aliases: [schedule, repeat]}
  - {name: hours, entity: common/duration, description: length of each visit, aliases: [duration, visit length]}
  - {name: instructions, entity: instructions, description: message left for the cleaner, aliases: [note, access info]}
utterances:
  - book a [type] clean for [hours]
  - I want the [room] done [frequency]
  - add [chore] to the next visit
  - no [product] in the [room] please
  - tell the cleaner [instructions]
  - "[type] [room] clean price"
  - does a [type] clean include [chore]
  - "[hours] [frequency] with [chore]"
  - do they bring their own [product]
  - "note for the crew: [instructions]"
  - skip the [room] and concentrate on [chore]
  - which room takes longest in a [type] clean
  - we're allergic to [product]
  - is [hours] enough for the [room]
  - change the frequency to [frequency]
  - oh one more thing, [instructions]
  - "[chore] [frequency] rates"
  - I'm after someone for [chore], about [hours]
  - the only product allowed on the marble is [product]
  - they missed the [room] last time
  - "[type] this time round, please"
  - start with the [room], and [instructions]
  - can I upgrade to the [type] package
  - "[instructions], pass that on to the agency"
  - use [product] for the [chore]
  - housekeeper needed [frequency] for [hours]
  - how much extra is [chore]
  - the [room] still smells of [product]
  - "[type] clean [frequency] [hours]"
  - my house is a tip, help
  - can I have the same cleaner again
  - pause my cleaning subscription
---
type: entity
name: type
values: [deep, end of tenancy, regular, spring, one-off, after builders, move-in, light, post party, standard, top to bottom, express, holiday let, pre-sale, maintenance, steam]
---
type: entity
name: room
values: [kitchen, bathroom, living room, master bedroom, hallway, conservatory, garage, downstairs loo, attic, nursery, home office, utility room, balcony, basement, en suite, stairs and landing]
---
type: entity
name: chore
values: [ironing, oven scrubbing, window washing, laundry, dusting, mopping, carpet shampooing, changing the beds, defrosting the freezer, washing up, vacuuming, descaling, polishing the silver, taking out the bins, grout whitening, decluttering]
---
type: entity
name: product
values: [bleach, white vinegar, eco friendly sprays, Dettol, baking soda, fragrance free soap, ammonia, Mr Muscle, beeswax polish, microfibre cloths, Pine-Sol, disinfectant wipes, air freshener, Bar Keepers Friend, wire wool, citric acid]
---
type: entity
name: instructions
values: [the key is under the blue flowerpot, please don't let the cat out, ring twice because the bell is faint, leave the papers on the desk alone, park behind the white van, the baby naps after lunch so keep it quiet, lock the side gate when you go, help yourself to tea and biscuits, the alarm is switched off, my neighbour will let you in, take your shoes off at the door, the vase on the shelf is very fragile, cash is in the envelope by the phone, text me when you have finished, the lift is out of order, we will be away until evening]
