type: intent
name: find_artwork
slots:
  - {name: museum, entity: museum, description: gallery or museum to visit, aliases: [gallery, institution]}
  - {name: creator, entity: creator, description: who made the piece, aliases: [artist, painter]}
  - {name: artwork, entity: artwork, description: title of a single piece, aliases: [piece, work name]}
  - {name: movement, entity: movement, description: school or period of art, aliases: [art period, school]}
  - {name: medium, entity: medium, description: "form of the works, such as etchings", aliases: [art form, technique]}
  - {name: depiction, entity: depiction, description: what the picture shows, aliases: [scene, image content]}
  - {name: day, entity: common/day, description: day of the visit, aliases: [visit date, going on]}
utterances:
  - where does [artwork] hang
  - "[creator] [medium]"
  - what's that painting of [depiction]
  - is [museum] open [day]
  - any [movement] [medium] at [museum]
  - who painted [artwork]
  - you know the one, it shows [depiction], maybe by [creator]
  - was [creator] considered [movement]
  - which museum owns the most [creator]
  - "[museum] [movement] wing"
  - i'd love to look at [medium] [day]
  - what medium did [creator] prefer
  - is [artwork] on loan or back at [museum]
  - tell me the symbolism behind [artwork]
  - "[depiction] with a gold frame around it"
  - curator talks on [movement] art
  - does the gift shop sell a poster of [artwork]
  - "[creator] retrospective [day]"
  - search the collection for [medium] showing [depiction]
  - what movement does [artwork] belong to
  - can i sketch inside [museum]
  - um i don't really get [movement] stuff
  - which floor has the [creator] [medium]
  - how do conservators clean [medium]
  - i need a timed entry for [museum] [day]
  - did [creator] ever do [depiction]
  - "[movement] [medium] exhibition"
  - is there a cloakroom
  - who's the creator of this one
  - how much is an annual membership
  - "[creator] [artwork] analysis"
  - are the [museum] [medium] on display
  - i'm studying [movement] [medium] this term
---
type: entity
name: museum
values: [the Louvre, Tate Modern, MoMA, Rijksmuseum, the Prado, uffizi, Musee d'Orsay, the Met, National Portrait Gallery, Guggenheim Bilbao, the Hermitage, Art Institute of Chicago, "V&A", Zeitz MOCAA, the Getty, Mori Art Museum]
---
type: entity
name: creator
values: [Monet, Frida Kahlo, Rembrandt, Hokusai, van gogh, Georgia O'Keeffe, Yayoi Kusama, Caravaggio, Basquiat, Barbara Hepworth, klimt, El Anatsui, Artemisia Gentileschi, Rodin, Hilma af Klint, Leonardo da Vinci]
---
type: entity
name: artwork
values: [The Night Watch, Guernica, Girl with a Pearl Earring, Starry Night, mona lisa, The Kiss, Las Meninas, Nighthawks, The Birth of Venus, American Gothic, the great wave, The Thinker, Ophelia, Whistler's Mother, The Hay Wain, Liberty Leading the People]
---
type: entity
name: movement
values: [impressionist, baroque, cubist, art nouveau, surrealist, Renaissance, pop art, Bauhaus, pre-raphaelite, minimalist, Dutch Golden Age, dada, abstract expressionist, rococo, Byzantine, contemporary]
---
type: entity
name: medium
values: [oil paintings, etchings, bronzes, watercolours, ceramics, tapestries, woodblock prints, charcoal drawings, video installations, mosaics, marble sculptures, collages, frescoes, stained glass, lithographs, pastels]
---
type: entity
name: depiction
values: [a woman reading a letter by a window, melting clocks on an empty beach, hunters trudging home through the snow, a man with an apple in front of his face, ballet dancers tying their shoes, a ship being towed at sunset, people picnicking beside a river, a bowl of rotting fruit, two sisters holding hands under a stormy sky, horses, a skull next to a candle, farm workers resting in a field, a tiger in a jungle storm, sunflowers, a crowded market square in winter, an old man playing the guitar]
