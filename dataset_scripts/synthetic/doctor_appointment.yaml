type: intent
name: book_doctor
slots:
  - {name: specialty, entity: specialty, description: "kind of doctor, such as an oncologist", aliases: [practitioner type, specialist]}
  - {name: doctor, entity: doctor, description: name of the physician, aliases: [provider, clinician name]}
  - {name: clinic, entity: clinic, description: practice or hospital to attend, aliases: [facility, practice]}
  - {name: mode, entity: mode, description: "how the visit is held, such as by video", aliases: [visit format, channel]}
  - {name: reason, entity: reason, description: why the patient wants to be seen, aliases: [complaint, purpose of visit]}
  - {name: old_date, entity: common/date, description: date of the booking being moved, aliases: [original day, current booking date]}
  - {name: new_date, entity: common/date, description: date the patient wants to come in, aliases: [preferred day, target date]}
  - {name: time, entity: common/time, description: hour of the appointment, aliases: [slot, start hour]}
utterances:
  - book me a [mode] appointment with [doctor]
  - I need to see a [specialty] because [reason]
  - is [doctor] free on [new_date] at [time]
  - move my checkup from [old_date] to [new_date]
  - can I come on [new_date] instead of [old_date]
  - "[clinic] [specialty] availability"
  - "[mode] [specialty] consultation [new_date]"
  - which doctor is on duty at [clinic]
  - the reason for the visit is [reason]
  - um hi, [reason], could somebody fit me in
  - "[doctor] please"
  - cancel the [time] slot I had on [old_date]
  - does the clinic offer [mode] follow-ups
  - who is the best [specialty] at [clinic]
  - tell [doctor] that [reason]
  - "[reason] so I'd like a [mode] consultation"
  - what time does reception open at [clinic]
  - I was referred to [doctor], the [specialty]
  - "[old_date] no longer works, try [new_date] at [time]"
  - "[doctor] [clinic] waiting list"
  - how long is the wait for a [specialty]
  - switch it to [mode] if that's allowed
  - anything at [time] with a different doctor
  - put me down for [new_date], [reason]
  - my regular clinic is [clinic]
  - "[specialty] [new_date] [time]"
  - could the secretary squeeze me in with [doctor] before [new_date]
  - "[mode] is fine"
  - register me as a patient of [doctor] at [clinic]
  - when is my next appointment
  - do I have to bring my insurance card
  - I'd like to change the date and the doctor
---
type: entity
name: specialty
values: [dermatologist, GP, cardiologist, ear nose and throat specialist, pediatrician, family doctor, neurologist, foot surgeon, gynecologist, sports physician, psychiatrist, dietitian, rheumatologist, nurse practitioner, urologist, sleep specialist, physio]
---
type: entity
name: doctor
values: [Dr. Okafor, dr patel, Doctor Lindqvist, Dr Mei Tanaka, Professor Haddad, dr. green, Dr. Ana de Souza, doctor wu, Dr. Kowalczyk, Dr Bell, Nurse Abernathy, dr nguyen, Dr. Rosen-Clarke, Dr Mbeki, doctor sam fielding, Dr. O'Rourke]
---
type: entity
name: clinic
values: [Elm Street Surgery, St Brendan's, Northgate Medical Centre, mercy general, Harbour Health, the Whitlock Clinic, Two Rivers Family Practice, oakfield, Queen Anne Infirmary, CarePoint, Lakeside Outpatients, Our Lady of Hope Hospital, brightwell health, Kingsmead Polyclinic, Cedar House, valley community hospital]
---
type: entity
name: mode
values: [video, in person, telephone, face to face, online, walk-in, virtual, at-home, remote, in-office, telehealth, phone]
---
type: entity
name: reason
values: [my knee keeps giving way on the stairs, the mole on my back has changed shape, I need my stitches taken out, the new tablets make me dizzy, my son has had earache since the weekend, i want to go over my blood results, I can't sleep more than three hours, work wants a sick note, this cough won't go away, I think I might be pregnant, my blood pressure has been creeping up, the wound looks red and swollen, i am due for a smear test, we need jabs before going abroad, I fainted twice at the gym, my hearing has got worse]
