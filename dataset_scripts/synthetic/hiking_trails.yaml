type: intent
name: find_trail
slots:
  - {name: trail, entity: trail, description: name of the route, aliases: [path, hike name]}
  - {name: start, entity: point, description: where the walk begins, aliases: [trailhead, setting off from]}
  - {name: end, entity: point, description: where the walk finishes, aliases: [finish, walking to]}
  - {name: difficulty, entity: difficulty, description: how tough the going is, aliases: [grade, effort level]}
  - {name: distance, entity: distance, description: length of the walk, aliases: [mileage, how far]}
  - {name: scenery, entity: scenery, description: what you see on the way, aliases: [highlight, landscape]}
  - {name: hazard, entity: hazard, description: danger or obstacle to check, aliases: [risk, conditions]}
  - {name: day, entity: common/day, description: when the hike is planned, aliases: [hike date, going]}
utterances:
  - "[difficulty] hikes with [scenery]"
  - how far is it from [start] to [end]
  - can i reach [end] before dark if i leave from [start]
  - any reports of [hazard] on [trail]
  - "[trail] [hazard] update"
  - a loop of about [distance] from [start]
  - what's the difficulty of [trail]
  - i fancy something [difficulty] [day]
  - do i need a permit for [trail] [day]
  - "[difficulty] trail, [distance] max, no [hazard]"
  - will we pass [scenery] on [trail]
  - for scenery i'd like [scenery]
  - is there a shuttle back once we finish at [end]
  - my boots are new so keep it under [distance]
  - "[scenery] within [distance] of [start]"
  - should we worry about [hazard] [day]
  - elevation profile [trail]
  - we'd start at [start] and end at [end]
  - uh is [trail] [difficulty] or what
  - "[distance] [difficulty] walk"
  - a ridge route that avoids [hazard]
  - where can i refill water along [trail]
  - the distance should be roughly [distance]
  - take the dog somewhere with [scenery] [day]
  - "[start] [end] gpx"
  - could we camp halfway up [trail]
  - "[difficulty], we're pretty unfit"
  - what should go in my daypack
  - is the trail well signposted
  - save the map for offline use
  - "[trail] [day] closures"
  - plan a nice [difficulty] [distance] ramble
---
type: entity
name: trail
values: [Angels Landing, West Highland Way, Half Dome, the Pennine Way, Tongariro Crossing, Skyline Loop, bright angel, Laugavegur, Mist Trail, Offa's Dyke, Cat Bells, Kalalau, Old Rag, Tour du Mont Blanc, Precipice Trail, Overland Track]
---
type: entity
name: point
values: [Bear Lake, Edale, Glacier Point, Miller's Gap, the ranger station, Keswick, Eagle Pass, the north car park, Fort William, Cedar Hollow, Pen-y-Pass, the visitor centre, Logan Pass, Raven Crag, the old quarry, Echo Meadow]
---
type: entity
name: difficulty
values: [easy, moderate, strenuous, gentle, challenging, mostly flat, steep, toddler friendly, technical, not too hard, brutal, beginner, leisurely, intermediate, knee friendly, very demanding]
---
type: entity
name: distance
values: ["5 miles", "10 km", three miles, "12k", half a mile, "20 kilometres", "8 mi", a couple of miles, fifteen miles, "2.5 km", seven kilometers, "26 miles", "800 metres", "4.2 miles", thirty km, one mile]
---
type: entity
name: scenery
values: [waterfalls, ocean views, wildflower meadows, old growth forest, a swimming hole, alpine lakes, castle ruins, autumn colours, hot springs, a slot canyon, glaciers, views over the valley, sand dunes, a suspension bridge, sea cliffs, bluebell woods]
---
type: entity
name: hazard
values: [snow, mud, ticks, bears, rockfall, river crossings, black ice, fallen trees, wildfire smoke, loose scree, poison oak, flooding, cattle, sheer drops, midges, rattlesnakes]
