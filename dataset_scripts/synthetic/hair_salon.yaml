type: intent
name: book_hair
slots:
  - {name: service, entity: service, description: treatment to have done, aliases: [treatment, job]}
  - {name: style, entity: style, description: "the look wanted, such as a bob", aliases: [haircut, look]}
  - {name: stylist, entity: common/person, description: who does the hair, aliases: [hairdresser, barber]}
  - {name: salon, entity: salon, description: name of the salon, aliases: [shop, venue]}
  - {name: hair_type, entity: hair_type, description: texture or state of the client's hair, aliases: [texture, hair condition]}
  - {name: current_shade, entity: shade, description: colour the hair is now, aliases: [from colour, existing tone]}
  - {name: new_shade, entity: shade, description: colour the client wants to become, aliases: [to colour, desired tone]}
  - {name: day, entity: common/day, description: day of the booking, aliases: [date, when]}
utterances:
  - book a [service] with [stylist] [day]
  - I want to go from [current_shade] to [new_shade]
  - can you get me to [new_shade] if I'm [current_shade] now
  - would a [style] suit [hair_type] hair
  - "[salon] [service] prices"
  - which stylist at [salon] is good with [hair_type] hair
  - "[new_shade] [style] ideas"
  - is [stylist] working [day]
  - just a [service], nothing drastic
  - my hair is [hair_type] and sort of [current_shade]
  - the style I have in mind is a [style]
  - get me into [salon] [day]
  - how long does a [service] take on [hair_type] hair
  - "[stylist] did my [style] last time and I loved it"
  - dye it [new_shade]
  - "[hair_type] [current_shade] hair [service]"
  - hmm maybe a [style], maybe [new_shade], I dunno
  - does the salon need a patch test before a [service]
  - I'm bored of being [current_shade]
  - "[service] [day] [salon]"
  - has [stylist] left [salon]
  - add a [service] to my booking
  - "[new_shade] over [current_shade] without bleach"
  - find a barber who can do a proper [style]
  - with [stylist] if possible
  - I've got an interview [day] and need a [service]
  - is [new_shade] a hard shade to maintain
  - how do I grow out a [style]
  - does [salon] take walk-ins for a [style]
  - I need my hair done
  - what services are on the price list
  - running late, please hold my chair
---
type: entity
name: service
values: [trim, balayage, blow dry, root touch up, beard shave, keratin treatment, perm, wash and cut, full head of highlights, toner, fringe tidy, scalp massage, silk press, deep condition, colour correction, restyle]
---
type: entity
name: style
values: [bob, pixie cut, skin fade, mullet, shag, buzz cut, French twist, undercut, wolf cut, pompadour, long layered look, crew cut, short back and sides, chignon, mohawk, taper]
---
type: entity
name: salon
values: [Curl Up and Dye, Toni & Guy, Shear Bliss, supercuts, The Mane Event, Studio 54 Hair, Fringe Benefits, Marco's, Headmasters, blow bar, A Cut Above, Root and Branch, Snip, Velvet Comb, Lock Stock, great clips]
---
type: entity
name: hair_type
values: [curly, fine, thick, afro, wavy, very dry, bleached, frizzy, thinning, coarse, dead straight, oily, 4c, heat damaged, waist length, coily]
---
type: entity
name: shade
values: [ash blonde, auburn, jet black, copper, chestnut, platinum, strawberry blonde, silver, dark brown, rose gold, honey, burgundy, mousy brown, pastel pink, caramel, salt and pepper]
