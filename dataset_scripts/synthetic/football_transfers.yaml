type: intent
name: football_transfers
slots:
- name: seller
  entity: seller
  description: club the player leaves
  aliases:
  - old club
  - from team
- name: buyer
  entity: seller
  description: club the player joins
  aliases:
  - new club
  - destination
- name: player
  entity: common/person
  description: footballer being moved
  aliases:
  - signing
  - name
- name: position
  entity: position
  description: role on the pitch, such as winger
  aliases:
  - role
  - plays as
- name: fee
  entity: fee
  description: price of the transfer
  aliases:
  - cost
  - amount
- name: status
  entity: status
  description: how far along the deal is
  aliases:
  - stage
  - progress
utterances:
- Who did [buyer] sign?
- '[player] leaves [seller] for [buyer]'
- '[buyer] bought [player] from [seller]'
- '[status] [position] deals'
- is it true that [seller] let their [position] go for [fee]
- '[player] [fee] [status]'
- Departures at [seller]
- um did [buyer] really pay [fee] for a lad ive never heard of
- The fee was [fee]
- my mate reckons the move to [buyer] is [status] is he right
- '[seller] sold [player]'
- Which position does [player] play?
- who are [buyer] bringing in at [position] before the window shuts
- '[position] targets under [fee]'
- Has [seller] accepted the bid by [buyer]?
- why does [player] want out of [seller] after just one season
- '[buyer] arrivals'
- Is the [player] saga [status]?
- so how much did [seller] get when they cashed in on him
- '[status] transfers only'
- i heard [player] is having a medical at [buyer] any news
- '[fee] release clause'
- Joining [buyer], quitting [seller]
- whos the best [position] you could get for about [fee] nowadays
- snapped up from [seller]
- did [buyer] manage to lure that [position] away from [seller] then
- '[position]'
- latest transfer gossip
- when does the window actually close for the rest of the clubs
- Explain sell-on clauses
---
type: entity
name: seller
values:
- Arsenal
- Ajax
- PSG
- Real Betis
- Leeds
- Celtic
- Porto
- Inter
- QPR
- west ham
- Boca Juniors
- AZ
- Napoli
- aston villa
- Lyon
- Union Berlin
---
type: entity
name: position
values:
- GK
- CB
- striker
- left back
- winger
- DM
- number ten
- keeper
- false nine
- RB
- centre half
- playmaker
- CF
- wing back
- sweeper
- holding midfielder
---
type: entity
name: fee
values:
- ten million
- £4m
- half a million
- €60m
- eighty grand
- twelve million euros
- 2.5m
- forty million pounds
- 900k
- six million
- $15m
- a hundred million
- three and a half million
- £250,000
- nine mil
- thirty five million
---
type: entity
name: status
values:
- confirmed
- rumoured
- done
- 'off'
- stalled
- agreed
- imminent
- dead in the water
- likely
- official
- collapsed
- on hold
- close
- unlikely
- pending
- over the line
