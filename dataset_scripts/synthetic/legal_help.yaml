type: intent
name: find_lawyer
slots:
  - {name: area, entity: area, description: "branch of law, such as family", aliases: [practice area, specialism]}
  - {name: situation, entity: situation, description: the client's account of the matter, aliases: [case description, facts]}
  - {name: document, entity: document, description: "legal paper, such as a deed", aliases: [instrument, paperwork]}
  - {name: task, entity: task, description: what the lawyer should do with it, aliases: [action, service]}
  - {name: fee_type, entity: fee_type, description: how the lawyer is paid, aliases: [billing, payment basis]}
  - {name: firm, entity: firm, description: name of the law firm, aliases: [practice, solicitors]}
  - {name: region, entity: common/region, description: state or province whose law applies, aliases: [jurisdiction, state]}
utterances:
  - I need a [area] lawyer in [region]
  - "[situation], can I sue"
  - could someone [task] my [document]
  - "[fee_type] [area] solicitor"
  - does [firm] take [fee_type] cases
  - what are my rights if [situation]
  - "[region] [document] template"
  - book a consultation with [firm] about a [document]
  - here's the situation, [situation]
  - is a handwritten [document] valid in [region]
  - which area of law applies when [situation]
  - "[task] [document] cost"
  - I can only afford [fee_type]
  - is [firm] any good at [area] disputes
  - okay so, long story, [situation], and I live in [region]
  - ask [firm] to [task] it
  - the document is a [document]
  - "[area], I think"
  - tell the paralegal at [firm] that [situation]
  - can I [task] a [document] without an attorney
  - "[firm] [region] office"
  - time limit for [area] claims
  - how does a [fee_type] arrangement work
  - they're pressuring me to sign the [document]
  - "[situation] and I want a [fee_type] barrister"
  - which firm handles [area] appeals in [region]
  - how long would it take to [task] the thing
  - I'd like to complain about the bill from [firm]
  - "[area] advice [fee_type] [region]"
  - do I really need a lawyer
  - is this conversation confidential
  - when is my court hearing
---
type: entity
name: area
values: [family, employment, immigration, criminal defence, personal injury, landlord and tenant, intellectual property, probate, tax, consumer, medical negligence, bankruptcy, conveyancing, data protection, civil rights, commercial]
---
type: entity
name: situation
values: [my landlord won't return the deposit, I was fired after reporting a safety problem, a neighbour built a fence on our land, someone is selling copies of my artwork, my ex has stopped paying maintenance, I slipped on a wet floor at work, the dealer lied about the mileage, our father died without leaving anything in writing, a client refuses to pay my invoice, i got a summons in the post, the insurer turned down my claim, my business partner emptied the account, I was stopped and searched for no reason, the builder took the money and vanished, they changed my hours without asking, a debt collector keeps phoning me]
---
type: entity
name: document
values: [will, power of attorney, lease, prenup, NDA, cease and desist letter, settlement agreement, employment contract, witness statement, trust deed, demand letter, restraining order, liability waiver, notice to quit, shareholder agreement, custody plan]
---
type: entity
name: task
values: [draft, review, notarise, contest, explain, look over, witness, revoke, translate, enforce, rewrite, file, negotiate, draw up, terminate, countersign]
---
type: entity
name: fee_type
values: [no win no fee, pro bono, fixed fee, hourly, legal aid, contingency, flat rate, sliding scale, retainer, pay as you go, capped fee, low cost]
---
type: entity
name: firm
values: [Slater and Gordon, Hale & Pruitt, Okonkwo Legal, Morgan Birch LLP, Irwin Mitchell, Fairway Law, Goldberg Diaz, Stone Chambers, Citizens Advice, Lee Park and Associates, brightside solicitors, Justice First, Carmichael's, Abbott Finch Rowe, Northern Law Centre, Vance PC]
