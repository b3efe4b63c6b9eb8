type: intent
name: buy_mattress
slots:
- name: firmness
  entity: firmness
  description: how the mattress feels
  aliases: [feel, comfort level]
- name: size
  entity: size
  description: bed size to fit
  aliases: [dimensions, format]
- name: material
  entity: material
  description: what is inside the mattress
  aliases: [filling, construction]
- name: problem
  entity: problem
  description: sleep trouble to be solved
  aliases: [complaint, reason]
- name: min_price
  entity: common/money
  description: least the shopper will spend
  aliases: [price floor, at least]
- name: max_price
  entity: common/money
  description: most the shopper will spend
  aliases: [budget, price cap]
utterances: ['[firmness] [size] [material] mattress', 'between [min_price] and [max_price]', 'no more than [max_price] but i wouldnt trust anything
    below [min_price]', '[size] under [max_price]', 'Start the range at [min_price].', 'the thing is [problem] so would [material] be any better',
  'Something [firmness].', 'have you got anything [firmness] in a [size] that i could lie on', 'I''m returning it because [problem].', '[max_price]
    tops', 'Is [material] worth it?', 'id expect to pay at least [min_price] for a decent [material] one', 'The size is [size].', '[problem],
    what do you suggest?', 'um i can stretch to [max_price] if its really [firmness]', '[material] topper', '[min_price] and up', 'does the warranty
    cover it if [problem] after only buying it recently', 'Firmness: [firmness]', 'will a [size] go up a narrow staircase if its [material]',
  'My budget is [max_price].', 'Premium models over [min_price].', 'should i go for a [firmness] bed seeing as [problem]', '[size] [material]
    sale', 'Exchange it for a [firmness] one.', 'ever since we bought the [size] [problem] and im fed up', 'Made of [material], please.', do you
    take the old mattress away, 'How long is the trial?', what size is most popular]
---
type: entity
name: firmness
values: [firm, soft, medium, plush, firmer, softer, extra firm, bouncy, supportive, rock hard, squishy, cloud like, springy, medium soft, yielding,
  hardest]
---
type: entity
name: size
values: [king, queen, single, double, twin XL, super king, cot, small double, Q, K, four foot six, 140x200, full, cal king, emperor, three foot]
---
type: entity
name: material
values: [latex, memory foam, pocket sprung, hybrid, wool, gel, horsehair, coir, bamboo, open coil, cotton, air, PU, cashmere, buckwheat, graphite
    foam]
---
type: entity
name: problem
values: [i wake up with a stiff back, we roll into the middle, i overheat every night, my arm goes numb, my partner tosses and turns, the springs
    poke through, my feet hang off the end, dust makes me sneeze, it creaks when i move, my hips ache by dawn, the edge has collapsed, i sink
    in too far, it smells of chemicals, there is a huge dip, i cannot get comfortable, it slides off the frame]
