type: intent
name: guest_request
slots:
- name: old_room
  entity: old_room
  description: room the guest is leaving
  aliases: [current room, vacated room]
- name: new_room
  entity: old_room
  description: room the guest moves into
  aliases: [target room, reassigned room]
- name: guest
  entity: common/person
  description: name on the booking
  aliases: [occupant, visitor]
- name: item
  entity: item
  description: thing to bring up, such as towels
  aliases: [supply, amenity]
- name: quality
  entity: quality
  description: what the room should be like
  aliases: [preference, feature]
- name: problem
  entity: problem
  description: what is wrong with the room
  aliases: [issue, fault]
utterances: ['Move [guest] from [old_room] to [new_room].', '[quality] room please', '[new_room] instead of [old_room]', 'Send up [item].', 'Hello, [problem].', '[guest] is vacating [old_room]', 'Upgrade
    them to [new_room]', 'Extra [item] for [guest]', 'Anything [quality]? Sadly [problem].', 'Old room: [old_room]', 'Is [new_room] ready to move into?', 'Check in [guest]', '[item]', 'When is checkout?',
  A guest has a problem, 'hi sorry to bother you but [problem] could someone come up', 'is there any chance of a [quality] room than [old_room]', 'were being switched to [new_room] so can the [item] go
    there', 'um could housekeeping drop off some [item] under the name [guest]', 'we want out of [old_room] because [problem] what can you do', 'would the porter carry our bags into [new_room] from [old_room]',
  'do you charge more for a [quality] suite at this hotel', 'its [guest] here and im afraid [problem] yet again', 'i left my charger behind when we gave up [old_room]', 'who do i ask about getting a few
    more [item]', 'they said [new_room] will be ours is it really [quality]', 'has [guest] picked up the keys for the move to [new_room]', 'my wife would like somewhere [quality] and maybe some [item] too',
  'can i get something off the bill seeing as [problem]', could we leave our luggage at the front desk for a bit]
---
type: entity
name: old_room
values: ['204', twelve, 3B, four oh six, '1108', nineteen, G2, two fifteen, '77', five ten, PH1, eight, '621', thirty three, 9A, one eleven]
---
type: entity
name: item
values: [towels, pillows, coat hangers, slippers, ice, blankets, tea bags, ear plugs, bathrobes, plug adapters, shampoo, wine glasses, sheets, soap, bottled water, shower caps]
---
type: entity
name: quality
values: [quieter, bigger, warmer, brighter, step free, higher, cheapest, cosy, airy, out of the way, nicest, smoke free, darker, sea facing, adjoining, less stuffy]
---
type: entity
name: problem
values: [the shower only runs cold, the window wont shut, next door are having a party, it smells of paint, the key card stopped working, the safe is jammed, there are ants by the sink, the lift rattles
    all night, nobody made the bed, the radiator leaks, the lamp keeps flickering, the toilet is blocked, there is no signal, the mattress sags badly, the curtains fell down, the fridge hums loudly]
