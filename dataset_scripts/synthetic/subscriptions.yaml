type: intent
name: change_subscription
slots:
- name: old_plan
  entity: old_plan
  description: tier being left
  aliases: [current tier, previous package]
- name: new_plan
  entity: old_plan
  description: tier being moved to
  aliases: [target tier, desired package]
- name: service
  entity: service
  description: name of the subscription
  aliases: [provider, title]
- name: action
  entity: action
  description: what to do, such as pause
  aliases: [operation, request]
- name: cycle
  entity: cycle
  description: how often it is billed
  aliases: [billing period, cadence]
utterances: ['[action] [service]', 'Switch from [old_plan] to [new_plan].', '[new_plan] instead of [old_plan]', 'Bill me [cycle].', 'Upgrade to [service] [new_plan]', 'I''ve outgrown [old_plan].', '[service]
    [new_plan] [cycle] price', 'How do I [action] my membership?', 'Currently on [old_plan]', 'The new plan should be [new_plan].', 'Is [service] charged [cycle]?', '[cycle] please', 'Take me off [old_plan]',
  List my subscriptions, 'Which plan am I on?', 'i barely use [service] anymore so can i just [action] it', 'would it work out cheaper going to [new_plan] and paying [cycle]', 'um what do i lose if i give
    up [old_plan]', 'ive had [old_plan] for ages but [new_plan] sounds better is it', 'is there a fee to [action] the subscription halfway through', 'why is [service] taking money [cycle] when i never agreed',
  'can you put me on [new_plan] once my [old_plan] runs out', 'my daughter wants [new_plan] can i get that with [service]', 'whats the easiest way to [action] everything that bills [cycle]', 'do my saved
    things carry over when im leaving [old_plan]', 'i meant to [action] [service] before the trial ended is it too late', 'id like to try [new_plan] if the offer is still going', 'does [service] let you
    pay [cycle] rather than how i do now', 'remind me to [action] it when the price goes up', how much am i spending on all these services put together]
---
type: entity
name: old_plan
values: [basic, pro, plus, family, gold, lite, student, premium, XL, free, duo, all access, starter, ad supported, S, pay as you go]
---
type: entity
name: service
values: [Streamlark, Sock Drawer Club, the daily ledger, CloudNook, bean post, FitHive, Puzzle Crate, tunewell, VPN Otter, Little Readers, shave mate, Inkly, Green Box Weekly, zenpath, KQ, Mapwise]
---
type: entity
name: action
values: [pause, cancel, renew, resume, freeze, ditch, extend, get rid of, restart, share, gift, keep, drop, reactivate, opt out of, suspend]
---
type: entity
name: cycle
values: [monthly, yearly, weekly, quarterly, annually, fortnightly, twice a year, every four weeks, per month, up front, daily, once a term, every other month, biannually, seasonally, month to month]
