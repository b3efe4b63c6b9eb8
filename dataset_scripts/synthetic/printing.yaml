type: intent
name: print_document
slots:
- name: first_page
  entity: first_page
  description: page where printing starts
  aliases:
  - start page
  - range from
- name: last_page
  entity: first_page
  description: page where printing stops
  aliases:
  - end page
  - range to
- name: document
  entity: document
  description: what is being printed
  aliases:
  - file
  - item
- name: size
  entity: size
  description: paper format, such as A4
  aliases:
  - paper
  - sheet format
- name: finish
  entity: finish
  description: how the output should look
  aliases:
  - style
  - print option
- name: copies
  entity: common/count
  description: how many to print
  aliases:
  - qty
  - print count
utterances:
- Print the [document].
- '[copies] [finish] [size] copies'
- Pages [first_page] to [last_page].
- Stop at page [last_page].
- Begin on page [first_page].
- '[size] [document]'
- Up to [last_page], starting from [first_page].
- Can it do [finish]?
- Clear the queue.
- I need [copies] of the [document].
- Load [size] paper.
- '[first_page] onwards, [finish]'
- What size does the tray take?
- Nothing past [last_page].
- '[finish] [document] printout'
- could you run off [copies] copies of the [document] before i leave
- it jammed so pick up again from page [first_page] would you
- i only need it as far as page [last_page] to be honest
- um have we got any [size] left in the stationery cupboard
- do [first_page] through [last_page] of the [document] and make it [finish]
- how much toner would [copies] [finish] sets use up roughly then
- end on [last_page] and kick off at [first_page] if that makes sense
- will the [document] still be readable if its shrunk to [size]
- page [first_page] is where i want the printer to start please
- page [last_page] should be the final one that comes out
- my boss wants [finish] [size] handouts for everyone in the room
- did the [document] ever come out or is it still queued
- there are [copies] of us so print that many on [size]
- keep going until [last_page] and have them all [finish] please
- why does the printer say its offline when it isnt
---
type: entity
name: first_page
values:
- one
- two
- '3'
- five
- '12'
- iv
- nine
- twenty
- '41'
- sixteen
- ix
- thirty two
- '108'
- seven
- fifty
- eleven
---
type: entity
name: document
values:
- lease
- CV
- tax return
- essay
- seating plan
- report.pdf
- sheet music
- W2
- newsletter
- knitting pattern
- thesis
- minutes
- risk assessment
- manual
- slide deck
- letter to the council
---
type: entity
name: size
values:
- A4
- A3
- a five
- legal
- tabloid
- B5
- DL
- six by four
- foolscap
- a four
- 8x10
- executive
- C5
- ledger
- half letter
- A0
---
type: entity
name: finish
values:
- glossy
- matte
- stapled
- double sided
- collated
- borderless
- greyscale
- laminated
- folded
- hole punched
- bound
- cheapest
- sharpest
- back to back
- landscape
- darker
