type: intent
name: look_up_fact
slots:
  - {name: word, entity: word, description: term to look up, aliases: [term, headword]}
  - {name: other_word, entity: word, description: second term to compare against, aliases: [compared with, contrast term]}
  - {name: info_type, entity: info_type, description: 'what to tell about the word, such as etymology', aliases: [lookup kind, detail]}
  - {name: field, entity: field, description: discipline in which the term is used, aliases: [domain, subject area]}
  - {name: thing, entity: thing, description: what the factual question is about, aliases: [entity, subject]}
  - {name: property, entity: property, description: attribute being asked about, aliases: [characteristic, fact wanted]}
  - {name: figure, entity: figure, description: famous person asked about, aliases: [notable person, who]}
  - {name: reference, entity: reference, description: work to consult, aliases: [source, dictionary]}
utterances:
  - define [word]
  - what does [word] mean in [field]
  - give me the [info_type] of [word]
  - what's the [property] of [thing]
  - who was [figure]
  - difference between [word] and [other_word]
  - '[word] [info_type] [reference]'
  - '[thing] [property]'
  - according to [reference] what is [figure] famous for
  - is [other_word] interchangeable with the word [word]
  - my teacher said [word] and I just nodded, what is that
  - tell me a surprising fact about [thing]
  - what did [figure] contribute to [field]
  - '[field] term [word]'
  - check [reference] for the [info_type]
  - I need the [property] of [thing] for my homework
  - how do you use the word [word]
  - '[figure] biography'
  - does [reference] have an entry on [thing]
  - I only want the [info_type]
  - did [figure] coin the expression [word]
  - and its [property]
  - when would I say [word] rather than [other_word]
  - explain [word] as it's used in the field of [field]
  - settle an argument, um, do we know the exact [property] of [thing]
  - '[word] versus [other_word] [info_type]'
  - is [reference] a reliable reference for [field]
  - where was [figure] born
  - teach me a new word
  - give me a random fact
  - open the dictionary
---
type: entity
name: word
values: [ephemeral, serendipity, ubiquitous, gerrymander, osmosis, quid pro quo, bank, light, schadenfreude, red herring, inertia, laconic, amortize, bite the bullet, set, carbon footprint, hubris, petrichor, due diligence, run, affect, mole]
---
type: entity
name: info_type
values: [definition, meaning, etymology, pronunciation, spelling, plural, synonyms, antonym, origin, past tense, part of speech, example sentence, opposite, abbreviation, syllable count, root]
---
type: entity
name: field
values: [law, medicine, physics, economics, computing, music theory, biology, philosophy, architecture, linguistics, organic chemistry, sailing, accounting, statistics, geology, social psychology]
---
type: entity
name: thing
values: [Mount Kilimanjaro, the Nile, Jupiter, a blue whale, the Great Wall of China, Lake Baikal, the moon, an emperor penguin, the Sahara, the Taj Mahal, a giant sequoia, the Panama Canal, Madagascar, the human brain, Saturn, the Mariana Trench, Angkor Wat, a hummingbird]
---
type: entity
name: property
values: [height, age, length, weight, size, average temperature, surface area, depth, diameter, location, width, mass, scientific name, volume, composition, nickname]
---
type: entity
name: figure
values: [Marie Curie, Nelson Mandela, Ada Lovelace, Confucius, Ibn Battuta, Frida Kahlo, Isaac Newton, Cleopatra, Simón Bolívar, Rabindranath Tagore, Mansa Musa, Joan of Arc, Nikola Tesla, Wangari Maathai, Leonardo da Vinci, Genghis Khan]
---
type: entity
name: reference
values: [Wikipedia, Merriam-Webster, Britannica, the OED, Wiktionary, Collins, Urban Dictionary, Roget's Thesaurus, Cambridge Dictionary, Larousse, World Book, Chambers, Macquarie, Etymonline, Longman, the World Factbook]
