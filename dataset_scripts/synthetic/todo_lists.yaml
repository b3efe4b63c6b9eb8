type: intent
name: manage_todo
slots:
  - {name: todo, entity: todo, description: the job to be done, aliases: [task, action item]}
  - {name: project, entity: project, description: list or project it belongs to, aliases: [list name, board]}
  - {name: priority, entity: priority, description: how pressing the task is, aliases: [importance, urgency]}
  - {name: status, entity: status, description: 'progress so far, such as blocked', aliases: [state, stage]}
  - {name: due, entity: common/date, description: deadline for the task, aliases: [due date, finish by]}
  - {name: assignee, entity: common/person, description: person responsible for the task, aliases: [owner, given to]}
  - {name: tag, entity: tag, description: keyword attached to the task, aliases: [label, context]}
  - {name: estimate, entity: common/duration, description: how long it should take, aliases: [time needed, effort]}
utterances:
  - add [todo] to my to do list
  - I have to [todo] by [due]
  - mark [todo] as [status]
  - what's [status] in [project]
  - '[priority] priority: [todo]'
  - assign [assignee] [todo]
  - '[status] [project] tasks'
  - tag it [tag]
  - it should take about [estimate]
  - set the priority to [priority] and the due date to [due]
  - which [tag] jobs could I finish in [estimate]
  - right, new task for [project], um, [todo]
  - does [assignee] have anything [status]
  - '[todo] due [due] [priority]'
  - move it over to the [project] project
  - the status is now [status]
  - show [priority] [tag] items
  - who was meant to [todo]
  - '[assignee] can own this one, deadline [due]'
  - tick off [todo]
  - my estimate is [estimate] to [todo]
  - remove the [tag] tag from everything in [project]
  - anything [priority] left before [due]
  - '[project] [assignee] [status]'
  - '[todo], file that under [tag]'
  - bump it to [priority] since the inspector is visiting
  - hand the whole [project] backlog to [assignee]
  - '[due] at the latest'
  - what's on my plate
  - group my tasks by priority
  - I want to archive a project
---
type: entity
name: todo
values: [fix the leaking tap in the bathroom, write the introduction for the grant proposal, book the van for moving day, sort out the garage, submit last month's expenses, review the pull request for the login page, order new business cards, clean the gutters before it rains, update the emergency contact forms, find a caterer for the party, file the tax return, sand and paint the garden bench, chase the supplier about the missing parts, proofread the newsletter, donate the old winter coats, prepare questions for the interview, mow the lawn, get three quotes for the roof]
---
type: entity
name: project
values: [Home Renovation, wedding, Q4 launch, dissertation, garden, Website Redesign, admin, job hunt, spring cleaning, Project Falcon, house move, chores, podcast season two, annual audit, someday maybe, fundraiser]
---
type: entity
name: priority
values: [high, low, medium, urgent, critical, P1, P2, P3, top, lowest, normal, very high, highest, moderate, minimal, nice to have]
---
type: entity
name: status
values: [done, in progress, blocked, not started, overdue, completed, on hold, waiting for review, pending, cancelled, finished, deferred, half done, open, ready to go, abandoned]
---
type: entity
name: tag
values: [errands, quick win, deep work, finance, outdoors, calls, low energy, paperwork, diy, health, at computer, legal, weekend, creative, bug, needs budget]
