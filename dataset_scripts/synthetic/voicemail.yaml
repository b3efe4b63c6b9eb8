type: intent
name: manage_voicemail
slots:
- name: caller
  entity: common/contact
  description: who left the message
  aliases:
  - sender
  - left by
- name: recipient
  entity: common/contact
  description: who the message is forwarded to
  aliases:
  - forward to
  - receiver
- name: status
  entity: status
  description: state of the message, such as unheard
  aliases:
  - filter
  - message kind
- name: action
  entity: action
  description: what to do with the message
  aliases:
  - command
  - operation
- name: topic
  entity: topic
  description: what the message concerns
  aliases:
  - subject
  - regarding
- name: greeting
  entity: greeting
  description: words callers will hear
  aliases:
  - outgoing message
  - announcement
utterances:
- '[action] the [status] voicemail'
- Anything from [caller]?
- Forward it to [recipient].
- Send [recipient] what [caller] left.
- Set my greeting to [greeting]
- '[status] messages [caller] left'
- Who rang about [topic]?
- '[recipient] should hear this.'
- Is my mailbox full?
- '[caller] left one, pass it to [recipient].'
- '[action] that'
- 'New announcement: [greeting]'
- voicemail regarding [topic]
- Dial my voicemail.
- Count the [status] recordings.
- did [caller] ever ring back and say anything about [topic] at all
- um can you [action] the one that [caller] left me earlier
- pass the [status] message along to [recipient] when you get a chance
- when people cant reach me i want them to hear [greeting]
- i think [recipient] needs a copy of the one about [topic]
- take the message from [caller] and share it with [recipient] please
- could you go through and [action] all the [status] ones for me
- have the machine say [greeting] whenever i dont pick up
- i missed a call from [caller] is there a message or not
- has [recipient] received that recording i forwarded from [caller] yet
- '[greeting] is what the answerphone ought to say from now on'
- somebody was going on about [topic] can you [action] that one
- would you mind sending that on to [recipient] for me
- whats the [status] thing [caller] recorded on my phone then
- why is that little tape icon still showing on my screen
---
type: entity
name: status
values:
- unheard
- new
- saved
- urgent
- oldest
- latest
- deleted
- longest
- flagged
- private
- archived
- half played
- most recent
- garbled
- shortest
- starred
---
type: entity
name: action
values:
- play
- replay
- erase
- delete
- save
- transcribe
- skip
- archive
- keep
- restore
- read out
- get rid of
- flag
- slow down
- download
- summarise
---
type: entity
name: topic
values:
- the invoice
- my test results
- the leaking roof
- a missed delivery
- rent
- the MOT
- school pickup
- whether we still want the sofa
- the job offer
- why the payment bounced
- HR
- the spare keys
- choir practice
- who is feeding the cat
- insurance
- moving the appointment
---
type: entity
name: greeting
values:
- sorry i missed you
- leave your name and number
- im away from my desk
- we are closed for the holidays
- please text me instead
- you know what to do
- back soon so try again later
- all our staff are busy right now
- im driving and will ring you back
- speak after the beep
- this number is no longer checked
- thanks for calling the surgery
- gone fishing so dont wait up
- for emergencies ring the main office
- nobody is home at the moment
- keep it short please
