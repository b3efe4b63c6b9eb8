type: intent
name: set_volume
slots:
- name: old_level
  entity: old_level
  description: volume before the change
  aliases:
  - current volume
  - from level
- name: new_level
  entity: old_level
  description: volume wanted after the change
  aliases:
  - target volume
  - to level
- name: speaker
  entity: speaker
  description: device to adjust
  aliases:
  - output
  - player
- name: change
  entity: change
  description: how the sound should differ
  aliases:
  - direction
  - adjustment
- name: pace
  entity: pace
  description: how fast to fade, such as gradually
  aliases:
  - fade speed
  - transition
utterances:
- Volume [new_level].
- From [old_level] to [new_level], [pace].
- '[speaker] [change]'
- Set [new_level] instead of [old_level].
- Why is it at [old_level]?
- Fade [pace].
- Take the [speaker] to [new_level].
- '[change] please'
- What is the volume?
- '[old_level] is too much.'
- '[speaker] [new_level]'
- Go [change] [pace].
- Is the [speaker] connected?
- List my speakers.
- Move it off [old_level].
- i can barely hear the [speaker] can you get it [change]
- its on [old_level] right now and id rather have [new_level]
- could you bring it [pace] to [new_level] so nobody gets a fright
- somebody left the [speaker] at [old_level] and it woke me up
- um [new_level] would be about right for a dinner party i think
- go to [new_level] because [old_level] just isnt working for me
- the neighbours are knocking so i need the sound [change] ok
- does the [speaker] know how to change its level [pace] at all
- were sitting at [old_level] can we go [change] from there
- when the chorus comes in put it on [new_level] for me
- is it possible to have the podcast [change] on the [speaker]
- it was [old_level] before so shift it [pace] from that
- aim for [new_level] and do it [pace] if you dont mind
- what would [new_level] sound like if we tried it on the [speaker]
- why do the adverts always make me jump out of my skin
---
type: entity
name: old_level
values:
- three
- ten
- '45'
- sixty percent
- max
- zero
- half
- '7'
- twenty five
- 80%
- eleven
- a quarter
- thirty
- '12'
- full blast
- fifty five
---
type: entity
name: speaker
values:
- soundbar
- sonos
- echo dot
- subwoofer
- JBL
- homepod
- boombox
- hi fi
- amp
- nest mini
- PA
- ceiling pair
- left monitor
- bose
- shower radio
- kitchen unit
---
type: entity
name: change
values:
- louder
- quieter
- softer
- up
- down
- lower
- higher
- bassier
- clearer
- less boomy
- fuller
- way down
- up a notch
- crisper
- mellower
- less tinny
---
type: entity
name: pace
values:
- gradually
- slowly
- instantly
- smoothly
- gently
- bit by bit
- quickly
- at once
- steadily
- in small steps
- abruptly
- softly
- rapidly
- in one go
- subtly
- little by little
