type: intent
name: magazine_articles
slots:
- name: writer
  entity: common/person
  description: journalist who wrote the piece
  aliases:
  - byline
  - reporter
- name: interviewee
  entity: common/person
  description: person interviewed or profiled
  aliases:
  - featured person
  - profile of
- name: magazine
  entity: magazine
  description: name of the publication
  aliases:
  - periodical
  - title
- name: topic
  entity: topic
  description: what the article is about
  aliases:
  - subject
  - theme
- name: quality
  entity: quality
  description: kind of read wanted
  aliases:
  - character
  - depth
- name: section
  entity: section
  description: part of the magazine
  aliases:
  - department
  - column
utterances:
- articles written by [writer]
- an interview with [interviewee]
- '[writer] talks to [interviewee] in [magazine]'
- '[quality] [section] pieces'
- there was this thing about [topic] i started at the dentist can you find it
- '[magazine] [section] archive'
- Has [magazine] covered [topic]?
- who was it that profiled [interviewee] a few issues back do you remember
- '[interviewee] opens up to [writer]'
- i want the [quality] stuff that [writer] filed from abroad if possible
- The topic is [topic]
- Open the [section] section
- um does [magazine] still let you read the [section] pages for free
- '[quality] [magazine] features'
- '[writer] reports on [topic]'
- wasnt [interviewee] on the cover of [magazine] or did i dream that
- Save the story with the byline [writer]
- got any [quality] essays on [topic] for my train ride home
- '[topic], in any magazine'
- Which issue quizzed [interviewee]?
- so my sister says [writer] did a write up and i should read it
- back issues of [magazine]
- Only [quality] articles, thanks
- where does [interviewee] answer all those questions about [topic] again
- Who edits [section] at [magazine]?
- is [writer] still contributing to [section] or has that stopped now
- '[section]'
- bookmark this article
- how do i get the print edition sent to my house
- Show the contents
---
type: entity
name: magazine
values:
- Harbour Monthly
- Field Notes
- The Lantern
- Grain
- Modern Shed
- Orbit
- Slow Living
- Tin Roof Review
- City Cyclist
- Q2
- Loom
- northern angler
- Pocket Science
- The Weekly Ledger
- Thread
- home and hearth
---
type: entity
name: topic
values:
- why nobody sleeps any more
- bees
- how small towns lose their banks
- rent
- living without a car
- deep sea mining
- what happens to returned parcels
- AI
- the last lighthouse keepers
- grief
- raising twins on a boat
- EU farming rules
- how to quit politely
- moss
- who owns the rain
- learning to swim at sixty
---
type: entity
name: quality
values:
- short
- longest
- in depth
- balanced
- scathing
- latest
- most shared
- light
- award winning
- older
- thoughtful
- gossipy
- hard hitting
- quick
- best
- well researched
---
type: entity
name: section
values:
- opinion
- letters
- culture
- science
- back page
- Q&A
- reviews
- business
- health
- style
- long reads
- DIY
- books
- advice
- tech
- front of book
