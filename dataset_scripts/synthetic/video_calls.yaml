type: intent
name: manage_call
slots:
- name: host
  entity: common/person
  description: person running the call
  aliases:
  - organiser
  - chair
- name: invitee
  entity: common/person
  description: person to add to the call
  aliases:
  - participant
  - attendee
- name: app
  entity: app
  description: calling service to use
  aliases:
  - platform
  - software
- name: background
  entity: background
  description: look of the backdrop
  aliases:
  - backdrop style
  - scene
- name: action
  entity: action
  description: in-call operation, such as mute
  aliases:
  - control
  - command
- name: title
  entity: title
  description: name of the meeting
  aliases:
  - subject
  - call name
utterances:
- Add [invitee] to [title].
- Join the call hosted by [host].
- '[background] background'
- '[app] [title] link'
- '[host] is hosting, invite [invitee].'
- Dial in [invitee] on [app].
- '[action] everyone'
- Is [host] chairing?
- Hang up.
- Invite [invitee] to the room [host] runs.
- Use a [background] backdrop in [app].
- How do I [action] a participant?
- Make [host] the organiser.
- Is my camera working?
- '[invitee] needs an invite.'
- um can you get me into the [app] thing [host] is running
- my room is a tip so give me a [background] background
- we forgot [invitee] can somebody pull them into the call please
- is there a way to [action] whoever keeps talking during [title]
- '[host] set it up but never sent [invitee] the link i think'
- are we doing [title] over [app] or has that changed again
- could you [action] the speaker and make my scenery look [background]
- im in the lobby waiting for [host] to start the meeting
- would it be ok if [invitee] joined us as a guest
- does [app] let you [action] people when youre on a tablet
- bring [invitee] along to that session led by [host] will you
- who takes over if [host] cant lead [title] this week
- i want something [background] behind me for [title] if possible
- patch [invitee] through and then [action] the rest of them
- why does my face keep freezing every time i talk
---
type: entity
name: app
values:
- zoom
- Teams
- facetime
- Google Meet
- skype
- Webex
- jitsi
- whatsapp
- Signal
- discord
- Slack
- whereby
- GoTo Meeting
- viber
- telegram
- Messenger
---
type: entity
name: background
values:
- blurred
- plain
- tropical
- tidiest
- darker
- professional
- festive
- snowy
- neutral
- starry
- cosy
- black and white
- sillier
- leafy
- out of focus
- minimal
---
type: entity
name: action
values:
- mute
- unmute
- pin
- unpin
- spotlight
- hide
- remove
- admit
- record
- kick out
- silence
- enlarge
- caption
- reconnect
- highlight
- block
---
type: entity
name: title
values:
- standup
- Q3 review
- book club
- one to one
- sprint planning
- AGM
- family catch up
- piano lesson
- all hands
- design crit
- UX sync
- onboarding
- what went wrong with the launch
- retro
- pub quiz
- thesis check in
