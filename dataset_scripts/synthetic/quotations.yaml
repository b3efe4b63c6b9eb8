type: intent
name: quotations
slots:
- name: speaker
  entity: common/person
  description: who said the words
  aliases:
  - said by
  - source
- name: target
  entity: common/person
  description: person the remark is about
  aliases:
  - said about
  - subject person
- name: quote
  entity: quote
  description: the words being looked up
  aliases:
  - saying
  - text
- name: theme
  entity: theme
  description: what the saying deals with
  aliases:
  - topic
  - about
- name: tone
  entity: tone
  description: manner of the saying, such as witty
  aliases:
  - flavour
  - style
- name: occasion
  entity: occasion
  description: where it will be used
  aliases:
  - event
  - use
utterances:
- Who said [quote]?
- quotes by [speaker]
- remarks about [target]
- what did [speaker] say about [target] that got everybody so upset
- '[tone] [theme] quotes'
- '[target], as described by [speaker]'
- um i need something [tone] on [theme] for my [occasion]
- '"[quote]" - [speaker]'
- The theme is [theme]
- was it really [speaker] who came out with [quote] or is that made up
- '[tone] [occasion] lines'
- Best insults aimed at [target]
- would it be weird to use [quote] in a [occasion] do you think
- '[speaker] on [theme]'
- Check the wording of [quote]
- somebody once summed up [target] in one sentence do you know it
- Keep the tone [tone]
- so it goes something like [quote] and i cant place it
- '[occasion] sayings about [theme]'
- Did [speaker] ever mock [target]?
- give me a few [tone] words that [speaker] is supposed to have uttered
- tributes to [target]
- '[quote] original source'
- have you got a proverb about [theme] that isnt done to death
- According to [speaker], what matters most?
- who was talking about [target] when they said [quote]
- it's for a [occasion]
- quote of the day
- how can i tell if a quotation is actually genuine
- Copy the citation
---
type: entity
name: quote
values:
- never trust a tidy desk
- luck is just early work
- we lose what we do not mend
- a slow yes beats a quick maybe
- all doors were walls once
- be kind and leave on time
- nobody drowns in the sea they imagined
- start before you feel clever
- the truth walks home alone
- i would rather be wrong outdoors
- every map hides an argument
- you cannot borrow a backbone
- small boats know the weather
- history is mostly laundry
- do less and mean it
- hope keeps odd hours
---
type: entity
name: theme
values:
- love
- failure
- growing old
- money
- courage
- time
- letting go
- work
- friendship
- war
- starting over
- luck
- art
- patience
- being alone
- home
---
type: entity
name: tone
values:
- witty
- short
- uplifting
- cynical
- wise
- snappier
- rude
- moving
- dry
- deep
- cheesy
- funniest
- blunt
- down to earth
- famous
- gentle
---
type: entity
name: occasion
values:
- wedding
- funeral
- graduation
- retirement party
- toast
- birthday card
- job interview
- CV
- yearbook
- leaving do
- sermon
- tattoo
- team meeting
- speech
- christening
- thank you note
