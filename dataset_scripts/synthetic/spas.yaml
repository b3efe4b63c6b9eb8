type: intent
name: book_spa
slots:
- name: treatment
  entity: treatment
  description: spa service to book
  aliases: [therapy, service]
- name: pressure
  entity: pressure
  description: how the therapist should press
  aliases: [intensity, touch]
- name: scent
  entity: scent
  description: fragrance of the oil
  aliases: [aroma, oil]
- name: focus
  entity: focus
  description: part of the body to work on
  aliases: [area, body part]
- name: guest
  entity: common/person
  description: who receives the treatment
  aliases: [client, booked for]
- name: therapist
  entity: common/person
  description: who gives the treatment
  aliases: [masseur, performed by]
utterances: ['[scent] [treatment]', 'Book [guest] in with [therapist].', 'could [therapist] look after [guest] for the [treatment] this time round',
  'Press [pressure] on my [focus].', 'id like to treat [guest] to something with [scent] oil in it', 'Is [therapist] on shift?', 'can you ask
    [therapist] to go [pressure] around the [focus] please', '[treatment] voucher for [guest]', 'The scent should be [scent].', 'ive got a knot
    in my [focus] would the [treatment] help at all', '[pressure], please', '[guest] is coming in to be pampered', 'last time my [treatment] was
    done by [therapist] and it was lovely', 'Avoid the [focus].', 'just so you know [guest] likes to be massaged [pressure] with [scent]', 'How
    long is the [treatment]?', '[focus] [treatment] prices', 'um does the steam room still smell of [scent] these days', 'I want [therapist] as
    my masseur.', 'A robe for [guest], please.', 'is there anyone who works [pressure] and knows about the [focus]', 'Swap the oil for [scent].',
  '[therapist] will do the [treatment]', 'my friend [guest] wants the [treatment] but only if its done [pressure]', 'Focus on the [focus] and
    knead [pressure].', 'Add a tip for [therapist].', 'Cancel my [treatment].', do i bring slippers, Send the treatment list., is the spa open
    late]
---
type: entity
name: treatment
values: [facial, hot stone massage, mud wrap, reflexology, shiatsu, pedicure, salt scrub, reiki, hammam ritual, float, back rub, manicure, cupping,
  seaweed bath, peel, lymphatic drainage]
---
type: entity
name: pressure
values: [gently, firmly, lightly, softly, harder, deeper, slowly, more gently, very firmly, softer, evenly, carefully, vigorously, less hard,
  steadily, delicately]
---
type: entity
name: scent
values: [lavender, rose, neroli, ylang ylang, eucalyptus, sandalwood, mint, sweet orange, jasmine, cedar, tea tree, vanilla, bergamot, lemongrass,
  coconut, frankincense]
---
type: entity
name: focus
values: [neck, shoulders, lower back, feet, calves, scalp, hands, hips, jaw, left knee, temples, forearms, thighs, upper arms, ankles, right heel]
