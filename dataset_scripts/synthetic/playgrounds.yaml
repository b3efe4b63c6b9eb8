type: intent
name: find_playground
slots:
- name: equipment
  entity: equipment
  description: thing to play on
  aliases: [apparatus, feature]
- name: quality
  entity: quality
  description: what the playground is like
  aliases: [character, vibe]
- name: surface
  entity: surface
  description: what covers the ground
  aliases: [flooring, material]
- name: min_age
  entity: min_age
  description: youngest age catered for
  aliases: [lower age, from age]
- name: max_age
  entity: min_age
  description: oldest age catered for
  aliases: [upper age, age cap]
utterances: ['[quality] [surface] playground', 'ages [min_age] to [max_age]', 'is there a [quality] park where the kids can go on the [equipment]',
  'Nobody older than [max_age].', 'Must children be at least [min_age]?', 'we want somewhere for up to [max_age] but no younger than [min_age]',
  '[equipment] nearby', 'Is the surface [surface]?', 'um do you know if its [surface] underneath the [equipment] or what', 'Somewhere [quality],
    ideally.', 'the sign said [min_age] and over for the [equipment] is that right', '[max_age] and under play area', 'Who repairs the [equipment]?',
  'my daughter falls a lot so id like [surface] and somewhere [quality]', '[quality] [equipment] area', 'The minimum age is [min_age].', 'do they
    really turn them away once theyre past [max_age]', 'Which parks use [surface]?', 'shes obsessed with the [equipment] so where should i take
    her', 'Suitable from [min_age], with [surface] underfoot.', 'anything [quality] for little ones no more than [max_age] years', 'Report vandalism
    to the [equipment].', '[surface] if possible', 'were planning a picnic and wondered which playground is [quality] enough', '[max_age] is the
    upper limit.', 'are kids allowed on the [equipment] starting at [min_age] or later', 'Has the council laid [surface] yet?', when are the gates
    locked, 'Is the equipment inspected?', can dogs come in the playground]
---
type: entity
name: equipment
values: [swings, zip line, seesaw, sandpit, monkey bars, tube slide, roundabout, climbing frame, trampoline, splash pad, rope bridge, pirate ship,
  balance beam, spring riders, maze, treehouse]
---
type: entity
name: quality
values: [shady, fenced, quiet, clean, safe, bigger, well kept, flat, leafy, sheltered, lively, buggy friendly, newer, spacious, well lit, less
    crowded]
---
type: entity
name: surface
values: [rubber, bark, grass, wood chip, sand, astroturf, pea gravel, foam tile, mulch, tarmac, cork, wet pour, dirt, concrete, clover, matting]
---
type: entity
name: min_age
values: [two, three, four, five, six, seven, eight, nine, ten, eleven, 18 months, '3', '5', '7', '12', six months]
