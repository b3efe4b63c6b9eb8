type: intent
name: search_photos
slots:
  - {name: person, entity: common/contact, description: who appears in the picture, aliases: [who, tagged]}
  - {name: photographer, entity: common/contact, description: who took or sent the picture, aliases: [taken by, shared by]}
  - {name: content, entity: content, description: what is happening in the picture, aliases: [scene, description]}
  - {name: album, entity: album, description: collection it is filed in, aliases: [folder, collection name]}
  - {name: kind, entity: kind, description: "sort of image, such as selfies", aliases: [media type, shot type]}
  - {name: look, entity: look, description: visual quality of the image, aliases: [appearance, image quality]}
  - {name: taken, entity: taken, description: roughly when it was shot, aliases: [timeframe, date taken]}
  - {name: location, entity: common/city, description: where it was shot, aliases: [place, geotag]}
utterances:
  - find the picture of [content]
  - "[look] [kind] [taken]"
  - photos [photographer] took of [person]
  - any with [person] in them that [photographer] shot
  - show [kind] from [location]
  - open the [album] album
  - where's that one of [content] i snapped [taken]
  - "[person] [location] pics"
  - do i have [look] ones in [album]
  - which album has [content]
  - dig out the [kind] [photographer] sent [taken]
  - it was [taken], in [location] i think
  - "[content], should be somewhere in [album]"
  - get rid of the [look] [kind]
  - how many [kind] are clogging my storage
  - i need a nice snap of [person] for a frame
  - the photographer was [photographer]
  - "[album] [kind]"
  - uh it's sort of [look] and it shows [content]
  - what location was the shot of [content] taken at
  - slideshow of [person] [taken]
  - just the [look] ones
  - look through [album] for [person]
  - did i back up the [location] [kind]
  - search my gallery for [content]
  - everything i captured [taken]
  - is [person] smiling in any of the [kind]
  - are there duplicates
  - who is the person on the left
  - zoom in a bit
  - pull up [person] [taken]
  - "[location] [taken]"
  - share the [look] [location] shots
---
type: entity
name: content
values: [the dog asleep in the laundry basket, a rainbow over the motorway, us blowing out candles, that whiteboard covered in sticky notes, the kids building a snowman, my parking spot, a plate of tiny pastries, everyone jumping off the pier, the crack in the kitchen ceiling, sunsets, a red bicycle leaning on a fence, the wifi password on the router, someone holding a huge fish, the baby covered in spaghetti, receipts, a goat standing on a car]
---
type: entity
name: album
values: [Favourites, Summer 2021, Wedding, House Renovation, camera roll, Baby's First Year, Road Trip, Recently Deleted, work stuff, Family Reunion, Garden Progress, Graduation, To Print, Old Scans, pets, Best of Japan]
---
type: entity
name: kind
values: [selfies, screenshots, panoramas, portraits, live photos, close ups, group shots, raw files, bursts, time lapses, drone shots, scans, slow motion clips, polaroids, night shots, gifs]
---
type: entity
name: look
values: [blurry, black and white, overexposed, sharp, dark, sepia, grainy, colourful, out of focus, well lit, cropped, high resolution, washed out, unedited, flattering, wonky]
---
type: entity
name: taken
values: [last summer, yesterday, three years ago, in march, last christmas, this morning, around easter, during lockdown, back in college, a while ago, last weekend, in 2016, on my birthday, earlier this year, a few months back, ages ago]
