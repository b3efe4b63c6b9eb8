type: intent
name: check_weather_alerts
slots:
  - {name: hazard, entity: hazard, description: 'dangerous weather, such as a tornado', aliases: [event type, threat]}
  - {name: severity, entity: severity, description: how serious the alert is, aliases: [level, intensity]}
  - {name: notice_type, entity: notice_type, description: class of official notice, aliases: [alert kind, bulletin]}
  - {name: region, entity: common/region, description: state or province covered, aliases: [area, territory]}
  - {name: spot, entity: spot, description: loosely described place, aliases: [vicinity, whereabouts]}
  - {name: day, entity: common/day, description: when the alert applies, aliases: [period, when]}
  - {name: channel, entity: channel, description: how to be notified, aliases: [delivery method, notify via]}
  - {name: agency, entity: agency, description: body that issues the alert, aliases: [issuer, authority]}
  - {name: storm_name, entity: storm_name, description: name given to the storm, aliases: [system name, named storm]}
utterances:
  - is there a [hazard] [notice_type] for [region]
  - any [severity] weather [spot] [day]
  - '[severity] [hazard] [notice_type] [region]'
  - alert me by [channel] about [hazard] danger
  - what has [agency] said about [storm_name]
  - when does the [notice_type] expire
  - '[hazard] risk [spot]'
  - only bother me if the severity is [severity]
  - will storm [storm_name] reach [region] [day]
  - we're going hiking [day], uh, should I worry about [hazard] conditions
  - send [agency] alerts via [channel]
  - has the [hazard] [notice_type] been lifted [spot]
  - '[storm_name] projected path'
  - change my region to [region]
  - what precautions go with a [severity] [notice_type]
  - '[channel] is best'
  - did [agency] upgrade it to [severity]
  - unsubscribe me from the hazard type [hazard]
  - my parents live in [region] and I'm nervous about [storm_name]
  - '[region] alerts [day]'
  - which shelters are open [spot] for [storm_name]
  - the sky looks strange, is a [notice_type] in force [spot]
  - for anything [severity] use [channel] as the channel
  - '[agency] [hazard] map'
  - are schools closing [day] under the [hazard] [notice_type]
  - I trust [agency] more than any other agency
  - how strong is [storm_name] expected to get
  - why didn't the [channel] arrive for the [hazard] alert
  - are there any weather alerts
  - explain the severity scale
  - mute alerts for my region
---
type: entity
name: hazard
values: [tornado, flood, flash flood, hurricane, blizzard, heat, thunderstorm, high wind, wildfire smoke, dense fog, frost, ice storm, typhoon, avalanche, hail, dust storm, storm surge, freezing rain, cyclone, rip current]
---
type: entity
name: severity
values: [severe, extreme, moderate, minor, red, amber, yellow, life threatening, major, level 3, significant, catastrophic, low risk, category 4, elevated, orange]
---
type: entity
name: notice_type
values: [warning, watch, advisory, outlook, special statement, emergency declaration, evacuation order, all clear, shelter in place order, travel ban, early notice, red flag]
---
type: entity
name: spot
values: [near me, along the coast, up in the mountains, around here, downtown, by the river, close to the school, out at sea, on the motorway, in my neighbourhood, further inland, across the valley, within 20 miles, up north, at the campsite, nearby]
---
type: entity
name: channel
values: [text, email, push notification, phone call, SMS, smart speaker, lock screen banner, WhatsApp, pager, watch vibration, voice announcement, desktop popup, Telegram, loud siren, automated voicemail, radio]
---
type: entity
name: agency
values: [the Met Office, National Weather Service, NOAA, Environment Canada, Bureau of Meteorology, Météo-France, PAGASA, Met Éireann, the coast guard, JMA, MetService, civil protection, Deutscher Wetterdienst, IMD, the county sheriff, AEMET]
---
type: entity
name: storm_name
values: [Idalia, Ciarán, Mawar, Beryl, Eunice, Freddy, Otis, Gabrielle, Babet, Haiyan, Milton, Jasper, Mocha, Arwen, Fiona, Yagi]
