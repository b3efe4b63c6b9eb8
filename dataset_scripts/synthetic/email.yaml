type: intent
name: manage_email
slots:
  - {name: recipient, entity: common/person, description: who the email goes to, aliases: [to, addressee]}
  - {name: sender, entity: common/person, description: who the email came from, aliases: [from, author]}
  - {name: cc, entity: common/email, description: address to copy in, aliases: [copy to, carbon copy]}
  - {name: subject, entity: subject, description: the subject line, aliases: [heading, topic]}
  - {name: body, entity: body, description: text of the email, aliases: [message, content]}
  - {name: attachment, entity: attachment, description: 'file to include, such as a spreadsheet', aliases: [file, enclosure]}
  - {name: folder, entity: folder, description: Mailbox folder to look in or file to, aliases: [mailbox, label]}
  - {name: state, entity: state, description: condition of the messages, aliases: [status, flag]}
utterances:
  - email [recipient] saying [body]
  - forward the one from [sender] to [recipient]
  - send [recipient] whatever [sender] mailed me last
  - any [state] mail from [sender]
  - subject [subject] body [body]
  - attach the [attachment] and copy [cc]
  - '[state] [folder] messages'
  - move [subject] into [folder]
  - reply to [sender] with [body]
  - did [sender] ever send over the [attachment]
  - write to [recipient] with the subject [subject]
  - '[body], that''s all it needs to say'
  - I can't find that [subject] thread, maybe check [folder]
  - cc [cc]
  - get [recipient] the [attachment] before I forget
  - how many [state] emails are sitting in my [folder] folder
  - the attachment should be the [attachment]
  - search sender [sender] [attachment]
  - okay so compose one to [recipient], cc [cc], and put [body]
  - '[subject] is the subject line'
  - mark everything from [sender] as [state]
  - has [recipient] opened my email titled [subject]
  - empty [folder]
  - in the body write [body] and then sign off
  - loop in [cc] on [subject]
  - '[recipient] needs to see the [attachment] that [sender] shared'
  - dig up [state] [sender] emails
  - draft [recipient] [subject]
  - check my email
  - I forgot to add a subject
  - which folder uses the most storage
---
type: entity
name: subject
values: [Invoice for March, updated travel policy, Quick question about the lease, minutes from the board meeting, Your order has shipped, volunteers needed for the summer fair, Request for annual leave, final draft, Welcome to the team, overdue payment, Feedback on chapter three, office closure next week, Application for the analyst role, lost keys, Change of bank details, plans for the reunion, warranty claim]
---
type: entity
name: body
values: [thanks for getting back to me so quickly, I will send the figures by end of day, please find the signed copy attached, could we talk this through on the phone, 'sorry for the delay, I was away last week', that all looks good to me, the delivery never arrived and I would like a refund, I am happy to accept the offer, let me know which dates work for you, we need two more chairs for the workshop, I will be working from home tomorrow, congratulations on the new job, 'can you resend the link, it has expired', the payment went out this morning, count me in for Friday, I have a few concerns about the timeline]
---
type: entity
name: attachment
values: [budget spreadsheet, resume, signed contract, report.pdf, slide deck, holiday photos, scanned receipt, floor plan, cover letter, notes_v2.docx, timesheet, tax form, purchase order, screenshot, insurance certificate, seating chart]
---
type: entity
name: folder
values: [inbox, spam, drafts, archive, trash, sent items, promotions, junk, clients, newsletters, to follow up, house purchase, outbox, Taxes 2025, school stuff, deleted items]
---
type: entity
name: state
values: [unread, starred, flagged, unanswered, important, unopened, pinned, snoozed, bounced, encrypted, high priority, muted, already read, undelivered, suspicious, recent]
