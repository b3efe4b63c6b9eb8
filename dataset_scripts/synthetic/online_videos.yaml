type: intent
name: search_videos
slots:
  - {name: query, entity: query, description: what the video should be about, aliases: [search terms, topic]}
  - {name: channel, entity: channel, description: account that posted it, aliases: [creator, uploader]}
  - {name: format, entity: format, description: "style of video, such as tutorial", aliases: [video type, content kind]}
  - {name: site, entity: site, description: service hosting it, aliases: [platform, app]}
  - {name: sort, entity: sort, description: order of the results, aliases: [ranking, order by]}
  - {name: resolution, entity: resolution, description: picture definition, aliases: [video quality, definition]}
  - {name: max_length, entity: common/duration, description: longest acceptable running time, aliases: [time limit, no longer than]}
  - {name: captions, entity: common/language, description: subtitle language, aliases: [subtitles, cc]}
utterances:
  - find a video on [query]
  - "[channel] [format] videos"
  - "[sort] [site] clips about [query]"
  - has [channel] uploaded anything new
  - "[query]"
  - something under [max_length] on [query]
  - does it come with [captions] captions
  - stream it in [resolution]
  - sort by [sort]
  - which channel did the one about [query]
  - is [channel] on [site] too
  - that [format] thing everybody's sharing on [site]
  - "[resolution] [format] footage"
  - i wanna watch the [sort] [channel] upload
  - didn't [channel] cover [query] once
  - "[format] with [captions] subs, [max_length] at most"
  - the resolution should be [resolution]
  - search [site] for [query]
  - hide [format] content from my feed
  - subscribe me to [channel]
  - "[query] in [resolution] if you can"
  - why does [site] keep buffering
  - queue up [sort] [format] videos
  - i prefer the [format] format
  - my lunch break is [max_length], got anything from [channel]
  - "[captions] subtitled [site] stuff"
  - umm [sort] first
  - turn off autoplay
  - clear my watch history
  - who runs this channel
  - "[channel] [query]"
  - cast the [sort] [format] to the telly
  - download the [resolution] [channel] clip
  - "[site] [format] recommendations"
  - "[query] [format]"
---
type: entity
name: query
values: [how to fix a dripping tap, cats knocking things off tables, restoring a rusty old axe, why bridges don't fall down, living in a van through winter, folding a fitted sheet, a guy building a cabin by hand, the world's longest domino run, tying a bow tie, what happens inside a recycling plant, budget phones, babies tasting lemons for the first time, changing a bike tyre without tools, speedcubing, cutting your own fringe at home, train journeys across the alps]
---
type: entity
name: channel
values: [Veritasium, MrBeast, Kurzgesagt, Tom Scott, TED-Ed, mkbhd, Primitive Technology, Smarter Every Day, Numberphile, Mark Rober, Dad How Do I, BBC Earth, Simone Giertz, the slow mo guys, Crash Course, Vox]
---
type: entity
name: format
values: [tutorial, vlog, livestream, unboxing, reaction, compilation, explainer, timelapse, interview, behind the scenes, prank, ASMR, lecture, blooper, video essay, "Q&A"]
---
type: entity
name: site
values: [YouTube, TikTok, Vimeo, twitch, Instagram, Dailymotion, Nebula, facebook, Reddit, Bilibili, PeerTube, Snapchat, Rumble, the Internet Archive, Patreon, Odysee]
---
type: entity
name: sort
values: [most viewed, newest, trending, oldest, top rated, most liked, most relevant, latest, most shared, shortest, longest, least watched, recently uploaded, most commented, hottest, most popular]
---
type: entity
name: resolution
values: ["4K", "1080p", HD, "720p", "480p", full HD, "8K", standard definition, "360p", ultra HD, "1440p", HDR]
