type: intent
name: search_jobs
slots:
  - {name: title, entity: title, description: the role being sought, aliases: [position, job name]}
  - {name: level, entity: level, description: "seniority, such as junior", aliases: [seniority, grade]}
  - {name: contract, entity: contract, description: terms of employment, aliases: [job type, working pattern]}
  - {name: employer, entity: common/company, description: organisation that is hiring, aliases: [company, firm]}
  - {name: salary, entity: salary, description: pay the candidate expects, aliases: [pay, compensation]}
  - {name: skill, entity: skill, description: ability the candidate has, aliases: [expertise, competency]}
  - {name: industry, entity: industry, description: "sector, such as mining or banking", aliases: [field, sector]}
  - {name: city, entity: common/city, description: where the job is based, aliases: [location, town]}
utterances:
  - "[level] [title] jobs in [city]"
  - is [employer] hiring a [title]
  - I want [contract] work paying at least [salary]
  - "[contract] [title] [city]"
  - which openings ask for [skill]
  - what salary does a [level] [title] get
  - I'm trying to break into [industry]
  - apply to the [title] vacancy at [employer]
  - "[industry] [title] [salary]"
  - add [skill] to my CV
  - well I'm good at [skill] and I'd like something [contract]
  - does [employer] pay more than [salary]
  - my current job title is [title]
  - "[level] roles in the [industry] industry"
  - any recruiters around [city] specialising in [industry]
  - "[salary] minimum"
  - email me new [contract] [level] postings
  - how do I prepare for an interview with [employer]
  - is [skill] a useful skill for a [title]
  - just got laid off from [employer], need anything [contract]
  - "[skill] [title] vacancies"
  - I'd relocate to [city] for [salary]
  - draft a cover letter that plays up my [skill]
  - exclude [industry] from the results
  - am I too old for a [level] position
  - "[employer] [city] careers"
  - something in [industry] where I can use [skill]
  - the contract has to be [contract]
  - "[title], or anything similar"
  - has anyone viewed my application
  - I need a new job
  - sort these by salary
---
type: entity
name: title
values: [data analyst, nurse, forklift driver, product manager, barista, primary school teacher, welder, UX designer, accountant, head of marketing, paralegal, customer service agent, site reliability engineer, receptionist, lab technician, copywriter, park ranger]
---
type: entity
name: level
values: [junior, senior, entry level, graduate, mid level, lead, trainee, principal, apprentice, assistant, experienced, associate, executive, newly qualified, staff, chief]
---
type: entity
name: contract
values: [full time, part-time, freelance, temporary, permanent, zero hours, seasonal, fixed term, remote, hybrid, night shift, weekend only, job share, maternity cover, casual, four day week]
---
type: entity
name: salary
values: [45k, "$80,000", £15 an hour, sixty thousand, six figures, 32000 a year, "€4,000 a month", 120k plus bonus, $25/hr, 400 a day, minimum wage, ninety grand, £28k, "55,000", 18 dollars per hour, 70k OTE]
---
type: entity
name: skill
values: [Python, Excel, bookkeeping, public speaking, AutoCAD, project management, SQL, cold calling, Photoshop, wound care, machine learning, touch typing, conflict resolution, SAP, video editing, search engine optimisation]
---
type: entity
name: industry
values: [healthcare, fintech, construction, retail, renewable energy, higher education, publishing, logistics, oil and gas, video games, local government, biotech, fashion, agriculture, insurance, non-profit]
