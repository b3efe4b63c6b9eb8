type: intent
name: make_referral
slots:
- name: referrer
  entity: common/person
  description: clinician who made the referral
  aliases: [referring doctor, sent by]
- name: specialist
  entity: common/person
  description: clinician the patient is sent to see
  aliases: [consultant, receiving doctor]
- name: patient
  entity: common/person
  description: person being referred
  aliases: [client, case name]
- name: specialty
  entity: specialty
  description: department, such as cardiology
  aliases: [field, clinic]
- name: priority
  entity: priority
  description: how soon it must happen
  aliases: [urgency, level]
- name: reason
  entity: reason
  description: medical grounds for referring
  aliases: [indication, complaint]
utterances: ['[referrer] referred me', 'Refer [patient] to [specialist].', '[priority] [specialty] referral', 'I need to see [specialist] about [reason].', 'Sent by [referrer] to [specialist]', '[specialty]
    waiting list', 'Set the priority to [priority].', 'The patient is [patient].', '[specialist] accepted [referrer]''s referral', '[patient] presents with [reason]', 'Letters signed by [referrer]', 'Book
    [patient] into [specialty]', 'for [reason]', 'Has my referral expired?', I need a specialist, 'so [referrer] said i should go and see [specialist] is that booked', 'how long is the wait for [priority]
    [specialty] appointments at the moment', 'um do i need a letter to be seen for [reason]', 'im ringing on behalf of [patient] who was referred by [referrer]', 'is [specialist] taking on any new [specialty]
    cases do you know', 'could you ask [referrer] to mark my paperwork as [priority]', 'would [specialty] be the right place for somebody with [reason]', 'has [specialist] had the notes from [referrer]
    about [patient] yet', 'why was [patient] put down as [priority] on the form', 'ive been sent to [specialist] but nobody has given me a date', 'does [reason] count as [priority] or am i worrying too
    much', 'can you check whether [patient] ever heard back from [specialty]', 'im here on the recommendation of [referrer] because of [reason]', 'whats the [priority] slot you have for a consultation with
    [specialist]', can i choose which hospital the referral goes off to]
---
type: entity
name: specialty
values: [cardiology, ENT, dermatology, physio, GI, neurology, OT, pain management, urology, speech therapy, ob gyn, sleep medicine, podiatry, oncology, allergy, rheumatology]
---
type: entity
name: priority
values: [urgent, routine, soonest, fast track, non urgent, P1, elective, same day, emergency, semi urgent, earliest, expedited, standard, stat, two week wait, quicker]
---
type: entity
name: reason
values: [a cough that wont clear, ringing in both ears, a mole that has changed shape, dizzy spells when standing up, numbness down the left arm, snoring, a knee that keeps giving way, migraines, trouble
    swallowing dry food, an irregular pulse, swollen finger joints every morning, unexplained weight loss, a stammer, heartburn that wakes me at night, repeated kidney stones, blurred vision after a fall]
