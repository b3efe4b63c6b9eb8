type: intent
name: classical_recordings
slots:
- name: conductor
  entity: common/person
  description: who leads the orchestra
  aliases:
  - maestro
  - directed by
- name: soloist
  entity: common/person
  description: featured player
  aliases:
  - performer
  - played by
- name: work
  entity: work
  description: piece of music
  aliases:
  - composition
  - title
- name: key
  entity: key
  description: musical key, such as D minor
  aliases:
  - tonality
  - key signature
- name: pace
  entity: pace
  description: how fast it is played
  aliases:
  - tempo
  - speed
- name: catalogue
  entity: catalogue
  description: catalogue number of the piece
  aliases:
  - opus
  - work code
utterances:
- Play [work] conducted by [conductor]
- '[soloist] on piano, [conductor] on the podium'
- '[work] [catalogue]'
- is there a version under [conductor] where they take the finale [pace]
- i heard [soloist] play something in [key] on the radio what was it
- sonata in [key] [catalogue]
- '[conductor] conducts, with [soloist] as guest violinist'
- Who recorded [catalogue]?
- um can you find [work] but played [pace] this time please
- The key is [key]
- anything with [soloist] at the keyboard
- which disc has [conductor] holding the baton i keep forgetting the label
- '[catalogue] [key] remastered'
- I like the opening taken [pace]
- did [soloist] ever perform the solo part in [work] for a live album
- '[work] on vinyl'
- the sleeve just says [catalogue] and i have no idea what that is
- Orchestra led by [conductor]
- whats that quartet in [key] that everybody seems to have at weddings
- '[soloist] plays the cadenza [pace]'
- Queue up [work]
- why does [conductor] make the orchestra go so quiet in the middle bit
- cello solo by [soloist]
- Is [catalogue] in [key]?
- so i want the one where [conductor] accompanies [soloist] with the full band
- '[pace], please'
- how long does [work] run if you keep all the repeats
- skip this movement
- what does a conductor really do up there all evening
- Show new recordings
---
type: entity
name: work
values:
- Goldberg Variations
- Winterreise
- La Mer
- Bolero
- the trout quintet
- symphony number five
- Finlandia
- The Planets
- Kinderszenen
- Four Last Songs
- Messiah
- the emperor concerto
- Scheherazade
- Tapiola
- Water Music
- The Lark Ascending
---
type: entity
name: key
values:
- C
- D
- E
- F
- G
- B
- d minor
- e flat
- f sharp minor
- Bb
- C#
- a major
- g minor
- b flat major
- Eb
- c minor
---
type: entity
name: pace
values:
- slowly
- briskly
- faster
- gently
- at a crawl
- flat out
- steadily
- more slowly
- quickly
- broadly
- unhurriedly
- freely
- in strict time
- slower
- at a gallop
- urgently
---
type: entity
name: catalogue
values:
- op 9
- BWV 988
- K 466
- opus twenty seven
- D 960
- RV 269
- k five fifty
- HWV 56
- Op. 131
- WoO 59
- S 178
- opus three
- Sz 106
- L 75
- bwv one forty
- opus posthumous
