type: intent
name: coach_trips
slots:
  - {name: origin, entity: common/city, description: city the coach leaves, aliases: [departure city, from]}
  - {name: destination, entity: common/city, description: city the coach arrives in, aliases: [arrival city, to]}
  - {name: day, entity: common/day, description: the day of the coach, aliases: [travel date, which day]}
  - {name: hour, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - go from [origin] to [destination]
  - ride to [destination] from [origin]
  - a bus seat from [origin] to [destination] [day]
  - "coach, [origin] to [destination]"
  - leaving [origin] and heading for [destination]
  - "[day] ride from [origin] over to [destination]"
  - get to [destination] by [hour] coming from [origin]
  - bound for [destination], starting at [origin]
  - we start in [origin] and finish in [destination]
  - cancel the bus seat to [destination]
  - is there a coach from [origin]
  - any bus seat leaving [origin] at [hour]
  - how long to go from [origin] to [destination]
  - from [origin] back to [destination] please
  - make it from [origin]
  - we want to go from [origin] [day]
  - set off from [origin] and end up in [destination]
  - find the next bus seat towards [destination]
  - travel into [destination] out of [origin] at [hour]
  - go from [origin] on to [destination] at [hour]
  - what does the coach between [origin] and [destination] cost
  - a bus seat arriving in [destination] by [hour]
  - i need a coach to [destination] from [origin]
  - go out of [origin] [day]
  - tell me about the coach
