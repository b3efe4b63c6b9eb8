type: intent
name: ask_science
slots:
  - {name: concept, entity: concept, description: idea to be explained, aliases: [term, principle]}
  - {name: substance, entity: substance, description: element or material, aliases: [material, chemical]}
  - {name: property, entity: property, description: "measurable trait, such as density", aliases: [attribute, quantity]}
  - {name: phenomenon, entity: phenomenon, description: everyday puzzle the user wonders about, aliases: [observation, question]}
  - {name: field, entity: field, description: branch of science, aliases: [discipline, subject]}
  - {name: scientist, entity: scientist, description: researcher being asked about, aliases: [discoverer, researcher name]}
  - {name: level, entity: level, description: who the answer is pitched at, aliases: [audience, depth]}
utterances:
  - how come [phenomenon]
  - what's the [property] of [substance]
  - explain [concept] for [level]
  - "[substance] [property]"
  - what did [scientist] contribute to [field]
  - is [concept] the reason [phenomenon]
  - my kid asked why [phenomenon] and i had no idea
  - which field studies [concept]
  - did [scientist] discover [concept]
  - "[field] [concept] definition"
  - is [substance] toxic
  - how would you measure [property] in a lab
  - "[phenomenon], what's the science there"
  - a simple experiment with [substance] for [level]
  - i never understood the concept of [concept]
  - pitch it at the level of [level]
  - which substance has the highest [property]
  - unsolved problems in [field]
  - which scientist first isolated [substance]
  - okay dumb question but why is it that [phenomenon]
  - "[scientist] [concept] paper"
  - does pressure affect [property]
  - revision notes on [field] aimed at [level]
  - give me an analogy for [concept]
  - what happens if you heat [substance]
  - was [scientist] ever proved wrong
  - "[substance] [property] table for my [field] homework"
  - what's the difference between a theory and a law
  - has that been peer reviewed
  - say it again without the equations
  - look up [substance] [property] for me
  - "[scientist] [field] breakthroughs"
  - "[concept] [field] flashcards"
  - i forgot the [scientist] [concept] argument
  - "[substance] [property] units"
---
type: entity
name: concept
values: [photosynthesis, entropy, natural selection, quantum entanglement, osmosis, plate tectonics, inertia, the greenhouse effect, radioactive decay, surface tension, mitosis, special relativity, herd immunity, covalent bonding, the doppler effect, buoyancy]
---
type: entity
name: substance
values: [water, copper, helium, table salt, liquid nitrogen, mercury, carbon dioxide, graphite, ethanol, sulfuric acid, gold, glass, baking soda, uranium 235, stainless steel, oxygen]
---
type: entity
name: property
values: [density, boiling point, melting point, molar mass, conductivity, half life, pH, specific heat, viscosity, refractive index, hardness, chemical formula, solubility, tensile strength, freezing point, vapour pressure]
---
type: entity
name: phenomenon
values: [the sky turns red in the evening, ice floats instead of sinking, onions make you cry, my hair stands up after i rub a balloon, bread goes stale, metal feels colder than wood, we see lightning before we hear it, leaves change colour in autumn, soap gets grease off plates, your ears pop in a tunnel, a spinning top stays upright, cut apples go brown, the shower curtain blows inwards, yawns are contagious, fizzy drinks go flat overnight, magnets stick to the fridge]
---
type: entity
name: field
values: [physics, organic chemistry, biology, geology, genetics, thermodynamics, neuroscience, ecology, optics, fluid dynamics, microbiology, meteorology, chemistry, materials science, immunology, marine biology]
---
type: entity
name: scientist
values: [Marie Curie, Newton, Darwin, Rosalind Franklin, einstein, Faraday, Mendeleev, Lise Meitner, Richard Feynman, Tu Youyou, Pasteur, Niels Bohr, Barbara McClintock, C. V. Raman, Archimedes, Chien-Shiung Wu]
---
type: entity
name: level
values: [a five year old, beginners, high schoolers, an undergrad, a total layman, experts, fifth graders, a curious adult, my grandma, a phd student, kids, non scientists, GCSE students, a first year, dummies, an engineer]
