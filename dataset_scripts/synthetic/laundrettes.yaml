type: intent
name: do_laundry
slots:
- name: item
  entity: item
  description: what needs to be washed
  aliases: [garment, load]
- name: cycle
  entity: cycle
  description: wash programme to run
  aliases: [setting, mode]
- name: machine
  entity: machine
  description: label on the washer
  aliases: [unit, washer id]
- name: action
  entity: action
  description: what staff should do afterwards
  aliases: [finish, task]
- name: drop_off
  entity: common/date
  description: day the laundry is handed in
  aliases: [bring date, arrival]
- name: pickup
  entity: common/date
  description: day the laundry is collected
  aliases: [ready by, collection]
utterances: ['[action] my [item]', '[cycle] [item] wash', 'if i bring the [item] on [drop_off] can i have everything back by [pickup]', 'ill collect
    on [pickup] what i leave with you on [drop_off]', 'Start machine [machine].', 'washer [machine] [cycle] cycle', 'um i think i left my [item]
    in machine [machine] has anyone looked', 'Can you [action] everything by [pickup]?', 'Dropping off on [drop_off].', '[pickup] is when I need
    it back.', 'is the [cycle] programme going to be alright for my [item] or not', 'i handed a sack in on [drop_off] and forgot to ask you to
    [action] it', 'Number [machine] ate my coins!', '[item] laundrette prices', 'how much more would it be if you [action] the [item] as well',
  'Set the cycle to [cycle].', '[drop_off] suits me for bringing it round', 'could you hang on to my [item] until [pickup] as im away', 'Is [machine]
    free yet?', 'Wash on [cycle], then [action].', 'why does machine [machine] keep stopping halfway through the [cycle] wash', 'Collection on
    [pickup], please.', 'no need to [action] anything just run it on [cycle] thanks', 'Expect my [item] at your counter on [drop_off].', 'just
    the [item]', 'i cant fetch it before [pickup] so theres no rush to [action] it', 'Put the [item] in [machine] on [cycle].', do you sell detergent,
  'Is there a change machine?', when is the last wash]
---
type: entity
name: item
values: [duvet, towels, jeans, silk blouse, curtains, gym kit, sleeping bag, wool coat, bed sheets, socks, overalls, bath mat, sari, baby clothes,
  tablecloth, shirts]
---
type: entity
name: cycle
values: [delicate, eco, hot, cold, quick, heavy duty, rinse only, gentle, boil, easy care, extra spin, warm, synthetics, prewash, permanent press,
  normal]
---
type: entity
name: machine
values: [A, B, C2, four, twelve, W7, d, nine, '11', F, b three, six, XL2, one, G, '22']
---
type: entity
name: action
values: [fold, iron, starch, hang, steam, press, air dry, tumble dry, bag, mend, sort, wrap, label, brush, roll up, deodorise]
