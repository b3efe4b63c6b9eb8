type: intent
name: elections
slots:
- name: candidate
  entity: common/person
  description: person running for office
  aliases:
  - nominee
  - contender
- name: endorser
  entity: common/person
  description: person publicly backing a candidate
  aliases:
  - supporter
  - backed by
- name: office
  entity: office
  description: post being contested
  aliases:
  - seat
  - position
- name: party
  entity: party
  description: political group
  aliases:
  - affiliation
  - ticket
- name: margin
  entity: margin
  description: how close the contest is
  aliases:
  - closeness
  - competitiveness
- name: district
  entity: district
  description: voting area, such as ward 4
  aliases:
  - constituency
  - precinct
utterances:
- Is [candidate] running?
- '[endorser] endorsed [candidate]'
- '[candidate] has the backing of [endorser]'
- '[margin] [party] seats'
- um whos standing for [office] in [district] this time round
- '[district] [office] results'
- Who does [endorser] support?
- i want to vote for [candidate] but is the race really [margin]
- The party is [party]
- did [endorser] come out in favour of the [party] lot in the end
- '[candidate] for [office]'
- Turnout in [district]?
- how many ballots did [candidate] pick up over in [district] last night
- '[margin] [office] contests'
- With a nod from [endorser], can [candidate] win?
- so is it still [margin] in [district] or have they finished counting
- '[party] manifesto'
- Show everyone recommended by [endorser]
- whats the [party] hopeful for [office] saying about all the potholes
- '[candidate] concedes'
- why would [endorser] go out campaigning for somebody like [candidate]
- '[district] [party] vote share'
- Which polls look [margin]?
- can you tell me if [candidate] is even on the ballot here
- endorsement from [endorser]
- how long do you get to be [office] once youre elected
- '[district]'
- where do i vote
- do i need to bring anything with me to the polling station
- Explain the recount
---
type: entity
name: office
values:
- mayor
- MP
- governor
- senator
- sheriff
- president
- DA
- councillor
- MEP
- treasurer
- county clerk
- judge
- attorney general
- coroner
- first minister
- school trustee
---
type: entity
name: party
values:
- Green
- Labour
- Liberal
- SNP
- independent
- Republican
- Democratic
- NDP
- Conservative
- lib dem
- SPD
- Reform
- Pirate
- social democrat
- ANC
- Centre
---
type: entity
name: margin
values:
- tight
- closest
- safe
- lopsided
- neck and neck
- narrow
- marginal
- too close to call
- comfortable
- tied
- wide open
- decisive
- tighter
- razor thin
- competitive
- uncontested
---
type: entity
name: district
values:
- ward 4
- CA-12
- the third district
- Leeds North
- precinct nine
- TX-7
- East Riding
- ward eleven
- D2
- Harbourside
- NY-3
- Old Town
- zone b
- South Vale
- district twenty
- Mill Hill
