type: intent
name: find_gym
slots:
  - {name: gym, entity: gym, description: name of the fitness club, aliases: [club, fitness centre]}
  - {name: facility, entity: facility, description: "something the club provides, such as a sauna", aliases: [amenity, feature]}
  - {name: class, entity: class, description: group session on the timetable, aliases: [lesson, group activity]}
  - {name: current_plan, entity: plan, description: membership held now, aliases: [old tier, existing membership]}
  - {name: new_plan, entity: plan, description: membership the user wants, aliases: [target tier, desired membership]}
  - {name: area, entity: area, description: rough whereabouts of the club, aliases: [neighbourhood, vicinity]}
  - {name: vibe, entity: vibe, description: what the place feels like, aliases: [atmosphere, crowd]}
  - {name: fee, entity: common/money, description: monthly cost limit, aliases: [dues, price]}
utterances:
  - gyms [area] with [facility]
  - does [gym] run [class]
  - switch me from [current_plan] to [new_plan]
  - is [new_plan] worth it when i'm already on [current_plan]
  - "[vibe] [class] studio [area]"
  - what's the joining fee at [gym]
  - somewhere [vibe] for under [fee]
  - "[gym] [new_plan] membership cost"
  - i won't sign up unless there's [facility]
  - is the [class] class full
  - any gym [area] that isn't all mirrors
  - does my [current_plan] plan cover [class]
  - hmm would you say [gym] is [vibe]
  - "[class] timetable [gym]"
  - i can stretch to [fee] if they have [facility]
  - freeze my [current_plan] membership
  - which facility is closed at [gym]
  - "[area], ideally"
  - i'd like to join [gym] on the [new_plan] rate
  - who instructs [class] these days
  - "[facility] and [class] under one roof"
  - can i bring a guest to [gym]
  - the vibe has to be [vibe]
  - free trial [class] [area]
  - a health club in my area offering [facility]
  - can i get [new_plan] for [fee]
  - "[vibe] places to train [area]"
  - when is it least busy
  - i've lost my key fob
  - how much notice to cancel
  - "[gym] [area] opening hours"
  - sign me up for [gym] [class]
  - is there [facility] [area]
  - cancel my [gym] [current_plan] contract
  - any [vibe] [class] sessions
  - "[new_plan] [fee] deal"
---
type: entity
name: gym
values: [PureGym, Planet Fitness, Iron Temple, Equinox, anytime fitness, the YMCA, Gold's, Barbell Barn, David Lloyd, F45, Crunch, Southside Athletic Club, Virgin Active, The Sweat Shed, orangetheory, Basic-Fit]
---
type: entity
name: facility
values: [a sauna, squat racks, a lap pool, childcare, free towels, a climbing wall, women only hours, private showers, a steam room, lifting platforms, squash courts, bike storage, "24 hour access", a cold plunge, lockers, an indoor track]
---
type: entity
name: class
values: [spin, hot yoga, zumba, reformer pilates, body pump, boxing, aqua aerobics, barre, circuits, tai chi, kettlebells, bootcamp, legs bums and tums, muay thai, step, trampoline fitness]
---
type: entity
name: plan
values: [off peak, monthly, annual, student, premium, basic, family, pay as you go, corporate, platinum, weekend only, senior, all access, no contract, joint, swim only]
---
type: entity
name: area
values: [near my office, downtown, close to home, within walking distance, on the east side, by the train station, around here, on my way to work, in the suburbs, near campus, two stops away, across the river, nearby, in midtown, not far from school, round the corner]
---
type: entity
name: vibe
values: [quiet, friendly, hardcore, spotless, unintimidating, no frills, upscale, laid back, never crowded, welcoming, old school, inclusive, serious, sociable, bright and airy, low key]
