type: intent
name: find_audiobook
slots:
  - {name: book, entity: book, description: the audiobook to hear, aliases: [title, recording name]}
  - {name: narrator, entity: voice, description: person who reads it aloud, aliases: [read by, voice artist]}
  - {name: writer, entity: voice, description: person who wrote the text, aliases: [author, penned by]}
  - {name: category, entity: category, description: shelf it is listed under, aliases: [genre, section]}
  - {name: delivery, entity: delivery, description: "how the reading sounds, such as soothing", aliases: [voice style, tone]}
  - {name: speed, entity: speed, description: playback rate, aliases: [pace, tempo]}
  - {name: chapter, entity: common/number, description: chapter number to go to, aliases: [part no, track]}
  - {name: length, entity: common/duration, description: how long the listening lasts, aliases: [running time, listen for]}
utterances:
  - put on [book] read by [narrator]
  - "[book] chapter [chapter]"
  - anything [writer] wrote that [narrator] performs
  - has [narrator] recorded something by [writer]
  - i want some [category] with a voice that's [delivery]
  - who is the narrator of [book]
  - set the speed to [speed]
  - "[delivery] [category] audiobooks"
  - uh skip ahead to chapter [chapter] would you
  - got any [category] under [length] for my commute
  - resume [book] at [speed] speed
  - "[narrator] [category] narration"
  - how many chapters are left in [book]
  - spend my credit on the latest from author [writer]
  - the reader should sound [delivery]
  - keep reading for [length] and then fade out
  - is the [narrator] [book] abridged
  - browse the [category] category
  - let me hear a sample of [narrator] doing [book]
  - "[speed] is fine for playback"
  - i doze off best to someone [delivery]
  - download [book] before we lose signal
  - bestselling [category] written by [writer]
  - bookmark chapter [chapter] of [book]
  - would you call [narrator] [delivery]
  - "[writer] wrote it, no clue who reads it"
  - give me [length] of [delivery] [category] while i iron
  - where did i leave off
  - this narrator keeps mispronouncing things
  - how do i share a book with my household
  - "[writer] [book] unabridged"
  - stream some [delivery] [category] for the drive
  - "[book] [speed] speed"
  - find the [narrator] [book] recording
  - new [writer] [category] releases
---
type: entity
name: book
values: [Treasure Island, The Hobbit, Born a Crime, Project Hail Mary, Wolf Hall, the thursday murder club, Great Expectations, Circe, Braiding Sweetgrass, Anne of Green Gables, Educated, War and Peace, The Night Circus, atomic habits, Rebecca, A Man Called Ove]
---
type: entity
name: voice
values: [Stephen Fry, Maya Angelou, Neil Gaiman, Bahni Turpin, trevor noah, Juliet Stevenson, Bill Bryson, Jim Dale, Ann Patchett, Kobna Holdbrook-Smith, David Sedaris, Julia Whelan, simon vance, Adjoa Andoh, Atwood, Ray Porter]
---
type: entity
name: category
values: [memoir, cosy crime, self help, epic fantasy, popular science, true crime, poetry, business, young adult, historical fiction, space opera, travel writing, philosophy, literary classics, nature writing, biography]
---
type: entity
name: delivery
values: [soothing, lively, deep and gravelly, calm, theatrical, soft spoken, deadpan, warm, not too breathy, crisp, cheerful, slow and sleepy, expressive, husky, matter of fact, posh]
---
type: entity
name: speed
values: ["1.5x", double, half, "1.25x", normal, "0.8x", one and a half, "2x", regular, triple, "1.1", three quarter, "1.75x", default, maximum, one point two]
