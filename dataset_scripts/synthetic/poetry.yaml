type: intent
name: poetry
slots:
- name: poet
  entity: common/person
  description: who wrote the poem
  aliases:
  - author
  - written by
- name: dedicatee
  entity: common/person
  description: person the poem is addressed to
  aliases:
  - written for
  - addressee
- name: form
  entity: form
  description: verse form, such as sonnet
  aliases:
  - poem type
  - structure
- name: tone
  entity: tone
  description: feeling of the verse
  aliases:
  - mood
  - voice
- name: line
  entity: line
  description: remembered words from the poem
  aliases:
  - excerpt
  - fragment
- name: scheme
  entity: scheme
  description: pattern of rhymes
  aliases:
  - rhyme pattern
  - rhyming
utterances:
- poems by [poet]
- verses dedicated to [dedicatee]
- '[poet] wrote it for [dedicatee]'
- '[tone] [form] examples'
- whats the one that goes [line] we did it at school
- Who wrote "[line]"?
- i need something [tone] addressed to [dedicatee] that i can read out loud
- '[form] [scheme]'
- Make the rhyme scheme [scheme]
- did [dedicatee] ever read what [poet] penned about their summer together
- '[line] is how it starts'
- um has [poet] published any [form] collections that arent too long
- Keep the tone [tone].
- in memory of [dedicatee], by [poet]
- can you help me with a stanza that rhymes [scheme] for my homework
- '[tone] [scheme] [form]'
- Which form did [poet] favour?
- so it ends with [line] and i think [poet] composed it
- Compose one [form] for [dedicatee]
- why does the last verse switch to [scheme] all of a sudden
- '[dedicatee] inspired the whole sequence'
- read me some [tone] poetry before i go to sleep would you
- '[poet] anthology'
- how many syllables am i allowed in this [form] im writing
- Explain the line [line]
- something [tone] from the pen of [poet]
- '[scheme], I believe'
- read another poem
- does a poem even have to rhyme these days or not
- What is a metre?
---
type: entity
name: form
values:
- sonnet
- haiku
- ode
- villanelle
- limerick
- ballad
- elegy
- free verse
- sestina
- ghazal
- tanka
- acrostic
- blank verse
- pantoum
- rondeau
- terza rima
---
type: entity
name: tone
values:
- wistful
- funny
- bitter
- sweet
- darker
- hopeful
- wry
- tongue in cheek
- solemn
- angry
- lighter
- tender
- plain
- silly
- heartfelt
- bleak
---
type: entity
name: line
values:
- the rain forgot our names
- i left the gate open for you
- all night the river counts its stones
- we were younger than the trees
- nothing stays but salt
- my father folds the evening up
- come back when the plums are ripe
- a small light in the barn
- what the tide would not take
- you carried winter in your coat
- no bird knows the hour
- and still the kettle sings
- tell me where the road gave out
- here the map is wrong
- how slowly the snow decides
- i have kept your side of the silence
---
type: entity
name: scheme
values:
- ABAB
- AABB
- abba
- a b a b
- ABA
- aabba
- ABCB
- aa
- a a b b
- AAA
- ababcc
- abc abc
- AABA
- a b b a
- ABABBCC
- xaxa
