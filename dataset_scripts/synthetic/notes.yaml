type: intent
name: take_note
slots:
  - {name: content, entity: content, description: words to write down, aliases: [note text, body]}
  - {name: title, entity: title, description: heading of the note, aliases: [note name, headline]}
  - {name: new_title, entity: title, description: heading to rename it to, aliases: [rename to, updated name]}
  - {name: notebook, entity: notebook, description: collection the note lives in, aliases: [folder, binder]}
  - {name: type, entity: type, description: 'form of the note, such as a checklist', aliases: [format, note kind]}
  - {name: style, entity: style, description: text formatting to apply, aliases: [formatting, font effect]}
  - {name: collaborator, entity: common/person, description: person to share it with, aliases: [share with, co-editor]}
utterances:
  - make a note that [content]
  - jot down [content] in [notebook]
  - open [title]
  - rename [title] to [new_title]
  - use [new_title] as the heading in place of [title]
  - new [type] called [title]
  - append [content] to [title]
  - share my [notebook] notebook with [collaborator]
  - make the first paragraph [style]
  - '[notebook] [type] [title]'
  - '[content], save that somewhere'
  - where did I write that [content]
  - the title should be [title]
  - can [collaborator] edit the [type]
  - ooh before it slips my mind, [content]
  - turn this into a [type] with [style] headings
  - what's inside [notebook]
  - give [collaborator] [title] to look over
  - note [title] [content]
  - I'd like the style to be [style]
  - is there a [type] in [notebook] that mentions the deposit
  - from now on call it [new_title]
  - write [content] and make it [style]
  - '[title] belongs in the [notebook] notebook'
  - recover the [notebook] [type] I binned by accident
  - which type of note is [title]
  - a [type] please
  - replace the content with [content]
  - take a note
  - how many notebooks do I have
  - search my notes by title
---
type: entity
name: content
values: [the spare key is with the neighbour at number nine, try adding lemon zest to the batter next time, parked on level three near the lifts, the meter reading was 48213, a story about a lighthouse keeper who fears the dark, customers keep asking for a dark theme, the hallway is two metres wide, mitochondria produce most of the cell's energy, she prefers silver to gold, the warranty runs out in November, plant the garlic after the first frost, we agreed to split the cost evenly, the printer only works with the grey cable, headache started after lunch again, open the talk with the bridge anecdote, the bus back leaves from the opposite side]
---
type: entity
name: title
values: [Gift Ideas, packing list, Lecture 7, meeting minutes, Things to Ask the Doctor, paint colours, dream log, Best Man Speech, books to read, car mileage, Grandma's Dumplings, interview prep, Random Thoughts, song lyrics draft, lessons learned, house measurements]
---
type: entity
name: notebook
values: [Work, personal, Biology 101, recipes, journal, Travel, research, client calls, Archive, scratchpad, creative writing, home maintenance, Spanish class, finances, sermons, field observations]
---
type: entity
name: type
values: [checklist, voice memo, sketch, sticky note, table, bulleted list, scan, web clipping, mind map, plain text note, photo note, outline, transcript, numbered list, diagram, handwritten page]
---
type: entity
name: style
values: [bold, italic, underlined, highlighted, all caps, struck through, monospace, large print, centred, indented, lower case, double spaced, bold italic, small caps, right aligned, superscript]
