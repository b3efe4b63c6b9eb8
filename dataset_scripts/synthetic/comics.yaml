type: intent
name: find_comic
slots:
  - {name: series, entity: series, description: title of the comic, aliases: [comic name, run]}
  - {name: character, entity: hero, description: main character of interest, aliases: [hero, protagonist]}
  - {name: foe, entity: hero, description: character they fight, aliases: [enemy, adversary]}
  - {name: publisher, entity: publisher, description: company that prints it, aliases: [imprint, label]}
  - {name: illustrator, entity: illustrator, description: who drew it, aliases: [artist, penciller]}
  - {name: edition, entity: edition, description: how it is bound or released, aliases: [format, printing]}
  - {name: condition, entity: condition, description: state of a collectible copy, aliases: [grade, wear]}
  - {name: issue, entity: common/number, description: issue or volume number, aliases: [number, vol]}
utterances:
  - "[series] issue [issue]"
  - where do i start with [character]
  - when does [character] fight [foe]
  - the one where [foe] gets flattened by [character]
  - did [illustrator] ever draw [character]
  - "[series] [edition] [condition]"
  - what's new from [publisher]
  - who's the illustrator on [series]
  - how much is [series] number [issue] worth if it's [condition]
  - i adore the inking of [illustrator]
  - is there any [edition] version of [series]
  - which publisher owns [character]
  - "[publisher] [edition] sale"
  - add [series] to my pull list
  - in which issue does [character] first appear
  - my copy's [condition], should i sell
  - so who beats [foe] in the end
  - "[illustrator] [character] sketches"
  - i'm missing volume [issue] of [series]
  - anything [illustrator] did for [publisher]
  - the condition must be [condition]
  - reading order for the big [publisher] crossover
  - "[edition], if it's in stock"
  - has [series] been cancelled or is it on hiatus
  - "[condition] [publisher] back issues"
  - origin story of [character]
  - what does the [edition] edition collect
  - no spoilers for the last panel
  - which character has the best costume
  - how should i store my collection
  - "[publisher] [character] miniseries"
  - hunting for the [series] [edition]
  - "[series] [issue] preorder"
  - appraise my [condition] [character] comic
  - "[character] [foe] showdown"
---
type: entity
name: series
values: [Saga, One Piece, The Sandman, Watchmen, Calvin and Hobbes, Fullmetal Alchemist, Love and Rockets, monstress, Y The Last Man, Bone, Persepolis, Paper Girls, Attack on Titan, "2000 AD", Uncanny X-Men, Lumberjanes]
---
type: entity
name: hero
values: [Batman, Spider-Man, Wonder Woman, Hellboy, Storm, Doctor Doom, luffy, Ms. Marvel, Judge Dredd, Tintin, Harley Quinn, Black Panther, Swamp Thing, Magneto, the Joker, Squirrel Girl]
---
type: entity
name: publisher
values: [Marvel, DC, Image, Dark Horse, Viz, fantagraphics, Boom Studios, IDW, Drawn and Quarterly, Kodansha, Vertigo, Oni Press, Shueisha, Valiant, First Second, Rebellion]
---
type: entity
name: illustrator
values: [Jack Kirby, Fiona Staples, Moebius, Jim Lee, junji ito, Alex Ross, Rumiko Takahashi, Mike Mignola, Sana Takeda, Frank Quitely, Ditko, Jillian Tamaki, George Perez, Osamu Tezuka, Todd McFarlane, Herge]
---
type: entity
name: edition
values: [trade paperback, omnibus, single issue, variant cover, deluxe hardcover, first printing, box set, digital, facsimile, compendium, annual, tankobon, newsstand, signed, reprint, digest]
---
type: entity
name: condition
values: [near mint, mint, very fine, CGC 9.8, well read, slabbed, fair, like new, water damaged, ungraded, sealed, dog eared, "VF/NM", restored, poor, bagged and boarded]
