type: intent
name: paintings
slots:
- name: artist
  entity: common/person
  description: who painted the picture
  aliases:
  - painter
  - made by
- name: sitter
  entity: common/person
  description: person shown in the portrait
  aliases:
  - depicted person
  - model
- name: medium
  entity: medium
  description: material used, such as oil
  aliases:
  - paint type
  - technique
- name: mood
  entity: mood
  description: how the picture feels
  aliases:
  - tone
  - atmosphere
- name: style
  entity: style
  description: artistic movement
  aliases:
  - school
  - movement
- name: scene
  entity: scene
  description: what is happening in the picture
  aliases:
  - depiction
  - content
utterances:
- show works painted by [artist]
- a portrait of [sitter]
- '[sitter] posed for [artist], right?'
- did [artist] ever paint [sitter]
- '[mood] [style] [medium] paintings'
- um im after that canvas where you can see [scene] do you know it
- who was it that got [sitter] to sit for them all those years ago
- i think [artist] signed it in the corner but i cant really tell
- The medium should be [medium].
- '[style] [medium] sketches'
- have you got anything [mood] that i could hang above the sofa
- Which gallery owns the picture of [scene]?
- '[artist] [medium] studies'
- is that [sitter] in the frame or am i mixing people up
- What style did [artist] work in?
- so my aunt wants something [style] and sort of [mood] for her hallway
- '[scene], done in [medium]'
- Find [sitter] as seen by [artist]
- could you tell me whether the brushwork looks like [artist] to you
- '[mood] landscapes please'
- how do i clean an old [medium] panel without ruining the surface
- Any [style] piece showing [scene]?
- wheres the likeness of [sitter] hanging now that the wing is shut
- attributed to [artist]
- I prefer a [mood] mood
- how many times was [sitter] painted in [medium] do we know
- '[style], I think'
- who painted this
- what does varnish actually do to a canvas over time
- Browse the collection
---
type: entity
name: medium
values:
- oil
- acrylic
- gouache
- egg tempera
- watercolour
- ink
- pastel
- charcoal
- encaustic
- mixed media
- gold leaf
- casein
- spray paint
- chalk
- ink and wash
- enamel
---
type: entity
name: mood
values:
- gloomy
- calm
- brighter
- eerie
- joyful
- stark
- dreamy
- less busy
- tender
- brooding
- playful
- muted
- warmer
- sombre
- bold
- easy on the eye
---
type: entity
name: style
values:
- cubist
- baroque
- pop art
- naive
- rococo
- fauvist
- impressionist
- abstract
- art brut
- surrealist
- gothic
- mannerist
- de stijl
- pointillist
- romantic
- early renaissance
---
type: entity
name: scene
values:
- a woman reading by a window
- boats pulled up on the sand
- two dogs asleep under a table
- a storm coming over the hills
- men bringing in the hay
- a child chasing geese
- lemons in a blue bowl
- skaters on a frozen canal
- a train leaving at night
- someone peeling an apple
- a bridge lost in fog
- dancers tying their shoes
- a horse that has thrown its rider
- an empty chair
- monks crossing a river
- washing hung out to dry
