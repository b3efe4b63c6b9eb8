type: intent
name: mythology
slots:
- name: slayer
  entity: slayer
  description: figure who does the killing
  aliases:
  - vanquisher
  - killed by
- name: victim
  entity: slayer
  description: figure who is killed
  aliases:
  - slain
  - fallen one
- name: tradition
  entity: tradition
  description: culture the myth comes from
  aliases:
  - pantheon
  - origin
- name: creature
  entity: creature
  description: mythical being, such as a dragon
  aliases:
  - beast
  - monster
- name: trait
  entity: trait
  description: nature of the figure
  aliases:
  - attribute
  - temperament
- name: deed
  entity: deed
  description: what happens in the tale
  aliases:
  - feat
  - episode
utterances:
- Who killed [victim]?
- Whom did [slayer] slay?
- '[slayer] strikes down [victim]'
- '[trait] [tradition] gods'
- whats the story where somebody [deed] i think its [tradition]
- '[victim] dies at the hands of [slayer]'
- '[tradition] [creature] legends'
- um is there a tale about some [trait] [creature] that [deed]
- The creature is the [creature]
- why did [slayer] have to finish off the [creature] in the first place
- death of [victim]
- Which hero [deed]?
- my son keeps asking how [victim] got murdered what do i say
- '[trait] [creature] names'
- Was [victim] slain by [slayer]?
- do they have anything like the [creature] in [tradition] folklore at all
- foes felled by [slayer]
- Stick to the [tradition] tradition
- so who takes revenge after [victim] is cut down in battle
- a goddess who [deed]
- what weapon was [slayer] holding when dealing the fatal blow
- Name the [trait] deities
- '[creature] symbolism'
- i half remember a bit where the king [deed] and everyone panics
- '[slayer] destroyed them all'
- were the [tradition] spirits meant to be [trait] or is that modern
- '[trait] ones'
- tell me a myth
- whats the difference between a legend and a myth anyway
- Draw the pantheon
---
type: entity
name: slayer
values:
- Perseus
- Thor
- Medusa
- Set
- Osiris
- Loki
- Achilles
- Hector
- Indra
- Tiamat
- Marduk
- Ra
- Cu Chulainn
- Baldr
- Fenrir
- Susanoo
---
type: entity
name: tradition
values:
- Greek
- Norse
- Egyptian
- Aztec
- Celtic
- Hindu
- Yoruba
- Maori
- Slavic
- Shinto
- Sumerian
- Roman
- Inuit
- old irish
- Finnish
- ancient persian
---
type: entity
name: creature
values:
- dragon
- kelpie
- sphinx
- phoenix
- frost giant
- oni
- hydra
- sea serpent
- troll
- banshee
- naga
- three headed dog
- roc
- selkie
- griffin
- fox spirit
---
type: entity
name: trait
values:
- cunning
- wisest
- vengeful
- kind
- strongest
- jealous
- immortal
- shape shifting
- cruel
- vain
- bravest
- mischievous
- two faced
- gentle
- oldest
- greedy
---
type: entity
name: deed
values:
- steals fire from the sky
- swallows the sun
- looks back too soon
- is turned into a tree
- trades an eye for wisdom
- fishes up an island
- floods the whole world
- cheats death twice
- holds up the heavens
- marries a mortal
- sleeps for a hundred years
- drinks the sea
- weaves the night
- opens a forbidden jar
- loses a bet
- makes people out of clay
