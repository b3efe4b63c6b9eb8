type: intent
name: locate_friend
slots:
- name: person
  entity: common/contact
  description: whose location is wanted
  aliases:
  - tracked friend
  - who to find
- name: viewer
  entity: common/contact
  description: who gets to see a location
  aliases:
  - share with
  - watcher
- name: origin
  entity: origin
  description: place someone is leaving
  aliases:
  - departure spot
  - left from
- name: dest
  entity: origin
  description: place someone is arriving at
  aliases:
  - arrival spot
  - heading to
- name: precision
  entity: precision
  description: how exact the position is
  aliases:
  - accuracy
  - detail level
- name: device
  entity: device
  description: gadget sending the position
  aliases:
  - tracker
  - hardware
- name: alert
  entity: alert
  description: how to be notified, such as ping
  aliases:
  - notify method
  - signal
utterances:
- Where is [person]?
- Share my [precision] location with [viewer].
- Has [person] left [origin]?
- '[alert] me on arrival at [dest].'
- '[origin] to [dest] progress'
- Let [viewer] track [person].
- '[precision] [device] position'
- Hide me from [viewer].
- Open the map.
- Did [person] reach [dest]?
- Locate the [device].
- '[viewer] may follow me.'
- Show [person] to [viewer].
- Who can see my location?
- departures from [origin]
- can you [alert] me as soon as [person] gets to [dest]
- i dont want [viewer] seeing where i am any more thanks
- is [person] still on the way to [dest] from [origin] or what
- um whats the [precision] spot that the [device] is reporting now
- '[alert] [viewer] when i set off from [origin] would you please'
- i lost [person] in the crowd can you check their [device]
- how long ago did they walk out of [origin] do you know
- could [viewer] get a [precision] pin for where [person] has gone
- once im out of [origin] and safely at [dest] stop sharing
- has anybody from the group turned up at [dest] just yet
- '[person] isnt answering so bring up their [precision] whereabouts for me'
- use my [device] so that [viewer] can keep an eye on me
- just [alert] me if the [device] goes offline at any point
- '[dest] is where theyre headed so how far off are they'
- why are all the dots on my map not moving
---
type: entity
name: origin
values:
- school
- work
- the gym
- home
- the office
- campus
- the pub
- football practice
- the library
- church
- the skate park
- uni
- the clinic
- the campsite
- town
- the north car park
---
type: entity
name: precision
values:
- exact
- rough
- approximate
- live
- precise
- last known
- street level
- fuzzy
- current
- vague
- real time
- pinpoint
- general
- latest
- coarse
- most accurate
---
type: entity
name: device
values:
- phone
- iPhone
- watch
- airtag
- tablet
- Pixel
- tile
- GPS
- key finder
- ipad
- galaxy
- laptop
- smart tag
- bike beacon
- fitness band
- old mobile
---
type: entity
name: alert
values:
- ping
- text
- buzz
- email
- ring
- nudge
- message
- call
- notify
- beep
- warn
- SMS
- DM
- page
- tell
- remind
