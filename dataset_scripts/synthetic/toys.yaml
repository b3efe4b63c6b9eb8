type: intent
name: find_toy
slots:
- name: toy
  entity: toy
  description: kind of plaything
  aliases: [item, product]
- name: quality
  entity: quality
  description: what the toy should be like
  aliases: [trait, style]
- name: theme
  entity: theme
  description: subject, such as dinosaurs
  aliases: [motif, interest]
- name: battery
  entity: battery
  description: battery size it takes
  aliases: [cell, power]
- name: giver
  entity: common/contact
  description: who the gift is from
  aliases: [sender, from]
- name: recipient
  entity: common/person
  description: who the gift is for
  aliases: [receiver, to]
utterances: ['[quality] [theme] [toy]', 'For [recipient], from [giver].', '[giver] wants to get [recipient] a [toy] but has no idea which', 'Does
    it take [battery] batteries?', '[recipient] is going through a [theme] phase so what would you get', 'Sign the tag from [giver].', '[toy]
    [battery] cells', 'um the [toy] we got from [giver] needs [battery] batteries i think', 'Wrap it for [recipient].', 'Anything [quality]?',
  'have you got a [quality] [toy] that would survive a toddler', 'The theme is [theme].', '[giver] is paying', '[recipient] received a [theme]
    [toy]', 'can i exchange a present that [giver] bought without the receipt', 'Add a pack of [battery].', '[theme] stocking fillers', 'i need
    a toy thats [quality] to give to [recipient] at the party', 'Is the [toy] in stock?', 'id rather it ran on [battery] because we have loads
    of those', 'Surprise [recipient] with something [quality].', 'A gift sent by [giver].', 'do you do the [toy] in a [theme] design by any chance',
  '[battery] powered [toy]', '[quality] ones only', 'what [theme] things could [giver] post to [recipient] without much fuss', 'My [toy] arrived
    broken.', do you gift wrap, 'Has this toy been recalled?', where is the battery cover]
---
type: entity
name: toy
values: [kite, teddy bear, train set, jigsaw, doll, robot, yo yo, marble run, scooter, puppet, rattle, RC car, play kitchen, spinning top, water
    pistol, rocking horse]
---
type: entity
name: quality
values: [quiet, educational, washable, sturdy, cuddly, wooden, cheaper, smaller, handmade, mess free, silly, magnetic, glow in the dark, unbreakable,
  softest, foldable]
---
type: entity
name: theme
values: [dinosaur, space, pirate, unicorn, farm, jungle, fairy, under the sea, ninja, circus, dragon, fire brigade, safari, UFO, medieval, arctic]
---
type: entity
name: battery
values: [AA, AAA, C, D, 9V, double a, triple a, nine volt, CR2032, LR44, button, lithium, N, coin cell, NiMH, six volt]
