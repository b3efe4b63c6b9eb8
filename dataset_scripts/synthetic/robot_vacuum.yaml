type: intent
name: start_cleaning
slots:
- name: target_room
  entity: target_room
  description: room that should be cleaned
  aliases:
  - clean zone
  - where to go
- name: skip_room
  entity: target_room
  description: room the robot must avoid
  aliases:
  - no go zone
  - excluded area
- name: task
  entity: task
  description: cleaning action to perform
  aliases:
  - job
  - operation
- name: manner
  entity: manner
  description: how to clean, such as quietly
  aliases:
  - style
  - approach
- name: mess
  entity: mess
  description: what is on the floor
  aliases:
  - debris
  - dirt type
utterances:
- '[task] the [target_room] [manner]'
- Avoid the [skip_room].
- '[target_room] yes, [skip_room] no'
- Skip the [skip_room] and do the [target_room].
- Can it handle [mess]?
- '[mess] [target_room] cleanup'
- The [skip_room] is off limits.
- Return to the dock.
- '[task] [manner]'
- Send the robot to the [target_room].
- Everywhere but the [skip_room], please.
- best suction for [mess]
- Did it [task] at all?
- Is the bin full?
- Run [manner].
- theres [mess] all over the [target_room] can you sort it out
- the baby is asleep in the [skip_room] so dont go in there
- could you [task] the floor [manner] before the guests turn up
- leave the [skip_room] alone its the [target_room] that needs doing
- um i think the [target_room] could do with another pass really
- will the brushes get clogged if it runs over [mess] again
- do the [target_room] but whatever happens stay out of the [skip_room]
- why does it keep wandering into the banned [skip_room] on its rounds
- i need you to pick up the [mess] [manner] if possible
- is there enough battery left to [task] the whole [target_room]
- while im out just [task] everything apart from the [skip_room]
- can the little fella work [manner] on that rug of ours
- we dropped some [mess] so you had better [task] i suppose
- start with the [target_room] and move [manner] around the furniture
- where has that robot got itself stuck this time then
---
type: entity
name: target_room
values:
- kitchen
- hall
- den
- nursery
- WC
- spare bedroom
- dining room
- landing
- study
- pantry
- utility room
- lounge
- conservatory
- upstairs bathroom
- home gym
- loft
---
type: entity
name: task
values:
- mop
- sweep
- vacuum
- hoover
- scrub
- spot clean
- polish
- dust
- damp wipe
- deep clean
- buff
- rinse
- go over
- wash
- dry mop
- edge clean
---
type: entity
name: manner
values:
- quietly
- thoroughly
- quickly
- gently
- slowly
- carefully
- harder
- at full blast
- in straight lines
- lightly
- properly
- silently
- faster
- inch by inch
- in spirals
- briskly
---
type: entity
name: mess
values:
- crumbs
- dog hair
- glitter
- mud
- cat litter
- sand
- pine needles
- flour
- spilt cereal
- lint
- coffee grounds
- sawdust
- confetti
- soil
- rice
- bits of dried pasta
