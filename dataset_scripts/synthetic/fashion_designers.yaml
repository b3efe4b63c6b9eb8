type: intent
name: fashion_designers
slots:
- name: designer
  entity: common/person
  description: who created the look
  aliases:
  - couturier
  - made by
- name: wearer
  entity: common/person
  description: who wore the look
  aliases:
  - worn by
  - model
- name: garment
  entity: garment
  description: piece of clothing
  aliases:
  - item
  - piece
- name: season
  entity: season
  description: collection season, such as SS24
  aliases:
  - collection
  - show
- name: look
  entity: look
  description: aesthetic of the clothes
  aliases:
  - style
  - vibe
- name: fabric
  entity: fabric
  description: what it is made of
  aliases:
  - material
  - textile
utterances:
- Who dressed [wearer]?
- pieces designed by [designer]
- '[wearer] wore [designer]'
- '[look] [fabric] [garment]'
- um who made that [fabric] [garment] that [wearer] had on at the gala
- '[designer] [season] runway'
- '[designer] dressed [wearer]'
- i love how [look] everything was in the [season] show who did it
- The fabric is [fabric]
- did [designer] ever cut a [garment] out of [fabric] or not
- outfits seen on [wearer]
- Which house does [designer] design for?
- so wheres the [garment] from the one [wearer] stepped out in
- '[season] [garment] trends'
- A [garment] by [designer] for [wearer]
- can you name a few labels that do [look] stuff without costing a fortune
- '[look] [season] pieces'
- Open the [season] lookbook
- what was [wearer] modelling when she closed the [season] catwalk
- sketches from [designer]
- is [designer] the one who sews everything in [fabric] by hand
- Go for a more wearable [garment]
- '[wearer] in [fabric]'
- why do the critics keep calling what [designer] creates so [look]
- Which season had that [look] [garment]?
- i saw [wearer] sporting it and now i want one too
- '[season]'
- list emerging designers
- how does anybody get invited to one of those shows
- What counts as couture?
---
type: entity
name: garment
values:
- gown
- trench coat
- suit
- cape
- slip dress
- kimono
- LBD
- tee
- jumpsuit
- blazer
- pencil skirt
- corset
- sari
- biker jacket
- waistcoat
- kaftan
---
type: entity
name: season
values:
- SS24
- AW19
- resort
- pre fall
- spring ninety eight
- FW
- cruise
- autumn winter
- SS
- fall 2011
- summer twenty twenty
- AW
- high summer
- FW03
- holiday
- spring
---
type: entity
name: look
values:
- minimal
- edgy
- oversized
- romantic
- boldest
- tailored
- slouchy
- preppy
- sheer
- understated
- punk
- glam
- softer
- avant garde
- boxy
- off duty
---
type: entity
name: fabric
values:
- silk
- tweed
- denim
- lace
- PVC
- velvet
- organza
- linen
- faux fur
- boiled wool
- satin
- leather
- crepe de chine
- tulle
- cashmere
- recycled nylon
