type: intent
name: find_library_book
slots:
  - {name: title, entity: title, description: name of the book, aliases: [book name, work]}
  - {name: author, entity: author, description: who wrote the book, aliases: [writer, written by]}
  - {name: subject, entity: subject, description: what the book is about, aliases: [topic, theme]}
  - {name: format, entity: format, description: "physical or digital form, such as paperback", aliases: [edition type, medium]}
  - {name: branch, entity: branch, description: library location that holds the copy, aliases: [library name, holding site]}
  - {name: pickup_branch, entity: branch, description: where the borrower will collect it, aliases: [collect at, destination library]}
  - {name: status, entity: status, description: circulation state of a copy, aliases: [availability, loan state]}
  - {name: due, entity: common/date, description: date the loan ends, aliases: [return by, loan end]}
utterances:
  - do you have [title] by [author]
  - "[title] [format]"
  - i'm after that book about [subject]
  - is [title] still [status]
  - move my copy from [branch] to [pickup_branch]
  - can i collect at [pickup_branch] if it's shelved at [branch]
  - "[author] [format] [branch] branch"
  - renew [title] until [due]
  - which of my loans are [status]
  - um the author is [author] i think
  - what's the subject of [title]
  - anything in the catalogue on [subject]
  - "[format] please, my eyes get tired"
  - the status says [status], what does that mean
  - did [author] ever write about [subject]
  - search the stacks at [branch] for [title]
  - my nephew wants something about [subject] for his homework
  - list [status] [format] titles
  - what format does [title] come in
  - send the [format] [title] over to [pickup_branch]
  - what have i got to bring back by [due]
  - "[subject], that's all i remember of the cover blurb"
  - how long is the queue for the newest [author]
  - our reading circle needs extra copies of [title] by [due]
  - "[branch] [author] collection"
  - the librarian said the [author] [format] was [status]
  - i'll swing by [pickup_branch] to grab it
  - how much do i owe in fines
  - which branch has a photocopier
  - i forgot the title and the author
  - borrow the [author] [format] for me
  - "[title] [author]"
  - any [status] [author] novels
  - reserve [title] [format] at [pickup_branch]
---
type: entity
name: title
values: [The Secret Garden, Middlemarch, Things Fall Apart, A Wizard of Earthsea, Beloved, Of Mice and Men, Silent Spring, The Left Hand of Darkness, Jane Eyre, Where the Wild Things Are, Sapiens, Never Let Me Go, the salt path, Piranesi, A Brief History of Time, White Teeth, my brilliant friend, Charlotte's Web]
---
type: entity
name: author
values: [Toni Morrison, Dickens, Ursula Le Guin, Haruki Murakami, agatha christie, Chinua Achebe, Tolstoy, Zadie Smith, P. G. Wodehouse, Isabel Allende, terry pratchett, Octavia Butler, Austen, Gabriel Garcia Marquez, Mary Beard, Dr. Seuss]
---
type: entity
name: subject
values: [beekeeping, the fall of Rome, grief, a girl who runs away to join a lighthouse crew, how to start a small business, sharks, two brothers who inherit a failing farm, potty training, life on a submarine during the war, medieval medicine, a detective who cannot remember faces, personal finance, growing up between two cultures, a mouse who wants to be a knight, the history of salt, coping with a new baby in the house]
---
type: entity
name: format
values: [hardback, paperback, large print, ebook, braille, hardcover, kindle, spiral bound, easy read, pocket size, epub, softcover, library binding, digital, dyslexia friendly, illustrated]
---
type: entity
name: branch
values: [Central, Eastside, Carnegie Memorial, Mill Road, Northgate, Harbour View, West End, Kingsbury, old town, Lincoln Park, St Anne's, Riverside, Oak Hill, university, Maple Avenue, downtown]
---
type: entity
name: status
values: [on the shelf, checked out, overdue, on hold, in transit, available, reserved, lost, on order, reference only, just returned, being repaired, withdrawn, ready to collect, missing, on loan]
