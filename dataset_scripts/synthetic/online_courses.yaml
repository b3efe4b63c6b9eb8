type: intent
name: find_course
slots:
  - {name: topic, entity: topic, description: what the course teaches, aliases: [subject, field]}
  - {name: course, entity: course, description: title of a particular course, aliases: [class name, title]}
  - {name: level, entity: level, description: "difficulty, such as beginner", aliases: [difficulty, experience]}
  - {name: platform, entity: platform, description: site that hosts the course, aliases: [provider, website]}
  - {name: instructor, entity: common/person, description: who teaches it, aliases: [teacher, lecturer]}
  - {name: feature, entity: feature, description: something the course should include, aliases: [includes, extra]}
  - {name: length, entity: common/duration, description: total study time, aliases: [duration, time commitment]}
  - {name: language, entity: common/language, description: language it is taught in, aliases: [taught in, audio]}
utterances:
  - "[level] [topic] course with [feature]"
  - enrol me in [course]
  - is [course] on [platform]
  - what else does [instructor] teach
  - I want to learn [topic] in [language]
  - "[platform] [topic] [level]"
  - does [course] come with [feature]
  - something on [topic] I can finish in [length]
  - what level is [course]
  - resume [course] where I left off
  - hmm I'm probably [level], I dabbled a bit at school
  - "[instructor] [topic] lectures"
  - which platform has [feature]
  - who is the instructor for [course]
  - "[course] by [instructor] reviews"
  - cancel my [platform] subscription
  - only lessons shorter than [length]
  - "[language] [topic] tutorials"
  - pick a topic for me, anything [level]
  - my employer will only pay if there's [feature]
  - "[topic], mainly"
  - are there prerequisites for the [level] track on [platform]
  - I got stuck halfway through [course]
  - has [course] been dubbed into [language]
  - "[feature] matters more to me than the price"
  - show the syllabus for [topic] with [instructor]
  - "[length] [topic] crash course"
  - can I audit [course] on [platform] without paying
  - recommend a [level] class that has [feature]
  - how far through the course am I
  - the video won't load
  - browse all topics
---
type: entity
name: topic
values: [statistics, watercolour painting, machine learning, personal finance, creative writing, JavaScript, music theory, digital marketing, ancient history, negotiation, cyber security, photography, nutrition, linear algebra, mindfulness, supply chain management, 3D modelling]
---
type: entity
name: course
values: [Python for Everybody, Learning How to Learn, The Science of Sleep, CS50, Drawing from Scratch, Intro to Bookkeeping, Speak with Confidence, SQL in a Weekend, Justice, Guitar Zero to Hero, Data Stories 101, What Is a Mind, Build Your First App, Foundations of Leadership, excel essentials, Money and Markets II]
---
type: entity
name: level
values: [beginner, intermediate, advanced, introductory, expert, complete novice, postgraduate, refresher, foundation, upper intermediate, basic, professional, masters level, easy, entry level, in-depth]
---
type: entity
name: platform
values: [Coursera, Udemy, edX, Khan Academy, skillshare, FutureLearn, LinkedIn Learning, Pluralsight, MasterClass, Codecademy, OpenLearn, domestika, DataCamp, Udacity, Brilliant, MIT OpenCourseWare]
---
type: entity
name: feature
values: [a certificate, subtitles, graded assignments, live sessions, lifetime access, hands-on projects, downloadable videos, mentor feedback, university credit, a discussion forum, practice quizzes, no deadlines, a final exam, printable worksheets, peer review, a money back guarantee]
