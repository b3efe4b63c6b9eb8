type: intent
name: refill_prescription
slots:
  - {name: drug, entity: drug, description: name of the medicine, aliases: [medication, product]}
  - {name: strength, entity: strength, description: amount of active ingredient per dose, aliases: [dosage, potency]}
  - {name: form, entity: form, description: "how it is taken, such as tablets", aliases: [format, preparation]}
  - {name: qty, entity: qty, description: how much to dispense, aliases: [pack size, amount]}
  - {name: pharmacy, entity: pharmacy, description: the shop that fills the order, aliases: [chemist, drugstore]}
  - {name: rx_number, entity: rx_number, description: code printed on the prescription, aliases: [script id, reference]}
  - {name: patient, entity: common/contact, description: who the medicine is for, aliases: [on behalf of, recipient]}
utterances:
  - refill my [drug] at [pharmacy]
  - "[drug] [strength] [form]"
  - I need [qty] of the [drug] [form]
  - is prescription [rx_number] ready
  - does [pharmacy] stock [drug] as [form]
  - picking up for [patient], the number is [rx_number]
  - transfer [rx_number] over to [pharmacy]
  - what strength does [drug] come in
  - "[strength] [drug], [qty] please"
  - can [patient] take [drug] on an empty stomach
  - the label says [strength] but that looks wrong
  - er, do you have it in [form], I struggle with swallowing
  - "[pharmacy] [drug] price"
  - my usual pharmacy is [pharmacy]
  - make the quantity [qty]
  - is there a generic form of [drug]
  - "[patient] has run out of [strength] [form]"
  - "[rx_number]"
  - how many repeats are left on [rx_number]
  - have [pharmacy] deliver [qty] to [patient]
  - side effects of [drug] [form]
  - the doctor upped me to [strength]
  - could I get [qty] to cover my holiday
  - "[drug] is out of stock everywhere, try [pharmacy]"
  - are the [form] safe in pregnancy
  - renew [rx_number] for [drug] [strength]
  - ask the pharmacist whether [drug] makes you drowsy
  - "[qty] should be enough"
  - text [patient] once [pharmacy] has bagged it
  - which of my prescriptions expire soon
  - I want to talk to the pharmacist
  - is this drug covered by my plan
---
type: entity
name: drug
values: [ibuprofen, amoxicillin, Lipitor, metformin, vitamin D, levothyroxine, Zyrtec, co-codamol, omeprazole, folic acid, sertraline, warfarin, Tylenol Extra, prednisone, St John's wort, naproxen sodium, gabapentin, aspirin]
---
type: entity
name: strength
values: [200 mg, 500mg, 10 milligrams, 50 mcg, 1000 IU, 2.5 mg, low dose, one gram, maximum strength, 75 mg, five milligram, 20mg, 0.1%, half strength, 125 mg per 5 ml, 40 mg]
---
type: entity
name: form
values: [tablets, capsules, syrup, cream, drops, nasal spray, patches, gel caps, chewables, oral suspension, lozenges, ointment, slow release pills, powder, suppositories, gummies]
---
type: entity
name: qty
values: [two boxes, "30", one bottle, ninety, 3 packs, a month's supply, "28", a dozen, "60", four strips, "100", one tube, six sachets, a week's worth, "14", five vials]
---
type: entity
name: pharmacy
values: [Boots, Walgreens, CVS, Hartley and Sons, Green Cross, rite aid, MediQuick, Old Mill Apothecary, superdrug, Patel's, WellSpring Drugs, Costco, Corner Care Rx, Lloyds, Bay Road Dispensary, shoppers drug mart]
---
type: entity
name: rx_number
values: [RX-448120, "7730915", A55-2091, rx 60233, 0098-1274, P883104, 55120-B, NH77302, 614 882, E-20456, "9021177", K4T-889, "300418", ZX0192, 12-66047, M 90315]
