type: intent
name: post_to_social
slots:
  - {name: platform, entity: platform, description: social network to use, aliases: [site, network]}
  - {name: caption, entity: caption, description: words that go with the post, aliases: [post text, status update]}
  - {name: hashtag, entity: hashtag, description: tag that groups posts, aliases: [tag, trend]}
  - {name: handle, entity: handle, description: account name of another user, aliases: [username, profile]}
  - {name: post_type, entity: post_type, description: 'kind of content, such as a story', aliases: [format, media]}
  - {name: audience, entity: audience, description: who is allowed to see it, aliases: [visibility, privacy]}
  - {name: interaction, entity: interaction, description: what to do to an account, aliases: [action, verb]}
  - {name: metric, entity: metric, description: engagement figure to check, aliases: [statistic, measure]}
  - {name: time, entity: common/time, description: when to publish, aliases: [schedule for, go live at]}
utterances:
  - post [caption] on [platform]
  - share this [post_type] with [audience]
  - '[interaction] [handle]'
  - how many [metric] did my [platform] [post_type] get
  - the caption should read [caption]
  - '[caption] [hashtag]'
  - schedule the [post_type] for [time]
  - what's trending under [hashtag] on [platform]
  - limit the audience to [audience]
  - can you [interaction] [handle] on [platform] for me
  - '[platform] [post_type] [metric]'
  - okay so upload the [post_type] and write [caption] underneath
  - has [handle] put up a new [post_type]
  - add the hashtag [hashtag]
  - which platform brings me the most [metric]
  - at [time] tell [audience] [caption]
  - I'd like to [interaction] that account, the handle is [handle]
  - why are my [metric] down since I used [hashtag]
  - '[audience] and nobody else'
  - '[handle] [platform] profile'
  - crosspost it to [platform] at [time]
  - take down the one that says [caption]
  - will they be notified if I [interaction] them
  - '[hashtag] [post_type] ideas'
  - comment [caption] on the latest from [handle]
  - is my [platform] visible to [audience]
  - compare my [metric] with [handle]
  - '[interaction] whoever keeps spamming [hashtag]'
  - scroll my feed
  - suggest a caption and a hashtag
  - log me out everywhere
---
type: entity
name: platform
values: [Instagram, Facebook, TikTok, LinkedIn, X, Twitter, Threads, Mastodon, Bluesky, Reddit, Snapchat, Pinterest, Tumblr, Weibo, YouTube, Nextdoor]
---
type: entity
name: caption
values: [finally finished my first marathon, best weekend with the best people, we are hiring two junior designers, does anyone know a good plumber in the area, ten years ago today we opened our doors, 'new hair, who dis', sunsets like this never get old, so proud of my little sister, taking a break from here for a while, free sofa to whoever can collect it, thank you all for the birthday wishes, my sourdough actually rose this time, back in the studio at last, lost cat last seen near the park, big announcement coming on Friday, Monday can wait]
---
type: entity
name: hashtag
values: ['#tbt', '#nofilter', '#MondayMotivation', '#opentowork', '#catsofinstagram', '#vanlife', '#diy', '#smallbusiness', '#WorldCup', '#booktok', '#ootd', throwback thursday, plant mom, self care, '#100DaysOfCode', street photography]
---
type: entity
name: handle
values: ['@lena_draws', '@mkamau', '@cityparks', '@dev_ravi', '@thebakingdad', '@yuki.travels', '@coach_t', jonno92, '@greenleafco', pixel_witch, '@sofia.rm', '@runwithomar', the_real_bea, '@museumnerd', '@kofi_beats', nightowl77]
---
type: entity
name: post_type
values: [story, reel, photo, video, poll, carousel, thread, livestream, selfie, short, album, article, meme, boomerang, link, pinned post]
---
type: entity
name: audience
values: [friends, everyone, close friends, followers, only me, family, friends of friends, subscribers, my connections, coworkers, mutuals, group members, verified users, the public, neighbours, paying supporters]
---
type: entity
name: interaction
values: [follow, unfollow, block, mute, unblock, report, tag, mention, restrict, unfriend, message, repost, unmute, invite, poke, shout out]
---
type: entity
name: metric
values: [likes, views, shares, comments, impressions, saves, retweets, clicks, replies, upvotes, reactions, profile visits, new follows, reposts, unique viewers, plays]
