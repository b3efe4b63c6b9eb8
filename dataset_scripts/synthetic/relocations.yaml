type: intent
name: relocations
slots:
  - {name: source, entity: common/region, description: the region someone has left, aliases: [origin, old region]}
  - {name: destination, entity: common/region, description: the region someone is going to, aliases: [target, new region]}
  - {name: when, entity: common/day, description: the day of the transfer, aliases: [travel date, which day]}
  - {name: hour, entity: common/time, description: time of day, aliases: [clock time, at]}
utterances:
  - move from [source] to [destination]
  - transfer to [destination] from [source]
  - a transfer from [source] to [destination] [when]
  - get to [destination] by [hour] coming from [source]
  - set off from [source] and end up in [destination]
  - we want to relocate from [source] [when]
  - cancel the transfer to [destination]
  - any relocation leaving [source] at [hour]
  - departing [source] for [destination]
  - a transfer arriving in [destination] by [hour]
  - i need a transfer to [destination] from [source]
  - transfer to [destination] [when]
  - "[when] transfer from [source] over to [destination]"
  - what does the relocation between [source] and [destination] cost
  - transfer out of [source] [when]
  - find the next relocation towards [destination]
  - leaving [source] and heading for [destination]
  - make it from [source]
  - how long to transfer from [source] to [destination]
  - relocate from [source] on to [destination] at [hour]
  - the transfer from [source] is late
  - we start in [source] and finish in [destination]
  - is there a relocation from [source]
  - make it to [destination]
  - tell me about the transfer
