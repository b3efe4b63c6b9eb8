type: intent
name: book_ferry
slots:
  - {name: from_port, entity: port, description: harbour the boat leaves, aliases: [departure port, embark at]}
  - {name: to_port, entity: port, description: harbour the boat arrives at, aliases: [arrival port, disembark at]}
  - {name: line, entity: line, description: company that runs the ferry, aliases: [operator, shipping company]}
  - {name: vehicle, entity: vehicle, description: what is being taken aboard, aliases: [transport, bringing]}
  - {name: accommodation, entity: accommodation, description: 'place on board, such as an inside cabin', aliases: [berth, onboard class]}
  - {name: crossing, entity: crossing, description: type of sailing, aliases: [service, sailing kind]}
  - {name: date, entity: common/day, description: day of the sailing, aliases: [travel day, sail on]}
  - {name: passengers, entity: common/count, description: how many people travel, aliases: [pax, travellers]}
utterances:
  - ferry from [from_port] to [to_port] [date]
  - to [to_port] out of [from_port] with a [vehicle]
  - "[line] [crossing] sailings"
  - how much extra is the [accommodation]
  - "[passengers] passengers and a [vehicle]"
  - when does the [crossing] boat leave [from_port]
  - "[from_port] [to_port] [date]"
  - does [line] sail to [to_port]
  - I get seasick, is the [crossing] crossing choppy
  - our vehicle is a [vehicle]
  - reserve the [accommodation] for [passengers]
  - right, we want to land in [to_port] [date], boarding at [from_port]
  - has the gale stopped [line] [date]
  - "[line] [accommodation] photos"
  - how early is check-in at [from_port] with a [vehicle]
  - for accommodation we'll take the [accommodation]
  - is there room in the hold for my [vehicle] [date]
  - "[passengers] adults crossing"
  - put us on the [crossing] one instead
  - what time do we dock in [to_port]
  - which line runs between [from_port] and [to_port]
  - "[crossing] [to_port] ferry with [accommodation]"
  - we missed the [crossing] departure, will [line] transfer our tickets
  - is breakfast included with the [accommodation]
  - sailing [date], party of [passengers]
  - the port we're leaving from is [from_port]
  - can I get back to my [vehicle] during the voyage
  - I'd prefer [line]
  - how long is the crossing
  - is there duty free on the ferry
  - where is the gangway
---
type: entity
name: port
values: [Dover, Calais, Piraeus, Holyhead, Santorini, Tsawwassen, Oban, Helsinki, Tallinn, Woods Hole, Picton, Rosslare, Hook of Holland, Bainbridge Island, Split, St Malo, Nanaimo, Isle of Mull, Tangier Med]
---
type: entity
name: line
values: [Stena Line, P&O, DFDS, Brittany Ferries, CalMac, BC Ferries, Blue Star, Viking Line, Irish Ferries, Jadrolinija, Interislander, Red Funnel, Grimaldi, Tallink, Wightlink, Fjord Line]
---
type: entity
name: vehicle
values: [car, motorbike, campervan, bicycle, van, car and trailer, horsebox, tandem, lorry, minibus, scooter, caravan, pickup truck, cargo bike, 7 metre motorhome, tractor]
---
type: entity
name: accommodation
values: [inside cabin, reclining seat, sea view cabin, deck passage, club lounge, four berth cabin, pet friendly cabin, commodore suite, sleeping pod, shared bunk, accessible cabin, premium lounge, family room, window seat, day cabin, economy seat]
---
type: entity
name: crossing
values: [overnight, high speed, direct, early morning, catamaran, slow, hydrofoil, last, midday, freight, seasonal, hovercraft, island hopping, first, sunset, express]
