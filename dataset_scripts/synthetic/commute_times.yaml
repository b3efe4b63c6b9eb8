type: intent
name: check_commute
slots:
- name: origin
  entity: origin
  description: where the journey starts
  aliases:
  - start point
  - from
- name: destination
  entity: origin
  description: where the journey ends
  aliases:
  - dest
  - going to
- name: leave_time
  entity: common/time
  description: when to set off
  aliases:
  - departure
  - set off at
- name: arrive_time
  entity: common/time
  description: when to be there
  aliases:
  - arrival
  - deadline
- name: mode
  entity: mode
  description: way of travelling, such as bus
  aliases:
  - transport
  - vehicle
- name: preference
  entity: preference
  description: what kind of route is wanted
  aliases:
  - route type
  - priority
- name: road
  entity: road
  description: road or line to check
  aliases:
  - highway
  - via
utterances:
- '[origin] to [destination] by [mode]'
- '[preference] [mode] route'
- How long to [destination]?
- Leaving at [leave_time].
- Get me there by [arrive_time].
- Delays on the [road]?
- To [destination] from [origin], please.
- How is traffic?
- '[road] [mode] journey time'
- Depart [leave_time], arrive [arrive_time]
- Start from [origin].
- '[arrive_time] arrival at [destination]'
- Is the [road] [preference]?
- Save my commute.
- '[leave_time] departure'
- if i head out at [leave_time] how bad will the [road] be
- i have to be at [destination] by [arrive_time] so when do i go
- um whats the [preference] way to get out of [origin] right now
- can i make it for [arrive_time] if i leave at [leave_time]
- would the [mode] get me to [destination] without too much waiting around
- im still at [origin] and theyre expecting me at [destination] soon
- is there a [preference] option that keeps me off the [road]
- my shift starts at [arrive_time] and im taking the [mode] in
- '[leave_time] is the earliest i can get away from [origin] really'
- how long does the [mode] take when youre coming from [origin]
- '[destination] is where im headed so find the [preference] trip please'
- i heard theres a crash on the [road] will that slow me
- say i catch the [mode] at [leave_time] when would i arrive
- i need to walk through the door at [arrive_time] no later
- am i going to be late again at this rate
---
type: entity
name: origin
values:
- home
- work
- the office
- school
- the depot
- downtown
- campus
- the warehouse
- HQ
- the hospital
- daycare
- the business park
- my flat
- the docks
- midtown
- the studio
---
type: entity
name: mode
values:
- bus
- train
- bike
- car
- tram
- tube
- ferry
- scooter
- subway
- taxi
- e bike
- light rail
- motorbike
- metro
- coach
- shuttle
---
type: entity
name: preference
values:
- fastest
- quickest
- cheapest
- shortest
- flattest
- safer
- scenic
- toll free
- quieter
- least crowded
- direct
- step free
- greenest
- most reliable
- usual
- well lit
---
type: entity
name: road
values:
- M25
- A1
- I-95
- ring road
- m six
- northern line
- bypass
- high street
- four oh five
- B line
- coast road
- A40
- turnpike
- river tunnel
- beltway
- north circular
