type: intent
name: ask_history
slots:
  - {name: figure, entity: ruler, description: historical person asked about, aliases: [person, leader]}
  - {name: event, entity: event, description: something that happened in the past, aliases: [incident, episode]}
  - {name: civilisation, entity: civilisation, description: people or culture, aliases: [society, nation]}
  - {name: era, entity: era, description: "named period, such as the Bronze Age", aliases: [period, age]}
  - {name: aspect, entity: aspect, description: side of life being asked about, aliases: [topic, theme]}
  - {name: start_year, entity: common/year, description: first year of the range, aliases: [from year, since]}
  - {name: end_year, entity: common/year, description: last year of the range, aliases: [to year, until]}
  - {name: country, entity: common/country, description: modern country in question, aliases: [land, territory]}
utterances:
  - what caused the [event]
  - who was [figure]
  - "[era] [aspect] facts"
  - how did the [civilisation] handle [aspect]
  - what happened in [country] between [start_year] and [end_year]
  - timeline up to [end_year], beginning in [start_year]
  - was [figure] alive during the [event]
  - did the [civilisation] ever reach [country]
  - what era did [figure] live in
  - i've got an essay due on [aspect] in the [era]
  - "[event] primary sources"
  - how did the [event] change [aspect]
  - wait so how did [figure] actually die
  - which event ended the [era]
  - "[country] [era] rulers"
  - were the [civilisation] still around in the [era]
  - what do historians think of [figure] on [aspect]
  - who has governed [country] since [start_year]
  - explain the [event] in plain words
  - the [civilisation], i always mix them up
  - "[figure] [aspect] reforms"
  - which civilisation invented modern [aspect]
  - maps of [country] until [end_year]
  - was [country] affected by the [event]
  - why did the [civilisation] decline
  - what would a peasant eat in the [era]
  - is [figure] an important figure or just famous
  - what happened on this day
  - quiz me on dates
  - how do we know any of that is true
  - "[country] [start_year] census"
  - summarise [era] [aspect] for me
  - "[figure] [event] connection"
  - "[civilisation] [aspect] evidence"
  - who led [country] [start_year] to [end_year]
  - "[event] [country] aftermath"
---
type: entity
name: ruler
values: [Napoleon, Cleopatra, Genghis Khan, Elizabeth I, Mansa Musa, julius caesar, Catherine the Great, Abraham Lincoln, Ashoka, Joan of Arc, Saladin, Henry VIII, Simon Bolivar, Wu Zetian, Charlemagne, Suleiman the Magnificent]
---
type: entity
name: event
values: [French Revolution, Black Death, Battle of Hastings, Boston Tea Party, fall of Constantinople, Cuban Missile Crisis, great depression, Meiji Restoration, Partition of India, Hundred Years War, moon landing, Reformation, gold rush, Boxer Rebellion, Great Fire of London, Haitian Revolution]
---
type: entity
name: civilisation
values: [Romans, Aztecs, Vikings, ancient Egyptians, Ottomans, mongols, Incas, Sumerians, Phoenicians, Maya, Spartans, Anglo-Saxons, Persians, Celts, Zulus, Minoans]
---
type: entity
name: era
values: [Middle Ages, Bronze Age, Victorian era, "1920s", Renaissance, cold war, Tang dynasty, "18th century", Edo period, Stone Age, interwar years, Enlightenment, sixties, Gilded Age, Tudor period, early 1800s]
---
type: entity
name: aspect
values: [trade, religion, marriage customs, medicine, warfare, taxation, clothing, slavery, childhood, farming, law and order, burial rites, education, shipbuilding, women's rights, hygiene]
