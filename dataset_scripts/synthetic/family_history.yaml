type: intent
name: family_history
slots:
- name: birthplace
  entity: common/city
  description: where the ancestor was born
  aliases:
  - born in
  - native town
- name: death_place
  entity: common/city
  description: where the ancestor died
  aliases:
  - died in
  - last town
- name: relation
  entity: relation
  description: kinship to the user
  aliases:
  - relative
  - kin
- name: surname
  entity: surname
  description: family name being traced
  aliases:
  - last name
  - line
- name: record
  entity: record
  description: kind of document, such as census
  aliases:
  - source
  - document type
- name: occupation
  entity: occupation
  description: what the ancestor did for work
  aliases:
  - trade
  - job
utterances:
- ancestors born in [birthplace]
- My [relation] died in [death_place]
- born [birthplace], died [death_place]
- '[surname] [record] records'
- um my [relation] was a [occupation] and thats honestly all i know
- Who passed away in [death_place] but was a native of [birthplace]?
- '[occupation] [surname] [record] entry'
- can you look for anybody called [surname] who started life in [birthplace]
- The surname is [surname]
- would the [record] papers say if he worked as a [occupation]
- '[death_place] is where she died'
- Add my [relation] to the tree
- we think my [relation] came into the world in [birthplace] but nobodys sure
- '[surname] family crest'
- Search the [record] index for deaths in [death_place]
- so what did a [occupation] actually earn back in those days
- '[birthplace] births under [surname]'
- 'Occupation: [occupation]'
- i found a letter saying he ended his days in [death_place] all alone
- '[record] scans'
- how far back does the [surname] side go if you start from my [relation]
- Was my [relation] originally from [birthplace]?
- last breath in [death_place], first in [birthplace]
- where would i get the [record] file for my [relation] without paying
- a [occupation] who perished in [death_place]
- could [surname] have been spelt differently when they wrote it down
- '[relation]'
- print my tree
- where do i even begin with all these old documents
- Merge duplicate ancestors
---
type: entity
name: relation
values:
- grandmother
- great uncle
- nan
- second cousin
- pa
- great great grandfather
- aunt
- stepfather
- half sister
- gran
- ma
- grandad
- great aunt
- father in law
- godmother
- cousin once removed
---
type: entity
name: surname
values:
- Ng
- Okafor
- Smith
- O'Rourke
- van der Berg
- Li
- Kowalski
- Baker
- de la Cruz
- Haddad
- Young
- MacLeod
- Wu
- Lindqvist
- Rossi
- Long
---
type: entity
name: record
values:
- census
- baptism
- marriage
- probate
- parish
- military
- BMD
- burial
- workhouse
- land tax
- immigration
- adoption
- poor law
- school
- prison
- apprenticeship
---
type: entity
name: occupation
values:
- cooper
- miner
- maid
- blacksmith
- GP
- weaver
- farm hand
- lamplighter
- midwife
- clerk
- wheelwright
- sailor
- lady's companion
- tanner
- docker
- schoolteacher
