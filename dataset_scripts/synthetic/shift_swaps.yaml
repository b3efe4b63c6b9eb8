type: intent
name: swap_shift
slots:
- name: giver
  entity: common/person
  description: worker giving up the shift
  aliases: [original worker, absentee]
- name: cover
  entity: common/person
  description: worker taking the shift
  aliases: [replacement, stand in]
- name: day
  entity: common/day
  description: when the shift falls
  aliases: [date, shift day]
- name: shift
  entity: shift
  description: which shift, such as graveyard
  aliases: [rota block, turn]
- name: station
  entity: station
  description: where the shift is worked
  aliases: [post, department]
- name: reason
  entity: reason
  description: why the swap is needed
  aliases: [excuse, explanation]
- name: status
  entity: status
  description: state of the swap request
  aliases: [decision, stage]
utterances: ['[cover] is covering for [giver]', '[giver] hands the [shift] shift to [cover].', '[status] [station] swaps', 'Can [cover] step in [day]?', '[giver] needs [day] off because [reason].', 'Reason:
    [reason]', '[shift] [station] shift [day]', 'Replace [giver] with [cover].', 'Mark the trade [status]', 'Who relieves [giver]?', '[cover] volunteered', 'The station is [station].', 'the [shift] one',
  Show the rota, 'How do swaps work?', 'is there anyone who could take my [shift] shift [day] since [reason]', 'so [giver] cant make it and [cover] said yes is that allowed', 'would it count as overtime
    if [cover] picked up the [shift] slot', 'um are there any [status] [shift] requests for the [station] team', 'i hate to ask but [reason] can somebody trade with me', 'could you put [cover] on the [station]
    rota instead of [giver]', 'why is the swap still [status] when i asked ages ago', 'has anybody offered to fill in for [giver] [day] yet', 'let the supervisor know [reason] so [cover] will be working
    it', 'whos down for the [station] crew [day] now that [giver] dropped out', 'any chance i could get out of the [shift] stint [day]', 'were the hours taken over by [cover] ever marked as [status]', '[giver]
    is looking for cover because [reason] can you post that', 'id rather work in the [station] area if anyone wants to switch', do i need a manager to okay a shift change]
---
type: entity
name: shift
values: [early, late, graveyard, night, opening, closing, split, twilight, B, on call, swing, nine to five, double, AM, lunchtime, six till two]
---
type: entity
name: station
values: [tills, loading bay, ICU, reception, bakery, drive through, ER, switchboard, paint line, stockroom, gatehouse, laundry, deli counter, control room, east wing, pot wash]
---
type: entity
name: reason
values: [the babysitter has cancelled, the buses are on strike, there is a funeral to attend, it clashes with an exam, the car wont start, the kids have chickenpox, jury duty came up, the flat got flooded,
  family are visiting from abroad, the rota was printed wrong, school is shut for snow, the dentist had no other opening, it breaks the rest rules, the baby came sooner than expected, a training course
    got moved, the movers are coming]
---
type: entity
name: status
values: [pending, approved, declined, open, agreed, withdrawn, expired, up for grabs, confirmed, unclaimed, urgent, refused, tentative, signed off, cancelled, unanswered]
