type: intent
name: update_deal
slots:
  - {name: account, entity: common/company, description: customer organisation on the deal, aliases: [client, company]}
  - {name: contact, entity: common/person, description: person at the customer, aliases: [lead name, buyer]}
  - {name: stage, entity: stage, description: "pipeline step, such as negotiation", aliases: [phase, deal status]}
  - {name: value, entity: value, description: what the deal is worth, aliases: [amount, deal size]}
  - {name: product, entity: product, description: what is being sold, aliases: [offering, sku]}
  - {name: source, entity: source, description: "how the lead arrived, such as a referral", aliases: [channel, origin]}
  - {name: note, entity: note, description: free text logged on the record, aliases: [comment, call summary]}
  - {name: close_date, entity: common/date, description: when the deal should be signed, aliases: [expected close, due]}
utterances:
  - move [account] to [stage]
  - new opportunity with [account] worth [value]
  - "log a call with [contact]: [note]"
  - "[account] [product] [value]"
  - which deals are at the [stage] stage
  - add [contact] as a lead, source [source]
  - push the close date to [close_date]
  - how much [product] did we sell through [source]
  - just got off the phone with [account], [note]
  - who is our contact at [account]
  - "[stage] [source] leads"
  - the value should be [value]
  - send [contact] a quote for [product] by [close_date]
  - anything over [value] closing before [close_date]
  - make a note that [note]
  - "[contact] from [account] came in via [source]"
  - is the [account] renewal still in [stage]
  - "[note], so mark it [stage]"
  - upsell [product] to existing customers
  - "[source] conversion rate"
  - yeah so [contact] reckons they'll sign for [value] on [close_date]
  - swap the product to [product]
  - "[product] [stage] pipeline"
  - when did anyone last email [contact]
  - merge the duplicate records for [account]
  - about [value], give or take
  - on the [account] account write [note]
  - what commission do I earn on [value] of [product]
  - "[contact] [account] follow up [close_date]"
  - am I on track for quota
  - show the forecast by stage
  - which accounts have gone quiet
---
type: entity
name: stage
values: [prospecting, qualified, negotiation, closed won, closed lost, proposal sent, discovery, demo scheduled, legal review, verbal yes, nurture, contract out, pilot, stalled, procurement, first touch]
---
type: entity
name: value
values: [50k, "$12,000", 1.2 million, eighty thousand, "£7,500", 300k ARR, "€45,000", half a million, "9500", 2k a month, $250k, fifteen grand, 3.4M, "60,000 dollars", 18k per year, $999]
---
type: entity
name: product
values: [Enterprise plan, premium support, Insight Pro, starter bundle, CloudVault, onboarding package, fleet tracker, Analytics Add-on, site licence, Model X200, managed hosting, Team edition, extended warranty, PayFlow, consulting hours, Gold tier]
---
type: entity
name: source
values: [webinar, referral, LinkedIn, trade show, cold email, website form, paid search, partner, newsletter, podcast ad, inbound call, free trial, word of mouth, direct mail, Dreamforce, live chat]
---
type: entity
name: note
values: [they want a discount for paying up front, budget is frozen until the new year, she loved the demo but needs her boss to agree, left a voicemail and will try again, a competitor undercut us by a third, security questionnaire is still outstanding, he is leaving the company next month, they asked for two customer references, renewal depends on fixing the reporting, decision goes to the board on friday, not interested at the moment, wants everything live before the summer, pricing page confused them, our champion has been promoted, need to loop in their lawyers, they only have twelve users so far]
