type: intent
name: find_fuel
slots:
- name: fuel
  entity: fuel
  description: what goes in the tank
  aliases: [grade, fuel type]
- name: ranking
  entity: ranking
  description: how to choose among stations
  aliases: [sort by, preference]
- name: amenity
  entity: amenity
  description: forecourt extra, such as toilets
  aliases: [facility, feature]
- name: qty
  entity: qty
  description: volume of fuel wanted
  aliases: [amount, volume]
- name: origin
  entity: common/city
  description: where the drive begins
  aliases: [from, start]
- name: dest
  entity: common/city
  description: where the drive ends
  aliases: [to, heading for]
utterances: ['[ranking] [fuel] pump', '[qty] [fuel]', 'im driving from [origin] to [dest] and i need somewhere with [amenity]', 'where can i get
    [fuel] on the way to [dest] from [origin]', 'Just left [origin], tank nearly empty.', 'Any garage before I reach [dest]?', 'whats the [ranking]
    station round here that has [amenity] do you know', 'Put in [qty].', 'will [qty] be enough to get me all the way to [dest]', '[dest] bound,
    need [fuel]', 'Does the forecourt have [amenity]?', 'we set off from [origin] with only [qty] so where should we stop', 'Price of [fuel]?',
  '[ranking] one please', 'uh how much would [qty] of [fuel] set me back these days', '[origin] is my starting point.', 'petrol station with [amenity]',
  'once im out of [origin] which is the [ranking] place to fill up', 'My fuel is [fuel].', 'Prepay [qty] at the kiosk.', 'i dont mind a detour
    for [amenity] as long as they sell [fuel]', 'Show the [ranking] services towards [dest].', '[amenity] would be a bonus', 'heading for [dest]
    after leaving [origin] and the warning light just came on', 'Who still stocks [fuel]?', 'could you find me the [ranking] garage because i
    only want [qty]', 'Log [qty] for the trip into [dest].', which side is my fuel cap on, 'Are the pumps working?', i lost my loyalty card]
---
type: entity
name: fuel
values: [diesel, unleaded, E10, E5, LPG, premium, super unleaded, B7, CNG, ninety five, ninety eight, E85, hydrogen, regular, autogas, biodiesel]
---
type: entity
name: ranking
values: [cheapest, nearest, closest, quietest, cleanest, biggest, safest, best rated, least busy, newest, handiest, cheaper, closer, quickest,
  friendliest, most reliable]
---
type: entity
name: amenity
values: [toilets, showers, free air, hot coffee, a cash machine, truck parking, an attendant, a tyre gauge, wifi, firewood, parcel lockers, a
    bakery, baby changing, a night hatch, screenwash, picnic tables]
---
type: entity
name: qty
values: [ten litres, 20 l, half a tank, five gallons, a full tank, forty litres, 8 gal, a jerrycan, 35 litres, two gallons, a quarter tank, sixty
    litres, 15L, twelve gallons, one litre, 50 liters]
