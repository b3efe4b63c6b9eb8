type: intent
name: get_lab_result
slots:
- name: test
  entity: test
  description: what was measured, such as ferritin
  aliases: [analyte, panel]
- name: flag
  entity: flag
  description: how the result was judged
  aliases: [interpretation, status]
- name: previous
  entity: previous
  description: the earlier reading
  aliases: [old value, baseline]
- name: current
  entity: previous
  description: the latest reading
  aliases: [new value, latest figure]
- name: sample
  entity: sample
  description: material that was tested
  aliases: [specimen, source]
- name: date
  entity: common/date
  description: when the sample was taken
  aliases: [collected on, draw date]
utterances: ['[test] results', '[flag] [sample] [test]', 'It went from [previous] to [current].', 'Now [current], formerly [previous]', 'Is my [test] [flag]?', '[sample] taken on [date]', '[previous] was
    the old reading', 'Today''s figure is [current].', 'Show [flag] values', 'The sample was [sample].', 'Plot [test] since [date]', 'Last time I had [previous]', 'the [test] one', 'Are my results back?',
  Explain this test, 'um my [test] just came back at [current] should i be worried', 'what does it mean when the [sample] report says [flag]', 'it used to be [previous] and now its [current] is that better',
  'has the lab finished with the [sample] i gave on [date]', 'could something i ate have made my [test] look [flag]', 'why would it jump to [current] when it was [previous] before', 'can you tell me if
    anything was [flag] on [date]', 'my [test] was [previous] back then so whats it doing now', 'do they check [test] using [sample] or some other way', 'the nurse said its currently [current] does that
    count as [flag]', 'were there any [flag] [test] readings in my older records', 'has it changed much since the earlier result of [previous]', 'do i have to repeat the [sample] test from [date]', 'is
    a new level of [current] okay for someone my age', who can go through all these numbers with me properly]
---
type: entity
name: test
values: [ferritin, TSH, b twelve, A1c, K, cholesterol, CBC, vitamin d, PSA, liver function, Na, creatinine, CRP, fasting glucose, white cell count, INR]
---
type: entity
name: flag
values: [high, low, normal, borderline, abnormal, H, L, out of range, raised, negative, positive, inconclusive, off the charts, critical, elevated, unremarkable]
---
type: entity
name: previous
values: ['4.2', six point one, ninety, '130', '0.8', twelve, 55 mg/dL, two hundred, 7 mmol, point four, '18', thirty five, 110 units, three and a half, '9.9', eighty two]
---
type: entity
name: sample
values: [blood, urine, saliva, stool, throat swab, serum, plasma, tissue, hair, finger prick, sputum, CSF, bone marrow, skin scraping, sweat, nasal swab]
