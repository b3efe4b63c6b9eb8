type: intent
name: get_news
slots:
  - {name: topic, entity: topic, description: subject the stories are about, aliases: [subject, keyword]}
  - {name: source, entity: source, description: outlet that publishes it, aliases: [publisher, outlet]}
  - {name: category, entity: category, description: 'section of the news, such as business', aliases: [section, desk]}
  - {name: country, entity: common/country, description: nation the news concerns, aliases: [region, where]}
  - {name: period, entity: period, description: how recent the stories are, aliases: [timeframe, published when]}
  - {name: format, entity: format, description: kind of coverage, aliases: [article type, form]}
  - {name: journalist, entity: common/person, description: reporter who wrote it, aliases: [author, byline]}
  - {name: tone, entity: tone, description: character of the coverage wanted, aliases: [slant, quality]}
utterances:
  - what's the latest on [topic]
  - '[source] [category] [format]'
  - read me the [format] from [period]
  - any [tone] news out of [country]
  - has [journalist] written about [topic]
  - how is [source] covering [topic]
  - '[country] [category] news'
  - I'd like some [tone] [category] stories with my coffee
  - hide everything on the topic of [topic]
  - use [source] as my main source
  - I've been offline, uh, catch me up on [category] from [period]
  - '[tone] [format] about [topic]'
  - what happened in [country] according to [source]
  - articles by [journalist] in [source]
  - '[topic] coverage from [period]'
  - add the [category] category to my feed
  - is there a reporter other than [journalist] following [topic]
  - notify me of developments around [topic] in [country]
  - just the [format] thanks
  - which source is most [tone] on [topic]
  - '[journalist] [format]'
  - did [source] print a correction about [topic]
  - skip [category], it's depressing
  - narrow the period to [period]
  - front page [source] [period]
  - something [tone] for a change
  - I prefer the [format] format for [country] stories
  - bookmark that [source] piece from [period]
  - what's in the news
  - next story
  - pick a different source
---
type: entity
name: topic
values: [interest rates, the election, climate change, artificial intelligence, the rail strike, housing prices, the peace talks, space exploration, the teachers' pay dispute, immigration reform, oil prices, the measles outbreak, data privacy, the royal visit, coral bleaching, the trade deal, student loans, chip shortages, the cost of living]
---
type: entity
name: source
values: [BBC, Reuters, Al Jazeera, The Guardian, NPR, Le Monde, Associated Press, The Hindu, Bloomberg, Der Spiegel, South China Morning Post, CNN, El País, Daily Nation, The Economist, Sydney Morning Herald, NHK World]
---
type: entity
name: category
values: [business, politics, sports, technology, science, health, world, local, entertainment, education, finance, arts and culture, crime, environment, lifestyle, foreign affairs]
---
type: entity
name: period
values: [today, yesterday, this morning, last night, this week, last week, the past hour, the last 24 hours, last month, the weekend, the past three days, earlier today, this year, Monday, last spring, the past fortnight]
---
type: entity
name: format
values: [headlines, summary, opinion pieces, analysis, live updates, interviews, video reports, briefing, editorials, long reads, fact checks, explainers, photo essays, bulletin, investigations, timeline]
---
type: entity
name: tone
values: [positive, unbiased, uplifting, serious, in depth, light hearted, balanced, most read, trending, critical, trustworthy, kid friendly, satirical, widely shared, conservative, left leaning]
