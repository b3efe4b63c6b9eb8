type: intent
name: request_leave
slots:
  - {name: leave_type, entity: leave_type, description: "category of absence, such as sick leave", aliases: [absence kind, category]}
  - {name: start, entity: common/date, description: first day away, aliases: [from date, leave begins]}
  - {name: end, entity: common/date, description: last day away, aliases: [to date, leave ends]}
  - {name: approver, entity: common/person, description: manager who signs off the request, aliases: [line manager, supervisor]}
  - {name: cover, entity: common/person, description: colleague standing in meanwhile, aliases: [deputy, stand-in]}
  - {name: reason, entity: reason, description: explanation given with the request, aliases: [justification, comment]}
  - {name: status, entity: status, description: where the request stands, aliases: [state, decision]}
  - {name: amount, entity: amount, description: how much leave to take, aliases: [days, length]}
utterances:
  - request [leave_type] from [start] to [end]
  - I'll be off until [end], starting [start]
  - book [amount] of [leave_type] because [reason]
  - has [approver] looked at my request
  - "[cover] will cover for me and [approver] can sign it off"
  - ask [approver] whether [cover] can take my shifts
  - show my [status] [leave_type] requests
  - how much [leave_type] do I have left
  - "reason: [reason]"
  - "[leave_type] [start] [amount]"
  - why is the status still [status]
  - so, [reason], could I take [amount]
  - extend my absence through [end]
  - can I carry [amount] over
  - let [approver] know that [reason]
  - "[status] [leave_type] report"
  - my last day off is [end] and the first is [start]
  - forward my calls to [cover] until [end]
  - what's the policy on [leave_type]
  - "[amount] beginning [start]"
  - mark the one for [start] as [status]
  - "[reason], so I won't be in on [start]"
  - my approver has changed to [approver]
  - does [amount] of [leave_type] need a certificate
  - hand my tickets over to [cover] while I'm away
  - "[start] till [end] please"
  - anything [status] in the queue for [approver]
  - put it through as [leave_type], the comment is [reason]
  - HR says it's [status] but payroll docked me [amount]
  - what's my holiday balance
  - who else on the team is away
  - I need to take some leave
---
type: entity
name: leave_type
values: [annual leave, sick leave, PTO, parental leave, unpaid leave, compassionate leave, time off in lieu, vacation, study leave, jury duty, sabbatical, carer's leave, personal time, bereavement leave, flexi leave, volunteering leave]
---
type: entity
name: reason
values: [my sister is getting married in Italy, I have a minor operation scheduled, we are finally moving house, the school is closed for a week, i need to look after my father, I'm completely burnt out, we booked the cruise last year, I have my final exams, my partner is due to give birth, there is a funeral in the family, I worked both weekends during the launch, the builders need someone at home, i've come down with flu, I am running a marathon for charity, my visa has to be renewed in person, the kids are on half term]
---
type: entity
name: status
values: [approved, pending, rejected, cancelled, awaiting sign-off, declined, in draft, on hold, withdrawn, under review, escalated, partly approved]
---
type: entity
name: amount
values: [three days, half a day, two weeks, 1 day, 4 hours, a fortnight, ten working days, a month, 2.5 days, one afternoon, six weeks, 5 days, a long weekend, sixteen hours, a full week, 12 days]
