type: intent
name: split_expense
slots:
- name: payer
  entity: common/contact
  description: who paid and is owed money
  aliases: [creditor, paid by]
- name: debtor
  entity: common/contact
  description: who has to pay back
  aliases: [ower, owed by]
- name: amount
  entity: common/money
  description: money involved
  aliases: [sum, total]
- name: expense
  entity: expense
  description: what the money went on
  aliases: [item, title]
- name: method
  entity: method
  description: how to divide it, such as evenly
  aliases: [split mode, rule]
- name: group
  entity: group
  description: name of the shared tab
  aliases: [circle, pot name]
utterances: ['[debtor] owes [payer] [amount]', '[payer] covered [expense]', 'Split it [method].', '[group] [expense] balance', 'Charge [debtor] for [expense]', 'Paid by [payer]', '[payer] lent [debtor]
    [amount]', 'Add [amount] to [group].', 'Nudge [debtor] to settle up', 'Divide [expense] [method]', 'Reimburse [payer]', 'The group is [group].', '[method] please', 'Who owes what?', Add an expense,
  'so [payer] paid for [expense] can we share that [method]', 'um how much does [debtor] still owe in the [group] tab', 'it came to [amount] whats that each if we go [method]', 'has [debtor] paid [payer]
    back for the [expense] yet or not', 'i think [payer] picked up the bill so put that in [group]', 'would it be fairer to do the [expense] [method] instead', 'can you let [debtor] off the [amount] just
    this once', 'what do i owe [payer] for everything from the weekend', 'did anybody in [group] remember to log the [expense] we had', '[payer] is out of pocket because [debtor] forgot to bring cash',
  'could everyone in [group] chip in [method] from now on', 'send a request to [debtor] for a share of the [expense]', 'why does it say [amount] is due to [payer] from me', 'is the [amount] for [expense]
    including the tip or not', whats the simplest way for us all to get square]
---
type: entity
name: expense
values: [groceries, petrol, rent, wifi, firewood, drinks, toilet roll, ski passes, takeaway, tolls, electricity, party decorations, cleaning stuff, boat hire, brunch, gas]
---
type: entity
name: method
values: [evenly, fifty fifty, down the middle, three ways, by income, equally, 60/40, per night, proportionally, by item, per head, by room size, four ways, half and half, pro rata, by usage]
---
type: entity
name: group
values: [Flat 4B, road trip, book club, The Usual Suspects, stag do, office lunch, cousins, Lake House, five a side, band, upstairs lot, NYE, allotment gang, summer camp, quiz team, Team Otter]
