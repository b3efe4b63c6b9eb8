type: intent
name: plan_sightseeing
slots:
  - {name: attraction, entity: sight, description: landmark to visit, aliases: [sight, point of interest]}
  - {name: next_stop, entity: sight, description: landmark to visit afterwards, aliases: [then visit, following sight]}
  - {name: tour, entity: tour, description: way of getting around the sights, aliases: [tour style, excursion]}
  - {name: interest, entity: interest, description: what the visitor likes seeing, aliases: [into, focus]}
  - {name: quality, entity: quality, description: "judgement of a sight, such as unmissable", aliases: [appeal, reputation]}
  - {name: city, entity: common/city, description: place being visited, aliases: [destination, town]}
  - {name: language, entity: common/language, description: language the guide speaks, aliases: [guided in, spoken language]}
  - {name: time_available, entity: common/duration, description: how long the visitor has, aliases: [time to spare, visit length]}
utterances:
  - what should i see in [city]
  - "[quality] [interest] [city]"
  - can we do [attraction] and then [next_stop]
  - before heading to [next_stop] i want to stop at [attraction]
  - "[tour] tour in [language]"
  - i've only got [time_available] in [city]
  - is [attraction] really [quality]
  - we're big on [interest]
  - how bad are the queues at [attraction]
  - "[city] [tour] tours"
  - is [time_available] enough for [attraction]
  - which attraction is best for [interest]
  - does the guide at [attraction] speak [language]
  - take me somewhere [quality]
  - a tour that covers [interest], [tour] if they have it
  - dress code for [attraction]
  - after this let's move on to [next_stop]
  - "[attraction] [tour] trip"
  - erm where do locals go for [interest] in [city]
  - my main interest is [interest]
  - sketch an itinerary of [quality] spots lasting [time_available]
  - "[language] commentary please"
  - does the city pass include [attraction]
  - where does the [tour] excursion depart
  - best spot to photograph [attraction]
  - "[quality] landmarks around [city]"
  - "[language] [tour] tour of [interest]"
  - what's that building over there
  - should i tip the guide
  - my feet hurt, let's wrap up the tour
  - "[attraction] [city] entry rules"
  - any [quality] [tour] outings
  - we'd enjoy the [language] [tour] one
  - "[city] [interest] map"
  - point me to some [quality] [interest]
---
type: entity
name: sight
values: [the Colosseum, Sagrada Familia, Tower Bridge, the Alhambra, Machu Picchu, Table Mountain, the eiffel tower, Angkor Wat, Alcatraz, Charles Bridge, the Blue Mosque, Edinburgh Castle, Fushimi Inari, Petra, the Grand Bazaar, Christ the Redeemer]
---
type: entity
name: tour
values: [walking, open top bus, river boat, segway, bike, self guided, tuk tuk, helicopter, private, small group, horse and carriage, hop on hop off, kayak, audio, vintage tram, rickshaw]
---
type: entity
name: interest
values: [street art, roman ruins, cathedrals, architecture, royal palaces, rooftop views, botanical gardens, old markets, ghost stories, canals, temples, wartime bunkers, folklore, city walls, fountains, lighthouses]
---
type: entity
name: quality
values: [unmissable, underrated, touristy, off the beaten path, photogenic, iconic, lesser known, romantic, overrated, most visited, quirky, peaceful, worth the trip, spectacular, world famous, crowd free]
