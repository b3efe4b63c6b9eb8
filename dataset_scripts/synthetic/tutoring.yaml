type: intent
name: book_tutor
slots:
  - {name: subject, entity: subject, description: "school subject, such as geometry", aliases: [discipline, class]}
  - {name: topic, entity: topic, description: specific thing the student struggles with, aliases: [weak spot, concept]}
  - {name: grade, entity: grade, description: school year of the student, aliases: [year group, level]}
  - {name: exam, entity: exam, description: "test being prepared for, such as the SAT", aliases: [test, qualification]}
  - {name: approach, entity: approach, description: how the tutor should come across, aliases: [teaching style, manner]}
  - {name: tutor, entity: common/person, description: person giving the lessons, aliases: [teacher, coach]}
  - {name: student, entity: common/person, description: person taking the lessons, aliases: [pupil, learner]}
  - {name: frequency, entity: common/frequency, description: how often lessons take place, aliases: [schedule, recurrence]}
utterances:
  - find a [approach] [subject] tutor
  - "[student] needs help with [topic]"
  - book [tutor] to teach [student] [frequency]
  - "[student] would like another lesson with [tutor]"
  - "[grade] [subject] tuition"
  - who can prepare my son for the [exam]
  - does [tutor] cover [topic]
  - "[exam] [subject] [topic] practice"
  - the subject is [subject] and she's in [grade]
  - someone [approach] who can come [frequency]
  - he just doesn't get [topic], you know
  - how is [student] progressing with [tutor]
  - is [topic] on the [exam]
  - what grade does [tutor] usually teach
  - "[approach] [exam] coach wanted"
  - we want [subject] sessions [frequency]
  - ask [tutor] to set [student] more homework on [topic]
  - the last one wasn't [approach] enough
  - next topic should be [topic]
  - "[grade], going by his age"
  - "[student] failed the [subject] mock"
  - how much does [tutor] charge for [exam] revision
  - is meeting [frequency] too much for [grade]
  - worksheets [grade] [topic]
  - I prefer a [approach] approach
  - "[tutor] is the tutor, [student] is the student"
  - resitting the [exam] and panicking about [subject]
  - schedule a trial lesson in [subject] for [student]
  - "[subject] mostly, and a bit of [topic]"
  - is the first lesson free
  - are your tutors background checked
  - my exam is coming up and I'm lost
---
type: entity
name: subject
values: [maths, chemistry, English literature, physics, French, biology, algebra, economics, computer science, world history, Latin, geography, calculus, reading, further maths, religious studies]
---
type: entity
name: topic
values: [fractions, quadratic equations, essay structure, the subjunctive, balancing equations, long division, photosynthesis, Macbeth, phonics, integration by parts, supply and demand, the Cold War, times tables, electric circuits, irregular verbs, probability]
---
type: entity
name: grade
values: [year 9, 5th grade, sixth form, kindergarten, eleventh grade, year 4, freshman, middle school, grade 8, undergraduate, key stage 2, primary 6, senior year, second grade, high school, year 13]
---
type: entity
name: exam
values: [SAT, GCSE, A level, 11 plus, ACT, IB, GRE, IELTS, AP exam, Leaving Cert, MCAT, common entrance, Abitur, GED, midterm, Scottish Highers]
---
type: entity
name: approach
values: [patient, strict, encouraging, fun, methodical, dyslexia friendly, no nonsense, very structured, kind, hands-on, relaxed, demanding, enthusiastic, results driven, creative, soft spoken]
