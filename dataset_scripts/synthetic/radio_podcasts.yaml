type: intent
name: play_radio_podcast
slots:
  - {name: station, entity: station, description: radio station to tune to, aliases: [channel, broadcaster]}
  - {name: frequency, entity: frequency, description: spot on the dial, aliases: [dial position, wavelength]}
  - {name: show, entity: show, description: title of the podcast, aliases: [podcast name, series]}
  - {name: host, entity: common/person, description: who presents the show, aliases: [presenter, anchor]}
  - {name: guest, entity: common/person, description: person interviewed on the episode, aliases: [interviewee, featured speaker]}
  - {name: genre, entity: genre, description: 'style of programme, such as true crime', aliases: [category, type]}
  - {name: episode, entity: episode, description: which instalment to play, aliases: [ep, instalment]}
  - {name: speed, entity: speed, description: how fast to play it, aliases: [tempo, rate]}
  - {name: subject, entity: subject, description: what the episode discusses, aliases: [topic, about]}
utterances:
  - tune in to [station]
  - play the [episode] episode of [show]
  - '[show] [episode] episode [speed] speed'
  - put the radio on [frequency]
  - find a [genre] podcast about [subject]
  - the one where [host] interviews [guest]
  - was [guest] ever on with [host]
  - what frequency is [station] on
  - subscribe to [show]
  - '[station] [frequency]'
  - change the speed to [speed]
  - I've a long drive ahead, got any [genre] shows
  - who is the host of [show]
  - did [show] cover [subject]
  - is there a station that does [genre] near [frequency]
  - uh that thing [host] presents on [station]
  - download the [episode] [show] for offline listening
  - '[subject] podcast with guest [guest]'
  - save [frequency] as a preset
  - '[host] talks so slowly, go to [speed]'
  - something in the [genre] genre
  - stream [station] while I cook
  - '[guest] talking about [subject] on [show]'
  - what's airing on [station] after the [genre] hour
  - jump to the [episode] one
  - '[genre] podcasts hosted by [host]'
  - '[frequency] is all static'
  - resume [show] at [speed] speed
  - turn on the radio
  - what station is this
  - are there any new episodes in my queue
---
type: entity
name: station
values: [BBC Radio 4, KEXP, Classic FM, Triple J, WNYC, Radio Nova, CBC Radio One, France Inter, Capital, Radio Mirchi, talkSPORT, Jazz 24, RTÉ Lyric, Kiss 100, Deutschlandfunk, World Service, Metro FM]
---
type: entity
name: frequency
values: ['101.5', 98.7 FM, '88.1', 1010 AM, ninety five point five, 104.3 FM, 693 medium wave, '107.9', '91.3', eight eighty AM, 99.9 FM, one oh two point seven, 92.5 MHz, 720 kHz, '106.1', 89.3 FM]
---
type: entity
name: show
values: [Radiolab, The Daily, In Our Time, Planet Money, 99% Invisible, Desert Island Discs, Stuff You Should Know, Hidden Brain, The Moth, Radio Ambulante, Two Nurses Talking, Small Town Secrets, Ask the Gardener, Code and Coffee, You're Dead to Me, Night Ferry, How I Built This, Serial]
---
type: entity
name: genre
values: [true crime, comedy, history, talk, personal finance, science, parenting, audio drama, sports, self improvement, current affairs, language learning, folk, phone-in, philosophy, paranormal, oldies]
---
type: entity
name: episode
values: [latest, newest, first, previous, next, final, bonus, oldest, most downloaded, third, pilot, 100th, holiday special, second to last, most recent, unplayed]
---
type: entity
name: speed
values: [1.5x, double, normal, half, 1.25x, 2x, '0.8', one and a half, regular, triple, '1.75', slow, 1.1x, fast, three quarter, original]
---
type: entity
name: subject
values: [sleep, the Roman Empire, octopus intelligence, buying a first home, burnout, the history of maps, black holes, raising teenagers, the Silk Road, beekeeping, why we procrastinate, inflation, shipwrecks, grief, urban planning, how vaccines work]
