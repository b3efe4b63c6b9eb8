type: intent
name: photography_gear
slots:
- name: old_camera
  entity: old_camera
  description: camera being replaced
  aliases:
  - current body
  - trading in
- name: new_camera
  entity: old_camera
  description: camera being bought
  aliases:
  - upgrade
  - wanted body
- name: mount
  entity: mount
  description: lens fitting
  aliases:
  - bayonet
  - system
- name: focal_length
  entity: focal_length
  description: lens length, such as 50mm
  aliases:
  - reach
  - zoom range
- name: condition
  entity: condition
  description: grade of used gear
  aliases:
  - grade
  - wear
- name: quality
  entity: quality
  description: desired trait
  aliases:
  - preference
  - characteristic
utterances:
- Upgrade from [old_camera] to [new_camera]
- I want the [new_camera] instead of my [old_camera]
- '[quality] [focal_length] lenses'
- um what would you give me for my [old_camera] its [condition]
- '[mount] mount [focal_length] prime'
- Is the [new_camera] in stock?
- im getting rid of the [old_camera] and want something [quality]
- The condition should be [condition]
- will my [mount] glass still fit if i switch to the [new_camera]
- '[condition] [mount] [focal_length]'
- Selling my [old_camera]
- have you got any [quality] tripods that i could take up a mountain
- '[new_camera] preorder'
- Which mount does the [focal_length] come in?
- so ive outgrown the [old_camera] is the [new_camera] worth the jump
- adapter for [mount]
- Only gear rated [condition]
- do you think the [focal_length] is enough for birds in the garden
- '[quality] [mount] zooms'
- Buy the [new_camera], trade in the [old_camera]
- ive been saving up for the [new_camera] would [condition] be risky
- '[focal_length] hood'
- What replaces my broken [old_camera]?
- what does it mean when the listing has it down as [condition]
- '[quality] flashes please'
- i shoot on [mount] and just need a [quality] bit of kit
- moving to the [new_camera]
- compare cameras
- how do i get dust off the sensor without scratching it
- Show lens deals
---
type: entity
name: old_camera
values:
- R5
- Z6
- a7 iii
- X100V
- D750
- canon five d
- GR
- K-1
- Leica Q2
- OM-1
- nikon z eight
- GH5
- fuji x t four
- M6
- 90D
- sony a seven
---
type: entity
name: mount
values:
- E
- RF
- Z
- F
- EF
- L
- X
- M
- K
- MFT
- micro four thirds
- M42
- PL
- EF-S
- FD
- e f
---
type: entity
name: focal_length
values:
- 50mm
- thirty five mil
- 24-70
- '85'
- two hundred millimetre
- 16mm
- seventy to two hundred
- 28mm
- fifty
- 400mm
- 18-55
- ninety mil
- 135mm
- twenty four
- 100-400
- twelve millimetre
---
type: entity
name: condition
values:
- mint
- A
- B
- used
- like new
- EX+
- refurbished
- boxed
- well worn
- C
- near mint
- sealed
- B+
- scuffed
- open box
- as is
---
type: entity
name: quality
values:
- lighter
- sharpest
- cheap
- fast
- quiet
- weather sealed
- compact
- rugged
- smaller
- cheapest
- bright
- sturdy
- pocketable
- pro
- versatile
- built like a tank
