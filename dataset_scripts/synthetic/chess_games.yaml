type: intent
name: chess_games
slots:
- name: winner
  entity: common/person
  description: player who won the game
  aliases:
  - victor
  - won by
- name: loser
  entity: common/person
  description: player who lost the game
  aliases:
  - defeated player
  - beaten
- name: opening
  entity: opening
  description: opening played, such as Sicilian
  aliases:
  - defence
  - system
- name: move
  entity: move
  description: a single move on the board
  aliases:
  - play
  - notation
- name: eco
  entity: eco
  description: opening classification code
  aliases:
  - code
  - index
- name: character
  entity: character
  description: what the game was like
  aliases:
  - style
  - quality
utterances:
- games won by [winner]
- '[winner] beat [loser]'
- '[loser] lost to [winner] in the [opening]'
- '[character] [opening] games'
- whats the one where [loser] resigned right after [move] was played
- '[eco] [move] lines'
- Who checkmated [loser]?
- um show me some [character] wins for [winner] that i could learn from
- The opening was the [opening]
- is [move] actually any good in the [opening] or am i kidding myself
- '[loser] was crushed by [winner]'
- Filter by code [eco]
- how did [winner] manage to come out on top a piece down
- '[character] [eco] encounters'
- Why not [move]?
- i want to see [loser] getting outplayed in something really [character]
- '[winner] triumphs with [move]'
- Does [eco] cover the [opening]?
- so my book lists it under [eco] but i cant find it
- defeats suffered by [loser]
- did [winner] ever knock out [loser] in a proper tournament
- '[opening] traps'
- Analyse the move [move]
- when did [loser] blunder and throw the whole match away
- '[character] endgames please'
- what should i reply when somebody hits me with [move] early on
- victory for [winner] in [eco]
- flip the board
- how do i save this game so i can look later
- Export the notation
---
type: entity
name: opening
values:
- Sicilian
- French
- Caro-Kann
- ruy lopez
- kings gambit
- London
- KID
- QGD
- Najdorf
- Catalan
- Dutch
- nimzo indian
- Slav
- four knights
- Pirc
- Scotch
---
type: entity
name: move
values:
- e4
- d4
- Nf3
- O-O
- Qxh7
- knight to f six
- c5
- bishop takes e five
- Rd1
- pawn to h four
- g3
- Bb5+
- queen d two
- a6
- rook e eight
- Kf1
---
type: entity
name: eco
values:
- B20
- C42
- A00
- D37
- E60
- b ninety
- C65
- a forty five
- D85
- E12
- c eleven
- B12
- A10
- d twenty
- E97
- B01
---
type: entity
name: character
values:
- sharp
- shortest
- quiet
- wild
- longest
- instructive
- messy
- brilliant
- dull
- tactical
- one sided
- positional
- most famous
- cagey
- aggressive
- back and forth
