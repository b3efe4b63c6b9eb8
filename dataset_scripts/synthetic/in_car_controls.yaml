type: intent
name: adjust_cabin
slots:
- name: driver_temp
  entity: driver_temp
  description: temperature on the driver's side
  aliases:
  - my side degrees
  - driver heat
- name: passenger_temp
  entity: driver_temp
  description: temperature for the front passenger
  aliases:
  - other side degrees
  - companion heat
- name: part
  entity: part
  description: piece of the car to operate
  aliases:
  - component
  - equipment
- name: action
  entity: action
  description: what to do with the part
  aliases:
  - operation
  - verb
- name: mode
  entity: mode
  description: driving profile, such as eco
  aliases:
  - drive program
  - handling preset
- name: airflow
  entity: airflow
  description: how the fan should blow
  aliases:
  - fan strength
  - blower feel
utterances:
- '[action] the [part]'
- driver [driver_temp], passenger [passenger_temp]
- Passenger gets [passenger_temp], I get [driver_temp].
- '[mode] mode'
- Make my side [driver_temp].
- Is the [part] jammed?
- '[airflow] airflow, please'
- '[passenger_temp] for the passenger'
- Which mode saves fuel?
- Engage [mode] for this hill.
- '[part] [action]'
- 'Driver zone: [driver_temp], [airflow] fan'
- Why is [mode] greyed out?
- Show the cabin controls.
- '[action] it'
- um could you [action] the [part] before we get on the motorway
- im freezing behind the wheel so give me [driver_temp] over here
- my wife is next to me and she wants it at [passenger_temp]
- can i have [driver_temp] and the guy beside me [passenger_temp] please
- would the battery last longer if we stayed in [mode] all the way
- i want the air coming out of the dashboard to feel [airflow]
- is it safe to [action] that thing while were in [mode]
- keep her side on [passenger_temp] but put mine to [driver_temp] ok
- whats that rattle i think its coming from the [part] again
- do you think [driver_temp] is enough for me while im driving
- '[passenger_temp] should do for whoever is riding up front with me'
- go into [mode] and give us some [airflow] ventilation would you
- when we park remind me to [action] the [part] yeah
- the windscreen keeps misting so maybe try the [airflow] blower setting
- hey what does that little symbol on the dashboard mean
---
type: entity
name: driver_temp
values:
- nineteen
- twenty one
- '18'
- '22.5'
- seventy
- sixty eight
- 72 F
- twenty degrees
- 17 C
- sixteen and a half
- twenty four
- '65'
- seventy four degrees
- '23'
- eighteen
- sixty two
---
type: entity
name: part
values:
- sunroof
- boot
- tailgate
- window
- wing mirror
- charging flap
- glovebox
- sun blind
- air vent
- bonnet
- fuel cap
- sliding door
- soft top
- trunk
- quarter light
- load cover
---
type: entity
name: action
values:
- open
- close
- shut
- lock
- unlock
- release
- tilt
- fold
- retract
- raise
- lower
- pop
- crack open
- half close
- unlatch
- secure
---
type: entity
name: mode
values:
- eco
- sport
- comfort
- snow
- B
- S
- EV
- 4H
- off road
- mud and ruts
- track
- towing
- one pedal
- normal
- dynamic
- sand
---
type: entity
name: airflow
values:
- gentle
- stronger
- weaker
- softer
- quietest
- brisk
- faint
- steady
- fierce
- lighter
- icy
- warmer
- barely there
- nice and cool
- diffuse
- toasty
