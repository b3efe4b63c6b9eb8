type: intent
name: ask_astronomy
slots:
  - {name: object, entity: body, description: thing in the sky, aliases: [celestial body, target]}
  - {name: reference, entity: body, description: second body to measure or compare against, aliases: [relative to, compared with]}
  - {name: constellation, entity: constellation, description: star pattern, aliases: [star sign, asterism]}
  - {name: sky_event, entity: sky_event, description: "happening to watch, such as an eclipse", aliases: [phenomenon, occurrence]}
  - {name: instrument, entity: instrument, description: what you observe with, aliases: [optics, viewing gear]}
  - {name: direction, entity: direction, description: part of the sky, aliases: [bearing, sky position]}
  - {name: night, entity: night, description: when to look, aliases: [observing time, when]}
  - {name: city, entity: common/city, description: where the observer is, aliases: [observing site, location]}
utterances:
  - can i see [object] [night]
  - how far is [object] from [reference]
  - compared with [reference], how big is [object]
  - next [sky_event] [city]
  - what's that bright dot [direction]
  - is [object] visible with [instrument]
  - where do i find [constellation] [night]
  - "[constellation] [direction] [night]?"
  - which constellation is [object] in
  - will the [sky_event] be visible from [city]
  - i've got [instrument], what's worth a look in [constellation]
  - "[object] rise time [city]"
  - which direction do i face for the [sky_event]
  - whoa there's something twinkling [direction], is it [object]
  - wake me for the [sky_event] [night]
  - the myth behind [constellation]
  - is it safe to watch the [sky_event] with [instrument]
  - what kind of object is [object]
  - dark skies near [city] [night]
  - "[constellation] star chart"
  - anything brighter than [reference] up [night]
  - what is [object] made of
  - my only instrument is [instrument]
  - why doesn't every month have its own [sky_event]
  - "[direction], moving slowly and not blinking"
  - has a probe ever visited [object]
  - "[city] [sky_event] viewing tips"
  - how old is the universe
  - will the night be clear enough for stargazing
  - what is a light year
  - "[object] [reference] separation"
  - is there any [sky_event] [night]
  - i spotted [object] [direction]
---
type: entity
name: body
values: [Jupiter, the Moon, Betelgeuse, Saturn, the Andromeda galaxy, mars, Sirius, the Pleiades, Halley's Comet, Venus, Proxima Centauri, the Crab Nebula, Titan, M13, Polaris, Neptune]
---
type: entity
name: constellation
values: [Orion, Cassiopeia, Ursa Major, Scorpius, the Southern Cross, leo, Cygnus, Lyra, the Big Dipper, Pegasus, Taurus, Draco, Canis Minor, Sagittarius, Gemini, Perseus]
---
type: entity
name: sky_event
values: [lunar eclipse, meteor shower, supermoon, aurora, total solar eclipse, conjunction, space station pass, equinox, planetary alignment, transit, occultation, blue moon, solstice, Perseids peak, comet flyby, solar flare]
---
type: entity
name: instrument
values: [binoculars, the naked eye, a 6 inch reflector, a small refractor, my phone camera, a dobsonian, a spotting scope, "10x50s", a DSLR, a cheap telescope, a pinhole projector, a solar filter, an 8 inch SCT, a star tracker, opera glasses, a wide angle lens]
---
type: entity
name: direction
values: [in the east, overhead, low in the west, near the horizon, due south, to the north, high up, in the southwest, just above the trees, straight up, northeast, off to the left, at the zenith, over the sea, halfway up the sky, behind the hills]
---
type: entity
name: night
values: [tonight, before dawn, after sunset, around midnight, this weekend, tomorrow night, at dusk, next week, in december, right now, in the small hours, later this month, at 3 am, this winter, friday evening, early tomorrow]
