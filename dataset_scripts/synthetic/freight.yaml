type: intent
name: freight
slots:
  - {name: origin, entity: common/country, description: the country that goods depart, aliases: [source country, shipped from]}
  - {name: destination, entity: common/country, description: the country that goods enter, aliases: [target country, shipped to]}
  - {name: when, entity: common/day, description: the day of the container, aliases: [travel date, which day]}
  - {name: time, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - export from [origin] to [destination]
  - ship to [destination] from [origin]
  - a cargo quote from [origin] to [destination] [when]
  - the container from [origin] is late
  - we start in [origin] and finish in [destination]
  - bound for [destination], starting at [origin]
  - what does the cargo quote between [origin] and [destination] cost
  - we want to export from [origin] [when]
  - make it from [origin]
  - i need a container to [destination] from [origin]
  - any container leaving [origin] at [time]
  - haul to [destination] [when]
  - ship out of [origin] [when]
  - make it to [destination]
  - export into [destination] out of [origin] at [time]
  - "[when] ship from [origin] over to [destination]"
  - a container arriving in [destination] by [time]
  - departing [origin] for [destination]
  - ship from [origin] on to [destination] at [time]
  - set off from [origin] and end up in [destination]
  - from [origin] back to [destination] please
  - cancel the container to [destination]
  - get to [destination] by [time] coming from [origin]
  - how long to export from [origin] to [destination]
  - tell me about the container
