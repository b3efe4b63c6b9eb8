type: intent
name: cruises
slots:
  - {name: departure, entity: common/city, description: the port left at the start, aliases: [origin, embarkation]}
  - {name: arrival, entity: common/city, description: the port reached at the end, aliases: [destination, final port]}
  - {name: date, entity: common/day, description: the day of the cruise, aliases: [travel date, which day]}
  - {name: hour, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - cross from [departure] to [arrival]
  - cross to [arrival] from [departure]
  - a cabin from [departure] to [arrival] [date]
  - cruise into [arrival] out of [departure] at [hour]
  - make it to [arrival]
  - leaving [departure] and heading for [arrival]
  - how long to sail from [departure] to [arrival]
  - we want to sail from [departure] [date]
  - "[date] cruise from [departure] over to [arrival]"
  - is there a cruise from [departure]
  - cruise from [departure] on to [arrival] at [hour]
  - cancel the cabin to [arrival]
  - the cruise from [departure] is late
  - what does the cabin between [departure] and [arrival] cost
  - i need a cabin to [arrival] from [departure]
  - set off from [departure] and end up in [arrival]
  - bound for [arrival], starting at [departure]
  - departing [departure] for [arrival]
  - find the next cabin towards [arrival]
  - get to [arrival] by [hour] coming from [departure]
  - cruise out of [departure] [date]
  - make it from [departure]
  - we start in [departure] and finish in [arrival]
  - from [departure] back to [arrival] please
  - tell me about the cruise
