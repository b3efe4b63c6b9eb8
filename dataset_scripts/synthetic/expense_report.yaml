type: intent
name: submit_expense
slots:
  - {name: category, entity: category, description: 'kind of expense, such as lodging or mileage', aliases: [expense type, spend class]}
  - {name: amount, entity: common/money, description: how much was spent, aliases: [cost, receipt total]}
  - {name: vendor, entity: vendor, description: business that was paid, aliases: [supplier, bought from]}
  - {name: project, entity: project, description: project or cost centre to charge, aliases: [cost center, budget code]}
  - {name: purpose, entity: purpose, description: business reason for the spending, aliases: [justification, explanation]}
  - {name: approver, entity: common/person, description: manager who signs it off, aliases: [reviewer, sign-off by]}
  - {name: submitter, entity: common/person, description: employee claiming the money back, aliases: [claimant, filed by]}
  - {name: date, entity: common/date, description: when the purchase was made, aliases: [transaction day, spent on]}
utterances:
  - log [amount] under [category]
  - add a [amount] [vendor] receipt from [date]
  - charge it to [project]
  - "the purpose was: [purpose]"
  - send [submitter]'s report to [approver]
  - has [approver] approved the claim from [submitter]
  - "[vendor] [amount] [category]"
  - what is the policy limit for [category]
  - I spent [amount] at [vendor], reason being [purpose]
  - "[project] [category] spend so far"
  - okay so the category is [category] and the project is [project]
  - "[purpose], put that as the justification"
  - chase [approver] about my reimbursement
  - I lost the [vendor] receipt, can I still claim [amount]
  - file this on behalf of [submitter]
  - recode the [date] entry as [category]
  - "[submitter] needs a signature from [approver] for [project]"
  - is [vendor] a preferred vendor
  - expense [amount] for [date] with the comment [purpose]
  - "[category]"
  - why did finance bounce my [vendor] line
  - export all [project] receipts to a spreadsheet
  - flag duplicates among the [category] items [submitter] entered
  - my approver is [approver] now
  - allocate [amount] to [project] and the remainder to overhead
  - in the notes box type [purpose]
  - "[submitter] [date] [amount]"
  - do I itemise tax on the [vendor] invoice
  - that was on [date], for [project]
  - start a new expense report
  - which category do people get wrong most
  - when does payroll reimburse us
---
type: entity
name: category
values: [lodging, mileage, meals, office supplies, client entertainment, training, postage, software, ground transport, per diem, conference fees, printing, tolls, home office equipment, subscriptions, visa fees, recruiting]
---
type: entity
name: vendor
values: [Staples, Marriott, Hertz, FedEx Office, Lyft, Zoom, Premier Inn, Office Depot, Coursera, Costco, WeWork, Ryman, Brightline Print Shop, GitHub, Holiday Inn Express, Best Buy]
---
type: entity
name: project
values: [Apollo, CC-4410, website relaunch, Northwind rollout, Q3 audit, Blue Heron, R&D 207, warehouse migration, Phoenix, brand refresh, OPS-88, graduate scheme, Falcon phase two, data centre exit, '7120', partner summit]
---
type: entity
name: purpose
values: [met the buyers to renew the contract, stayed over after the site inspection ran late, replaced a charger lost on the road, ran a workshop for new starters, needed handouts for the board meeting, visited the factory to check samples, kept the night shift going during the outage, interviewed candidates at the campus fair, had to send signed originals urgently, covered the stand at the trade show, required to keep my certification current, demo for a prospective customer, welcomed the team visiting from overseas, the usual tool was down all week, gave a talk at the regional meetup, emergency callout to fix a server]
