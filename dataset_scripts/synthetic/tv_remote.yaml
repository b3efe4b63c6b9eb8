type: intent
name: control_tv
slots:
- name: new_input
  entity: new_input
  description: source to switch to
  aliases:
  - target source
  - dest
- name: old_input
  entity: new_input
  description: source being left
  aliases:
  - previous source
  - src
- name: channel
  entity: channel
  description: station name or number
  aliases:
  - station
  - network
- name: button
  entity: button
  description: remote key to press
  aliases:
  - key
  - control
- name: picture
  entity: picture
  description: how the image should look
  aliases:
  - image quality
  - display look
utterances:
- Switch from [old_input] to [new_input].
- '[new_input] instead of [old_input]'
- channel [channel]
- Press [button].
- '[picture] picture'
- Leave [old_input].
- Select [new_input] as the source.
- What number is [channel]?
- '[button] key unresponsive'
- Tune to [channel], then hit [button].
- Where is the remote?
- '[channel] [picture] please'
- Make the screen [picture].
- List every input.
- Done with [old_input].
- can you flick over to [channel] while the adverts are running
- im finished with [old_input] so put the telly on [new_input]
- what happens if i hold down [button] for a bit too long
- the sun is on the screen could you make it [picture]
- get me off [old_input] theres no signal coming through at all
- um i want [new_input] up on the big screen now please
- go to [new_input] cause were still stuck on [old_input] here
- is there a way to get [channel] looking [picture] than this
- just tap [button] for me i cant reach from the sofa
- why wont it let me switch away from [old_input] any more
- '[new_input] is the one i want it to change over to'
- grandad wants [channel] and he likes the image [picture] you know
- i pushed [button] by accident and now ive lost [channel] completely
- once youre over on [new_input] press [button] a couple of times
- how do i pair this remote with the television again
---
type: entity
name: new_input
values:
- HDMI 1
- hdmi two
- AV
- USB
- PC
- cable
- satellite
- xbox
- aerial
- apple tv
- component
- the games console
- DTV
- chromecast
- hdmi three
- VGA
---
type: entity
name: channel
values:
- BBC One
- E4
- five
- forty two
- CNN
- sky sports
- one oh six
- ITV2
- dave
- PBS
- '7'
- al jazeera
- eurosport
- two hundred and ten
- W
- cartoon network
---
type: entity
name: button
values:
- OK
- mute
- pause
- rewind
- back
- home
- fast forward
- guide
- info
- red
- exit
- CC
- record
- page down
- A
- standby
---
type: entity
name: picture
values:
- brighter
- darker
- sharper
- softer
- warmer
- vivid
- less blue
- natural
- smoother
- dimmer
- wider
- crisp
- easier on the eyes
- punchier
- cooler
- less washed out
