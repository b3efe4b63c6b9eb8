type: intent
name: log_baby
slots:
- name: baby
  entity: baby
  description: name of the child
  aliases:
  - infant
  - child name
- name: carer
  entity: common/contact
  description: adult who looked after the child
  aliases:
  - caregiver
  - done by
- name: activity
  entity: activity
  description: kind of event, such as nap
  aliases:
  - event type
  - entry
- name: amount
  entity: amount
  description: how much milk was taken
  aliases:
  - qty
  - volume
- name: mood
  entity: mood
  description: how the child seemed
  aliases:
  - temper
  - demeanour
- name: start
  entity: common/time
  description: when the activity began
  aliases:
  - began at
  - from time
- name: end
  entity: common/time
  description: when the activity finished
  aliases:
  - finished at
  - until
utterances:
- Log a [activity] for [baby].
- '[baby] drank [amount].'
- '[activity] [start] to [end]'
- Finished at [end].
- Began at [start].
- '[carer] fed [baby].'
- '[baby] [mood]'
- '[amount], given by [carer]'
- Undo that entry.
- Ended [end], started [start].
- When was the last [activity]?
- 'Mood: [mood]'
- '[baby] [activity] history'
- Show the growth chart.
- Is [amount] enough?
- um [baby] took about [amount] and seemed pretty [mood] afterwards really
- can you note that the [activity] got going at [start] please
- she was [mood] right up until it ended at [end] i think
- did [carer] remember to write down the [activity] for [baby]
- he went down at [start] and didnt stir till [end] amazingly
- '[baby] was with [carer] and apparently only managed [amount] in total'
- we wrapped up the [activity] at [end] so stop the timer
- is it normal for [baby] to be [mood] after every [activity]
- '[start] is when [carer] started so put that in the diary'
- it was over by [end] and we only began at [start]
- i just warmed up [amount] and she finished all of it
- how often has [carer] marked him as [mood] this week then
- '[baby] has been at it since [start] and is still going'
- '[end] was when [baby] finally stopped so add that in'
- can you make a summary i could show the health visitor
---
type: entity
name: baby
values:
- Mia
- noah
- Arlo
- zara
- Bo
- little Ivy
- kofi
- Anya
- mateo
- JJ
- Lily Rose
- yusuf
- Wren
- hana
- Otis
- priya
---
type: entity
name: activity
values:
- nap
- feed
- bath
- nappy change
- tummy time
- burp
- bottle
- diaper
- weigh in
- pram walk
- massage
- snack
- story
- spit up
- poo
- dream feed
---
type: entity
name: amount
values:
- four ounces
- 120 ml
- 2 oz
- ninety mils
- six ounces
- 60ml
- a few sips
- three and a half ounces
- 150 ml
- one ounce
- two hundred mils
- 5 oz
- thirty ml
- a couple of spoonfuls
- eighty millilitres
- 7oz
---
type: entity
name: mood
values:
- fussy
- calm
- sleepy
- cranky
- giggly
- clingy
- content
- happier
- grizzly
- alert
- unsettled
- out of sorts
- colicky
- quieter
- full of beans
- overtired
