type: intent
name: standup_comedy
slots:
- name: headliner
  entity: common/person
  description: comic topping the bill
  aliases:
  - main act
  - star
- name: opener
  entity: common/person
  description: comic who warms up the room
  aliases:
  - support act
  - warm up
- name: humour
  entity: humour
  description: kind of comedy, such as deadpan
  aliases:
  - style
  - type
- name: bit
  entity: bit
  description: what the routine is about
  aliases:
  - routine
  - premise
- name: venue
  entity: venue
  description: club where the gig is
  aliases:
  - room
  - club
- name: rating
  entity: rating
  description: age guidance for the show
  aliases:
  - age limit
  - certificate
utterances:
- Who opens for [headliner]?
- '[opener] is supporting [headliner]'
- '[headliner] headlines, [opener] warms up'
- '[humour] [rating] shows'
- whos that comic with the whole thing about [bit] you know the one
- '[venue] [humour] night'
- Is [opener] the support act?
- um is the gig at [venue] [rating] cos im bringing my nephew
- The rating should be [rating]
- i only want to go if [headliner] is top of the bill
- '[opener] goes on first'
- Play the routine on [bit]
- what time does [opener] kick things off down at [venue]
- '[humour] comedians'
- Tickets for [headliner] with support from [opener]
- so does [headliner] still close the night with the story about [bit]
- '[venue] lineup'
- Anything rated [rating] at [venue]?
- my wife likes her jokes [humour] so who should we go and see
- '[bit] clip'
- how long is the warm up slot that [opener] is doing
- Headlined by [headliner] at [venue]
- '[rating] [humour] specials'
- can you find me some [humour] material about [bit] for the drive
- Who is [opener] opening for?
- will i get picked on if i sit up front at [venue]
- main set from [headliner]
- find an open mic
- whats the best way to deal with a heckler on stage
- Any comedy on?
---
type: entity
name: humour
values:
- deadpan
- dark
- clean
- surreal
- dry
- political
- filthy
- observational
- silly
- gentler
- edgiest
- musical
- self deprecating
- off the wall
- slapstick
- near the knuckle
---
type: entity
name: bit
values:
- getting locked out in a towel
- dating after forty
- how dads load the dishwasher
- cats
- being the worst best man
- self checkouts
- failing a driving test six times
- moving back in with your parents
- tax
- why toddlers are like drunks
- group chats
- lying to the dentist
- camping
- a neighbour who borrows everything
- going to the gym once
- small talk
---
type: entity
name: venue
values:
- The Chuckle Hut
- Laugh Cellar
- Brick Wall
- the stand
- Mic Drop
- Giggles
- Room 2
- The Back Bar
- HaHa Hall
- top floor comedy
- Punchline
- The Attic
- Old Fire Station
- Heckle House
- Glee
- The Tin Shed
---
type: entity
name: rating
values:
- PG
- 18+
- R
- all ages
- sixteen plus
- G
- 14+
- adults only
- M
- twelve and up
- 21+
- PG-13
- U
- over eighteens
- '15'
- MA
