type: intent
name: transfer_money
slots:
  - {name: amount, entity: common/money, description: how much money to move, aliases: [sum, transfer value]}
  - {name: payee, entity: common/contact, description: the person being paid, aliases: [beneficiary, send to]}
  - {name: from_account, entity: account, description: account the money leaves, aliases: [source, debit side]}
  - {name: to_account, entity: account, description: account the money goes into, aliases: [destination, credit side]}
  - {name: method, entity: method, description: 'way of sending, such as wire or PayPal', aliases: [payment rail, channel]}
  - {name: memo, entity: memo, description: note shown with the payment, aliases: [reference text, message]}
  - {name: bank, entity: bank, description: institution that holds the payee's account, aliases: [institution, receiving provider]}
  - {name: date, entity: common/day, description: when the transfer should go out, aliases: [send on, execution day]}
utterances:
  - send [payee] [amount]
  - move [amount] from [from_account] to [to_account]
  - top up [to_account] with [amount] out of [from_account]
  - "[amount] to [payee] with the memo [memo]"
  - can I reach [bank] customers by [method]
  - "[bank] [method] fees"
  - uh could you pay [payee] [amount] [date] please
  - what is the largest amount I can pull from my [from_account] account
  - the payee is [payee] and the bank is [bank]
  - write [memo] on it
  - "[memo] is what the reference should say"
  - I owe [payee] so use [method] and put [memo]
  - sweep whatever is left in [from_account] into [to_account]
  - into [to_account], from [from_account], [date]
  - schedule [amount] [date] via [method]
  - does [bank] hold incoming funds overnight
  - "[method] please"
  - change the method to [method]
  - how long until [payee] sees the money at [bank]
  - reimburse [payee] [date] and tell them [memo]
  - my [to_account] balance is looking thin, shift [amount] over
  - make it [amount]
  - "[from_account] [amount] [method]"
  - hang on, debit the [from_account] account instead
  - is there a daily ceiling on [method] transfers
  - "[payee] switched to [bank], update the details"
  - "queue a remittance of [amount] for [payee], note: [memo]"
  - will it clear [date] if I authorise it
  - split off [amount] for my [to_account] account [date]
  - which account did that transfer come from
  - I need to add a new payee
  - leave the memo blank
---
type: entity
name: account
values: [checking, savings, rainy day fund, joint, business current, cash ISA, money market, college fund, everyday spending, holiday pot, high yield savings, brokerage, emergency reserve, household, student checking, offset, house deposit pot, payroll]
---
type: entity
name: method
values: [wire, ACH, Zelle, PayPal, SEPA, SWIFT, Venmo, Faster Payments, Interac, UPI, banker's draft, Western Union, mobile wallet, CHAPS, Pix, postal order, direct deposit]
---
type: entity
name: memo
values: [thanks for covering lunch yesterday, my half of the electric bill, happy birthday buy something silly, deposit for the cabin in June, sorry this took so long, piano lessons for the autumn term, invoice 2231 paid in full, for the window I broke, second instalment on the sofa, good luck in the new flat, this makes us even now, dog sitting over the long weekend, put it towards your textbooks, team shirts and pitch hire, do not spend it all at once, what I owe you from the concert]
---
type: entity
name: bank
values: [Barclays, Chase, Wells Fargo, Monzo, Banco Santander, ING, Navy Federal Credit Union, Rabobank, HDFC, Bank of Nova Scotia, Ally, Westpac, Credit Agricole, First Prairie Trust, N26, Nordea, Standard Chartered]
