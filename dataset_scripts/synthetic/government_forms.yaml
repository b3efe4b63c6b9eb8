type: intent
name: apply_for_document
slots:
  - {name: document, entity: document, description: official paper or benefit applied for, aliases: [application, permit]}
  - {name: form, entity: form, description: "code of the form, such as W-9", aliases: [form number, form id]}
  - {name: agency, entity: agency, description: government body handling it, aliases: [department, authority]}
  - {name: action, entity: action, description: what the applicant wants to do, aliases: [request type, procedure]}
  - {name: evidence, entity: evidence, description: supporting proof to enclose, aliases: [proof, attachment]}
  - {name: field, entity: field, description: box or section on the form, aliases: [section, question]}
  - {name: deadline, entity: common/date, description: when it must be submitted, aliases: [due date, submit by]}
  - {name: country, entity: common/country, description: country whose rules apply, aliases: [nation, jurisdiction]}
utterances:
  - how do I [action] my [document]
  - where can I download form [form]
  - does the [agency] accept a [evidence]
  - what goes under [field] on the [form]
  - "[country] [document] requirements"
  - I have to send [form] to the [agency] by [deadline]
  - "[action] [document] online"
  - can I leave the [field] field blank
  - attach my [evidence] to the [document] application
  - which form do I use to [action] a [document]
  - "[agency] [form] instructions"
  - is the deadline really [deadline]
  - so I live in [country] now and I need to [action] it
  - I made a mistake in [field]
  - the only evidence I have is a [evidence]
  - which agency issues a [document] in [country]
  - "[form] [field] help"
  - will my [document] arrive before [deadline]
  - the [agency] sent back my [evidence]
  - it's the [form]
  - book a counter appointment at the [agency] to [action] my [document]
  - does a [evidence] from [country] need to be notarised
  - what's the fee for a [document]
  - prefill [field] using my [evidence]
  - what happens if [form] isn't filed by [deadline]
  - "[document] processing times [agency]"
  - can a relative [action] it on my behalf
  - the document I lost is my [document]
  - I've been on hold to the [agency] forever
  - I don't understand this form
  - save my progress for later
  - is there a large print version
---
type: entity
name: document
values: [passport, driving licence, birth certificate, work permit, residence card, marriage licence, blue badge, voter ID, fishing licence, student visa, social security card, building permit, tax refund, housing benefit, certificate of good conduct, state pension]
---
type: entity
name: form
values: [W-9, DS-11, "1040", I-130, P45, SA100, D1, N-400, V5C, SS-5, W-4, IMM 5257, SET(M), 1099-MISC, T1, CH2]
---
type: entity
name: agency
values: [IRS, DMV, HMRC, Home Office, DVLA, USCIS, county clerk, Social Security Administration, city council, Land Registry, State Department, Department for Work and Pensions, consulate, Electoral Commission, Canada Revenue Agency, town hall]
---
type: entity
name: action
values: [renew, apply for, replace, cancel, correct, extend, track, fast track, update, reapply for, collect, transfer, surrender, certify, amend, request]
---
type: entity
name: evidence
values: [utility bill, bank statement, payslip, tenancy agreement, recent photo, letter from my employer, divorce decree, medical report, deed poll, police report, school transcript, sworn affidavit, mortgage statement, fingerprint card, insurance policy, certified translation]
---
type: entity
name: field
values: [maiden name, place of birth, gross income, section 4b, previous addresses, next of kin, part two, box 12, marital status, signature, number of dependants, nationality, line 37, occupation, declaration, date of entry]
