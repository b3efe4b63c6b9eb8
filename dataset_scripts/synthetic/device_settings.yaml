type: intent
name: change_setting
slots:
  - {name: feature, entity: feature, description: 'option to switch on or off, such as bluetooth', aliases: [toggle, setting name]}
  - {name: state, entity: state, description: whether the option is on or off, aliases: [switch position, status]}
  - {name: control, entity: control, description: slider to adjust, aliases: [parameter, adjustable setting]}
  - {name: level, entity: level, description: value for the slider, aliases: [amount, value]}
  - {name: device, entity: device, description: gadget whose settings change, aliases: [hardware, gadget]}
  - {name: app, entity: app, description: program the setting applies to, aliases: [application, software]}
  - {name: permission, entity: permission, description: what an app may access, aliases: [access right, privilege]}
  - {name: network, entity: network, description: name of the wireless network, aliases: [ssid, wifi name]}
  - {name: language, entity: common/language, description: Display language of the interface, aliases: [locale, ui language]}
utterances:
  - turn [feature] [state]
  - set the [control] to [level]
  - is [feature] [state] on my [device]
  - '[device] [control] [level]'
  - stop [app] from using my [permission]
  - connect the [device] to [network]
  - change the language to [language]
  - where do I find [feature] in settings
  - give [app] [permission] permission
  - I want [feature] [state] while I'm presenting
  - '[level] [control] please'
  - forget the network called [network]
  - why does [app] need [permission] access
  - help, my toddler put the [device] in [language]
  - '[feature] [state]'
  - what level is the [control] at
  - does this device have a feature like [feature]
  - hmm the [control] is annoying, try [level]
  - keep [feature] [state] whenever [app] is open
  - '[network] keeps dropping out'
  - which apps can see my [permission]
  - '[app] [language] interface'
  - leave it [state]
  - on the [device] bring [control] down to [level]
  - '[device] [feature] not working'
  - once I join [network] switch [feature] [state]
  - revoke [permission] for [app] on the [device]
  - about [level]
  - open the settings
  - restore the device to factory defaults
  - is there a network available
---
type: entity
name: feature
values: [bluetooth, wifi, airplane mode, do not disturb, dark mode, location services, battery saver, auto rotate, mobile data, hotspot, night shift, closed captions, screen reader, NFC, automatic updates, haptic feedback, predictive text, face unlock]
---
type: entity
name: state
values: ['on', 'off', enabled, disabled, active, inactive, activated, deactivated]
---
type: entity
name: control
values: [brightness, volume, ringer volume, text size, contrast, bass, microphone gain, screen zoom, pointer speed, keyboard backlight, media volume, touch sensitivity, colour saturation, treble, vibration strength, speech rate]
---
type: entity
name: level
values: [50%, maximum, minimum, half, ten percent, full, '7', three, 80 percent, zero, low, medium, high, 25%, two bars, the lowest notch, three quarters]
---
type: entity
name: device
values: [phone, tablet, laptop, smartwatch, TV, iPhone, Galaxy S24, Kindle, work computer, Chromebook, games console, Pixel 8, MacBook Air, e-reader, desktop, projector]
---
type: entity
name: app
values: [Instagram, Maps, Chrome, Spotify, Outlook, Zoom, TikTok, Duolingo, Uber, Google Drive, Strava, Firefox, Microsoft Teams, Pinterest, Candy Crush, Revolut]
---
type: entity
name: permission
values: [camera, microphone, contacts, precise location, photo library, calendar, storage, call logs, motion sensors, clipboard, local network, health data, notifications, nearby devices, browsing history, files and folders]
---
type: entity
name: network
values: [HomeNet, Guest, eduroam, Office-5G, NETGEAR42, Library Public, Casa Rivera, BT-Hub-7X, Pretty Fly, upstairs_ext, FRITZ!Box 7590, Hotel Lobby, linksys, The Batcave, TP-Link_2F90, Staff Only]
