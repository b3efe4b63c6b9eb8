type: intent
name: book_dentist
slots:
- name: dentist
  entity: common/person
  description: who will treat the patient
  aliases: [practitioner, seen by]
- name: referrer
  entity: common/person
  description: person who made the referral
  aliases: [referred by, recommender]
- name: treatment
  entity: treatment
  description: dental work, such as a filling
  aliases: [procedure, service]
- name: manner
  entity: manner
  description: how the dentist should behave
  aliases: [quality, temperament]
- name: tooth
  entity: tooth
  description: code of the affected tooth
  aliases: [position, dental notation]
- name: symptom
  entity: symptom
  description: what the patient says is wrong
  aliases: [complaint, problem]
utterances: ['[referrer] referred me', 'can i see [dentist]', '[referrer] sent me over to see [dentist] about the [treatment] i need', 'i want
    [dentist] to have a look because [referrer] suggested it', '[manner] [treatment] specialist', 'tooth [tooth] [treatment]', 'hi um im ringing
    because [symptom] and i need someone today', '[symptom], is that urgent?', 'is there anyone [manner] who could do my [treatment] without much
    of a wait', 'Book my [treatment] with [dentist].', 'The referral came from [referrer].', 'so its tooth [tooth] i think and [symptom]', 'would
    [dentist] have a gap to examine tooth [tooth] for me', 'i heard about your surgery through [referrer] and im after somebody [manner]', 'Main
    symptom: [symptom]', 'What does the [treatment] cost?', '[manner] dentists taking patients', 'could you let [dentist] know before my appointment
    that [symptom]', 'Chart tooth [tooth] as decayed.', '[treatment] please', 'i was told by [referrer] that tooth [tooth] wants sorting out',
  'Is [dentist] [manner]?', 'on the advice of [referrer] id like to ask about the [treatment]', 'My hygienist flagged number [tooth].', 'Put me
    in with [dentist], recommended by [referrer].', 'ever since the [treatment] [symptom] so what should i do', 'Their manner must be [manner].',
  do you take dental insurance, 'Which treatment is covered?', i need to cancel my dentist appointment]
---
type: entity
name: treatment
values: [filling, root canal, crown, scale and polish, veneer, bridge, extraction, inlay, x ray, implant, fluoride varnish, checkup, deep clean,
  sealant, onlay, retainer fitting]
---
type: entity
name: manner
values: [gentle, calm, kind, unhurried, friendly, thorough, careful, honest, reassuring, quick, chatty, no nonsense, soft spoken, down to earth,
  tactful, cheerful]
---
type: entity
name: tooth
values: [UL6, LR8, A, K, fourteen, thirty one, upper left five, lower right two, T, '19', UR1, LL7, nine, b, twenty, '3']
---
type: entity
name: symptom
values: [it hurts when i chew, my gums bleed every morning, a piece broke off at lunch, cold drinks make me wince, my jaw keeps clicking, the
    ache keeps me awake, my cheek has swollen up, something feels loose at the back, food keeps getting stuck, there is a metallic taste, i grind
    in my sleep, my lip is still numb, the stitches came out early, a sharp edge cuts my tongue, my bite feels uneven, it throbs when i lie down]
