type: intent
name: shuttle_bus
slots:
  - {name: from, entity: common/place, description: the stop where you get on and depart, aliases: [origin stop, boarding point]}
  - {name: to, entity: common/place, description: the stop where you arrive and get off, aliases: [destination stop, alighting point]}
  - {name: date, entity: common/day, description: the day of the shuttle, aliases: [travel date, which day]}
  - {name: hour, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - ride from [from] to [to]
  - hop to [to] from [from]
  - a shuttle from [from] to [to] [date]
  - go out of [from] [date]
  - bound for [to], starting at [from]
  - how long to ride from [from] to [to]
  - the minibus from [from] is late
  - a shuttle arriving in [to] by [hour]
  - hop to [to] [date]
  - "[date] ride from [from] over to [to]"
  - we want to go from [from] [date]
  - departing [from] for [to]
  - set off from [from] and end up in [to]
  - cancel the shuttle to [to]
  - get to [to] by [hour] coming from [from]
  - any shuttle leaving [from] at [hour]
  - find the next shuttle towards [to]
  - i need a minibus to [to] from [from]
  - make it from [from]
  - is there a minibus from [from]
  - ride from [from] on to [to] at [hour]
  - leaving [from] and heading for [to]
  - what does the shuttle between [from] and [to] cost
  - from [from] back to [to] please
  - tell me about the shuttle
