type: intent
name: rent_storage
slots:
- name: size
  entity: size
  description: how big the unit is
  aliases: [dimensions, capacity]
- name: contents
  entity: contents
  description: what will be stored
  aliases: [goods, items]
- name: feature
  entity: feature
  description: what the unit must be
  aliases: [requirement, quality]
- name: old_unit
  entity: old_unit
  description: unit being given up
  aliases: [current unit, from]
- name: new_unit
  entity: old_unit
  description: unit being taken on
  aliases: [next unit, to]
utterances: ['[size] [feature] unit', 'Move from [old_unit] to [new_unit].', 'can i take [new_unit] and give up [old_unit] at the same time',
  'I''m vacating [old_unit].', 'would a [size] locker be big enough for my [contents] do you think', 'Reserve unit [new_unit].', '[feature] [contents]
    storage', 'ive cleared the [contents] out of [old_unit] so wheres my deposit', 'Is it [feature]?', 'when do i get the keys for moving into
    [new_unit] then', 'The size should be [size].', 'Insure my [contents].', 'im worried about my [contents] so it has to be [feature]', '[old_unit]
    is empty now', '[new_unit] is the one I''m taking', 'um whats the rent on a [size] one thats also [feature]', 'Stop billing me for [old_unit].',
  'Can I keep my [contents] there?', 'before i sign for [new_unit] could you check that its [feature]', '[size] container quote', 'ive outgrown
    [old_unit] and need a [size] space instead', 'Shift the [contents] into [new_unit].', '[size] please', 'do you lend trolleys because ive got
    to shift my [contents]', 'Only [feature] lockups.', 'Swap [old_unit] for [new_unit].', 'Downsize me to [size].', i forgot the gate code, 'What
    size do people usually get?', do you sell padlocks]
---
type: entity
name: size
values: [5x5, ten by ten, S, M, XL, fifty square foot, small, large, 100 sq ft, walk in, garage sized, 10x20, medium, six cubic metre, tiny, double]
---
type: entity
name: contents
values: [furniture, books, motorbike, piano, tax records, wine, tools, winter tyres, paintings, shop stock, canoe, vinyl collection, camping gear,
  sofa, toys, drum kit]
---
type: entity
name: feature
values: [dry, heated, alarmed, climate controlled, drive up, secure, ventilated, ground floor, insulated, lit, rodent proof, guarded, indoor,
  cheaper, gated, shelved]
---
type: entity
name: old_unit
values: [A4, B, twelve, C19, d, forty one, '207', F, g six, ninety, K2, '8', H, sixteen, Z3, three oh five]
