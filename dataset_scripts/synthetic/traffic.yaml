type: intent
name: check_traffic
slots:
  - {name: road, entity: road, description: road being asked about, aliases: [highway, street]}
  - {name: direction, entity: direction, description: which way traffic is heading, aliases: [carriageway, heading]}
  - {name: incident, entity: incident, description: 'type of disruption, such as roadworks', aliases: [event, hazard]}
  - {name: level, entity: level, description: how heavy the traffic is, aliases: [severity, congestion]}
  - {name: period, entity: period, description: rough part of the day, aliases: [when, time window]}
  - {name: city, entity: common/city, description: town whose traffic is wanted, aliases: [area, metro]}
  - {name: delay, entity: common/duration, description: length of the hold-up, aliases: [wait, time lost]}
utterances:
  - how is [road] [period]
  - "[road] [direction]"
  - is it [level] around [city]
  - any word on the [incident] on [road]
  - report [incident] [direction] on [road]
  - will traffic be [level] [period]
  - I've been sitting here for [delay], is it the [incident]
  - "[city] traffic [period]"
  - warn me if the delay tops [delay]
  - has the [incident] near [city] been dealt with
  - ugh, [road] is [level] again
  - show cameras for [road] [direction] [period]
  - the direction I care about is [direction]
  - why is everything [level] [direction]
  - "[city] [incident] updates"
  - radio says add [delay] because of the [incident]
  - which road into [city] should I dodge [period]
  - mark the congestion level as [level]
  - "[period]"
  - how far back does the tailback on [road] stretch
  - my commute is [road], [direction], anything I should know
  - are the gritters out in [city] [period]
  - "log an incident: [incident], roughly [delay] lost"
  - is the hard shoulder open [direction]
  - typical speeds [road] [period]
  - it was [level] when my wife drove through [city]
  - is there a diversion for the [incident]
  - only notify me when [road] gets [level]
  - is [delay] normal for that junction
  - how are the roads looking
  - any delay on my usual road
  - turn off incident alerts
---
type: entity
name: road
values: [the M25, I-405, Lincoln Tunnel, the A1, Golden Gate Bridge, Route 9, the Beltway, Main Street, the North Circular, Interstate 80, the Dartford Crossing, Lake Shore Drive, the Gardiner Expressway, Highway 17, Queens Road, the inner ring road, the A7]
---
type: entity
name: direction
values: [northbound, southbound, eastbound, westbound, inbound, outbound, clockwise, anticlockwise, into town, towards the coast, going north, both ways, citybound, out of the city, uphill, heading west]
---
type: entity
name: incident
values: [roadworks, crash, lane closure, flooding, broken down truck, black ice, police checkpoint, debris, pile-up, fallen tree, protest march, signal failure, fog, oil spill, overturned lorry, loose cattle]
---
type: entity
name: level
values: [heavy, light, gridlocked, slow, bumper to bumper, clear, moderate, at a standstill, free flowing, stop and go, crawling, jammed, backed up, busier than usual, quiet, chock-a-block]
---
type: entity
name: period
values: [right now, this evening, during rush hour, after the match, first thing tomorrow, around lunchtime, later on, overnight, before dawn, at school pickup, this weekend, in an hour or so, mid morning, on the bank holiday, after work, late afternoon]
