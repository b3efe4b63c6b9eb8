type: intent
name: buy_train_ticket
slots:
  - {name: origin, entity: station, description: station the journey starts at, aliases: [leaving from, boarding point]}
  - {name: destination, entity: station, description: station the journey ends at, aliases: [arriving at, alighting point]}
  - {name: ticket, entity: ticket, description: 'kind of ticket, such as off-peak return', aliases: [fare type, product]}
  - {name: railcard, entity: railcard, description: discount card held, aliases: [concession, discount scheme]}
  - {name: operator, entity: operator, description: company running the train, aliases: [rail company, train brand]}
  - {name: seat, entity: seat, description: where to sit on board, aliases: [seating preference, berth]}
  - {name: day, entity: common/day, description: day of travel, aliases: [travel date, when]}
  - {name: time, entity: common/time, description: time the train departs, aliases: [leaving at, hour]}
utterances:
  - "[origin] to [destination] [day]"
  - I need to get to [destination] from [origin]
  - one [ticket] ticket to [destination]
  - does [operator] honour the [railcard] discount
  - "seat preference: [seat]"
  - is there a train out of [origin] at [time]
  - "[operator] [ticket] fares"
  - apply my [railcard] railcard
  - which platform for the [time] to [destination]
  - erm, [destination] please, starting at [origin], [ticket]
  - reserve me something [seat] if you can
  - is my [ticket] ticket valid at [time]
  - any engineering works on [operator] [day]
  - "[origin] [destination] timetable"
  - my destination is [destination]
  - how many changes between [origin] and [destination]
  - "[ticket] with [railcard]"
  - can I bring a bicycle on [operator]
  - rebook me for [day] at [time]
  - I get queasy so [seat] would be best
  - claim delay compensation for the [time] [operator] service
  - how much does [railcard] knock off the [ticket] fare
  - "[seat]"
  - is the ticket office at [origin] staffed [day]
  - last connection into [destination] [day]
  - I'm commuting from [origin], price up the [ticket] option
  - the operator is [operator] and the seat I'd like is [seat]
  - my [railcard] card expires [day], can I renew on board
  - heading to [destination] [day] [time]
  - do I have to print my ticket
  - is there a trolley on this train
  - the barrier ate my railcard
---
type: entity
name: station
values: [King's Cross, Penn Station, Gare de Lyon, Leeds, Zurich HB, Milano Centrale, Bristol Temple Meads, Utrecht, Kyoto, Crewe, Berlin Hauptbahnhof, Edinburgh Waverley, Albany, Madrid Atocha, Ghent, Newark, Stoke-on-Trent, Wien Mitte]
---
type: entity
name: ticket
values: [off-peak return, single, anytime day return, season, advance, open return, flexi, super saver, weekly, rover, one way, group saver, carnet, weekend, semi flexible, monthly]
---
type: entity
name: railcard
values: [16-25, Senior, Two Together, BahnCard 50, Family and Friends, Veterans, Half Fare, Disabled Persons, Network, Interrail, Carte Avantage, student, 26-30, Eurail, HM Forces, JR Pass]
---
type: entity
name: operator
values: [Amtrak, LNER, Eurostar, Deutsche Bahn, SNCF, Avanti West Coast, Trenitalia, ScotRail, Renfe, VIA Rail, Great Western, Italo, CrossCountry, Nightjet, Brightline, SBB]
---
type: entity
name: seat
values: [forward facing, window, table, quiet coach, aisle, upper deck, lower bunk, near the luggage rack, by a socket, couchette, rear facing, close to the buffet, priority, solo, private compartment, extra legroom]
