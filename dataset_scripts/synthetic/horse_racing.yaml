type: intent
name: horse_racing
slots:
- name: jockey
  entity: common/person
  description: who rides the horse
  aliases:
  - rider
  - ridden by
- name: trainer
  entity: common/person
  description: who prepares the horse
  aliases:
  - yard
  - trained by
- name: horse
  entity: horse
  description: name of the runner
  aliases:
  - runner
  - selection
- name: going
  entity: going
  description: state of the ground
  aliases:
  - surface
  - track condition
- name: odds
  entity: odds
  description: betting price, such as 5/1
  aliases:
  - price
  - quote
- name: distance
  entity: distance
  description: length of the race
  aliases:
  - trip
  - length
utterances:
- Who rides [horse]?
- runners trained by [trainer]
- '[jockey] rides for [trainer]'
- '[horse] [odds]'
- has [horse] ever won over [distance] when the ground was [going]
- '[distance] [going] form'
- '[trainer] has booked [jockey]'
- um whats [jockey] on board in the last race this afternoon
- The going is [going]
- can i still get [odds] on the one that [trainer] saddles
- '[jockey] in the saddle'
- Back [horse] at [odds]
- how does the [trainer] stable do when it turns [going] out there
- '[distance] handicap results'
- What are the odds on [horse]?
- i fancy anything ridden by [jockey] if its around [odds]
- Is [horse] schooled by [trainer]?
- so did [jockey] get unseated or did [horse] just refuse
- '[going] ground specialists'
- Any outsiders at [odds] over [distance]?
- do you reckon [distance] is too far for a young filly like that
- '[trainer] sends out [horse] with [jockey] up'
- mounts for [jockey]
- who does [trainer] have in the yard that stays [distance]
- '[odds], each way'
- was it officially [going] when [horse] fell at the water jump
- distance [distance]
- show the racecard
- what happens to my bet if the horse doesnt run
- Any stewards' inquiry?
---
type: entity
name: horse
values:
- Midnight Ledger
- Not My Hat
- Copper Kettle
- Ask Again
- blue thimble
- Zed
- Second Helping
- Salt Marsh Boy
- Tell No One
- dancing clerk
- Fig
- Late For Tea
- Royal Muddle
- over the wall
- Quiet Riot Act
- Juniper
---
type: entity
name: going
values:
- soft
- good
- firm
- heavy
- good to soft
- yielding
- fast
- sloppy
- standard
- good to firm
- GS
- muddy
- slow
- hard
- sticky
- GF
---
type: entity
name: odds
values:
- 5/1
- evens
- ten to one
- 7-2
- six to four
- 33/1
- a hundred to one
- '2.5'
- nine to two
- 11/8
- twenty to one
- 4/5
- three to one
- 15/2
- fifty to one
- eight to thirteen
---
type: entity
name: distance
values:
- 5f
- six furlongs
- two miles
- 1m
- a mile and a half
- 7f
- 1200m
- three miles
- 2m4f
- ten furlongs
- one mile
- 1600 metres
- five furlongs
- 3m
- twelve furlongs
- four miles
