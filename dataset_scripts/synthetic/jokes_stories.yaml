type: intent
name: tell_joke_or_story
slots:
  - {name: form, entity: form, description: kind of thing to tell, aliases: [content type, piece]}
  - {name: topic, entity: topic, description: what it should be about, aliases: [subject, theme]}
  - {name: tone, entity: tone, description: "manner of telling, such as spooky", aliases: [mood, style]}
  - {name: plot, entity: plot, description: what should happen in the story, aliases: [premise, storyline]}
  - {name: tale, entity: tale, description: title of a known story, aliases: [story name, title]}
  - {name: listener, entity: listener, description: who it is told to, aliases: [audience, told for]}
  - {name: hero_name, entity: common/person, description: name to give the main character, aliases: [protagonist, starring]}
  - {name: length, entity: common/duration, description: how long the telling lasts, aliases: [running time, lasting]}
utterances:
  - tell me a [form] about [topic]
  - "[tone] [form] please"
  - make up a story where [plot]
  - read [tale] to [listener]
  - know anything [tone] about [topic]
  - call the hero [hero_name]
  - i need a [form] for [listener]
  - how does [tale] end
  - one in which [plot], starring [hero_name]
  - keep the tone [tone]
  - "[topic] [form]"
  - can you do [tale] in [length]
  - haha ok another [form], topic is [topic]
  - what if [plot], go from there
  - something for [listener] that lasts [length]
  - retell [tale] but [plot]
  - got a good [tone] [form] for [listener]
  - what's the moral of [tale]
  - no more about [topic], i beg you
  - "[plot] and everyone lives happily ever after"
  - put [hero_name] into [tale]
  - is that [form] suitable for [listener]
  - the plot should be that [plot]
  - cheer me up with [length] of [tone] nonsense
  - "[tone] [tale] retelling"
  - help me open my speech with a [form] on [topic]
  - "[topic], obviously"
  - i don't get the punchline
  - make me laugh
  - carry on from where you stopped
  - hit me with your best [tone] [form]
  - tell [listener] [tale]
  - "[length] [tone] [form]"
  - whisper one more [tone] [form] about [topic]
  - read [hero_name] [tale] before lights out
---
type: entity
name: form
values: [joke, riddle, limerick, bedtime story, pun, knock knock joke, fairy tale, tongue twister, fable, one liner, ghost story, dad joke, tall tale, nursery rhyme, legend, campfire story]
---
type: entity
name: topic
values: [penguins, accountants, cheese, the dentist, mondays, robots, pirates, maths teachers, camping, cats and dogs, outer space, getting old, bananas, working from home, dinosaurs, golf]
---
type: entity
name: tone
values: [spooky, silly, clean, corny, gentle, dark, witty, heartwarming, sarcastic, really cheesy, not too scary, goofy, dry, soothing, ridiculous, clever]
---
type: entity
name: plot
values: [a dragon is afraid of the dark, the moon falls into a duck pond, two socks get separated in the wash, a snail enters the big race, the toys run the house for a day, a princess opens a repair shop, nobody in town can stop hiccuping, a lost whale finds her way home, the teacher turns out to be an alien, a bear tries to stay awake all winter, grandpa shrinks to the size of a pea, a ghost is looking for a friend, it rains pancakes for a week, a fox and a hen swap jobs, the last tree in the city starts talking, a wizard loses his hat]
---
type: entity
name: tale
values: [Cinderella, The Three Little Pigs, Hansel and Gretel, rapunzel, The Ugly Duckling, Jack and the Beanstalk, Anansi and the Turtle, Goldilocks, The Snow Queen, Puss in Boots, The Boy Who Cried Wolf, Aladdin, Momotaro, Little Red Riding Hood, Stone Soup, The Gingerbread Man]
---
type: entity
name: listener
values: [my toddler, the kids, a six year old, my coworkers, grandma, teenagers, the wedding guests, my class, the twins, grown ups, my little brother, preschoolers, the cub scouts, my date, a sleepy child, the whole family]
