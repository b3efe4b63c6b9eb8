type: intent
name: set_thermostat
slots:
  - {name: temperature, entity: temperature, description: target temperature to hold, aliases: [setpoint, temp]}
  - {name: min_temp, entity: temperature, description: lowest temperature allowed, aliases: [lower limit, floor]}
  - {name: max_temp, entity: temperature, description: highest temperature allowed, aliases: [upper limit, ceiling]}
  - {name: mode, entity: mode, description: 'operating mode, such as eco', aliases: [program, system setting]}
  - {name: zone, entity: zone, description: part of the home, aliases: [room, area]}
  - {name: fan_speed, entity: fan_speed, description: how hard the fan blows, aliases: [airflow, blower level]}
  - {name: feeling, entity: feeling, description: how the speaker finds the air, aliases: [comfort complaint, sensation]}
  - {name: humidity, entity: common/percent, description: relative humidity to aim for, aliases: [moisture level, rh]}
  - {name: hold, entity: common/duration, description: how long to keep the setting, aliases: [duration, override length]}
utterances:
  - set the thermostat to [temperature]
  - '[zone] [mode] [temperature]'
  - it's [feeling] in the [zone]
  - keep it between [min_temp] and [max_temp]
  - never above [max_temp] and never below [min_temp]
  - switch to [mode] mode for [hold]
  - put the fan on [fan_speed]
  - what's the temperature in the [zone]
  - hold [temperature] for [hold]
  - aim for [humidity] humidity
  - wow it's [feeling], can we get [temperature] in here
  - '[mode] [fan_speed] fan'
  - is the [zone] zone still on [mode]
  - fire up the boiler if it drops under [min_temp]
  - the fan speed should be [fan_speed] in the [zone]
  - cap the [zone] at [max_temp]
  - '[temperature] would be lovely'
  - why does it feel [feeling] when the dial says [temperature]
  - thermostat [zone] [humidity]
  - we're leaving for [hold] so use [mode]
  - upper limit [max_temp] lower limit [min_temp]
  - my mother finds it [feeling], try [fan_speed] for [hold]
  - does [mode] really reduce the bill
  - warn me if the humidity passes [humidity]
  - '[zone] [temperature] [hold]'
  - the pipes need at least [min_temp]
  - range [min_temp] to [max_temp] on [mode]
  - run the vents at [fan_speed]
  - what mode is the thermostat in
  - when was the filter changed
  - show the temperature in each zone
---
type: entity
name: temperature
values: [21 degrees, '68', 72 degrees, '19', twenty two, '18.5', 70 F, 20 celsius, sixty five degrees, 24°C, '74', seventeen degrees, 66 fahrenheit, '23', 16 C, seventy, 20.5 degrees, 78°F]
---
type: entity
name: mode
values: [heat, cool, eco, auto, away, fan only, dry, sleep, vacation, frost protection, boost, emergency heat, comfort, energy saving, manual, standby]
---
type: entity
name: zone
values: [upstairs, downstairs, main bedroom, loft, living room, baby's room, home office, ground floor, sunroom, basement, guest suite, east wing, kitchen, workshop, granny flat, whole house]
---
type: entity
name: fan_speed
values: [low, medium, high, turbo, quiet, maximum, minimum, level 2, level four, gentle, full blast, slow, fast, medium high, whisper, half power]
---
type: entity
name: feeling
values: [freezing, too hot, chilly, stuffy, boiling, a bit cold, muggy, sweltering, draughty, way too warm, nippy, clammy, like a sauna, ice cold, humid, roasting]
