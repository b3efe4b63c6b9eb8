type: intent
name: donate
slots:
- name: donor
  entity: common/person
  description: person giving the money
  aliases: [giver, contributor]
- name: honoree
  entity: common/person
  description: person the gift is dedicated to
  aliases: [in memory of, tribute name]
- name: amount
  entity: common/money
  description: size of the gift
  aliases: [sum, pledge]
- name: cause
  entity: cause
  description: issue to support, such as literacy
  aliases: [topic, field]
- name: charity
  entity: charity
  description: organisation receiving the gift
  aliases: [nonprofit, beneficiary]
- name: quality
  entity: quality
  description: kind of charity wanted
  aliases: [trait, criterion]
- name: message
  entity: message
  description: dedication to go with the gift
  aliases: [note, tribute text]
utterances: ['Give [amount] to [charity].', 'In memory of [honoree], from [donor]', '[donor] pledged [amount]', '[quality] charities for [cause]', 'Dedicate it to [honoree].', 'Add the message [message]',
  'Is [charity] [quality]?', 'Receipt for the gift by [donor]', '[honoree] tribute fund', '[donor] is giving in honour of [honoree]', 'My cause is [cause].', '[charity] [amount] donation', '"[message]"',
  Show my giving history, Suggest a charity, 'id like to give something towards [cause] to remember [honoree] by', 'um do you know any [quality] groups that work on [cause]', 'how much of my [amount] would
    actually reach [charity] in the end', 'can you write [message] and sign it from [donor] please', 'has anyone thanked [donor] for that generous cheque to [charity]', 'were collecting in honour of [honoree]
    and want somewhere [quality]', 'could the card just say [message] if theres enough space', 'does [charity] do anything about [cause] or am i mixing them up', 'whats the total raised so far on the page
    commemorating [honoree]', 'put [donor] down for [amount] with the words [message] underneath', 'is there a [quality] appeal that could really use [amount]', 'i care a lot about [cause] so where should
    my money go', 'did the contribution from [donor] get listed as celebrating [honoree]', 'how do i stop my regular payments to [charity] for now', can i make a donation without my name being shown]
---
type: entity
name: cause
values: [literacy, clean water, homelessness, MS research, animal rescue, famine relief, mental health, refugees, tree planting, hospice care, the arts, girls education, guide dogs, ocean cleanup, veterans,
  food banks]
---
type: entity
name: charity
values: [Warm Hands Trust, second harvest barn, Paws Ashore, RKF, Books for Every Child, lantern house, One More Meal, Riverkeep Fund, open door mission, Sight Forward, WellSpring Aid, friends of the marsh,
  Tiny Hearts, HOPE UK, safe harbour, The Acorn Appeal]
---
type: entity
name: quality
values: [local, trustworthy, smaller, grassroots, most effective, secular, well run, tax deductible, neediest, independent, above board, transparent, lesser known, volunteer led, global, frugal]
---
type: entity
name: message
values: [we miss you every single day, keep up the wonderful work, thank you for looking after dad, good luck on the big run, with love from all of us, hope this helps a little, instead of birthday presents
    this year, gone but never forgotten, so proud of what you built, for the nurses who stayed late, you would have loved this, every child deserves a chance, happy retirement old friend, paying it forward
    at last, thinking of your whole family, one step at a time]
