type: intent
name: balloon_rides
slots:
  - {name: from_city, entity: common/city, description: where the journey begins, aliases: [origin, launch site]}
  - {name: to_city, entity: common/city, description: where the journey finishes, aliases: [destination, landing site]}
  - {name: date, entity: common/day, description: the day of the balloon ride, aliases: [travel date, which day]}
  - {name: time, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - drift from [from_city] to [to_city]
  - float to [to_city] from [from_city]
  - a balloon ride from [from_city] to [to_city] [date]
  - we want to float from [from_city] [date]
  - how long to journey from [from_city] to [to_city]
  - a trip arriving in [to_city] by [time]
  - we start in [from_city] and finish in [to_city]
  - float to [to_city] [date]
  - "drifting [from_city] to [to_city]"
  - find the next trip towards [to_city]
  - get to [to_city] by [time] coming from [from_city]
  - what does the balloon ride between [from_city] and [to_city] cost
  - journey from [from_city] on to [to_city] at [time]
  - the trip from [from_city] is late
  - "[date] drift from [from_city] over to [to_city]"
  - cancel the balloon ride to [to_city]
  - is there a trip from [from_city]
  - from [from_city] back to [to_city] please
  - make it from [from_city]
  - drift out of [from_city] [date]
  - any balloon ride leaving [from_city] at [time]
  - i need a trip to [to_city] from [from_city]
  - departing [from_city] for [to_city]
  - make it to [to_city]
  - tell me about the balloon ride
