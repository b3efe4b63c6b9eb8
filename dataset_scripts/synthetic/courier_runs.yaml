type: intent
name: courier_runs
slots:
  - {name: pickup, entity: common/address, description: where the courier sets out, aliases: [origin, collection point]}
  - {name: dropoff, entity: common/address, description: where the courier ends up, aliases: [destination, delivery point]}
  - {name: date, entity: common/day, description: the day of the courier, aliases: [travel date, which day]}
  - {name: time, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - deliver from [pickup] to [dropoff]
  - run to [dropoff] from [pickup]
  - a van from [pickup] to [dropoff] [date]
  - the van from [pickup] is late
  - make it to [dropoff]
  - get to [dropoff] by [time] coming from [pickup]
  - any courier leaving [pickup] at [time]
  - "[pickup] to [dropoff]"
  - i need a van to [dropoff] from [pickup]
  - departing [pickup] for [dropoff]
  - what does the courier between [pickup] and [dropoff] cost
  - deliver from [pickup] on to [dropoff] at [time]
  - leaving [pickup] and heading for [dropoff]
  - we want to run from [pickup] [date]
  - "[date] run from [pickup] over to [dropoff]"
  - take it into [dropoff] out of [pickup] at [time]
  - deliver to [dropoff] [date]
  - how long to take it from [pickup] to [dropoff]
  - take it out of [pickup] [date]
  - cancel the van to [dropoff]
  - make it from [pickup]
  - find the next van towards [dropoff]
  - is there a van from [pickup]
  - from [pickup] back to [dropoff] please
  - tell me about the courier
