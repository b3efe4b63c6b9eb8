type: intent
name: book_campsite
slots:
  - {name: campground, entity: campground, description: name of the campsite, aliases: [site name, park]}
  - {name: shelter, entity: shelter, description: what the campers sleep in, aliases: [unit, accommodation]}
  - {name: facility, entity: facility, description: 'amenity on site, such as hot showers', aliases: [amenity, services]}
  - {name: setting, entity: setting, description: the surroundings wanted, aliases: [landscape, situated]}
  - {name: activity, entity: activity, description: thing to do while there, aliases: [pastime, recreation]}
  - {name: atmosphere, entity: atmosphere, description: general feel of the site, aliases: [vibe, character]}
  - {name: region, entity: common/region, description: state or province to camp in, aliases: [area, territory]}
  - {name: nights, entity: common/count, description: number of nights, aliases: [stay length, overnights]}
  - {name: arrival, entity: common/date, description: first day of the stay, aliases: [check-in, start date]}
utterances:
  - "[atmosphere] campsites in [region]"
  - book [campground] for [nights] nights from [arrival]
  - a pitch for our [shelter] [setting]
  - does [campground] have [facility]
  - where can we camp and go [activity]
  - "[region] [shelter] camping [setting]"
  - somewhere [atmosphere] with [facility]
  - our arrival is on [arrival]
  - we're, um, really into [activity], so ideally [setting]
  - is [campground] [atmosphere]
  - the one facility we can't do without is [facility]
  - "[nights] nights, one [shelter]"
  - do I need a permit for [activity] at [campground]
  - "[campground] [arrival] availability"
  - I dream of waking up [setting]
  - any campground in [region] that takes a [shelter]
  - "[atmosphere] [activity] getaway"
  - are mosquitoes bad in [region] around [arrival]
  - the atmosphere should be [atmosphere]
  - is the ground at [campground] level enough for a [shelter]
  - "[setting] if possible"
  - scout troop needs [facility] and [activity] for [nights] nights
  - join the waitlist for [campground]
  - best [region] [activity] base camps
  - we'll be in a [shelter]
  - our main activity will be [activity]
  - shorten the stay to [nights] nights starting [arrival]
  - can I rent a [shelter] that comes with [facility]
  - what time does the ranger lock the gate
  - I want to go camping
  - which campground has vacancies
---
type: entity
name: campground
values: [Pine Hollow, Upper Pines, Three Cliffs Bay, Kalaloch, Shell Island, Bear Creek KOA, Low Wray, Jumbo Rocks, Camping Les Sablons, Otter Lake, Hidden Valley Farm, Elkmont, Red Squirrel, Whispering Sands, Fallen Leaf, Tom's Field]
---
type: entity
name: shelter
values: [tent, campervan, yurt, caravan, motorhome, hammock, pop-up trailer, bell tent, glamping pod, fifth wheel, tipi, roof tent, shepherd's hut, bivvy, 30 foot RV, log cabin]
---
type: entity
name: facility
values: [hot showers, electric hookup, fire pits, flush toilets, drinking water, a dump station, bear lockers, a camp store, laundry, picnic tables, wifi, a boat ramp, a drying room, a shared kitchen, firewood for sale, a play area]
---
type: entity
name: setting
values: [by a lake, in the woods, right on the beach, up in the mountains, beside a stream, under dark skies, on a working farm, in the desert, miles from anywhere, overlooking a valley, among the dunes, near a waterfall, on a clifftop, in a meadow, close to a village, above the tree line]
---
type: entity
name: activity
values: [hiking, fishing, kayaking, stargazing, rock climbing, birdwatching, wild swimming, mountain biking, surfing, foraging, horse riding, caving, paddleboarding, fossil hunting, trail running, canoeing]
---
type: entity
name: atmosphere
values: [peaceful, family friendly, secluded, lively, back to basics, adults only, well kept, laid back, highly rated, sociable, primitive, dog friendly, uncrowded, upmarket, old fashioned, remote]
