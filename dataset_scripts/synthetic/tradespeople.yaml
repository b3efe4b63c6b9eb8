type: intent
name: hire_tradesperson
slots:
  - {name: trade, entity: trade, description: "worker needed, such as a joiner", aliases: [profession, contractor type]}
  - {name: action, entity: action, description: "what should be done, such as repair", aliases: [task, work type]}
  - {name: fixture, entity: fixture, description: thing in the home to work on, aliases: [item, object]}
  - {name: quality, entity: quality, description: what the worker should be like, aliases: [reputation, standard]}
  - {name: urgency, entity: urgency, description: how soon the work is needed, aliases: [priority, timeframe]}
  - {name: details, entity: details, description: free description of the fault, aliases: [job description, notes]}
  - {name: budget, entity: common/money, description: what the customer will pay, aliases: [max price, quote]}
utterances:
  - I need a [trade] to [action] the [fixture]
  - find a [quality] [trade] [urgency]
  - "[details], who do I call"
  - how much to [action] my [fixture]
  - "[action] [fixture] [urgency]"
  - get three quotes under [budget]
  - post a job saying [details]
  - is [budget] fair for a [trade]
  - send someone [urgency], [details]
  - know any [quality] people who could [action] our [fixture]
  - my budget is [budget] including materials
  - "[trade] call-out charge"
  - so basically [details] and I think it's the [fixture]
  - which trade deals with the [fixture]
  - they must be [quality]
  - "[quality] [trade] [fixture] estimate"
  - can you [action] it [urgency]
  - the [trade] never turned up
  - "here are the details: [details]"
  - do I need a permit to [action] the [fixture]
  - "[urgency] would be great"
  - tell the [trade] that [details]
  - the landlord approved [budget] to [action] it
  - is the work on the [fixture] guaranteed
  - a [trade], I suppose
  - who's [quality] and can start [urgency]
  - "[fixture] trouble again, [details]"
  - I'd rather pay [budget] for somebody [quality]
  - hire a [quality] [trade] for the extension
  - do they charge for estimates
  - leave a review for the last job
  - is labour included in the quote
---
type: entity
name: trade
values: [plumber, electrician, roofer, locksmith, carpenter, heating engineer, plasterer, handyman, painter and decorator, glazier, tiler, bricklayer, tree surgeon, chimney sweep, gas fitter, damp specialist]
---
type: entity
name: action
values: [repair, replace, install, inspect, unblock, service, remove, repaint, seal, rewire, take a look at, move, patch up, fit, insulate, rip out]
---
type: entity
name: fixture
values: [boiler, sink, fuse box, gutters, front door, shower, skylight, radiator, garden fence, extractor fan, water heater, skirting boards, toilet, ceiling light, sash windows, tap, floorboards]
---
type: entity
name: quality
values: [reliable, fully insured, licensed, highly recommended, honest, tidy, experienced, five star, trustworthy, certified, punctual, well reviewed, reasonably priced, family run, vetted, decent]
---
type: entity
name: urgency
values: [right away, as soon as possible, this week, before winter, today, within 48 hours, whenever suits, urgently, sometime next month, first thing tomorrow, asap, in the next few days, before the tenants arrive, tonight, by the weekend, straight after the holidays]
---
type: entity
name: details
values: [water is coming through the kitchen ceiling, the power trips whenever the kettle goes on, the key snapped off in the lock, there's a smell of burning near the stairs, several slates blew off in the storm, it bangs loudly every time the heating starts, the last builder left it half finished, we have had no hot water for days, a crack has opened above the lintel, the wood has rotted right through, it drips all night long, black mould keeps coming back in the corner, the handle just spins round, the pressure drops to zero overnight, rain gets in under the frame, nothing happens when I flip the switch]
