type: intent
name: inventions
slots:
- name: inventor
  entity: common/person
  description: who came up with it
  aliases:
  - creator
  - devised by
- name: backer
  entity: common/person
  description: who paid for the work
  aliases:
  - investor
  - funded by
- name: device
  entity: device
  description: the thing invented
  aliases:
  - invention
  - item
- name: purpose
  entity: purpose
  description: what it is meant to do
  aliases:
  - function
  - use
- name: status
  entity: status
  description: state of the patent
  aliases:
  - legal state
  - stage
- name: field
  entity: field
  description: area of technology, such as optics
  aliases:
  - sector
  - category
utterances:
- Who invented the [device]?
- gadgets devised by [inventor]
- '[backer] bankrolled [inventor]'
- '[status] [field] patents'
- whats that contraption they built to [purpose] back in the old days
- Did [inventor] get money from [backer]?
- i read that [backer] paid for the first [device] is that true
- '[device] prototype drawings'
- The status is [status]
- um did [inventor] ever dream up anything that could [purpose]
- projects financed by [backer]
- '[field] [device] history'
- is the claim on the [device] still [status] or can anybody make one
- I need a machine to [purpose]
- '[inventor] designed it and [backer] put up the cash'
- who were the big pioneers in the [field] world before the war
- List [status] applications from inventor [inventor]
- how much did [backer] sink into that workshop in the end
- '[field] breakthroughs'
- Could the early [device] [purpose]?
- so why does nobody give [inventor] credit for thinking of the [device]
- With [backer] as sponsor, what got built?
- how did people [purpose] before anyone had electricity at home
- '[status], last I checked'
- Narrow the field to [field]
- my kid has to do a poster on the [device] where do we start
- brainchild of [inventor]
- surprise me with an invention
- how do you even go about getting a patent these days
- Show the timeline
---
type: entity
name: device
values:
- zip
- safety pin
- steam engine
- ballpoint pen
- LED
- radar
- dishwasher
- spinning jenny
- barcode
- pacemaker
- tin opener
- MRI scanner
- windscreen wiper
- telegraph
- cash register
- hearing aid
---
type: entity
name: purpose
values:
- keep milk cold without power
- lift water uphill
- count coins
- wake a heavy sleeper
- stop trains from colliding
- dry clothes
- see through fog
- sort letters by size
- cut glass
- warn miners about gas
- float
- peel fruit
- send pictures down a wire
- measure wind
- fold paper
- help blind people read
---
type: entity
name: status
values:
- pending
- expired
- granted
- lapsed
- disputed
- rejected
- withdrawn
- in force
- abandoned
- under review
- revoked
- filed
- renewed
- up in the air
- approved
- provisional
---
type: entity
name: field
values:
- optics
- farming
- medical
- textile
- IT
- mining
- naval
- household
- printing
- radio
- clean energy
- railway
- dental
- RF
- chemical
- civil engineering
