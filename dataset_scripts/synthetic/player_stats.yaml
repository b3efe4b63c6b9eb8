type: intent
name: get_player_stat
slots:
  - {name: player, entity: athlete, description: athlete whose numbers are wanted, aliases: [athlete, sportsperson]}
  - {name: compared_to, entity: athlete, description: second athlete used as a yardstick, aliases: [benchmark player, versus]}
  - {name: stat, entity: stat, description: "figure to look up, such as assists", aliases: [metric, measure]}
  - {name: position, entity: position, description: role on the field, aliases: [role, plays as]}
  - {name: span, entity: span, description: stretch of time covered, aliases: [season, time frame]}
  - {name: split, entity: split, description: conditions to filter the games by, aliases: [situation, filter]}
  - {name: rank, entity: common/ordinal, description: place on the leaderboard, aliases: [standing, leaderboard spot]}
utterances:
  - how many [stat] does [player] have [span]
  - "[player] [stat] [split]"
  - is [player] better than [compared_to] [split]
  - next to [compared_to], how does [player] look on [stat]
  - which [position] has the most [stat]
  - who is [rank] in [stat] [span]
  - what position does [player] play
  - "[position] [stat] leaders"
  - my mate swears [player] chokes [split]
  - pull up the numbers for [player] [span]
  - the stat i care about is [stat]
  - need a reliable [position] for my fantasy roster
  - "[player] vs [compared_to]"
  - does the average [position] get many [stat] [split]
  - only count games [split]
  - um who's the [rank] best [position] [span]
  - chart [stat] [span] for [player]
  - has [player] overtaken [compared_to] yet
  - where does [player] rank for [stat]
  - "[span], not the whole record"
  - is [player] still [rank] overall
  - scouting report on a promising [position]
  - use [compared_to] as the baseline
  - "[stat] [split] [span]"
  - what's the salary of [player]
  - any player with more [stat] than [compared_to]
  - break down how [player] performs [split]
  - who's in form
  - export that table as a spreadsheet
  - how is that stat even calculated
  - how sharp was [player] [split] [span]
---
type: entity
name: athlete
values: [Messi, LeBron James, Serena Williams, Virat Kohli, shohei ohtani, Sam Kerr, Haaland, Caitlin Clark, Patrick Mahomes, Connor McDavid, mo salah, Giannis, Antoine Dupont, Ellyse Perry, Son Heung-min, Virgil van Dijk]
---
type: entity
name: stat
values: [goals, assists, rebounds, home runs, wickets, passing yards, clean sheets, aces, yellow cards, three pointers, tackles, stolen bases, minutes played, turnovers, shots on target, double faults]
---
type: entity
name: position
values: [goalkeeper, point guard, striker, quarterback, shortstop, left back, fly half, wicket keeper, tight end, winger, relief pitcher, power forward, defensive midfielder, linebacker, spin bowler, catcher]
---
type: entity
name: span
values: [this season, last year, since the trade, all time, so far this month, "2019-20", since january, last postseason, before the injury, this week, since turning pro, last ten games, to date, past five seasons, lately, last spring]
---
type: entity
name: split
values: [at home, on the road, against left handers, on clay, in the rain, off the bench, under lights, in finals, as captain, on short rest, indoors, in derbies, when trailing, on artificial turf, in overtime, away from home]
