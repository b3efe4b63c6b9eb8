type: intent
name: identify_bird
slots:
  - {name: species, entity: bird, description: kind of bird, aliases: [bird name, bird]}
  - {name: lookalike, entity: bird, description: bird it might be confused with, aliases: [similar species, mistaken for]}
  - {name: marking, entity: marking, description: "visible feature, such as a forked tail", aliases: [field mark, plumage]}
  - {name: behaviour, entity: behaviour, description: what the bird was doing, aliases: [activity, action]}
  - {name: habitat, entity: habitat, description: type of surroundings, aliases: [environment, terrain]}
  - {name: size, entity: size, description: how big it looked, aliases: [build, bulk]}
  - {name: colour, entity: common/colour, description: main colour of the bird, aliases: [shade, hue]}
  - {name: count, entity: common/count, description: how many were seen, aliases: [flock size, number seen]}
  - {name: region, entity: common/region, description: state or province of the sighting, aliases: [state, area]}
utterances:
  - "[size] [colour] bird with [marking]"
  - what does the [species] sound like
  - how do i tell the [species] from the [lookalike]
  - i assumed [lookalike] at first but now i'm sure it's the [species]
  - something was [behaviour] in the [habitat]
  - log [count] [species] sightings
  - what habitat does the [species] prefer
  - "[species] migration [region]"
  - it had [marking] and it kept [behaviour]
  - which species live in the [habitat]
  - ooh there's [count] of them, [size] things, just [behaviour]
  - does the female [species] have [marking]
  - the colour was mostly [colour]
  - any rarities reported in [region]
  - "[region] [habitat] birds"
  - why is that [species] [behaviour]
  - "[marking], that's all i caught through the binoculars"
  - could it be a juvenile [lookalike] instead
  - is there a hide overlooking the [habitat]
  - what size is the [species]
  - "[size], with [marking]"
  - how do i attract the [species] to my feeder
  - is [behaviour] normal behaviour in spring
  - add the [species] to my life list
  - i counted [count] down by the [habitat]
  - "[colour] [habitat] bird [behaviour]"
  - does the [species] nest in [region]
  - when is the dawn chorus loudest
  - i found a fledgling, what now
  - identify this call
  - saw this [size] [colour] thing on the fence
  - "[species] [region] records"
  - just watched one [species] [behaviour]
  - tally [count] [colour] ones
  - "[species] [lookalike] comparison"
---
type: entity
name: bird
values: [robin, barn owl, kingfisher, great blue heron, goldfinch, red kite, cedar waxwing, puffin, chiffchaff, pileated woodpecker, wren, black capped chickadee, curlew, peregrine falcon, tufted duck, bar tailed godwit]
---
type: entity
name: marking
values: [a forked tail, a red cap, yellow wing bars, a speckled breast, long orange legs, a white eye ring, a curved bill, a black bib, a spiky crest, blue patches on the wings, a rusty belly, a pale rump, pink feet, a stripe through the eye, glossy green feathers, a grey hood]
---
type: entity
name: behaviour
values: [hovering, diving for fish, hopping along the ground, drumming on a trunk, circling, bobbing its tail, singing, gathering twigs, wading, chasing other birds, preening, hanging upside down, feeding its chicks, skimming the water, roosting, cracking seeds]
---
type: entity
name: habitat
values: [reed beds, back garden, mudflats, pine forest, marsh, hedgerow, estuary, moorland, city park, sea cliffs, meadow, riverbank, orchard, sand dunes, reservoir, farmland]
---
type: entity
name: size
values: [tiny, plump, large, sparrow sized, slender, huge, medium sized, chunky, smallish, crow sized, little, lanky, stocky, fairly big, dainty, pigeon sized]
