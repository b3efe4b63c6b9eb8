type: intent
name: get_directions
slots:
  - {name: start, entity: common/place, description: where the drive begins, aliases: [origin, setting off from]}
  - {name: end, entity: common/place, description: where the drive finishes, aliases: [destination, navigate to]}
  - {name: avoid, entity: avoid, description: things to keep off the route, aliases: [exclude, steer clear of]}
  - {name: route_type, entity: route_type, description: 'kind of route, such as scenic', aliases: [preference, routing mode]}
  - {name: via, entity: via, description: road to take, aliases: [through, highway]}
  - {name: stop, entity: stop, description: kind of place to call at on the way, aliases: [waypoint, break at]}
  - {name: arrive_by, entity: common/time, description: latest time to get there, aliases: [arrival deadline, be there at]}
utterances:
  - directions to [end]
  - how do I drive from [start] to [end]
  - take me to [end] from [start] and avoid [avoid]
  - "[route_type] route [end]"
  - can we go via [via]
  - add a [stop] along the way
  - I have to be at [end] by [arrive_by]
  - no [avoid] please
  - what's the [route_type] way out of [start]
  - is there a [stop] just off [via]
  - okay so I'm leaving [start], and I really hate [avoid]
  - which exit do I take from [via] for [end]
  - set the route type to [route_type]
  - "[start] [end] mileage"
  - when should I set off to arrive at [arrive_by]
  - reroute around [avoid] even if it's longer
  - stay on [via] until we pass a [stop]
  - the start is [start] and the end is [end]
  - "[route_type] [stop] detour"
  - I'm towing a trailer so skip [avoid]
  - guide me to [end], [route_type] option, by [arrive_by]
  - "[via] instead"
  - the kids need a stop, find a [stop]
  - does [via] involve [avoid]
  - "[end] [arrive_by] no [avoid]"
  - I took a wrong turn leaving [start]
  - would [via] be the [route_type] choice
  - can I fit in a [stop] and still make it for [arrive_by]
  - send the [route_type] itinerary to my dashboard
  - mute the voice guidance
  - what's my next turn
  - end the route
---
type: entity
name: avoid
values: [tolls, motorways, ferries, dirt roads, low bridges, the congestion zone, left turns, tunnels, school zones, steep hills, downtown, roundabouts, narrow lanes, border crossings, mountain passes, speed bumps]
---
type: entity
name: route_type
values: [fastest, scenic, shortest, most fuel efficient, simplest, coastal, quietest, truck friendly, least stressful, direct, well lit, flattest, cheapest, prettiest, safest, caravan safe]
---
type: entity
name: via
values: [I-95, the M6, Route 66, Pacific Coast Highway, the A303, Elm Street, the ring road, Highway 401, the Blue Ridge Parkway, US 101, the old turnpike, Ocean Drive, the B4069, County Road 12, the eastern bypass, Sunset Boulevard]
---
type: entity
name: stop
values: [petrol station, rest area, pharmacy, cash machine, charging point, car wash, supermarket, playground, public toilet, viewpoint, post box, florist, truck stop, picnic spot, hardware store, farm shop]
