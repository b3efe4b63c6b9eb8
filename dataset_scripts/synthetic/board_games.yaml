type: intent
name: find_board_game
slots:
  - {name: name, entity: name, description: what the board game is called, aliases: [game title, box]}
  - {name: mechanic, entity: mechanic, description: "core way it plays, such as drafting", aliases: [mechanism, gameplay system]}
  - {name: theme, entity: theme, description: the setting or story, aliases: [setting, flavour]}
  - {name: weight, entity: weight, description: how hard it is to learn, aliases: [complexity, difficulty]}
  - {name: component, entity: component, description: a piece from the box, aliases: [part, game piece]}
  - {name: min_players, entity: common/count, description: fewest people at the table, aliases: [players from, smallest group]}
  - {name: max_players, entity: common/count, description: most people at the table, aliases: [players up to, largest group]}
  - {name: playtime, entity: common/duration, description: how long one game takes, aliases: [session length, takes about]}
utterances:
  - how do you set up [name]
  - "[weight] [mechanic] games"
  - something about [theme] for [min_players] to [max_players] players
  - we could be as many as [max_players] or as few as [min_players]
  - can we finish [name] in [playtime]
  - the dog chewed the [component] from [name]
  - what's the main mechanic in [name]
  - my in-laws only tolerate [weight] stuff
  - "[name] [component] replacement"
  - is there any [mechanic] with a theme like [theme]
  - does it scale up to [max_players]
  - we've got [playtime] and we all love [theme]
  - hmm is [name] too [weight] for grandpa
  - needs at least [min_players] people, right
  - what do we do with the [component] after a tie
  - "[theme] [mechanic] kickstarter"
  - explain [mechanic] like i've never touched a board game
  - expansions for [name] that seat [max_players]
  - keep the playtime below [playtime]
  - "[theme] would be fun"
  - i collect games with gorgeous [component]
  - who goes first in [name]
  - recommend [weight] [mechanic] filler, [playtime] tops
  - what weight would you give [name]
  - bored of [name], want more [mechanic]
  - "[name] [min_players] player minimum?"
  - where should the [component] go during cleanup
  - whose turn is it
  - any tips for hosting game night
  - is the theme just pasted on
  - teach us a quick [theme] [mechanic] game
  - "[name] [playtime] variant"
  - got any [weight] [theme] ones
  - where can i print spare [name] [component]
  - "[mechanic] [min_players] players minimum"
---
type: entity
name: name
values: [Catan, Ticket to Ride, Wingspan, carcassonne, Azul, Pandemic, "7 Wonders", Scrabble, Terraforming Mars, backgammon, Codenames, Betrayal at House on the Hill, Risk, Spirit Island, Dixit, King of Tokyo]
---
type: entity
name: mechanic
values: [worker placement, deck building, bluffing, tile laying, drafting, roll and write, area control, trick taking, hidden roles, push your luck, auction, set collection, dexterity, engine building, negotiation, word guessing]
---
type: entity
name: theme
values: [pirates, trains, ancient Egypt, zombies, outer space, woodland animals, vikings, quilting, haunted houses, the cold war, dinosaurs, deep sea diving, wizards, feudal Japan, medieval trade, bank heists]
---
type: entity
name: weight
values: [light, heavy, easy to teach, brain burning, medium weight, simple, crunchy, beginner friendly, fairly involved, casual, complex, not too fiddly, dead easy, meaty, demanding, no brainer]
---
type: entity
name: component
values: [dice, meeples, score pad, sand timer, resource cubes, player boards, event cards, rulebook, coins, hex tiles, spinner, cloth bag, miniatures, first player marker, pawns, victory tokens]
