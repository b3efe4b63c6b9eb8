type: intent
name: find_video_game
slots:
  - {name: game, entity: game, description: title of a video game, aliases: [game name, title]}
  - {name: platform, entity: system, description: hardware to play on, aliases: [console, device]}
  - {name: old_platform, entity: system, description: hardware the player is leaving, aliases: [previous console, moving from]}
  - {name: type, entity: type, description: kind of gameplay, aliases: [genre, game style]}
  - {name: mode, entity: mode, description: who you play with or how, aliases: [play option, multiplayer setting]}
  - {name: studio, entity: studio, description: company that developed it, aliases: [developer, maker]}
  - {name: reception, entity: reception, description: how well players think of it, aliases: [reputation, verdict]}
  - {name: budget, entity: common/money, description: most the player will pay, aliases: [max price, spend limit]}
utterances:
  - is [game] out on [platform]
  - "[reception] [type] games [platform]"
  - does [game] have [mode]
  - can i carry my save from [old_platform] to [platform]
  - just got the [platform] after years on [old_platform], what should i grab
  - what else has [studio] shipped
  - something like [game] but with [mode]
  - "[platform] [mode] games under [budget]"
  - which studio is behind [game]
  - ok so i'm craving a good [type] thing
  - how do i unlock [mode] mode
  - any [studio] [type] titles discounted
  - is [game] really that [reception]
  - my platform is [platform]
  - "[game] [platform] frame rate"
  - i've got [budget] left on my gift card, show me [reception] stuff
  - when's the next patch for [game]
  - me and my roommate need [mode], ideally [type]
  - will my [old_platform] controller still pair
  - wishlist everything [reception] from [studio]
  - what type of game is [game]
  - "[type], nothing with loot boxes"
  - has [studio] announced a sequel to [game]
  - how do you beat the last boss in [game]
  - trading in my [old_platform], hoping for [budget]
  - "[game] [mode] walkthrough"
  - gimme the [reception] [platform] exclusives
  - what's trending with streamers
  - my download is stuck again
  - which mode gives the most trophies
  - "[studio] [platform] bundle"
  - any [mode] [type] worth installing
  - reinstall [game] [platform] version
  - looking for [reception] [mode] stuff
---
type: entity
name: game
values: [Stardew Valley, Elden Ring, minecraft, Hollow Knight, Mario Kart 8, Portal 2, Breath of the Wild, Tetris, Baldur's Gate 3, rocket league, Hades, The Sims 4, Animal Crossing, It Takes Two, Age of Empires II, Celeste]
---
type: entity
name: system
values: [PS5, Switch, PC, Xbox Series X, steam deck, Mac, playstation 4, Android, iPad, Game Boy Advance, Linux, Wii U, Quest 3, xbox one, SNES, Dreamcast]
---
type: entity
name: type
values: [roguelike, platformer, city builder, first person shooter, puzzle, racing, turn based strategy, JRPG, farming sim, survival horror, deck builder, rhythm, point and click, stealth, metroidvania, tower defence]
---
type: entity
name: mode
values: [couch co-op, single player, split screen, online multiplayer, ranked, pvp, campaign, sandbox, new game plus, cross play, solo, free roam, permadeath, local versus, time trial, battle royale]
---
type: entity
name: studio
values: [Nintendo, FromSoftware, Valve, Supergiant, ubisoft, Larian Studios, Capcom, Naughty Dog, Square Enix, Team Cherry, Sega, Double Fine, bethesda, Remedy, CD Projekt Red, Paradox]
---
type: entity
name: reception
values: [critically acclaimed, underrated, top rated, addictive, award winning, overlooked, best selling, really polished, decent, well reviewed, overhyped, popular, must play, half decent, legendary, highest scoring]
