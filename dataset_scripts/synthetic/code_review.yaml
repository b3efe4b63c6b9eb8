type: intent
name: request_review
slots:
- name: author
  entity: common/person
  description: who wrote the change
  aliases: [submitter, committer]
- name: reviewer
  entity: common/person
  description: who checks the change
  aliases: [approver, assignee]
- name: repo
  entity: repo
  description: repository holding the change
  aliases: [project, codebase]
- name: lang
  entity: lang
  description: programming language, such as Go
  aliases: [language, stack]
- name: quality
  entity: quality
  description: what the change is like
  aliases: [label, trait]
- name: comment
  entity: comment
  description: feedback to leave on the diff
  aliases: [remark, note]
utterances: ['Ask [reviewer] to review the patch by [author].', '[quality] [lang] diffs', '[author] opened a PR in [repo]', 'Comment: [comment]', 'Assign [reviewer]', '[author] is waiting on [reviewer]''s
    approval', '[repo] pull requests', 'Which commits did [author] push?', 'Reply [comment] and resolve the thread', 'Approved by [reviewer]?', '[quality] [repo] branches', 'The language is [lang].', 'only
    [quality] ones', Show my review queue, 'Who is the author?', 'has [reviewer] had a chance to look at my [lang] change yet', 'can you find that [quality] patch [author] wrote for [repo] a while back',
  'just put [comment] under the last line of the diff', 'who around here knows enough [lang] to check something in [repo]', 'um tell [author] [comment] and then send it back for changes', 'is there anything
    [quality] sitting in the queue for [reviewer] to check', 'did the fix from [author] ever get signed off by [reviewer]', 'why does the [repo] build keep failing on the [lang] linter', 'i want a second
    pair of eyes maybe [reviewer] is free', 'could you write [comment] on the merge request in [repo]', 'what are the [quality] [lang] changes that nobody has touched', '[reviewer] rejected it saying [comment]
    what do i do now', 'how much [lang] code was contributed by [author] this sprint', 'should we really be merging [quality] stuff right before the release', how many approvals does a branch need in this
    repo]
---
type: entity
name: repo
values: [api, ui, billing-service, infra, mobile app, db, auth gateway, docs, tinyqueue, sdk, data pipeline, ml, web_core, search indexer, cli, monolith]
---
type: entity
name: lang
values: [C, Go, R, rust, c sharp, JS, python, TS, kotlin, sequel, C++, ruby, bash, objective c, zig, elixir]
---
type: entity
name: quality
values: [stale, tiny, risky, oldest, flaky, biggest, trivial, half baked, messy, urgent, newer, breaking, quick and dirty, cleanest, blocked, experimental]
---
type: entity
name: comment
values: [this loop never ends on empty input, please add a test, looks good to me, can we rename this variable, the lock is never released, split this into two functions, why was the timeout doubled, we
    already have a helper for that, nice catch on the rounding, this will break older clients, remove the debug print, needs a migration first, the error gets swallowed here, rebase and i will merge, off
    by one at the boundary, not sure this belongs here]
