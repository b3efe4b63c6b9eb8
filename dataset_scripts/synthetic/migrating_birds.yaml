type: intent
name: migrating_birds
slots:
  - {name: origin, entity: common/country, description: land the birds leave in autumn, aliases: [departure, home range]}
  - {name: destination, entity: common/country, description: land the birds reach in winter, aliases: [arrival, wintering ground]}
  - {name: when, entity: common/day, description: the day of the migration, aliases: [travel date, which day]}
  - {name: hour, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - travel from [origin] to [destination]
  - fly to [destination] from [origin]
  - a migration from [origin] to [destination] [when]
  - "[when] migrate from [origin] over to [destination]"
  - we start in [origin] and finish in [destination]
  - make it to [destination]
  - how long to fly from [origin] to [destination]
  - what does the migration between [origin] and [destination] cost
  - from [origin] back to [destination] please
  - we want to fly from [origin] [when]
  - make it from [origin]
  - the flock from [origin] is late
  - find the next migration towards [destination]
  - "[origin] to [destination]"
  - fly into [destination] out of [origin] at [hour]
  - any migration leaving [origin] at [hour]
  - departing [origin] for [destination]
  - i need a flock to [destination] from [origin]
  - a migration arriving in [destination] by [hour]
  - bound for [destination], starting at [origin]
  - leaving [origin] and heading for [destination]
  - migrate to [destination] [when]
  - set off from [origin] and end up in [destination]
  - is there a migration from [origin]
  - tell me about the migration
