type: intent
name: exchange_currency
slots:
  - {name: source_currency, entity: currency, description: currency the customer has, aliases: [from, selling]}
  - {name: target_currency, entity: currency, description: currency the customer wants, aliases: [to, buying]}
  - {name: amount, entity: amount, description: how many units to convert, aliases: [quantity, figure]}
  - {name: form, entity: form, description: how the money is handed over, aliases: [format, payout]}
  - {name: bureau, entity: bureau, description: name of the exchange service, aliases: [vendor, money changer]}
  - {name: rate_type, entity: rate_type, description: 'which rate to quote, such as mid-market', aliases: [pricing basis, quote kind]}
  - {name: location, entity: common/place, description: where to collect or exchange, aliases: [branch near, pickup point]}
utterances:
  - convert [amount] [source_currency] to [target_currency]
  - how many [target_currency] do I get for [amount] [source_currency]
  - "[source_currency] [target_currency] [rate_type] rate"
  - I need [target_currency] in [form]
  - is there a [bureau] counter near [location]
  - does [bureau] stock [target_currency]
  - came home with [amount] [source_currency] and no idea what to do with them
  - the currency I want is [target_currency]
  - reserve [amount] [target_currency] for collection at [location]
  - what is the [rate_type] rate at [bureau]
  - "[form] if possible"
  - swap my leftover [source_currency] for [target_currency]
  - "[bureau] [rate_type] margin"
  - er, [target_currency] please, I'm paying with [source_currency]
  - will the kiosk by [location] accept [form]
  - the amount is [amount]
  - use the [rate_type] figure for this calculation
  - "[amount] [source_currency] in [target_currency]"
  - have [source_currency] weakened against [target_currency] lately
  - order [target_currency] from [bureau], mostly [form]
  - do I need a passport to change [amount] at [bureau]
  - exchange booth [location]
  - can the teller give me [form]
  - buy [target_currency] using [source_currency] at the [rate_type] price
  - "[bureau] opening hours"
  - how wide is the spread on [source_currency]
  - my landlord abroad expects [amount] [target_currency] as [form]
  - ping me if the [rate_type] quote improves
  - whichever bureau is closest to [location]
  - which currency should I bring
  - are the rates any good
  - what form of ID do you take
---
type: entity
name: currency
values: [euros, US dollars, yen, pounds sterling, Swiss francs, Mexican pesos, baht, rupees, CAD, zloty, Norwegian kroner, rand, dirhams, AUD, Korean won, forints, Turkish lira, GBP, Brazilian reais, New Zealand dollars]
---
type: entity
name: amount
values: ['100', '250', fifty, '1,500', two thousand, '75.50', 10k, three hundred, '20', '8000', half a million, '640', twelve hundred, '35', '999', a grand, '42,000']
---
type: entity
name: form
values: [cash, small notes, coins, large bills, traveller's cheques, mixed denominations, twenties, crisp new banknotes, fifties, bank drafts, prepaid card credit, tens and fives, hundreds, loose change, paper money, wallet balance]
---
type: entity
name: bureau
values: [Travelex, Wise, Revolut, Post Office, Eurochange, OFX, Thomas Exchange Global, MoneyGram, Forex Bank, ChangeGroup, No1 Currency, Golden Coin Cambio, Ria, Interchange, XE, Ramsdens]
---
type: entity
name: rate_type
values: [mid-market, spot, tourist, interbank, forward, buy-back, closing, live, official, commission free, wholesale, locked in, monthly average, walk in, preferential, weekend]
