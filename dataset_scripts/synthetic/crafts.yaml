type: intent
name: find_craft_project
slots:
  - {name: craft, entity: craft, description: handicraft being practised, aliases: [hobby, discipline]}
  - {name: item, entity: item, description: thing to be made, aliases: [project, finished object]}
  - {name: material, entity: material, description: supplies to make it from, aliases: [supplies, made of]}
  - {name: tool, entity: tool, description: implement to work with, aliases: [implement, equipment]}
  - {name: technique, entity: technique, description: particular stitch or step, aliases: [stitch, skill]}
  - {name: level, entity: level, description: experience needed, aliases: [skill level, difficulty]}
  - {name: recipient, entity: common/contact, description: who the handmade gift is for, aliases: [gift for, making it for]}
  - {name: colour, entity: common/colour, description: colour of the supplies, aliases: [shade, tone]}
utterances:
  - "[level] [craft] patterns"
  - what can i make out of [material]
  - i'm making a [colour] [item] for [recipient]
  - show me how to do [technique]
  - can i manage without the [tool]
  - "[material] [item] tutorial"
  - how much [material] does one [item] take
  - which tool is best for [technique]
  - i've just taken up [craft] and i'm hooked
  - is [technique] too much for [level] crafters
  - a handmade [item] that [recipient] would actually use
  - "[colour] [material] ideas"
  - what material works for a sturdy [item]
  - um i inherited this [tool], what's it for
  - "[craft] [item] template"
  - my level is probably [level]
  - i keep messing up [technique] on this [item]
  - a rainy day craft using [material]
  - will the [tool] ruin [material]
  - "[recipient] wants to learn [craft] with me"
  - starter kit for [craft]
  - does the colour run on [colour] [material]
  - "[level] [item] with [technique]"
  - "[craft], mostly"
  - how do i clean my [tool]
  - what technique gives the [item] a neat edge
  - could i sell my [craft] pieces at a stall
  - i've lost count of my rows
  - how do i get glue off my fingers
  - print the pattern
  - "[level] [material] [item]"
  - i'm stuck on my [craft] [item]
  - order more [colour] [material]
---
type: entity
name: craft
values: [knitting, crochet, origami, macrame, cross stitch, pottery, needle felting, quilting, wood carving, decoupage, embroidery, candle making, lino printing, basket weaving, papier mache, leatherwork]
---
type: entity
name: item
values: [scarf, tote bag, plant hanger, birthday card, baby blanket, coaster set, bookmark, wreath, cushion cover, tea cosy, keyring, wall hanging, pair of mittens, jewellery box, sock puppet, lampshade]
---
type: entity
name: material
values: [merino wool, felt, cardboard, air dry clay, old jeans, cotton cord, tissue paper, beeswax, fabric scraps, driftwood, glass beads, resin, pipe cleaners, chunky yarn, wine corks, copper wire]
---
type: entity
name: tool
values: [glue gun, "4 mm hook", sewing machine, rotary cutter, circular needles, craft knife, loom, embroidery hoop, cricut, pinking shears, bone folder, awl, heat press, darning needle, hole punch, round nose pliers]
---
type: entity
name: technique
values: [french knots, casting off, blanket stitch, cables, applique, wet blocking, glazing, square knots, mitred corners, colourwork, embossing, magic rings, bias binding, reverse folds, dip dyeing, invisible seams]
---
type: entity
name: level
values: [beginner, advanced, easy, intermediate, foolproof, kid friendly, expert, super simple, fiddly, no experience, challenging, novice, ambitious, first timer, basic, confident beginner]
