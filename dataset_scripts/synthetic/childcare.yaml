type: intent
name: find_childcare
slots:
  - {name: care_type, entity: care_type, description: kind of carer or setting, aliases: [provider, arrangement]}
  - {name: child, entity: common/person, description: name of the child, aliases: [kid, little one]}
  - {name: age, entity: age, description: how old the child is, aliases: [child age, years old]}
  - {name: start_time, entity: common/time, description: when care begins, aliases: [drop off, from]}
  - {name: end_time, entity: common/time, description: when care finishes, aliases: [pick up, until]}
  - {name: qualification, entity: qualification, description: training the carer must have, aliases: [credential, certification]}
  - {name: activity, entity: activity, description: "something to do with the child, such as crafts", aliases: [pastime, play]}
  - {name: rate, entity: common/money, description: pay for an hour of care, aliases: [hourly price, wage]}
utterances:
  - I need a [care_type] from [start_time] to [end_time]
  - "[care_type] for my [age] with [qualification]"
  - collect [child] at [end_time], we drop off at [start_time]
  - does the [care_type] do [activity]
  - we can pay [rate] an hour
  - "[age] [care_type] vacancies"
  - "[child] really enjoys [activity]"
  - who can mind a [age] until [end_time]
  - the one qualification I insist on is [qualification]
  - is [rate] the going rate for a [care_type]
  - enrol [child] starting at [start_time]
  - uh we'll be back by [end_time], so could you come at [start_time]
  - do any of the staff have [qualification]
  - "[care_type] [start_time] start"
  - what activity would suit a [age]
  - "[child] is off sick, let the [care_type] know"
  - less screen time and more [activity] please
  - someone with [qualification] for under [rate]
  - my child is a [age]
  - can we extend to [end_time]
  - "[age] [activity] sessions"
  - grandma is fetching [child] at [end_time]
  - our [care_type] has just quit
  - how did [child] get on with [activity]
  - "[qualification] would be a bonus"
  - waiting list for [care_type] places
  - the end time is [end_time] and the start time is [start_time]
  - "[care_type] [rate] per hour [qualification]"
  - "[start_time] onwards"
  - who's looking after the kids
  - am I entitled to funded childcare
  - send me the latest invoice
---
type: entity
name: care_type
values: [babysitter, nanny, childminder, daycare, au pair, after school club, nursery, night nurse, preschool, holiday camp, mother's helper, creche, nanny share, playgroup, breakfast club, forest kindergarten]
---
type: entity
name: age
values: [18 month old, toddler, newborn, four year old, 6 year old, baby, nine month old, preschooler, 2 year old, seven year old, 10 year old, twelve week old, tween, three and a half year old, 5 yo, infant]
---
type: entity
name: qualification
values: [first aid training, a DBS check, CPR certification, a driving licence, Montessori training, an early years diploma, experience with twins, sign language, a nursing background, Ofsted registration, written references, a teaching degree, lifeguard training, a food hygiene certificate, special needs experience, police clearance]
---
type: entity
name: activity
values: [finger painting, story time, baking, homework, swimming, Lego, outdoor play, singing, arts and crafts, board games, dressing up, piano practice, nature walks, puzzles, football, messy play]
