type: intent
name: manage_invoice
slots:
- name: issuer
  entity: common/company
  description: company that sent the invoice
  aliases: [vendor, biller]
- name: client
  entity: common/company
  description: company being billed
  aliases: [customer, payer]
- name: ref
  entity: ref
  description: invoice number
  aliases: [document id, code]
- name: status
  entity: status
  description: payment state, such as overdue
  aliases: [stage, standing]
- name: action
  entity: action
  description: what to do with the invoice
  aliases: [operation, verb]
- name: item
  entity: item
  description: work being charged for
  aliases: [line text, service]
utterances: ['Bill [client] for [item].', '[action] invoice [ref]', '[status] [issuer] invoices', '[issuer] charged [client] twice', 'Does [client] owe [issuer] anything?', 'Mark [ref] [status].', 'Add
    a line: [item]', 'What is the status of [ref]?', 'Invoices raised by [issuer]', '[client] is the customer', '[action] [status] invoices', 'it''s [ref]', 'Please [action] it.', New invoice, 'Which client
    pays slowest?', 'could you [action] the one we got from [issuer] the other week', 'has anything addressed to [client] been sitting there [status] for long', 'why on earth is [issuer] billing us for
    [item] again', 'i think number [ref] should say [item] can you check that', 'um how do i [action] all the [status] ones in one go', 'did we ever get round to charging [client] for [item]', 'wheres that
    invoice to [client] from [issuer] i cant see it', 'is it too late to [action] [ref] before the books close', 'the supplier was [issuer] and i reckon its still [status]', 'do i have to put sales tax
    on [item] or not', 'can you remind [client] that invoice [ref] is showing as [status]', 'what was the total on [ref] the one [issuer] sent over', 'my boss wants me to [action] whatever [client] was
    billed', 'how many [status] bills have we got on the system now', what details does a proper invoice actually need to have]
---
type: entity
name: ref
values: [INV-204, 7B, forty one, A9, 2031/08, double oh six, Q3-17, '88', x twelve, PF-3, nine nine two, K, '00561', CN44, three eighty, b five]
---
type: entity
name: status
values: [overdue, paid, unpaid, draft, void, disputed, written off, part paid, late, outstanding, settled, approved, on hold, unsent, rejected, past due]
---
type: entity
name: action
values: [resend, chase, cancel, duplicate, print, approve, archive, follow up on, reissue, sign off, amend, export, query, finalise, tear up, reconcile]
---
type: entity
name: item
values: [logo design, three days of scaffolding hire, consulting, clearing the gutters at the depot, proofreading, travel to and from the site, catering, annual boiler servicing, two rounds of extra revisions,
  hosting, emergency call out after midnight, labour, repainting the upstairs corridor, bookkeeping, drone survey of the quarry, materials]
