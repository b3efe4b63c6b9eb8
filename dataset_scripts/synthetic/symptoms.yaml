type: intent
name: report_symptom
slots:
  - {name: symptom, entity: symptom, description: what the person is feeling, aliases: [complaint, health issue]}
  - {name: body_part, entity: body_part, description: "where it hurts, such as the elbow", aliases: [location, affected area]}
  - {name: severity, entity: severity, description: "how bad it is, such as mild", aliases: [intensity, level]}
  - {name: trigger, entity: trigger, description: activity that brings it on, aliases: [cause, aggravated by]}
  - {name: duration, entity: common/duration, description: how long it has lasted, aliases: [length, time so far]}
  - {name: condition, entity: condition, description: a diagnosed or suspected illness, aliases: [diagnosis, disease]}
  - {name: temp, entity: temp, description: body temperature reading, aliases: [fever, thermometer value]}
utterances:
  - I have [severity] [symptom] in my [body_part]
  - "[body_part] [symptom] after [trigger]"
  - is [symptom] a symptom of [condition]
  - it's been going on for [duration]
  - my temperature is [temp] and there's some [symptom]
  - "[severity] [body_part] [symptom] for [duration]"
  - could this be [condition]
  - log [symptom], severity [severity]
  - "[trigger] seems to set it off"
  - what causes [symptom] around the [body_part]
  - so uh I woke up with [symptom] and it's kind of [severity]
  - should I worry about a fever of [temp]
  - "[condition] [symptom] home remedies"
  - the main trigger is [trigger]
  - mostly my [body_part]
  - I was diagnosed with [condition] and now my [body_part] feels odd
  - does [trigger] make [condition] worse
  - thermometer has said [temp] for [duration]
  - record a flare of [condition] in my journal
  - I'd call it [severity]
  - why do I get [symptom] when [trigger]
  - "[symptom] lasting [duration] is that normal"
  - my daughter is complaining about her [body_part] and reads [temp]
  - "[severity] [symptom] while [trigger]"
  - which part of the body does [condition] affect
  - the [symptom] has spread to the [body_part]
  - "[temp] fever [condition] when to call a nurse"
  - after [duration] of [trigger] it gets [severity]
  - no more [symptom], take it off the chart
  - I just don't feel well
  - show my symptom history
  - how serious is this condition
---
type: entity
name: symptom
values: [itching, numbness, swelling, pain, pins and needles, stiffness, cramping, burning, tenderness, bruising, muscle weakness, throbbing, redness, dry flaky skin, tingling, twitching, loss of feeling, soreness]
---
type: entity
name: body_part
values: [left knee, lower back, neck, right shoulder, scalp, jaw, ankles, big toe, chest, upper arm, fingertips, stomach, eyelid, calf, ribs, hip, wrist, index finger]
---
type: entity
name: severity
values: [mild, severe, unbearable, slight, pretty bad, moderate, excruciating, barely noticeable, awful, intense, faint, really nasty, manageable, extreme, minor, very strong]
---
type: entity
name: trigger
values: [climbing stairs, running, lying down, eating dairy, typing, bending over, lifting heavy boxes, drinking coffee, sitting too long, gardening, swimming, coughing, standing up quickly, driving, taking a hot shower, chewing]
---
type: entity
name: condition
values: [arthritis, type 2 diabetes, shingles, eczema, gout, sciatica, Lyme disease, carpal tunnel syndrome, anemia, lupus, long covid, multiple sclerosis, psoriasis, Raynaud's, fibromyalgia, high blood pressure]
---
type: entity
name: temp
values: ["38.5", 101 degrees, 39 C, "99.8", 102.4 F, thirty eight, 37.9 celsius, 40 degrees, "103", a hundred and one, "36.6", 100.4 fahrenheit, "38", thirty nine point two, 104 F, 37 and a half]
