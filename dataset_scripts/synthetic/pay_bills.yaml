type: intent
name: pay_bill
slots:
  - {name: bill_type, entity: bill_type, description: 'kind of bill, such as water or broadband', aliases: [utility, category]}
  - {name: biller, entity: biller, description: company that issued the bill, aliases: [provider, owed to]}
  - {name: amount, entity: common/money, description: the sum to pay, aliases: [total, payment size]}
  - {name: due_date, entity: common/date, description: deadline for the payment, aliases: [pay by, deadline]}
  - {name: status, entity: status, description: state the bill is in, aliases: [payment state, standing]}
  - {name: acct_no, entity: acct_no, description: customer number printed on the bill, aliases: [customer reference, account id]}
  - {name: frequency, entity: common/frequency, description: how often an automatic payment repeats, aliases: [recurrence, autopay schedule]}
utterances:
  - pay the [bill_type] bill
  - give [biller] [amount] by [due_date]
  - show [status] [bill_type] bills
  - what is the due date on my [biller] statement
  - set up autopay of [amount] [frequency] for [bill_type]
  - "[biller] [acct_no]"
  - is anything [status] with [biller]
  - my account number is [acct_no]
  - so the [bill_type] thing, it says [amount], can you take care of it
  - "[status] invoices"
  - why did [biller] raise my [bill_type] rate
  - push the deadline back to [due_date]
  - mark [acct_no] as [status]
  - I want [biller] paid [frequency]
  - how much do I owe for [bill_type]
  - "[amount] toward reference [acct_no] on [due_date]"
  - the biller is [biller]
  - list everything with the status [status]
  - "[biller] [bill_type] paperless billing"
  - remind me about [bill_type] [frequency]
  - can I spread [amount] over instalments until [due_date]
  - got a letter claiming my [bill_type] is [status]
  - download the receipt for [acct_no]
  - "[frequency] is fine"
  - did the [amount] [biller] payment go through
  - nudge me before [due_date] so I don't miss [biller]
  - total up my [status] [biller] charges
  - I can only afford [amount] right now
  - link [bill_type] account [acct_no] to my profile
  - which bill is the biggest
  - turn off autopay
  - what happens if the amount is wrong
---
type: entity
name: bill_type
values: [electricity, water, gas, broadband, council tax, rent, mortgage, cable TV, sewer, trash collection, tuition, daycare, heating oil, homeowners association, dental, landline, property tax, gym membership]
---
type: entity
name: biller
values: [Con Edison, Thames Water, Comcast, Octopus Energy, PG&E, Duke Energy, Virgin Media, Hydro One, Lakeside Property Management, EDF, Spectrum, Waste Connections, City of Tacoma Utilities, Sky, Origin, Little Acorns Nursery]
---
type: entity
name: status
values: [overdue, unpaid, settled, pending, partly paid, disputed, past due, upcoming, outstanding, bounced, in arrears, scheduled, cleared, in collections, waived, on hold]
---
type: entity
name: acct_no
values: ['88204417', A-5529-01, 7730 1184 22, WX90331, '004512', GB-220-918, 31-6674-K, '5590027713', CU 48820, R7741, 19-283-746, E000382, 6621/09, TN4408B, 902 114, K2-77015]
