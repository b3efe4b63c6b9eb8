type: intent
name: walking_routes
slots:
  - {name: start, entity: common/place, description: place you are leaving, aliases: [origin, from location]}
  - {name: end, entity: common/place, description: place you want to reach, aliases: [destination, to location]}
  - {name: day, entity: common/day, description: the day of the walking route, aliases: [travel date, which day]}
  - {name: hour, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - walk from [start] to [end]
  - walk to [end] from [start]
  - a footpath from [start] to [end] [day]
  - stroll to [end] [day]
  - make it to [end]
  - get to [end] by [hour] coming from [start]
  - stroll from [start] on to [end] at [hour]
  - the walking route from [start] is late
  - what does the walking route between [start] and [end] cost
  - "[start] to [end]"
  - we start in [start] and finish in [end]
  - set off from [start] and end up in [end]
  - how long to jog from [start] to [end]
  - walk into [end] out of [start] at [hour]
  - make it from [start]
  - "[day] walk from [start] over to [end]"
  - departing [start] for [end]
  - any walking route leaving [start] at [hour]
  - from [start] back to [end] please
  - is there a walking route from [start]
  - leaving [start] and heading for [end]
  - a footpath arriving in [end] by [hour]
  - jog out of [start] [day]
  - bound for [end], starting at [start]
  - tell me about the walking route
