type: intent
name: manage_access
slots:
- name: guest
  entity: common/contact
  description: person being given access
  aliases:
  - visitor
  - grantee
- name: approver
  entity: common/person
  description: person who authorised the access
  aliases:
  - granted by
  - authoriser
- name: door
  entity: door
  description: which entrance is meant
  aliases:
  - entry
  - lock name
- name: action
  entity: action
  description: what to do to the lock
  aliases:
  - operation
  - command
- name: code
  entity: code
  description: digits typed on the keypad
  aliases:
  - pin
  - passcode
- name: access
  entity: access
  description: kind of key, such as temporary
  aliases:
  - permission type
  - key level
utterances:
- '[action] the [door]'
- Give [guest] [access] access.
- '[approver] approved a key for [guest].'
- Set the code to [code].
- '[guest] was cleared by [approver].'
- keys issued by [approver]
- '[door] [code]'
- Let [guest] in.
- Did [approver] authorise this?
- Show the entry log.
- '[access] [door] pass'
- Revoke [code].
- '[guest] needs a fob.'
- Which door has a weak battery?
- Just [action] it.
- i cant remember if i did it so [action] the [door] please
- '[approver] says its fine to let [guest] in while were away'
- can you text [guest] that the keypad number is [code] now
- who was it that [approver] handed that [access] key out to
- um does [code] still work on the [door] or has it expired
- '[guest] is waiting outside in the rain and cant get in'
- make up a [access] pass for [guest] on the say so of [approver]
- i got permission from [approver] to [action] the [door] you know
- is there any way to [action] it from my phone at work
- i typed [code] and the thing just beeped at me again
- how many people have [access] rights to the [door] these days
- we should take the key away from [guest] after the move
- nobody gets a key unless [approver] signs off on it first
- change [code] so that its only good for [access] entry
- what do i do if the lock loses power completely
---
type: entity
name: door
values:
- front door
- back door
- side gate
- garage
- shed
- porch
- 2B
- cellar hatch
- patio slider
- bike store
- unit C
- lobby
- french doors
- workshop
- flat nine
- annex
---
type: entity
name: action
values:
- lock
- unlock
- bolt
- unbolt
- open
- secure
- latch
- release
- double lock
- deadlock
- seal
- buzz open
- relock
- shut
- unlatch
- disable
---
type: entity
name: code
values:
- '4821'
- one nine seven three
- '0042'
- double six two one
- '90517'
- five five eight oh
- A7
- '3306'
- two four six eight
- '771204'
- nine one nine one
- C19
- seven oh three
- '1590'
- triple four nine
- eight two zero six
---
type: entity
name: access
values:
- temporary
- permanent
- one time
- limited
- full
- recurring
- unrestricted
- admin
- single use
- supervised
- emergency
- short term
- read only
- revocable
- restricted
- open ended
