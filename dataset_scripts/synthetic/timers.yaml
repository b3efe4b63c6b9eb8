type: intent
name: manage_timer
slots:
  - {name: length, entity: length, description: how long the countdown runs, aliases: [duration, countdown time]}
  - {name: name, entity: name, description: what the timer is called, aliases: [timer label, purpose]}
  - {name: operation, entity: operation, description: 'control to apply, such as pause', aliases: [action, command]}
  - {name: extra, entity: length, description: amount of time to add or subtract, aliases: [adjustment, extend by]}
  - {name: device, entity: device, description: where the timer rings, aliases: [speaker, play on]}
  - {name: alert_type, entity: alert_type, description: signal given when time is up, aliases: [end signal, notification style]}
  - {name: rounds, entity: common/count, description: number of repetitions, aliases: [cycles, sets]}
utterances:
  - start a timer for [length]
  - '[length] [name] timer'
  - '[operation] the [name] timer'
  - how much is left on the [name]
  - add [extra] to the timer I set for [length]
  - the one for [length] needs another [extra]
  - count down [length] on my [device]
  - give me a [alert_type] after [length]
  - '[rounds] rounds of [length] each'
  - timer [name] [length] [device]
  - oh wait, [operation] that, somebody's at the door
  - knock [extra] off the [name] countdown
  - is anything ticking on the [device]
  - the name of the timer is [name]
  - make the length [length] and the alert type [alert_type]
  - I won't hear it outside, use a [device] [alert_type]
  - '[operation] [name]'
  - hmm not quite done, give it an extra [extra]
  - did the [name] timer finish already
  - loop it [rounds] times with a [alert_type] in between
  - which device has the [name] timer
  - about [length] I think
  - '[alert_type] when the [name] timer hits zero'
  - please [operation] every timer on the [device]
  - the packet says [length] so time that for me
  - can you do [rounds] [name] intervals
  - '[extra] longer'
  - switch the signal to a [alert_type]
  - how many timers can run at once
  - show the remaining time
  - what is that noise
---
type: entity
name: length
values: [12 minutes, three minutes, 45 seconds, an hour, 25 min, half an hour, ninety seconds, 8 minutes, two hours, 1 hour 20 minutes, four and a half minutes, forty minutes, 6 mins, 10 minutes 30 seconds, eighteen minutes, 75 minutes, one minute, 55 minutes]
---
type: entity
name: name
values: [pasta, eggs, laundry, tea, bread dough, plank, homework, hair dye, parking meter, roast chicken, screen time, face mask, epoxy, meditation, second coat of paint, rice, chess clock, cold plunge, sourdough proof]
---
type: entity
name: operation
values: [pause, resume, stop, cancel, restart, reset, clear, unpause, kill, freeze, delete, continue, end, repeat, scrap, shut off]
---
type: entity
name: device
values: [kitchen speaker, watch, phone, tablet, bedroom display, soundbar, laptop, garage speaker, smart clock, earbuds, living room TV, fridge screen, fitness band, office hub, iPad, Echo Dot]
---
type: entity
name: alert_type
values: [ding, vibration, buzzer, gong, spoken announcement, flashing light, whistle, soft chime, double beep, drum roll, siren, bell, silent banner, duck quack, fanfare, long buzz]
