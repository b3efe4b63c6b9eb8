type: intent
name: send_text
slots:
  - {name: to, entity: common/contact, description: person being texted, aliases: [recipient, send to]}
  - {name: from, entity: common/contact, description: person whose message was received, aliases: [sender, written by]}
  - {name: message, entity: message, description: the words to send, aliases: [text body, content]}
  - {name: app, entity: app, description: 'messaging service, such as Signal', aliases: [platform, channel]}
  - {name: group, entity: group, description: name of the group chat, aliases: [chat name, thread]}
  - {name: emoji, entity: emoji, description: little picture to add, aliases: [reaction, emoticon]}
  - {name: media, entity: media, description: item shared in the chat, aliases: [attachment, content type]}
  - {name: send_at, entity: common/time, description: time to deliver a scheduled text, aliases: [schedule time, deliver at]}
utterances:
  - text [to] [message]
  - tell [to] that [message]
  - '[app] [to] and say [message]'
  - read the latest from [from]
  - pass the [media] from [from] along to [to]
  - send [to] the [media] I got from [from]
  - post [message] in the [group] chat
  - react with a [emoji]
  - did [from] write back on [app]
  - the message is [message]
  - '[message] [emoji]'
  - at [send_at] let [to] know [message]
  - what did [from] say in [group]
  - '[group] [app] unread'
  - er, drop a [media] into the [group] group would you
  - hold that text until [send_at]
  - use the [app] app since the reception is patchy
  - stick a [emoji] emoji on the end
  - answer [from] with [message]
  - why won't my [media] go through on [app]
  - shoot [to] a quick [emoji]
  - '[message], send that to [to]'
  - mute the group called [group]
  - '[from] sent something, forward it to [to] please'
  - schedule [group] message [send_at]
  - no I meant [to]
  - find the [app] [media] [from] shared
  - change the wording to [message] and deliver it at [send_at]
  - any new messages
  - I want to start a group text
  - delete that last emoji
---
type: entity
name: message
values: [I'm running ten minutes late, can you grab milk on the way home, 'just landed, will call soon', 'happy birthday, have a great one', where did you park the car, dinner is in the oven, don't wait up for me, the key is under the blue pot, are we still on for tonight, on my way, good luck with the interview, I left my charger at your place, call me when you get this, sorry I missed you earlier, the kids are finally asleep, meet me outside the north entrance at six, love you, traffic is awful so start without me]
---
type: entity
name: app
values: [WhatsApp, Signal, Telegram, iMessage, SMS, Messenger, WeChat, Viber, Line, KakaoTalk, Slack, Discord, Google Messages, Threema, GroupMe, Zalo]
---
type: entity
name: group
values: [Family, Sunday League, Flat 4B, book club, the cousins, Year 3 Parents, night shift, Hen Do, hiking crew, uni mates, Neighbourhood Watch, band practice, Lisbon Trip, D&D nerds, bridesmaids, carpool]
---
type: entity
name: emoji
values: [thumbs up, red heart, smiley face, crying laughing, winky face, fire, party popper, eye roll, folded hands, sad face, shrug, birthday cake, skull, clapping hands, face with sunglasses, rainbow]
---
type: entity
name: media
values: [photo, voice note, video clip, live location, screenshot, gif, sticker, link, contact card, selfie, boarding pass, meme, poll, PDF, map pin, audio recording]
