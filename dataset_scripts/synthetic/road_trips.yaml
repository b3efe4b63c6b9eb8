type: intent
name: road_trips
slots:
  - {name: origin, entity: common/city, description: town that is left behind, aliases: [start, source]}
  - {name: destination, entity: common/city, description: town to be reached, aliases: [end, goal]}
  - {name: day, entity: common/day, description: the day of the road trip, aliases: [travel date, which day]}
  - {name: time, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - get from [origin] to [destination]
  - get to [destination] from [origin]
  - a road trip from [origin] to [destination] [day]
  - find the next route towards [destination]
  - bound for [destination], starting at [origin]
  - head to [destination] [day]
  - from [origin] back to [destination] please
  - a route arriving in [destination] by [time]
  - we start in [origin] and finish in [destination]
  - head out of [origin] [day]
  - any road trip leaving [origin] at [time]
  - cancel the route to [destination]
  - "[origin] to [destination] by road"
  - set off from [origin] and end up in [destination]
  - the route from [origin] is late
  - how long to drive from [origin] to [destination]
  - we want to drive from [origin] [day]
  - get to [destination] by [time] coming from [origin]
  - what does the road trip between [origin] and [destination] cost
  - make it from [origin]
  - leaving [origin] and heading for [destination]
  - i need a road trip to [destination] from [origin]
  - departing [origin] for [destination]
  - drive from [origin] on to [destination] at [time]
  - tell me about the road trip
