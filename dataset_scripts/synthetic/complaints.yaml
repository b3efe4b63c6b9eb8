type: intent
name: file_complaint
slots:
- name: complainant
  entity: common/person
  description: person making the complaint
  aliases: [reporter, raised by]
- name: employee
  entity: common/person
  description: staff member being complained about
  aliases: [accused, subject]
- name: manner
  entity: manner
  description: how the staff behaved, such as rude
  aliases: [attitude, conduct]
- name: issue
  entity: issue
  description: account of what went wrong
  aliases: [grievance, details]
- name: remedy
  entity: remedy
  description: what would put it right
  aliases: [resolution, outcome]
- name: channel
  entity: channel
  description: how to be contacted
  aliases: [medium, reply method]
utterances: ['[complainant] complained about [employee].', '[employee] was [manner] to [complainant]', '[manner] service', 'I expect a [remedy].', 'Reply by [channel].', 'For the record, [issue].', 'Grievances
    against [employee]', 'Lodged by [complainant]', '[remedy] [channel] request', '[complainant] is unhappy', 'The remedy I want is a [remedy]', 'Report [employee] for being [manner]', '[issue]', Get me
    a manager, Track my complaint, 'who do i speak to about the fact that [issue]', 'honestly [employee] was so [manner] and i think i deserve a [remedy]', 'um can i send the complaint by [channel] or must
    i come in', 'has anyone answered [complainant] about getting that [remedy] sorted out yet', 'ive never dealt with such [manner] staff and on top of that [issue]', 'is [employee] going to be disciplined
    over what [complainant] reported', 'could you confirm the [remedy] by [channel] so i have proof', 'my name is [complainant] and im cross because [issue] again', 'how many customers have accused [employee]
    of being [manner] this year', 'would i be entitled to a [remedy] given that [issue]', 'i tried by [channel] twice and just got a [manner] response', 'can you log a case on behalf of [complainant] saying
    [issue]', 'it was [employee] who served me and i wasnt impressed at all', 'please only get in touch by [channel] from here on', how long do you normally take to look into an issue]
---
type: entity
name: manner
values: [rude, dismissive, slow, careless, unhelpful, condescending, pushy, out of line, sloppy, evasive, abrupt, high handed, clueless, hostile, dishonest, less than polite]
---
type: entity
name: issue
values: [nobody ever rang me back, we waited two hours in the rain, the order arrived in pieces, i was charged for things i never had, the engineer left mud everywhere, my details went to a stranger, the
    price changed at the till, they hung up on me, half the parts were missing, our booking was given away, the ramp was blocked again, my letters have been ignored, the repair lasted one day, we were sold
    the wrong size, the voucher was refused, the shop shut an hour early]
---
type: entity
name: remedy
values: [refund, written apology, replacement, credit note, free repair, goodwill payment, callback, discount, full explanation, fee waiver, second visit, formal investigation, gift card, price match, meeting,
  public correction]
---
type: entity
name: channel
values: [email, post, phone, SMS, text, live chat, letter, DM, video call, fax, voicemail, web form, recorded delivery, landline, courier, secure message]
