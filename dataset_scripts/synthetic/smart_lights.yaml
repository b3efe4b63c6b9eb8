type: intent
name: control_lights
slots:
  - {name: room, entity: room, description: area whose lights to change, aliases: [zone, location]}
  - {name: fixture, entity: fixture, description: 'the particular light, such as a floor lamp', aliases: [lamp, light name]}
  - {name: colour, entity: common/colour, description: hue the lights should show, aliases: [shade, tint]}
  - {name: brightness, entity: common/percent, description: light level as a percentage, aliases: [dim level, intensity]}
  - {name: scene, entity: scene, description: saved lighting preset, aliases: [mood, preset]}
  - {name: action, entity: action, description: what the lights should do, aliases: [command, operation]}
  - {name: effect, entity: effect, description: animated light pattern, aliases: [animation, pattern]}
  - {name: time, entity: common/time, description: when the change happens, aliases: [schedule, at hour]}
utterances:
  - '[action] the [room] lights'
  - make the [fixture] [colour]
  - '[room] [fixture] [brightness]'
  - set the brightness to [brightness] in the [room]
  - activate the [scene] scene
  - can you [action] the [room] [fixture] at [time]
  - I want a [colour] [effect] effect
  - is the [fixture] in the [room] reachable
  - '[scene] at [time] please'
  - ugh it's giving me a headache, [action] the [fixture]
  - what colour is the [fixture] set to
  - '[colour] [brightness]'
  - run [effect] on the [fixture] until [time]
  - save this as a scene named [scene]
  - which bulbs support [effect]
  - the room is the [room]
  - '[action] everything except the [fixture]'
  - guests are arriving so put the [room] in [scene]
  - why does the [room] go [colour] at [time]
  - '[fixture] [effect]'
  - a bit more like [brightness]
  - does [scene] include the [room] [fixture]
  - the colour should be [colour] and the effect [effect]
  - at [time] [action] the whole house
  - paint the [room] [colour] at [brightness] brightness
  - stop the [effect], it's scaring the cat
  - lights [room] [scene]
  - '[action] them'
  - which lights are connected
  - list every scene
  - how do I pair a new bulb
---
type: entity
name: room
values: [kitchen, living room, bedroom, hallway, nursery, garage, porch, upstairs bathroom, dining room, study, basement, back garden, guest room, landing, walk in closet, conservatory, kids playroom, attic]
---
type: entity
name: fixture
values: [floor lamp, ceiling light, chandelier, LED strip, spotlights, desk lamp, fairy lights, pendant, wall sconces, night light, reading lamp, downlights, lantern, floodlight, under cabinet lights, mirror light]
---
type: entity
name: scene
values: [Relax, movie night, Concentrate, Tropical Twilight, dinner party, sunrise, Northern Lights, bedtime, Energize, cosy evening, romantic, game day, Deep Sea, welcome home, spooky, Autumn Glow]
---
type: entity
name: action
values: [turn on, turn off, dim, brighten, switch off, switch on, toggle, shut off, lower, power up, kill, fade out, fade in, reset, turn down, turn up]
---
type: entity
name: effect
values: [candle flicker, strobe, slow pulse, colour loop, twinkle, fireplace, breathing, disco, rainbow chase, lightning, sparkle, ripple, music sync, lava, shimmer, comet]
