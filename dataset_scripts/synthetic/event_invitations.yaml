type: intent
name: send_invitation
slots:
- name: host
  entity: common/person
  description: who is throwing the event
  aliases:
  - organiser
  - invited by
- name: guest
  entity: common/contact
  description: who receives the invitation
  aliases:
  - invitee
  - send to
- name: honoree
  entity: common/person
  description: who the event celebrates
  aliases:
  - guest of honour
  - celebrant
- name: occasion
  entity: occasion
  description: kind of event
  aliases:
  - event type
  - celebration
- name: tone
  entity: tone
  description: feel of the card, such as playful
  aliases:
  - style
  - design mood
- name: reply
  entity: reply
  description: answer to an invitation
  aliases:
  - rsvp status
  - response
- name: note
  entity: note
  description: words added to the invitation
  aliases:
  - message
  - card text
utterances:
- Invite [guest] to the [occasion].
- '[tone] [occasion] invitation'
- '[host] is hosting for [honoree].'
- RSVP [reply].
- Add the line [note]
- A party in honour of [honoree].
- '[host] invited [guest].'
- Who has replied?
- '[guest] was invited by [host].'
- Mark [guest] as [reply].
- events thrown by [host]
- We are celebrating [honoree].
- Make it [tone].
- Show the guest list.
- Write [note] underneath.
- can you send [guest] a [tone] card saying [note] for me
- '[host] asked me to the [occasion] so put me down as [reply]'
- were throwing a surprise for [honoree] and [guest] should come too
- um how many people have answered [reply] for the [occasion] so far
- its a [occasion] for [honoree] put on by [host] i believe
- at the bottom of the invite could it say [note] please
- did [guest] ever open that invitation or should i resend it
- i want a [tone] design because [honoree] is the one were toasting
- has the invite from [host] come through yet do you know
- '[note] is what i want printed on the [occasion] cards'
- change my answer to [reply] for the thing [host] is organising
- '[honoree] is the guest of honour so dont spoil the surprise'
- we forgot to ask [guest] can you get one out quickly
- have you got any [tone] templates that would suit a [occasion]
- when is it too late to send the invitations out
---
type: entity
name: occasion
values:
- birthday party
- wedding
- baby shower
- BBQ
- housewarming
- retirement do
- christening
- graduation
- bar mitzvah
- farewell
- picnic
- reunion
- fortieth
- engagement party
- gala
- potluck
---
type: entity
name: tone
values:
- playful
- formal
- elegant
- funny
- simple
- warmer
- classy
- retro
- cute
- understated
- over the top
- floral
- bolder
- heartfelt
- rustic
- tongue in cheek
---
type: entity
name: reply
values:
- 'yes'
- 'no'
- maybe
- attending
- declined
- going
- not coming
- tentative
- accepted
- undecided
- Y
- N
- count me in
- regrets
- confirmed
- TBC
---
type: entity
name: note
values:
- bring a bottle and a chair
- no gifts just your company
- keep it a secret
- children are very welcome
- parking is behind the hall
- wear something you can dance in
- let us know about any allergies
- we would love to see you there
- it goes ahead rain or shine
- please dont be late
- feel free to bring a friend
- use the side entrance
- theres a pool so pack a towel
- come hungry and stay late
- we have spare beds if needed
- dress warmly as we will be outside
