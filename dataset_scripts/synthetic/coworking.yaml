type: intent
name: book_workspace
slots:
- name: space
  entity: space
  description: kind of workspace wanted
  aliases: [type, room]
- name: vibe
  entity: vibe
  description: how the place should feel
  aliases: [atmosphere, quality]
- name: zone
  entity: zone
  description: code of the building section
  aliases: [wing, area]
- name: purpose
  entity: purpose
  description: why the space is needed
  aliases: [reason, use]
- name: host
  entity: common/person
  description: member receiving the visit
  aliases: [member, inviter]
- name: visitor
  entity: common/person
  description: person coming to visit
  aliases: [guest, invitee]
utterances: ['[vibe] [space]', 'zone [zone] [space]', '[visitor] is here to see [host]', '[host] is expecting [visitor].', 'i need somewhere [vibe]
    where i can [purpose] if you have anything', 'Print a guest badge for [visitor].', 'hi i was invited by [host] and told to go to zone [zone]',
  'Is wing [zone] [vibe]?', 'Reserve the [space] so I can [purpose].', 'could reception let [visitor] in and point them to the [space]', 'Hosted
    by [host].', 'would it be alright to [purpose] over in section [zone]', '[space] rates', 'Purpose: [purpose]', 'can you tell [host] that their
    guest is waiting by the [space]', 'Move me to zone [zone].', 'Has [visitor] signed in?', 'um have you got a [vibe] [space] going spare at
    all', 'We plan to [purpose].', '[visitor] will be dropping by to help me [purpose]', 'Anything [vibe] will do.', 'my fob wont open block [zone]
    and my [space] is in there', 'I''m a guest of [host].', '[vibe] coworking memberships', 'whats the best space to rent if i want to [purpose]',
  'Release my [space].', '[host] has [visitor] visiting in zone [zone]', whats the wifi password, 'Can a visitor use the printer?', pause my membership]
---
type: entity
name: space
values: [hot desk, private office, phone booth, boardroom, standing desk, studio, pod, meeting room, window seat, workbench, fixed desk, podcast
    suite, cubicle, loft, training room, nook]
---
type: entity
name: vibe
values: [quiet, bright, airy, sociable, cheaper, silent, cosy, buzzy, laid back, smart, roomier, warmer, modern, low key, sunny, tidy]
---
type: entity
name: zone
values: [A, B, c, 2F, G, LG, M, d four, E1, seven, N, 3b, two, K9, x, twelve]
---
type: entity
name: purpose
values: [rehearse a pitch for investors, interview a few candidates, finish writing my thesis, take calls without being overheard, get away from
    the builders, record a product demo, go through the accounts, plan our next launch, teach a small class, sign some contracts in person, catch
    up on email, onboard our new intern, sketch out some ideas, run a design workshop, mark a pile of essays, meet a tight deadline]
