type: intent
name: open_ticket
slots:
  - {name: device, entity: device, description: "hardware affected, such as a router", aliases: [equipment, asset]}
  - {name: software, entity: software, description: "program involved, such as Outlook", aliases: [application, app]}
  - {name: issue, entity: issue, description: the user's own description of the fault, aliases: [problem, summary]}
  - {name: error_code, entity: error_code, description: code shown in the error message, aliases: [error, fault id]}
  - {name: priority, entity: priority, description: how urgent the ticket is, aliases: [urgency, level]}
  - {name: action, entity: action, description: what support should do, aliases: [request, operation]}
  - {name: ticket, entity: ticket, description: reference of an existing ticket, aliases: [case number, incident id]}
utterances:
  - my [device] is playing up, [issue]
  - "[software] [error_code]"
  - please [action] [software] on my [device]
  - "raise a [priority] priority ticket: [issue]"
  - any news on [ticket]
  - what does [error_code] mean in [software]
  - "[action] [device] [priority]"
  - bump [ticket] to [priority]
  - hiya, sorry to bother you, [issue]
  - how do I [action] my [device]
  - "[issue] ever since [software] was installed"
  - the error code is [error_code]
  - I need a licence for [software]
  - close [ticket], it sorted itself out
  - "[device] [error_code] fix"
  - which technician has [ticket]
  - the device is a [device]
  - could an admin [action] it for me
  - add to [ticket] that [issue]
  - is [software] down for everyone
  - it's [priority], I have a presentation coming up
  - I tried to [action] [software] and got [error_code]
  - new starter needs a [device] with [software]
  - the issue is [issue]
  - "[ticket] [priority] escalation"
  - do I need permission to install software like [software]
  - "[device] flashing [error_code] and [issue]"
  - can I borrow a spare [device]
  - reopen [ticket] and [action] the thing properly
  - put me through to a human
  - yes I've tried turning it off and on
  - list my open tickets
---
type: entity
name: device
values: [laptop, printer, second monitor, docking station, ThinkPad, work phone, MacBook Pro, headset, webcam, desktop, badge reader, wireless mouse, Surface tablet, scanner, keyboard, Dell Latitude 5420]
---
type: entity
name: software
values: [Outlook, Teams, Excel, Zoom, Chrome, Adobe Acrobat, Slack, SAP, Cisco AnyConnect, OneDrive, Windows 11, Visual Studio Code, Citrix, salesforce, Power BI, okta]
---
type: entity
name: issue
values: [the screen goes black after I log in, it keeps asking for my password, nobody can hear me on calls, everything freezes when I open an attachment, I'm locked out of my account, the battery dies within an hour, it says there is no disk space left, i spilled coffee all over it, the wifi drops every few minutes, my shared folders have vanished, the update has been stuck since this morning, pages come out with grey stripes, the fan is making a grinding noise, I never receive the verification text, it restarts by itself without warning, the cursor jumps all over the place]
---
type: entity
name: error_code
values: ["0x80070005", error 1603, E-04, "403", ERR_CONNECTION_RESET, code 43, "0xc000021a", "502", AADSTS50076, 49.4C02, "-36", P1008, error 809, STOP 7B, E52, CAA20002]
---
type: entity
name: priority
values: [urgent, low, high, P1, critical, medium, normal, P3, top, routine, lowest, very high, business critical, non-urgent, P2, standard]
---
type: entity
name: action
values: [reset, reinstall, update, unlock, replace, set up, wipe, configure, roll back, upgrade, reboot, back up, disable, troubleshoot, reactivate, remote into]
---
type: entity
name: ticket
values: [INC0048213, "#5521", HD-9034, REQ-1187, "77410", IT-302, inc 66120, SR889021, "#208", T-45519, CS0019, "100934", RITM00452, HD 71, "#99310", SD-6604]
