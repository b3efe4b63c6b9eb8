type: intent
name: suggest_gift
slots:
  - {name: recipient, entity: recipient, description: 'who the gift is for, by relationship', aliases: [giftee, relation]}
  - {name: occasion, entity: occasion, description: event being celebrated, aliases: [celebration, holiday]}
  - {name: interest, entity: interest, description: 'hobby of the recipient, such as gardening', aliases: [hobby, passion]}
  - {name: tone, entity: tone, description: the kind of impression it should make, aliases: [mood, gift style]}
  - {name: gift, entity: gift, description: a particular present, aliases: [present, item]}
  - {name: age, entity: age, description: how old the recipient is, aliases: [years old, age group]}
  - {name: budget, entity: common/money, description: most to spend on it, aliases: [price limit, spend]}
  - {name: message, entity: message, description: words for the gift tag, aliases: [tag text, inscription]}
utterances:
  - "[tone] [occasion] gifts"
  - what should I get my [recipient]
  - my [recipient] is turning [age] and loves [interest]
  - something [tone] under [budget]
  - would a [gift] be weird for my [recipient]
  - "[interest] presents age [age]"
  - have the tag say [message]
  - the occasion is [occasion]
  - I'm stumped, um, all my [recipient] ever talks about is [interest]
  - wrap the [gift] and write [message]
  - my budget is [budget]
  - "[recipient] [occasion] ideas [budget]"
  - is a [gift] [tone] enough
  - "[message] is what I want engraved"
  - what do [age] year olds even like
  - we're pooling [budget] for the [occasion] present
  - their main interest is [interest]
  - where can I buy a [gift]
  - "[tone] [interest] stocking fillers"
  - I gave a [gift] last time so suggest alternatives
  - it's for my [recipient]
  - surprise my [recipient] with a [gift] and the message [message]
  - keep the tone [tone]
  - etiquette for [occasion] gift giving
  - brainstorm experiences for someone aged [age] who enjoys [interest]
  - "[occasion] [gift] below [budget]"
  - sign it [message]
  - shortlist a few [tone] things my [recipient] wouldn't already own
  - they're [age]
  - I'm terrible at choosing a gift
  - can you hide the price from the recipient
  - inspire me
---
type: entity
name: recipient
values: [mum, boyfriend, grandpa, boss, sister in law, best friend, niece, wife, coworker, teenage son, godmother, neighbour, piano teacher, stepdad, roommate, twin brother, fiancee]
---
type: entity
name: occasion
values: [birthday, Christmas, retirement, anniversary, housewarming, graduation, Valentine's Day, Diwali, Hanukkah, Secret Santa, baby shower, Eid, bar mitzvah, leaving do, Lunar New Year, engagement]
---
type: entity
name: interest
values: [gardening, chess, baking, fly fishing, astronomy, knitting, jazz, Formula 1, true crime, yoga, model railways, birdwatching, watercolour painting, craft beer, video games, ancient history]
---
type: entity
name: tone
values: [thoughtful, funny, practical, sentimental, luxurious, handmade, quirky, eco friendly, romantic, last minute, personalised, understated, educational, over the top, classy, not too personal]
---
type: entity
name: gift
values: [scented candle, photo book, cashmere scarf, fountain pen, spa voucher, cheese hamper, star map, leather wallet, bonsai kit, record player, pottery class, silver locket, jigsaw, hot air balloon ride, tea sampler, hip flask]
---
type: entity
name: age
values: [five, '12', sixteen, '21', '30', forty, '65', seventy five, '8', ninety, '18', three, '50', '27', eleven, '82']
---
type: entity
name: message
values: [with all my love always, you deserve this and more, saw this and thought of you, here's to the next adventure, thank you for putting up with me, do not open until the morning, from all of us on the second floor, may this year be your best yet, wish I could be there in person, to the one who has everything, sorry it is a bit late, we are so proud of you, for your shelf and your heart, another year wiser allegedly, you make every day brighter, try not to lose this one]
