type: intent
name: change_plan
slots:
  - {name: current_carrier, entity: carrier, description: network the customer is leaving, aliases: [old provider, switching from]}
  - {name: new_carrier, entity: carrier, description: network the customer is joining, aliases: [next provider, switching to]}
  - {name: data, entity: data, description: mobile data allowance, aliases: [gigabytes, internet allowance]}
  - {name: plan, entity: plan, description: marketing name of the tariff, aliases: [tariff, package name]}
  - {name: contract, entity: contract, description: length or kind of commitment, aliases: [term, billing arrangement]}
  - {name: perk, entity: perk, description: 'included extra, such as roaming', aliases: [add-on, benefit]}
  - {name: lines, entity: common/count, description: number of phones on the account, aliases: [sims, users]}
  - {name: monthly_cost, entity: common/money, description: what to pay each month, aliases: [budget, price per month]}
utterances:
  - switch me from [current_carrier] to [new_carrier]
  - I'd join [new_carrier] if I could get out of [current_carrier]
  - "[data] [contract] deals"
  - does [plan] include [perk]
  - "[lines] lines for under [monthly_cost]"
  - I'm with [current_carrier] and the signal is dreadful
  - put me on [plan]
  - "[new_carrier] [plan] small print"
  - I need [data] data and [perk]
  - the contract should be [contract]
  - can I keep my number when I move to [new_carrier]
  - honestly [monthly_cost] is too much for [data]
  - what is the exit fee for leaving [current_carrier]
  - add [perk] to all [lines] phones
  - "[contract] [data] [monthly_cost]"
  - is the [plan] plan throttled
  - bump my allowance to [data]
  - port over to [new_carrier], currently on [current_carrier] [contract]
  - which plan has [perk]
  - "[contract] please"
  - we're a household of [lines] looking at [plan]
  - before I sign up, how is [new_carrier] coverage in rural spots
  - get my unlock code from [current_carrier]
  - I never use [perk], remove it
  - is [plan] available on [contract] terms
  - "[new_carrier] is offering me [data] for [monthly_cost]"
  - downgrade to [plan] at the next billing cycle
  - "[perk] [contract] options"
  - about [data] a month
  - how much data have I used
  - when does my contract end
  - my carrier keeps raising prices
---
type: entity
name: carrier
values: [Verizon, T-Mobile, Vodafone, EE, AT&T, O2, Mint Mobile, Three, giffgaff, Telstra, Rogers, Cricket, Orange, Google Fi, Jio, Boost Mobile, Lebara]
---
type: entity
name: data
values: [5GB, unlimited, 20 gigs, 100 GB, 500MB, ten gigabytes, 2 GB, 50GB, one gig, uncapped, 30 gig, 12GB, 250 GB, fifteen gigs, 3gb, half a terabyte]
---
type: entity
name: plan
values: [Magenta Max, Essentials, Go5G Plus, Red Entertainment, Smart Saver, Welcome, Flex 20, Big Talk, Family Share, Simply Everything, Basics, Infinite Premium, Lite, Golden Goodybag, Connect 55, Starter Pack]
---
type: entity
name: contract
values: [prepaid, 24 month, pay as you go, SIM only, rolling monthly, twelve month, postpaid, no commitment, 30 day, annual, two year, month to month, 18 month, business, fixed price, 36 month]
---
type: entity
name: perk
values: [EU roaming, hotspot tethering, international calls, visual voicemail, free Netflix, wifi calling, rollover, handset insurance, eSIM support, spam blocking, cloud storage, a smartwatch line, music streaming, yearly upgrades, picture messaging, a spending cap]
