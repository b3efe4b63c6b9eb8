type: intent
name: search_papers
slots:
  - {name: topic, entity: topic, description: research area to search, aliases: [keywords, field]}
  - {name: author, entity: common/person, description: researcher who wrote the paper, aliases: [written by, researcher]}
  - {name: venue, entity: venue, description: "journal or conference, such as Nature", aliases: [journal, published in]}
  - {name: title, entity: title, description: full title of a paper, aliases: [paper name, article]}
  - {name: type, entity: type, description: kind of publication or study, aliases: [study design, category]}
  - {name: from_year, entity: common/year, description: earliest year of publication, aliases: [since, start year]}
  - {name: to_year, entity: common/year, description: latest year of publication, aliases: [until, end year]}
  - {name: citation_style, entity: citation_style, description: "reference format, such as APA", aliases: [reference format, style]}
utterances:
  - papers on [topic] from [from_year] to [to_year]
  - nothing later than [to_year] or earlier than [from_year]
  - who wrote [title]
  - cite [title] in [citation_style]
  - "[topic] [type] [venue]"
  - what has [author] published in [venue]
  - is there a [type] about [topic]
  - "[author] [topic] since [from_year]"
  - download the full text of [title]
  - I'm after, um, that [type] by [author]
  - the title is [title]
  - which journal is best for work on [topic]
  - export my bibliography as [citation_style]
  - "[title] [author] pdf"
  - has [venue] retracted anything on [topic]
  - most cited [type] up to [to_year]
  - summarise the methods section of [title]
  - follow the author [author]
  - impact factor of [venue]
  - between [from_year] and [to_year], [venue] only
  - my supervisor wants [citation_style] style references
  - "[topic], broadly speaking"
  - did [title] appear in [venue]
  - how do I reference a [type] in [citation_style]
  - stop at [to_year] and go back as far as [from_year] for [author]
  - who else studies the topic of [topic]
  - "[venue] [type] submission guidelines"
  - add [title] to my reading list
  - I need evidence on [topic] published after [from_year]
  - is this paper peer reviewed
  - sort by number of citations
  - the article is behind a paywall
---
type: entity
name: topic
values: [protein folding, coral bleaching, graph neural networks, sleep deprivation, dark matter, microplastics, antibiotic resistance, minimum wage effects, CRISPR, urban heat islands, quantum error correction, bilingualism, gut microbiome, solid state batteries, medieval trade routes, soil carbon, voter turnout]
---
type: entity
name: venue
values: [Nature, The Lancet, NeurIPS, PLOS ONE, Physical Review Letters, arXiv, JAMA, Cell, Econometrica, ACL, Journal of Applied Ecology, the BMJ, IEEE Access, PNAS, Annals of Mathematics, science advances]
---
type: entity
name: title
values: [On the Limits of Memory in Bees, A Field Guide to Noisy Labels, Why Rivers Change Their Minds, Rethinking rest in shift workers, Ten Years of Ice Loss in Patagonia, Small Samples and Big Claims, Towards a theory of urban foxes, What Do Infants Know About Number, The hidden cost of free parking permits, Learning to Forget at Scale, "Salt, Trade and the Early State", Is Boredom Good for You, A simple proof of the packing bound, Measuring Trust After Disasters, When enzymes go wrong, Notes on the Origin of Vowels]
---
type: entity
name: type
values: [meta-analysis, systematic review, preprint, case study, randomised controlled trial, survey, thesis, cohort study, editorial, replication study, book chapter, technical report, conference abstract, white paper, literature review, position paper]
---
type: entity
name: citation_style
values: [APA, MLA, Chicago, Harvard, BibTeX, Vancouver, IEEE, APA 7th edition, Turabian, OSCOLA, RIS, AMA]
