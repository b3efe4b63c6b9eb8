type: intent
name: find_workout
slots:
  - {name: exercise, entity: move, description: movement to perform, aliases: [move, drill]}
  - {name: alternative, entity: move, description: movement done in place of another, aliases: [swap for, replacement move]}
  - {name: muscle, entity: muscle, description: body part to work, aliases: [target area, body part]}
  - {name: gear, entity: gear, description: kit available to train with, aliases: [equipment, kit]}
  - {name: intensity, entity: intensity, description: how hard the session is, aliases: [effort, level]}
  - {name: goal, entity: goal, description: what the user hopes to achieve, aliases: [aim, objective]}
  - {name: reps, entity: common/number, description: repetitions per set, aliases: [rep count, times]}
  - {name: duration, entity: common/duration, description: length of the session, aliases: [session time, minutes]}
utterances:
  - "[intensity] [muscle] workout"
  - i want to [goal]
  - how do i do [exercise] with proper form
  - can i do [alternative] instead of [exercise]
  - "[exercise] always hurt, give me [alternative]"
  - "[duration] of [muscle] work with [gear]"
  - what muscle gets used in [exercise]
  - is [reps] [exercise] a good start
  - my goal is to [goal] and i train with [gear]
  - routine for my [muscle] please
  - turn the intensity to [intensity]
  - will [exercise] help me [goal]
  - "[muscle] [exercise] variations"
  - ugh i only have [duration], make it [intensity]
  - what can i do in a hotel room with [gear]
  - count me through [reps] reps
  - an exercise for sore [muscle]
  - "[goal], that's the whole idea"
  - build a programme so i can [goal], [duration] a day
  - "[intensity] [muscle] circuit using [gear]"
  - would [alternative] be a fair alternative
  - how long should i rest between sets of [exercise]
  - "[reps] [exercise] then stretch my [muscle]"
  - the gear i have is [gear]
  - keep the warm up [intensity]
  - coach says i need [exercise] to [goal]
  - "[duration] [intensity] cardio"
  - how do i cool down
  - is it bad to train on an empty stomach
  - skip this exercise
  - log [reps] [exercise]
  - start the [duration] [muscle] finisher
  - "[intensity] [exercise] ladder"
  - i'd like some [intensity] [muscle] stretches
---
type: entity
name: move
values: [push ups, deadlifts, burpees, goblet squats, lunges, pull ups, bench press, mountain climbers, hip thrusts, jumping jacks, russian twists, bicep curls, box jumps, bent over rows, calf raises, turkish get ups]
---
type: entity
name: muscle
values: [abs, glutes, lower back, shoulders, hamstrings, chest, core, triceps, upper body, quads, inner thighs, forearms, hip flexors, lats, obliques, neck and traps]
---
type: entity
name: gear
values: [dumbbells, a resistance band, a barbell, just a mat, kettlebells, a jump rope, a foam roller, ankle weights, a medicine ball, a chair, gymnastic rings, the cable machine, a sandbag, TRX straps, a rowing machine, bodyweight only]
---
type: entity
name: intensity
values: [gentle, intense, low impact, moderate, sweaty, all out, easy, advanced, killer, restorative, light, beginner, really tough, steady, explosive, nice and slow]
---
type: entity
name: goal
values: [run my first 10k without stopping, lose a bit of belly before summer, touch my toes again, get stronger for carrying the kids, build muscle, fix my posture after years at a desk, pass the firefighter fitness test, stay steady on my feet as i age, get back in shape after having a baby, jump higher, climb stairs without getting out of breath, be ready for ski season, sleep better at night, keep up with my football team, do a handstand by christmas, ease back in after knee surgery]
