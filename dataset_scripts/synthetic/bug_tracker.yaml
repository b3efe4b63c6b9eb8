type: intent
name: file_bug
slots:
  - {name: summary, entity: summary, description: one-line title of the bug, aliases: [headline, subject]}
  - {name: component, entity: component, description: part of the product affected, aliases: [module, area]}
  - {name: severity, entity: severity, description: "impact of the bug, such as blocker", aliases: [impact, priority]}
  - {name: status, entity: status, description: workflow state of the issue, aliases: [state, stage]}
  - {name: reporter, entity: common/person, description: who filed the bug, aliases: [raised by, submitter]}
  - {name: assignee, entity: common/person, description: who is to fix the bug, aliases: [owner, developer]}
  - {name: version, entity: version, description: release number concerned, aliases: [build, release]}
  - {name: issue_id, entity: issue_id, description: key of the issue, aliases: [bug number, key]}
utterances:
  - "file a [severity] bug in [component]: [summary]"
  - assign [issue_id] to [assignee]
  - what has [reporter] reported that [assignee] is fixing
  - give [assignee] everything raised by [reporter]
  - "[status] [severity] [component] bugs"
  - is [issue_id] fixed in [version]
  - new issue titled [summary]
  - set the status of [issue_id] to [status]
  - "[summary], seen on [version]"
  - which component does [issue_id] belong to
  - "[component] [version] regressions"
  - did anyone already log [summary]
  - downgrade the severity to [severity]
  - so [reporter] noticed something in [component], [summary]
  - how many tickets are [status] for [assignee]
  - "[issue_id] [status]"
  - it still reproduces in version [version]
  - change the summary of [issue_id] to [summary]
  - anything [severity] holding up [version]
  - the assignee should be [assignee] and the reporter [reporter]
  - attach the stack trace to [issue_id]
  - who maintains [component]
  - ask [reporter] for steps to reproduce
  - bulk move the [component] tickets to [status]
  - "[assignee] is taking over from triage on [issue_id]"
  - search for [summary] among the [status] ones
  - backport the patch to [version]
  - I'd say [severity]
  - "[reporter] found it, [assignee] owns it, it's [status]"
  - I found a bug
  - export the sprint burndown
  - what do the severity levels mean
---
type: entity
name: summary
values: [save button does nothing on second click, crash when the list is empty, dates are off by one after midnight, login loops back to the start page, memory grows without limit during import, tooltip hides behind the modal, emoji break the preview, totals are rounded the wrong way, cannot undo after pasting a table, dark theme makes links unreadable, duplicate emails sent on retry, scroll position is lost on refresh, upload stalls at 99 percent, typo in the welcome banner, race condition when two users edit, back arrow closes the whole app]
---
type: entity
name: component
values: [checkout, auth, search indexer, iOS client, billing, REST API, dashboard, notifications, parser, build system, admin panel, payments gateway, frontend, sync engine, docs, video player]
---
type: entity
name: severity
values: [blocker, critical, major, minor, trivial, cosmetic, sev 1, P0, showstopper, low impact, high, S3, moderate, release blocking, nice to have, P2]
---
type: entity
name: status
values: [open, in progress, resolved, closed, won't fix, needs info, in review, reopened, triaged, blocked, ready for QA, backlog, verified, cannot reproduce, done, stale]
---
type: entity
name: version
values: [2.4.1, v10, 3.0 beta, nightly, 1.12.0-rc2, build 8841, "2025.06", v0.9, "7.2", 5.1 LTS, 14.0.3, alpha 4, v3.3.7, "11", canary, 6.0 preview 2]
---
type: entity
name: issue_id
values: [BUG-1042, "#377", CORE-88, WEB-2910, "4521", APP-7, "#12093", gh-614, PLAT-530, QA-119, "90210", UI-46, SEC-3, "#58", DATA-7781, MOB-204]
