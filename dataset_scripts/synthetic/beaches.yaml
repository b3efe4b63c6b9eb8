type: intent
name: find_beach
slots:
- name: beach
  entity: beach
  description: name of the beach
  aliases: [spot, location]
- name: activity
  entity: activity
  description: what the visitor wants to do
  aliases: [pastime, plan]
- name: character
  entity: character
  description: kind of beach, such as sandy
  aliases: [type, atmosphere]
- name: wind
  entity: wind
  description: direction the wind blows
  aliases: [breeze, bearing]
- name: arrival
  entity: common/time
  description: time of getting there
  aliases: [start, arrive at]
- name: departure
  entity: common/time
  description: time of going home
  aliases: [end, leave at]
utterances: ['[character] beach to [activity]', '[beach] [wind] swell', 'can we [activity] at [beach] if the wind is [wind] or is that daft',
  'Arriving at [arrival].', 'We pack up at [departure].', 'well get to [beach] at [arrival] and head home at [departure]', 'Leaving at [departure],
    so be there by [arrival].', 'Is [beach] [character]?', 'i just want somewhere [character] where i can [activity] in peace', 'wind [wind]',
  'will the tide be out when we turn up at [arrival]', 'Lifeguards at [beach]?', 'is there a bus back from [beach] when we finish at [departure]',
  'Where can I [activity]?', 'which bit of coast stays [character] when its blowing [wind] like this', '[arrival] is when we get there', 'Reserve
    a lounger until [departure].', 'has anyone tried to [activity] down at [beach] this time of year', '[character] coves', 'Forecast says [wind],
    can I still [activity]?', 'wed like a parasol from [arrival] onwards if you have any left', '[beach] water quality', 'the kids want to [activity]
    before we go at [departure] is that ok', 'Anything [character] near [beach]?', 'with a [wind] breeze would [beach] be worth the drive', 'Mainly
    to [activity].', 'Parking from [arrival] till [departure].', are there jellyfish about, 'What does that beach flag mean?', how strong is the
    wind]
---
type: entity
name: beach
values: [Bondi, Gull Cove, Praia da Luz, Porthcurno, Half Moon Bay, Camber Sands, Waikiki, Smugglers Reach, Elafonisi, rhossili, playa blanca,
  Tofo, Seal Point, west wittering, Anse Lazio, Nissi]
---
type: entity
name: activity
values: [swim, surf, snorkel, sunbathe, paddle, fish, fly a kite, camp, dive, play volleyball, kayak, collect shells, windsurf, jog, walk the
    dog, barbecue]
---
type: entity
name: character
values: [sandy, secluded, pebbly, calm, wild, shallow, unspoilt, quieter, rocky, sheltered, sunny, remote, cleaner, family friendly, palm lined,
  warmer]
---
type: entity
name: wind
values: [N, NE, SW, W, SSE, E, onshore, offshore, westerly, north east, southerly, cross shore, NW, S, easterly, WNW]
