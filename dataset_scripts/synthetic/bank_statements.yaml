type: intent
name: get_statement
slots:
- name: start
  entity: common/date
  description: first day the statement covers
  aliases: [from date, period opening]
- name: end
  entity: common/date
  description: last day the statement covers
  aliases: [to date, cutoff]
- name: account
  entity: account
  description: which account to report on
  aliases: [ledger, pot]
- name: format
  entity: format
  description: form the statement comes in
  aliases: [file type, medium]
- name: category
  entity: category
  description: kind of transaction, such as fees
  aliases: [entry type, movement]
- name: filter
  entity: filter
  description: word describing the entries wanted
  aliases: [trait, qualifier]
utterances: ['Statement from [start] to [end]', '[filter] [category]', '[account] statement [format]', 'Everything up to [end], beginning [start].', 'Show [category] since [start].', 'Stop at [end].', '[start]
    onwards', 'Is [format] an available format?', 'List [filter] [account] [category]', 'Balance of my [account] account?', '[end] is the cutoff', 'Hide the [filter] entries', 'just [category]', 'Where
    are my statements?', Change the format, 'can you pull up all the [filter] [category] i had before [end]', 'i need uh a [format] version of my [account] statement for the landlord', 'what went out of
    the account between [start] and [end] exactly', 'could it run until [end] and start on [start] if thats possible', 'why are there so many [category] showing on the [account] one', 'have there been any
    [filter] transactions after [start] that i missed', 'my accountant keeps asking for [format] can you do that for me', 'make [start] the first day and send it over as [format]', 'how do i see only the
    [filter] ones on this page', 'whats the total of my [category] for the period ending [end]', 'im trying to find the [filter] [category] in my [account] history', 'is there a way to get [format] [account]
    records through [end]', 'go back as far as [start] and add up the [category]', 'nothing later than [end] please its only for the tax office', how long does the bank keep old statements for anyway]
---
type: entity
name: account
values: [joint, savings, checking, ISA, current, rainy day, business, money market, holiday fund, HSA, junior saver, everyday, trust, offshore, escrow, household]
---
type: entity
name: format
values: [pdf, CSV, paper, large print, braille, OFX, excel, QIF, plain text, audio, xml, hard copy, spreadsheet, MT940, html, p d f]
---
type: entity
name: category
values: [fees, deposits, withdrawals, standing orders, direct debits, refunds, cheques, wages, wire transfers, card payments, dividends, cashback, reversals, overdraft charges, top ups, pension credits]
---
type: entity
name: filter
values: [largest, smallest, pending, odd, recurring, foreign, latest, oldest, cleared, bounced, out of the ordinary, suspicious, bigger, duplicate, unexplained, most recent]
