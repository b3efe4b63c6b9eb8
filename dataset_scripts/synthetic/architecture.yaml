type: intent
name: architecture
slots:
- name: architect
  entity: common/person
  description: who designed the building
  aliases:
  - designer
  - drawn by
- name: client
  entity: common/person
  description: who commissioned the building
  aliases:
  - patron
  - built for
- name: style
  entity: style
  description: architectural style
  aliases:
  - movement
  - period
- name: material
  entity: material
  description: what it is built from
  aliases:
  - fabric
  - made of
- name: quality
  entity: quality
  description: trait of the building, such as tallest
  aliases:
  - characteristic
  - descriptor
- name: feature
  entity: feature
  description: notable design element
  aliases:
  - detail
  - element
utterances:
- buildings designed by [architect]
- the house built for [client]
- '[client] hired [architect]'
- '[quality] [style] [material] buildings'
- whats that place with [feature] that you see on all the postcards
- Did [architect] draw the plans for [client]?
- im looking for [quality] structures made out of [material] for a school project
- '[style] facades with [feature]'
- The material is [material]
- um who did [client] commission to do the extension in the end
- '[architect] floor plans'
- Which style uses [feature]?
- can i go inside any of the [style] ones that [architect] laid out
- '[quality] [material] landmarks'
- Commissioned by [client], realised by [architect]
- why did [client] insist on having [feature] when it cost so much
- Is this [style]?
- so was [architect] the first to design with [material] on that scale
- '[feature] and lots of [material]'
- Plan a walk past [quality] architecture
- i heard [client] ordered it and then never even moved in
- '[style] [material] details'
- What prizes did [architect] win for the design?
- how do you tell [style] from everything else just by looking at it
- only the [quality] ones
- Show blueprints that include [feature]
- '[client] was the patron'
- who designed this building
- what stops a really big building from just falling over
- Open the elevation
---
type: entity
name: style
values:
- brutalist
- gothic
- art deco
- bauhaus
- tudor
- georgian
- moorish
- high tech
- neoclassical
- mid century modern
- baroque
- romanesque
- postmodern
- arts and crafts
- palladian
- vernacular
---
type: entity
name: material
values:
- brick
- concrete
- glass
- timber
- rammed earth
- steel
- CLT
- limestone
- adobe
- marble
- bamboo
- cast iron
- granite
- cob
- slate
- terracotta
---
type: entity
name: quality
values:
- tallest
- oldest
- ugliest
- airy
- narrow
- grand
- smaller
- ornate
- run down
- sleek
- greenest
- imposing
- best preserved
- squat
- famous
- over the top
---
type: entity
name: feature
values:
- a spiral staircase
- flying buttresses
- a roof you can walk on
- domes
- windows that follow the sun
- a sunken courtyard
- gargoyles
- no internal walls
- trees growing on the balconies
- an atrium
- turrets
- a stream running through the hall
- vaulted ceilings
- columns
- a clock tower
- doors taller than a bus
