type: intent
name: plan_wedding
slots:
  - {name: vendor, entity: vendor, description: "supplier to hire, such as a band", aliases: [supplier, professional]}
  - {name: venue, entity: venue, description: where the wedding is held, aliases: [location, site]}
  - {name: theme, entity: theme, description: "overall look, such as rustic", aliases: [style, vibe]}
  - {name: event, entity: event, description: part of the celebrations, aliases: [occasion, function]}
  - {name: decor, entity: decor, description: decorations to order, aliases: [decoration, styling item]}
  - {name: guests, entity: guests, description: how many people are invited, aliases: [headcount, party size]}
  - {name: wording, entity: wording, description: text for the invitations or signs, aliases: [message, inscription]}
  - {name: date, entity: common/date, description: day of the wedding, aliases: [big day, when]}
  - {name: colour, entity: common/colour, description: colour for the scheme, aliases: [palette, shade]}
utterances:
  - find a [vendor] for the [event]
  - is [venue] available on [date]
  - we want a [theme] theme with [colour] [decor]
  - can [venue] seat [guests] guests
  - the invitations should say [wording]
  - "[theme] [event] ideas"
  - order [decor] for [guests] people
  - has the [vendor] confirmed [date]
  - our venue is [venue]
  - print [wording] on a sign for the [event]
  - "[venue] [vendor] recommendations"
  - how much should we budget for a [vendor]
  - so we're thinking kind of [theme], maybe at [venue]
  - the guest list is up to [guests]
  - "[colour] [decor] hire"
  - what time does the [event] start
  - change the wording to [wording]
  - does [venue] allow [decor]
  - pay the deposit to the [vendor]
  - save the date for [date], with the line [wording]
  - "[theme], definitely"
  - my fiance hates the [colour] [decor]
  - draw up a seating plan for [guests] at the [event]
  - which colour goes with a [theme] wedding
  - "[wording], in [colour] lettering"
  - "[event] [date] [venue]"
  - our [vendor] pulled out and the wedding is on [date]
  - do the bridesmaids need to be at the [event]
  - "[theme] [decor] on a shoestring"
  - who hasn't sent an RSVP yet
  - we just got engaged, where do we start
  - how many days until the wedding
---
type: entity
name: vendor
values: [photographer, florist, caterer, DJ, string quartet, celebrant, videographer, makeup artist, cake maker, ceilidh band, calligrapher, chauffeur, toastmaster, seamstress, marquee company, harpist]
---
type: entity
name: venue
values: [Ashdown Manor, St Mary's Church, The Old Barn, Rosewood Vineyard, city hall, Kew Gardens, Lakeview Pavilion, Castle Leslie, the Boathouse, Hotel Splendide, Foxglove Farm, The Orangery at Holt, pier 27, Temple Beth El, Seacliff Lighthouse, Grand Union Ballroom]
---
type: entity
name: theme
values: [rustic, boho, art deco, black tie, vintage, winter wonderland, minimalist, beach, fairy tale, festival, garden party, gothic, old Hollywood, traditional, woodland, industrial chic]
---
type: entity
name: event
values: [ceremony, reception, rehearsal dinner, first dance, hen do, cocktail hour, engagement party, mehndi, bridal shower, cake cutting, wedding breakfast, send-off, tea ceremony, stag night, evening party, vow exchange]
---
type: entity
name: decor
values: [fairy lights, centrepieces, bunting, chair covers, paper lanterns, table runners, candles, place cards, rose petals, balloons, hay bales, napkins, hanging garlands, favours, drapes, confetti cones]
---
type: entity
name: guests
values: ["80", "120", fifty, two hundred, "35", about 150, a dozen, "300", sixty five, 90 or so, "24", one hundred and ten, "45", "175", forty, "500"]
---
type: entity
name: wording
values: [together with their families we invite you to celebrate, eat drink and be married, pick a seat not a side, please join us as we tie the knot, your presence is the only gift we need, and so the adventure begins, dinner and dancing to follow, we decided on forever, kindly reply by the first of May, no phones until we have said I do, thank you for sharing our day, two families become one, bring your dancing shoes, in memory of those who can't be here, happily ever after starts here, carriages will arrive at midnight]
