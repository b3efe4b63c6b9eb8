type: intent
name: control_appliance
slots:
  - {name: appliance, entity: appliance, description: the machine to control, aliases: [device, machine]}
  - {name: program, entity: program, description: 'cycle to run, such as quick wash', aliases: [cycle, setting]}
  - {name: command, entity: command, description: what the machine should do, aliases: [action, operation]}
  - {name: brand, entity: brand, description: who makes the appliance, aliases: [manufacturer, make]}
  - {name: error_code, entity: error_code, description: code shown on the display, aliases: [fault number, err]}
  - {name: symptom, entity: symptom, description: what is going wrong, aliases: [problem, fault description]}
  - {name: part, entity: part, description: component of the appliance, aliases: [component, spare]}
  - {name: finish_by, entity: common/time, description: time the job should be done, aliases: [ready at, end time]}
utterances:
  - '[command] the [appliance]'
  - put the [appliance] on [program]
  - my [brand] [appliance] [symptom]
  - what does [error_code] mean on a [brand]
  - have the [appliance] finished by [finish_by]
  - '[brand] [appliance] [error_code]'
  - how do I replace the [part]
  - which program is gentler than [program]
  - it [symptom] and the screen says [error_code]
  - could you [command] it, I forgot before leaving
  - '[appliance] [program] [finish_by]'
  - is the [appliance] [part] due for a check
  - the brand is [brand]
  - um so the thing [symptom], might that be the [part]
  - '[program] cycle, ready for [finish_by]'
  - how long does [program] take on the [appliance]
  - '[command] [appliance]'
  - I need a spare part, the [part] for a [brand] [appliance]
  - error code [error_code] again
  - is it safe to [command] a machine that [symptom]
  - '[brand] [part] warranty'
  - electricity is cheaper overnight so do [program] before [finish_by]
  - does [error_code] point to a faulty [part]
  - the appliance in question is the [appliance]
  - please [command] the [brand] [appliance] remotely
  - ever since we moved house the [appliance] [symptom]
  - just [program]
  - where is the [part] located
  - are any appliances still going
  - find me the manual
  - what program did I use last
---
type: entity
name: appliance
values: [dishwasher, washing machine, tumble dryer, oven, robot vacuum, coffee maker, air fryer, microwave, slow cooker, fridge, kettle, air purifier, rice cooker, bread maker, washer dryer, chest freezer, dehumidifier, range hood]
---
type: entity
name: program
values: [quick wash, eco, delicates, heavy duty, defrost, rinse and spin, self clean, keep warm, fan bake, wool, pots and pans, spot clean, steam refresh, descale, cottons 40, intensive, sanitize, half load]
---
type: entity
name: command
values: [start, stop, pause, resume, turn off, preheat, unlock, restart, switch on, power down, lock, reboot, run, shut down, drain, wake up]
---
type: entity
name: brand
values: [Bosch, Miele, Whirlpool, LG, Samsung, Electrolux, Haier, Fisher & Paykel, Beko, KitchenAid, De'Longhi, Dyson, Smeg, Zojirushi, Hotpoint, General Electric]
---
type: entity
name: error_code
values: [E24, F21, UE, 4C, E15, OE, F05, dE1, H20, E-03, error 9, F8 E1, LE, C13, 5E, Err 41]
---
type: entity
name: symptom
values: [makes a loud grinding noise, is leaking from the bottom, will not heat up, smells like burning plastic, keeps tripping the fuse, beeps every few seconds for no reason, shakes so much it moves across the floor, stops halfway through, won't connect to the wifi, has a door that will not close, leaves white marks on everything, is completely dead, takes twice as long as it used to, has ice building up at the back, flashes all its lights at once, turns itself off after a minute]
---
type: entity
name: part
values: [filter, door seal, drain pump, heating element, water tank, drum, lint trap, side brush, drip tray, control panel, inlet hose, spray arm, thermal fuse, drive belt, lid, power cord]
