type: intent
name: place_call
slots:
  - {name: callee, entity: common/contact, description: who to ring, aliases: [contact, call to]}
  - {name: caller, entity: common/contact, description: who rang or is ringing, aliases: [call from, incoming contact]}
  - {name: number, entity: common/phone, description: digits to dial, aliases: [phone, telephone no]}
  - {name: line, entity: line, description: 'which of their phones, such as mobile', aliases: [number type, phone label]}
  - {name: call_type, entity: call_type, description: kind of call to place, aliases: [mode, call style]}
  - {name: output, entity: output, description: where the audio should go, aliases: [audio route, device]}
  - {name: business, entity: business, description: shop or office to phone, aliases: [organisation, company name]}
  - {name: log_status, entity: log_status, description: outcome of a call in the history, aliases: [call result, filter]}
  - {name: ext, entity: ext, description: extension to reach, aliases: [extension, internal code]}
utterances:
  - call [callee]
  - ring [callee] on their [line] number
  - dial [number] extension [ext]
  - start a [call_type] call with [callee]
  - get [business] on the line
  - any [log_status] calls from [caller]
  - transfer [caller] to [callee]
  - let [callee] pick up whenever [caller] phones
  - '[callee] [line] [output]'
  - switch the audio to my [output]
  - who does [number] belong to
  - I'm driving, um, phone [business] through the [output]
  - did [caller] leave a voicemail
  - '[log_status] [call_type] calls'
  - the number is [number]
  - ask the switchboard at [business] for [ext]
  - '[caller] keeps ringing, send it to voicemail'
  - try the [line] line if nobody answers
  - what do [call_type] calls to [number] cost
  - clear the [log_status] entries from my log
  - '[business] ext [ext]'
  - answer [caller] on the [output]
  - I need to speak to somebody at [business] about my bill
  - '[call_type] call [callee] [line]'
  - redial the last [log_status] number
  - it's [ext] I think
  - patch in [callee] while [caller] is on hold
  - was it [business] that rang from [number]
  - hang up
  - the line is really crackly
  - show my call history
---
type: entity
name: line
values: [mobile, cell, home, work, landline, office, direct, personal, business, emergency, after hours, second, desk, overseas, main, front desk]
---
type: entity
name: call_type
values: [video, voice, conference, three way, FaceTime, wifi, collect, international, anonymous, audio only, group, reverse charge, long distance, WhatsApp, recorded, local]
---
type: entity
name: output
values: [speakerphone, headset, car stereo, earbuds, AirPods, hearing aids, handset, kitchen speaker, bluetooth headphones, smartwatch, hands free kit, laptop, soundbar, helmet intercom, tablet, earpiece]
---
type: entity
name: business
values: [Hillside Veterinary, Patel's Pharmacy, City Water, Ace Locksmiths, Northgate Surgery, Speedy Tyres, First Harbor Bank, Little Acorns Nursery, Kim's Dry Cleaning, Metro Cabs, Bright Smile Dental, Oakwood Primary, Gomez and Daughters Roofing, Vodafone, Cut Above, Lakeview Care Home]
---
type: entity
name: log_status
values: [missed, rejected, outgoing, incoming, blocked, unanswered, dropped, declined, received, forwarded, failed, screened, answered, silenced, diverted, cut off]
---
type: entity
name: ext
values: ['204', '12', '3310', five, '88', '4021', '101', two one seven, '950', '63', '7745', '30', forty two, '118', '6002', nine]
