type: intent
name: find_local_event
slots:
  - {name: event_type, entity: event_type, description: kind of happening, aliases: [activity, category]}
  - {name: event_name, entity: event_name, description: proper name of one event, aliases: [listing title, festival name]}
  - {name: organiser, entity: organiser, description: group putting it on, aliases: [host, run by]}
  - {name: audience, entity: audience, description: who it suits, aliases: [suitable for, crowd]}
  - {name: where, entity: where, description: "rough location, such as in my neighbourhood", aliases: [whereabouts, locality]}
  - {name: when, entity: when, description: rough time it takes place, aliases: [timing, date range]}
  - {name: admission, entity: common/money, description: entry cost limit, aliases: [entry price, cover charge]}
utterances:
  - what's going on [where] [when]
  - "[event_type] [where]"
  - anything for [audience] [when]
  - when does [event_name] kick off
  - is [organiser] doing the [event_type] again
  - who is the organiser of [event_name]
  - we're bored, any [event_type] [when]
  - is [event_name] okay for [audience]
  - things to do for less than [admission]
  - "[organiser] [event_type] dates"
  - how do i volunteer at [event_name]
  - saw a flyer about some [event_type] [where], know anything
  - is admission still [admission] for [audience]
  - "[when] if possible"
  - will [event_name] go ahead if it rains
  - events hosted by [organiser] [when]
  - "[event_name] road closures"
  - just moved here, looking for meetups for [audience] [where]
  - can i rent a stall at the [event_type]
  - has [organiser] published a calendar
  - an event aimed at [audience]
  - "[event_type] [when] under [admission]"
  - rsvp to [event_name] for me
  - what's all that noise [where]
  - is there parking [where] during [event_name]
  - so like does [organiser] put on stuff for [audience]
  - i've never been to a proper [event_type]
  - show me the community noticeboard
  - what kind of audience turns up
  - has anything been cancelled
  - "[event_name] [when] lineup"
---
type: entity
name: event_type
values: [farmers market, pub quiz, car boot sale, open mic, street fair, fireworks, book swap, repair cafe, fun run, speed dating, craft fair, lantern parade, beach cleanup, ceilidh, poetry slam, jumble sale]
---
type: entity
name: event_name
values: [Porchfest, Light Up the Lake, First Fridays, Apple Day, Taste of the Valley, Pride in the Park, oktoberfest, Winter Wonderland, Open Studios, Night of Ideas, Chalk the Block, Harvest Moon Gala, Maker Faire, the Big Lunch, Dragon Boat Festival, Bark in the Park]
---
type: entity
name: organiser
values: [Rotary Club, the parish council, Friends of the Library, the scouts, Lions Club, the PTA, Chamber of Commerce, St Mark's Church, the allotment society, Women's Institute, the student union, Hillcrest Neighbours, the fire department, Transition Town, the historical society, Youth Arts Collective]
---
type: entity
name: audience
values: [toddlers, teens, families, seniors, singles, dog owners, newcomers, students, adults only, young professionals, kids under ten, couples, new parents, retirees, all ages, wheelchair users]
---
type: entity
name: where
values: [near me, in my neighbourhood, around town, along the waterfront, within five miles, on the high street, locally, out by the fairground, in the village, uptown, a short bus ride away, close by, at the community hall, on the green, south of the river, in the next town over]
---
type: entity
name: when
values: [this weekend, tonight, over half term, next month, saturday morning, after work, later this week, during the holidays, tomorrow afternoon, this summer, right now, on the long weekend, sunday, before christmas, early next week, sometime soon]
