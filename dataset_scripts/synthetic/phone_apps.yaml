type: intent
name: manage_apps
slots:
- name: old_app
  entity: old_app
  description: app being replaced
  aliases: [previous app, from]
- name: new_app
  entity: old_app
  description: app being adopted
  aliases: [replacement, to]
- name: category
  entity: category
  description: kind of app, such as weather
  aliases: [genre, type]
- name: quality
  entity: quality
  description: what the app should be like
  aliases: [trait, preference]
- name: issue
  entity: issue
  description: what goes wrong in the app
  aliases: [bug, complaint]
utterances: ['[quality] [category] app', 'Replace [old_app] with [new_app].', 'can i get [new_app] to import everything i had in [old_app]', 'Uninstall
    [old_app].', 'Install [new_app].', 'im done with [old_app] because [issue] so what else is there', '[issue], any fix?', 'is there a [category]
    thing thats [quality] and works on my phone', 'Browse the [category] category.', 'im thinking of switching to [new_app] is it [quality] at
    all', 'Report that [issue].', '[quality] alternative to [old_app]', 'so i downloaded this [category] app and now [issue]', '[new_app] is what
    I''m moving to', 'best [category] widgets', 'um how do i export my stuff before i ditch [old_app]', 'Something [quality].', 'Try [new_app]
    instead of [old_app].', 'could you tell the developer that [issue] and i want a refund', '[old_app] has to go', 'Hide my [category] apps.',
  'my sister says i should get [new_app] for [category] is she right', 'The issue is [issue].', 'Show only [quality] downloads.', 'i just want
    something [quality] because at the moment [issue]', 'Sign me up for [new_app].', '[category] please', update everything, 'Which app uses most
    storage?', turn off automatic downloads]
---
type: entity
name: old_app
values: [Notely, Snapjar, Pocket Ledger, Zed, FitFox, moon diary, Qo, TaskHive, Daily Stride, chatterbox, Lumo, VX, Map Mole, inkwell, Sleepy
    Owl, Pix2]
---
type: entity
name: category
values: [weather, budgeting, fitness, VPN, photo editing, chess, meditation, email, AR, podcast, calendar, note taking, GPS, dating, keyboard,
  PDF]
---
type: entity
name: quality
values: [free, simpler, faster, ad free, offline, lightweight, open source, private, top rated, prettier, reliable, safer, intuitive, bare bones,
  accessible, popular]
---
type: entity
name: issue
values: [it crashes when i open it, the screen goes blank, it drains my battery overnight, i keep getting logged out, nothing syncs any more,
  the text is too small, it charged me twice, alerts arrive hours late, the sound cuts out, my files have vanished, it freezes on every update,
  the buttons do nothing, it eats all my data, my phone gets hot, search never finds anything, it asks for too many permissions]
