type: intent
name: get_card_help
slots:
  - {name: card, entity: card, description: the card product concerned, aliases: [product, which plastic]}
  - {name: action, entity: action, description: what to do to the card, aliases: [operation, request type]}
  - {name: last_four, entity: last_four, description: final digits printed on the card, aliases: [ending digits, number suffix]}
  - {name: merchant, entity: merchant, description: business named on a charge, aliases: [seller, charged by]}
  - {name: problem, entity: problem, description: 'what went wrong, in the customer''s words', aliases: [complaint, issue details]}
  - {name: charge, entity: common/money, description: size of the transaction in question, aliases: [disputed sum, billed amount]}
  - {name: country, entity: common/country, description: Where the card is being used, aliases: [abroad in, travel destination]}
utterances:
  - "[action] my [card] card"
  - please [action] the one ending in [last_four]
  - "[problem], can you [action] it"
  - who is [merchant] and why did they take [charge]
  - "[card] [last_four]"
  - I don't recognise a [charge] [merchant] transaction
  - will my [card] card work in [country]
  - the problem is that [problem]
  - hi, um, I'm in [country] and [problem]
  - how do I [action] a card through the website
  - dispute [charge] on [last_four]
  - the merchant shows up as [merchant]
  - last four are [last_four]
  - is there a penalty if I [action] the [card] one
  - "[merchant] chargeback status"
  - stop recurring payments to [merchant] from my [card] card
  - calling about my [card] card because [problem]
  - put a travel notice for [country] on card [last_four]
  - "[action] [card] [last_four]"
  - why is a charge of [charge] still pending
  - "[problem]"
  - what are my options if [problem]
  - my statement lists [merchant] in [country] and I have never been there
  - just [action] it
  - annual fee [card] card
  - I got a fraud alert about [charge] at [merchant] on [last_four]
  - could an adviser [action] both cards while I'm on the line
  - "[country] [card] withdrawal surcharge"
  - it's the [card], digits [last_four]
  - I have a problem with my card
  - put me through to a human
  - where can I see each charge
---
type: entity
name: card
values: [Visa debit, platinum, Mastercard, Amex Gold, prepaid travel, corporate, cashback, Sapphire Preferred, student credit, virtual, Discover, air miles, secured, Maestro, World Elite, low rate]
---
type: entity
name: action
values: [freeze, unfreeze, cancel, replace, activate, block, unlock, reissue, renew, upgrade, temporarily suspend, close, downgrade, reactivate, permanently disable, verify]
---
type: entity
name: last_four
values: ['4417', 0092, '8830', '1265', '7701', '3958', five five two one, '6004', '2289', '9143', oh three one eight, '5576', '0410', 7 7 3 2, '8061', nine nine four six]
---
type: entity
name: merchant
values: [Spotify, Shell, Target, Uber, AMZN Marketplace, Planet Fitness, Boots, Steam, Harbour Street Garage, Etsy, Dropbox, 7-Eleven, Lucky Star Nails, Patreon, Home Depot, QuickPark Ltd, Adobe]
---
type: entity
name: problem
values: [the chip has stopped working, a cash machine swallowed it, I left my wallet on the bus, it keeps getting declined at the till, I was billed twice for one purchase, the dog chewed the corner off, someone has been using it online, I typed the wrong PIN three times, the new one never came in the post, my name is spelled wrong on it, tapping does nothing any more, my bag was snatched last night, the security code has rubbed off, it went through the washing machine, the app shows a balance that makes no sense, I gave the number to a suspicious caller]
