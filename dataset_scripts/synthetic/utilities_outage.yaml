type: intent
name: report_outage
slots:
  - {name: utility, entity: utility, description: "supply affected, such as gas", aliases: [service, supply]}
  - {name: provider, entity: provider, description: company supplying it, aliases: [supplier, operator]}
  - {name: status, entity: status, description: "state of the supply, such as flickering", aliases: [condition, symptom]}
  - {name: address, entity: common/address, description: property where the fault is, aliases: [location, premises]}
  - {name: onset, entity: onset, description: roughly when the trouble began, aliases: [since, started]}
  - {name: hazard, entity: hazard, description: danger seen nearby, aliases: [safety risk, damage]}
  - {name: account, entity: account, description: customer account number, aliases: [customer id, reference]}
utterances:
  - the [utility] is [status] at [address]
  - we've had no [utility] since [onset]
  - report a [hazard] outside [address]
  - "[provider] [utility] outage map"
  - my account number is [account]
  - is [provider] aware of the [hazard]
  - it's been [status] since [onset]
  - when will the [utility] be fixed
  - "[utility] [status] [address]"
  - hello yes there's a [hazard] and the kids play right there
  - what's the status of the repair at [address]
  - my provider is [provider]
  - can I claim compensation on [account] for losing [utility]
  - since [onset], roughly
  - is anyone else's [utility] [status]
  - "[provider] emergency number [hazard]"
  - the service address is [address], account [account]
  - text me updates from [provider]
  - any planned maintenance on the [utility] network
  - "[account]"
  - the whole street has been [status] ever since [onset]
  - should we evacuate because of the [hazard]
  - "[provider] says it's [status] but I'm not convinced"
  - my mother at [address] relies on [utility] for medical equipment
  - send an engineer to [address]
  - the hazard is a [hazard], it's been there since [onset]
  - "[provider] [utility] [status] again"
  - look up [account] with [provider]
  - "[utility], not the other one"
  - is there an outage in my area
  - how long until the crew arrives
  - will the food in my freezer keep
---
type: entity
name: utility
values: [power, water, gas, electricity, broadband, hot water, landline, internet, district heating, cable TV, mobile signal, street lighting, sewerage, fibre, mains water, wifi]
---
type: entity
name: provider
values: [Thames Water, Con Edison, British Gas, PG&E, Octopus Energy, comcast, Duke Energy, EDF, Virgin Media, Hydro One, Scottish Power, Severn Trent, National Grid, spectrum, Valley Electric Co-op, BT]
---
type: entity
name: status
values: [out, down, flickering, intermittent, completely dead, very weak, cut off, patchy, on and off, unstable, back on, barely working, restored, really slow, shut off, dropping out]
---
type: entity
name: onset
values: [last night, this morning, about 3 am, the storm, yesterday afternoon, lunchtime, an hour ago, the weekend, just after midnight, we got home, dawn, Tuesday evening, the roadworks began, around teatime, early today, half past six]
---
type: entity
name: hazard
values: [fallen cable, burst pipe, sparking transformer, smell of rotten eggs, leaning pole, flooded cellar, open manhole, tree on the line, hissing meter, smoking junction box, sinkhole, exposed wire, leaking hydrant, cracked main, loud buzzing noise, blocked drain]
---
type: entity
name: account
values: [8841-2207, AC559013, 700 412 986, "31190457", E-2288104, 0045 7712, W9930-1, "552018773", GB44120, 19-88-3021, K7702215, "6600142", CU-30918, 204 551, A1B-77340, "98001256"]
