type: intent
name: manage_files
slots:
  - {name: filename, entity: filename, description: name of the file or document, aliases: [document, title]}
  - {name: source, entity: folder, description: folder the file is in now, aliases: [from folder, current location]}
  - {name: destination, entity: folder, description: folder the file should end up in, aliases: [to folder, target]}
  - {name: operation, entity: operation, description: command to run on a file in place, aliases: [action, command]}
  - {name: format, entity: format, description: "file type, such as PDF", aliases: [extension, file type]}
  - {name: size, entity: size, description: how large the file is, aliases: [file size, bytes]}
  - {name: owner, entity: common/person, description: who created the file, aliases: [author, created by]}
  - {name: modified, entity: modified, description: roughly when it was last changed, aliases: [last edited, recency]}
utterances:
  - move [filename] from [source] to [destination]
  - into [destination], put everything that's in [source]
  - "[operation] [filename]"
  - find [format] files bigger than [size]
  - what did [owner] edit [modified]
  - convert [filename] to [format]
  - "[filename] [format] [modified]"
  - the destination folder is [destination]
  - where did I save [filename]
  - can you [operation] the document [owner] wrote [modified]
  - is there anything over [size] in [source]
  - um the file's called [filename], I think it's in [source]
  - fill [destination] with the [format] attachments from [source]
  - how do I [operation] a [size] [format] file
  - who is the owner of [filename]
  - shrink it to under [size]
  - "[owner] [format] documents"
  - drag that to [destination]
  - what format is [filename] in
  - I changed [filename] [modified] and want the earlier version
  - "[operation] everything in [source]"
  - sync [source] over to [destination] overnight
  - as a [format], please
  - "[filename] belongs in [destination], not [source]"
  - why won't it let me [operation] [filename]
  - list whatever was modified [modified]
  - the size limit is [size]
  - did [owner] upload [filename] to [destination]
  - "[operation] [format] files touched [modified]"
  - how much storage have I got left
  - sort by name and size
  - I can't find my file
---
type: entity
name: filename
values: [budget_2024.xlsx, Q3 report, meeting notes, thesis final v2, IMG_4471.jpg, Letter to the Council, resume.pdf, onboarding checklist, draft contract, notes.txt, Things to Pack, invoice 0193, pitch deck, README.md, Grandma's recipes, site survey march, untitled 7]
---
type: entity
name: folder
values: [Downloads, Desktop, My Documents, Archive, Shared with me, Tax 2022, projects/alpha, Old Stuff, Clients, inbox, Camera Roll, Work in Progress, "D:/backup", Team Drive, scans, To Sort, Receipts and Warranties]
---
type: entity
name: operation
values: [delete, rename, print, duplicate, compress, open, encrypt, restore, download, preview, unzip, pin, lock, make a copy of, star, scan]
---
type: entity
name: format
values: [PDF, Word, csv, jpeg, plain text, PowerPoint, png, markdown, docx, zip, Excel, mp3, epub, rich text, svg, OpenDocument]
---
type: entity
name: size
values: [10 MB, 2 gigs, 500kb, 1 GB, fifty megabytes, 25mb, 100 KB, half a gigabyte, 4.7 GB, 300 meg, one terabyte, 750 MB, 8mb, 64 kilobytes, 20 GB, a megabyte]
---
type: entity
name: modified
values: [yesterday, last week, this morning, in March, a few days ago, over the weekend, earlier today, last year, in the past hour, before Christmas, recently, two months ago, on tuesday, since lunch, ages ago, last night]
