type: intent
name: school_admissions
slots:
- name: old_school
  entity: old_school
  description: school the pupil is leaving
  aliases: [previous school, from]
- name: new_school
  entity: old_school
  description: school the pupil will join
  aliases: [target school, to]
- name: subject
  entity: subject
  description: lesson, such as maths
  aliases: [course, topic]
- name: grade
  entity: grade
  description: mark the pupil earned
  aliases: [result, score]
- name: ethos
  entity: ethos
  description: what the school is like
  aliases: [style, character]
utterances: ['Transfer from [old_school] to [new_school].', 'she starts at [new_school] as soon as she finishes at [old_school]', '[ethos] [subject]
    department', 'grade [grade] [subject]', 'will [new_school] take him if he only got [grade] in [subject]', 'We''re leaving [old_school].',
  'Apply to [new_school].', 'were pulling her out of [old_school] and want somewhere [ethos] instead', 'Who teaches [subject]?', 'Predicted grade:
    [grade]', '[ethos] schools in our catchment', 'how do i get his records sent on by [old_school] please', '[new_school] offered us a place',
  'is [grade] a good enough mark to carry on with [subject]', 'The ethos should be [ethos].', 'He used to attend [old_school].', 'um what uniform
    do we need for when they join [new_school]', 'Can we appeal the [grade]?', 'my son loves [subject] so is there anywhere [ethos] that would
    suit', '[old_school] expelled him', 'Enrol her at [new_school] for [subject].', 'her last report before quitting [old_school] said [grade]
    for effort', '[subject] timetable', 'were hoping to get into [new_school] because people say its [ethos]', 'She scored [grade].', 'Somewhere
    [ethos] with decent [subject].', '[new_school] will replace [old_school] on the form', when does term start, 'Which subject is compulsory?',
  is there a school bus]
---
type: entity
name: old_school
values: [Oakfield Primary, St Bedes, Hillcrest Academy, Lincoln High, Moor Lane, kings grove, Riverside Prep, Ashby College, holy trinity, Elm
    Park Juniors, Northgate, the Willows, JFK Middle, Brookvale, queen annes, ISB]
---
type: entity
name: subject
values: [maths, PE, art, RE, French, chemistry, IT, drama, history, design and technology, Latin, music, biology, english literature, DT, geography]
---
type: entity
name: grade
values: [A, B, C, D, A*, B+, c minus, a plus, F, nine, seven, '4', merit, distinction, U, pass]
---
type: entity
name: ethos
values: [strict, nurturing, sporty, academic, inclusive, smaller, progressive, traditional, creative, selective, bilingual, relaxed, high achieving,
  caring, diverse, outdoorsy]
