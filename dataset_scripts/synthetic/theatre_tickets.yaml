type: intent
name: find_theatre_seats
slots:
  - {name: show, entity: show, description: play or musical to see, aliases: [production, play title]}
  - {name: theatre, entity: theatre, description: playhouse where it runs, aliases: [playhouse, house]}
  - {name: section, entity: section, description: part of the auditorium, aliases: [seating area, tier]}
  - {name: performance, entity: performance, description: "kind of sitting, such as matinee", aliases: [showing type, session]}
  - {name: requirement, entity: requirement, description: something the seats must offer, aliases: [seat need, preference]}
  - {name: old_date, entity: common/date, description: date currently on the tickets, aliases: [booked for, original date]}
  - {name: new_date, entity: common/date, description: date the customer now wants, aliases: [wanted date, change to]}
  - {name: seats, entity: common/count, description: how many seats, aliases: [tickets, headcount]}
utterances:
  - "[seats] for [show] on [new_date]"
  - "[show] [performance] tickets"
  - anything in the [section] with [requirement]
  - swap my tickets from [old_date] to [new_date]
  - could we come on [new_date] instead of [old_date]
  - what's running at [theatre]
  - my mother needs [requirement]
  - "[seats] [section] seats [theatre]"
  - is there an interval in [show]
  - which section has [requirement]
  - when's the next [performance] performance of [show]
  - does [theatre] offer [requirement]
  - we're booked for [old_date] but the babysitter cancelled
  - how steep is the [section] at [theatre]
  - which theatre is staging [show]
  - uh [section] i guess
  - returns queue for the [performance] [show]
  - is the understudy going on in [show]
  - "[theatre] [section] seating plan"
  - put [seats] aside at the box office for the [performance] performance
  - i'm hoping to catch [show] before it transfers
  - are [performance] tickets any cheaper
  - refund the [seats] seats i hold for [old_date]
  - "[requirement] is a must, [section] preferred"
  - what time is curtain up at [theatre] on [new_date]
  - "[show] [theatre] reviews"
  - find [seats] together with [requirement] for [show]
  - are latecomers admitted
  - how long is the show
  - can i buy a programme in the foyer
  - "[show] [new_date] availability"
  - hold [seats] [performance] tickets
  - price of [theatre] [section] seats
  - any [show] [section] bargains
  - "[performance] [new_date] please"
---
type: entity
name: show
values: [Hamlet, Wicked, The Mousetrap, Les Miserables, a streetcar named desire, Hadestown, Waiting for Godot, The Cherry Orchard, Six, Much Ado About Nothing, Cabaret, Death of a Salesman, matilda, Come From Away, Noises Off, La Boheme]
---
type: entity
name: theatre
values: [the Old Vic, the Globe, Lyceum, Donmar Warehouse, Steppenwolf, the abbey, Theatre Royal, Young Vic, Palladium, Booth Theatre, Royal Exchange, the Almeida, Guthrie, Winter Garden, Citizens, Little Angel]
---
type: entity
name: section
values: [stalls, dress circle, upper circle, orchestra, front mezzanine, balcony, gallery, front row, rear stalls, side boxes, grand tier, slips, row F, centre block, royal circle, loge]
---
type: entity
name: performance
values: [matinee, evening, preview, opening night, captioned, relaxed, audio described, signed, late night, press night, closing night, gala, schools, touch tour, twilight, open rehearsal]
---
type: entity
name: requirement
values: [extra legroom, step free access, a clear view, a hearing loop, aisle access, no pillar in the way, booster cushions, space for a guide dog, a quick exit, wide armrests, wheelchair space, good acoustics, a companion seat, no stairs, interval drinks included, a toilet close by]
