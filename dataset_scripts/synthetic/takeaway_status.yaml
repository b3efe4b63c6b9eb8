type: intent
name: track_takeaway
slots:
- name: order_id
  entity: order_id
  description: reference of the order
  aliases:
  - ticket
  - order number
- name: courier
  entity: common/person
  description: person bringing the order
  aliases:
  - driver
  - rider
- name: customer
  entity: common/person
  description: person who placed the order
  aliases:
  - ordered by
  - account name
- name: ordered_item
  entity: ordered_item
  description: item that was asked for
  aliases:
  - expected item
  - wanted
- name: received_item
  entity: ordered_item
  description: item that actually arrived
  aliases:
  - delivered item
  - got instead
- name: status
  entity: status
  description: stage of the order, such as dispatched
  aliases:
  - progress
  - state
- name: problem
  entity: problem
  description: what was wrong on arrival
  aliases:
  - complaint
  - issue
utterances:
- Track order [order_id].
- Is it [status]?
- '[courier] is delivering to [customer].'
- I ordered [ordered_item] but got [received_item].
- '[problem] [received_item] delivered'
- Call my driver [courier].
- order placed by [customer]
- '[order_id] [status]'
- Where is my food?
- They sent [received_item] instead of [ordered_item].
- No sign of the [ordered_item].
- It arrived [problem].
- How far has [courier] ridden?
- What is the status of my takeaway?
- '[customer] ordered, [courier] collected.'
- um the app says [status] but ticket [order_id] still isnt here
- can you ask [courier] to ring the bell when dropping it off
- its under the name [customer] could you see if its [status]
- why is there [received_item] in the bag when we never wanted that
- we paid for [ordered_item] and i cant find that anywhere here
- the box [courier] handed me was [problem] so can i get a refund
- '[customer] has been waiting ages for [courier] to bring it round'
- i was given [received_item] though i definitely asked for [ordered_item] earlier
- has number [order_id] been marked as [status] yet or not really
- did they remember the [ordered_item] i added to order [order_id]
- everything in [order_id] turned up [problem] and im not happy about it
- '[customer] put the order in so the receipt went to them'
- '[received_item] is what showed up and it was [problem] as well'
- is it still being brought by [courier] now that its [status]
- how much longer is it going to be were starving
---
type: entity
name: order_id
values:
- A12
- forty seven
- '8831'
- K9
- two one six
- ZX-40
- b fifteen
- '503'
- ninety
- Q
- 77C
- double three eight
- '1094'
- TK2
- sixty one
- m four
---
type: entity
name: ordered_item
values:
- garlic bread
- fries
- lemonade
- spring rolls
- naan
- coleslaw
- onion rings
- brownies
- egg fried rice
- wings
- miso soup
- cola
- dumplings
- halloumi wraps
- gravy
- mango lassi
---
type: entity
name: status
values:
- dispatched
- delayed
- ready
- cancelled
- on its way
- confirmed
- delivered
- picked up
- out for delivery
- pending
- being packed
- accepted
- refunded
- nearly here
- held up
- collected
---
type: entity
name: problem
values:
- cold
- soggy
- squashed
- burnt
- leaking
- lukewarm
- stale
- half eaten
- undercooked
- stone cold
- spilled
- greasy
- unsealed
- melted
- upside down
- smaller than usual
