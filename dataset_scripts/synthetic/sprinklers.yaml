type: intent
name: water_garden
slots:
- name: zone
  entity: zone
  description: area to be watered
  aliases:
  - section
  - where to water
- name: skip_zone
  entity: zone
  description: area to leave dry
  aliases:
  - excluded section
  - except
- name: intensity
  entity: intensity
  description: how heavy the watering is
  aliases:
  - flow
  - strength
- name: valve
  entity: valve
  description: valve label, such as B2
  aliases:
  - station
  - circuit id
- name: condition
  entity: condition
  description: when to hold off watering
  aliases:
  - skip rule
  - unless
- name: duration
  entity: common/duration
  description: how long to water
  aliases:
  - run time
  - length
utterances:
- Water the [zone] for [duration].
- Skip the [skip_zone].
- Open valve [valve].
- '[intensity] [zone] watering'
- Pause if [condition].
- '[zone], not the [skip_zone]'
- Keep the [skip_zone] dry and soak the [zone].
- Stop the sprinklers.
- station [valve] [duration]
- Is valve [valve] stuck?
- Everything except the [skip_zone].
- A [intensity] spray, please.
- Run unless [condition].
- Which zone is next?
- The [zone] looks parched.
- could you give the [zone] a [intensity] soak for about [duration]
- the [skip_zone] is waterlogged so leave that out of the cycle
- um can the system shut itself off whenever [condition] or not
- i think number [valve] is the one that feeds the [zone]
- dont bother with the [skip_zone] its the [zone] thats wilting
- let circuit [valve] run for [duration] unless [condition] of course
- would a [intensity] sprinkle be enough to keep the seedlings alive
- do the [zone] but make sure nothing lands on the [skip_zone]
- if [condition] then cancel whatever is scheduled on line [valve]
- how many litres would [duration] of [intensity] irrigation use up then
- weve just sprayed weedkiller so no water on the [skip_zone] please
- when did the [zone] last get a drink do you know
- can you test head [valve] with a [intensity] flow for me
- add another [duration] everywhere apart from the [skip_zone] if you can
- how do i drain the pipes before the cold sets in
---
type: entity
name: zone
values:
- front lawn
- veg patch
- rose bed
- orchard
- greenhouse
- back yard
- herb garden
- hedge
- border
- verge
- raised beds
- new turf
- rockery
- hanging baskets
- side strip
- tomatoes
---
type: entity
name: intensity
values:
- light
- deep
- gentle
- heavy
- thorough
- quick
- fine
- steady
- lighter
- generous
- slow
- stronger
- misty
- good long
- brief
- moderate
---
type: entity
name: valve
values:
- A
- B
- C
- B2
- one
- four
- '7'
- twelve
- V3
- d one
- nine
- 2A
- six
- Z5
- three
- '10'
---
type: entity
name: condition
values:
- it rains
- the soil is still damp
- theres a frost warning
- the wind picks up
- the tank runs low
- a hosepipe ban starts
- storms are forecast
- the kids are playing outside
- it drops below freezing
- the mower is out
- pressure falls
- the washing is on the line
- we have had a downpour
- it stays cloudy
- the sensor reads wet
- a leak is detected
