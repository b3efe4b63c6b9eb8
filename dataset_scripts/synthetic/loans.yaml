type: intent
name: apply_for_loan
slots:
- name: borrower
  entity: common/person
  description: person taking out the loan
  aliases: [applicant, debtor]
- name: guarantor
  entity: common/person
  description: who repays if the borrower cannot
  aliases: [cosigner, backer]
- name: amount
  entity: common/money
  description: sum to borrow
  aliases: [principal, loan size]
- name: type
  entity: type
  description: kind of loan, such as bridging
  aliases: [product, credit kind]
- name: quality
  entity: quality
  description: how the offer should compare
  aliases: [preference, judgement]
- name: term
  entity: term
  description: repayment period
  aliases: [length, tenor]
- name: purpose
  entity: purpose
  description: what the money will be used to do
  aliases: [reason, goal]
utterances: ['[borrower] wants to borrow [amount]', 'Can [guarantor] cosign?', '[quality] [type] loan', 'Lend [borrower] [amount], backed by [guarantor].', '[guarantor] will vouch for [borrower]', '[term]
    [type] rates', 'I need funds to [purpose].', 'The term should be [term].', 'Guarantor: [guarantor]', 'Has [borrower] been approved?', '[amount] over [term]', 'Compare [quality] lenders', 'to [purpose]',
  'What is a guarantor?', Explain the penalty for early repayment, 'um could i get about [amount] so that i can [purpose]', 'would the bank say yes if [guarantor] stood behind the debt', 'whats the [quality]
    [type] deal you have for someone with no savings', 'so [borrower] is applying and [guarantor] is just guaranteeing it is that ok', 'how much interest would i end up paying across [term] roughly', 'is
    there any [quality] way to raise enough cash to [purpose]', 'im wondering whether a [type] loan would hurt my credit score', 'can you tell me how much [borrower] still owes on that thing', 'with [guarantor]
    as surety could [borrower] stretch it to [term]', 'do you know who does [quality] [term] [type] finance these days', 'we were hoping to [purpose] would a [type] agreement cover that', 'what paperwork
    do i need for a loan guaranteed by [guarantor]', 'is [amount] too much to ask for on my salary', 'did the money we lent to [borrower] ever get paid back', i dont really get how the amount and the term
    are decided]
---
type: entity
name: type
values: [bridging, personal, payday, student, secured, unsecured, interest only, fixed rate, tracker, peer to peer, home equity, small business, balloon, buy to let, revolving, offset]
---
type: entity
name: quality
values: [cheapest, fairer, flexible, quickest, no strings attached, safest, reputable, simpler, affordable, hassle free, ethical, most lenient, decent, smaller, transparent, forgiving]
---
type: entity
name: term
values: [five years, 36 months, a decade, ninety days, two years, 18 mo, six weeks, 25 yrs, thirty years, twelve months, half a year, 7y, forty eight months, one year, three and a half years, 60 months]
---
type: entity
name: purpose
values: [fix the roof before winter, pay off my cards, buy a second hand van, open a tiny bakery, cover my last year of college, get my teeth straightened, put up solar panels, tide us over until harvest,
  build a ramp for grandad, buy out my partner, convert the loft, replace a dead boiler, settle an old tax bill, retrain as a welder, restock the shop, dig a new well]
