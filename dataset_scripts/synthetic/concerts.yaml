type: intent
name: find_concert
slots:
  - {name: artist, entity: act, description: headline performer, aliases: [band, headliner]}
  - {name: support_act, entity: act, description: performer who opens the show, aliases: [opener, warm up band]}
  - {name: venue, entity: venue, description: hall or arena hosting it, aliases: [concert hall, location]}
  - {name: style, entity: style, description: kind of music, aliases: [genre, sound]}
  - {name: ticket_type, entity: ticket_type, description: class of admission, aliases: [pass, entry level]}
  - {name: city, entity: common/city, description: town where the gig happens, aliases: [town, tour stop]}
  - {name: day, entity: common/day, description: when the gig is, aliases: [gig date, night]}
  - {name: qty, entity: common/count, description: number of tickets, aliases: [ticket count, party size]}
utterances:
  - when is [artist] coming to [city]
  - "[style] gigs [city] [day]"
  - who's on at [venue] [day]
  - is [support_act] opening for [artist]
  - i heard [artist] is bringing [support_act] along on tour
  - grab [qty] [ticket_type] tickets for [artist]
  - "[artist] [venue] setlist"
  - what venue is [artist] playing
  - dying to hear some live [style]
  - any [ticket_type] left at [venue]
  - what time do doors open at [venue]
  - honestly i only care about the opener, [support_act]
  - "[qty] of us, [ticket_type] if possible"
  - has the [city] show sold out
  - which artist is headlining [venue]
  - does [venue] ever book [style]
  - alert me when [artist] announces dates
  - "[ticket_type] passes [day]"
  - er is there like a little [style] festival around [city]
  - how long is the warm up set from [support_act]
  - upgrade my wristband to [ticket_type]
  - was the [artist] [city] concert postponed
  - my favourite style is [style]
  - i can't make it [day], help me offload [qty] tickets
  - curfew and bag policy [venue]
  - "[day] works"
  - surprise my sister with [qty] [artist] tickets
  - will there be an encore
  - should i bring earplugs
  - is the venue near a car park
  - "[support_act] [venue] stage times"
  - who's playing [city] [day]
  - resell my [artist] [ticket_type] tickets
  - cheap [style] [day]
---
type: entity
name: act
values: [Radiohead, Beyonce, Bad Bunny, Fleet Foxes, the national, Burna Boy, Yo-Yo Ma, Florence and the Machine, Wet Leg, billie eilish, Iron Maiden, Khruangbin, Norah Jones, Stray Kids, Queens of the Stone Age, Little Simz]
---
type: entity
name: venue
values: [Red Rocks, Madison Square Garden, Brixton Academy, Royal Albert Hall, the Fillmore, Paradiso, Wembley, hollywood bowl, Barrowland Ballroom, Massey Hall, the O2, Blue Note, Ryman Auditorium, Budokan, Rock City, Village Vanguard]
---
type: entity
name: style
values: [jazz, indie rock, techno, bluegrass, k-pop, baroque, death metal, reggae, hip hop, afrobeats, folk, drum and bass, gospel, shoegaze, salsa, old school soul]
---
type: entity
name: ticket_type
values: [general admission, VIP, standing, seated, early bird, meet and greet, front pit, lawn, backstage, resale, golden circle, balcony, wheelchair accessible, presale, side view, student]
