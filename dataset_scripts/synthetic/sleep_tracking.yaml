type: intent
name: log_sleep
slots:
- name: bedtime
  entity: common/time
  description: when the person fell asleep
  aliases:
  - sleep start
  - lights out
- name: wake_time
  entity: common/time
  description: when the person woke
  aliases:
  - sleep end
  - got up
- name: quality
  entity: quality
  description: how the night felt
  aliases:
  - rating
  - verdict
- name: metric
  entity: metric
  description: measurement to look at, such as REM
  aliases:
  - stat
  - reading
- name: cause
  entity: cause
  description: why sleep was disturbed
  aliases:
  - reason
  - disruption
- name: tracker
  entity: tracker
  description: gadget that records the night
  aliases:
  - device
  - wearable
utterances:
- Slept [bedtime] to [wake_time].
- Log a [quality] night.
- '[tracker] [metric] chart'
- Woke at [wake_time].
- In bed at [bedtime].
- Up at [wake_time], down at [bedtime].
- Note that [cause].
- How was my [metric]?
- Sync the [tracker].
- How did I sleep?
- '[quality], because [cause]'
- '[bedtime] bedtime'
- '[wake_time] wakeup, felt [quality]'
- Export my sleep diary.
- average [metric] trend
- i think i nodded off at [bedtime] or somewhere around there
- i was wide awake at [wake_time] because [cause] you see
- what does my [tracker] say about my [metric] over the week
- put down that it was a [quality] sleep since [cause]
- i got up at [wake_time] after turning in at [bedtime] again
- does my [metric] get worse when i crash at [bedtime] usually
- um the [tracker] reckons it was [quality] but im not convinced
- '[cause] so dont count that night in my average please'
- lights went out at [bedtime] and the alarm rang at [wake_time]
- how many [quality] nights has the [tracker] picked up so far
- '[wake_time] is when i finally dragged myself out of bed'
- would my [metric] have dropped just because [cause] do you think
- '[bedtime] is when i dozed off and it was [quality] after that'
- can you fix the entry to say i surfaced at [wake_time]
- why am i always so tired even after a lie in
---
type: entity
name: quality
values:
- restless
- great
- awful
- broken
- refreshing
- patchy
- so so
- better
- worst
- peaceful
- fitful
- solid
- rough
- not too bad
- dreadful
- blissful
---
type: entity
name: metric
values:
- REM
- HRV
- deep sleep
- snoring
- heart rate
- SpO2
- breathing rate
- efficiency
- latency
- time awake
- skin temperature
- movement
- sleep debt
- pulse
- light sleep
- oxygen
---
type: entity
name: cause
values:
- the dog kept barking
- i drank coffee too late
- my back was aching
- the room was boiling
- i had a nightmare
- next door threw a party
- the baby was teething
- i couldnt stop thinking about work
- a car alarm went off
- my nose was blocked
- i ate far too much
- the storm rattled the windows
- i was scrolling on my phone
- my legs kept cramping
- the mattress has a dip
- i was nervous about the exam
---
type: entity
name: tracker
values:
- fitbit
- Oura
- garmin
- apple watch
- Whoop
- ring
- mattress sensor
- phone
- wristband
- Withings mat
- polar
- headband
- CPAP
- smart pillow
- amazfit
- chest strap
