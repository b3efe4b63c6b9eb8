type: intent
name: file_claim
slots:
  - {name: policy_type, entity: policy_type, description: line of insurance being claimed on, aliases: [cover, plan kind]}
  - {name: insurer, entity: insurer, description: the insurance company, aliases: [carrier, underwriter]}
  - {name: incident, entity: incident, description: account of what happened, aliases: [what happened, loss description]}
  - {name: item, entity: item, description: property that was damaged or lost, aliases: [damaged object, belonging]}
  - {name: claim_id, entity: claim_id, description: reference code of an existing claim, aliases: [case number, file reference]}
  - {name: incident_date, entity: common/date, description: day the loss occurred, aliases: [date of loss, happened on]}
  - {name: estimate, entity: common/money, description: expected cost of the damage, aliases: [loss value, repair quote]}
  - {name: adjuster, entity: common/person, description: who is handling the claim, aliases: [assessor, case handler]}
utterances:
  - I need to claim on my [policy_type] policy because [incident]
  - "[incident] and now the [item] needs replacing"
  - any news on claim [claim_id]
  - "[insurer] [policy_type] claim form"
  - it happened on [incident_date]
  - does [insurer] cover my [item]
  - the estimate for the [item] came to [estimate]
  - tell [adjuster] that [incident]
  - my adjuster is [adjuster], case [claim_id]
  - well, on [incident_date] [incident]
  - attach photos of the [item] to [claim_id]
  - what is the excess on [policy_type] insurance with [insurer]
  - "[claim_id]"
  - why did [insurer] only offer [estimate]
  - describe the incident as [incident]
  - "[item] [estimate] [incident_date]"
  - has [adjuster] inspected the [item] yet
  - appeal the rejection of [insurer] [claim_id]
  - will my [policy_type] premium rise after a [estimate] payout
  - the item is my [item]
  - am I protected if [incident]
  - "[adjuster] from [insurer] promised a callback"
  - withdraw the [policy_type] claim dated [incident_date]
  - roughly [estimate] I'd guess
  - I can't find a receipt for the [item], is that a dealbreaker
  - "log a loss for [incident_date]: [incident]"
  - forward the police report to [adjuster]
  - it's under my [insurer] [policy_type] plan
  - reopen [claim_id] and revise the valuation to [estimate]
  - how do I start a claim
  - nobody was hurt in the incident
  - when will an adjuster come round
---
type: entity
name: policy_type
values: [home, auto, travel, pet, renters, contents, dental, life, boat, gadget, landlord, public liability, motorcycle, wedding, income protection, private medical]
---
type: entity
name: insurer
values: [Allianz, State Farm, Aviva, Geico, AXA, Liberty Mutual, Direct Line, Zurich, Lemonade, Progressive, Hiscox, NFU Mutual, Admiral, Chubb, Northern Shield Assurance, USAA]
---
type: entity
name: incident
values: [a pipe burst while we were asleep, someone reversed into me at the lights, a tree came down in the storm, thieves forced the back door, I slipped on the icy steps, the upstairs neighbour left a bath running, a pan caught fire on the stove, hail the size of golf balls hit us, a deer ran out in front of me, the movers dropped a crate down the stairs, lightning knocked out the whole street, the river came over its banks, my toddler poured juice over everything, our room was broken into on holiday, a ladder blew over in the wind, vandals came through during the night]
---
type: entity
name: item
values: [laptop, windscreen, engagement ring, roof, kitchen ceiling, hearing aid, rear bumper, violin, garden fence, suitcase, oak flooring, camera lens, boiler, mountain bike, conservatory, grandfather clock, solar panels]
---
type: entity
name: claim_id
values: [CLM-20931, '7741902', HX 55 218, P-0098-44, AU330817, C88123, 2024/1187, TRV-6620, 40-118-Z, N5520B, '918273', WD-77-301, LC 4409, '000641', MC7215X, 55-A-9034]
