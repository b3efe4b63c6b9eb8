type: intent
name: get_score
slots:
  - {name: team, entity: club, description: the side being asked about, aliases: [club, my side]}
  - {name: opponent, entity: club, description: the side they played against, aliases: [rival, versus]}
  - {name: competition, entity: competition, description: league or tournament, aliases: [league, tournament name]}
  - {name: sport, entity: sport, description: which sport is meant, aliases: [discipline, game type]}
  - {name: stage, entity: stage, description: round of the tournament, aliases: [round, phase]}
  - {name: period, entity: period, description: point within the match, aliases: [match segment, game clock]}
  - {name: when, entity: when, description: when the match was played, aliases: [match day, played on]}
utterances:
  - did [team] beat [opponent] [when]
  - "[team] [opponent] score"
  - "[competition] [stage] results"
  - what was it at [period]
  - how did [team] get on [when]
  - any [sport] scores from [when]
  - against [opponent], how many did [team] manage
  - who won the [stage] of the [competition]
  - go on then tell me, were [team] ahead at [period]
  - "[sport] results [when]"
  - where are [team] in the [competition] table
  - which team knocked out [opponent]
  - ping me the scoreline by [period]
  - the opponent was [opponent]
  - i fell asleep before [period], did [team] hang on
  - live [competition] [sport] scoreboard
  - was the [stage] a draw
  - please say we thrashed [opponent]
  - any upsets in the [competition] [when]
  - what competition are [team] playing in
  - "[when], the one with the dodgy referee"
  - are [team] through to the [stage]
  - no spoilers for the [sport] please
  - recap [team] v [opponent] up to [period]
  - "[team] [competition] [stage] aggregate"
  - biggest winning margin in [sport] [when]
  - my bookie reckons it was a shutout for [team]
  - who's winning
  - refresh the standings
  - which sport has matches going on
  - how did it end for [team] [when]
  - "[competition] [when] roundup"
  - who scored in [team] [opponent] [when]
---
type: entity
name: club
values: [Arsenal, Lakers, Real Madrid, Green Bay, the All Blacks, Mumbai Indians, Red Sox, celtic, Boca Juniors, Maple Leafs, Bayern, Golden State Warriors, Leinster, man united, Collingwood, Ajax, Kansas City Chiefs, Orlando Pirates]
---
type: entity
name: competition
values: [Premier League, NBA, Champions League, Six Nations, world cup, IPL, Stanley Cup, Bundesliga, FA Cup, NFL, Copa Libertadores, Serie A, euros, Super League, World Series, Africa Cup of Nations]
---
type: entity
name: sport
values: [football, cricket, ice hockey, basketball, rugby union, baseball, tennis, netball, volleyball, soccer, handball, water polo, aussie rules, snooker, lacrosse, hurling]
---
type: entity
name: stage
values: [final, semi final, quarterfinals, group stage, playoffs, round of 16, opener, second leg, wild card round, qualifiers, third place match, knockouts, first round, preseason, relegation playoff, last eight]
---
type: entity
name: period
values: [half time, full time, the third quarter, the ninth inning, the break, the final whistle, the 80th minute, tea, overtime, the second period, extra time, the first set, the buzzer, stoppage time, the interval, the hour mark]
---
type: entity
name: when
values: [last night, yesterday, this afternoon, over the weekend, last sunday, earlier today, two weeks ago, tonight, this morning, last season, just now, midweek, the other day, back in april, saturday evening, a few days ago]
