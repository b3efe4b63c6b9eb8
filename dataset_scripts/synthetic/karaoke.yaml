type: intent
name: pick_karaoke_song
slots:
  - {name: song, entity: track, description: track to sing, aliases: [track, tune]}
  - {name: dropped_song, entity: track, description: track to take off the queue, aliases: [old pick, remove]}
  - {name: original_artist, entity: original_artist, description: who made it famous, aliases: [band, as sung by]}
  - {name: singer, entity: common/person, description: who takes the microphone, aliases: [performer, up next]}
  - {name: range, entity: range, description: the singer's voice type, aliases: [voice, register]}
  - {name: key, entity: key, description: pitch change for the backing track, aliases: [transpose, pitch]}
  - {name: mood, entity: mood, description: "feel of the song, such as cheesy", aliases: [vibe, feel]}
  - {name: lyric, entity: lyric, description: words remembered from the song, aliases: [line, goes like]}
utterances:
  - queue [song] for [singer]
  - "[mood] [original_artist] songs"
  - swap [dropped_song] for [song]
  - i'll do [song] rather than [dropped_song]
  - what's the one that goes [lyric]
  - play the backing track [key]
  - good picks for [range] voices
  - "[song] [key]"
  - "[singer] wants something [mood]"
  - got any [original_artist] in the songbook
  - what key is [song] in
  - the chorus is like [lyric] or something
  - my range is sort of [range]
  - scrap [dropped_song], i chickened out
  - "[mood] [range] duets"
  - pass the mic to [singer]
  - can [range] singers pull off [song]
  - "[lyric], i think it's [original_artist]"
  - put the lyrics for [song] on the screen
  - "[original_artist] [song] instrumental"
  - the next singer is [singer]
  - "[singer] needs [song] [key]"
  - the mood in here calls for something [mood]
  - restart from the bit that says [lyric]
  - is [song] too [mood] for an office party
  - try it [key], i'm straining
  - how long until [singer] is up
  - turn down the echo
  - what score did i get
  - pick a song for the whole room
  - "[singer] [song] next"
  - load the [original_artist] [song] backing
  - any [mood] [range] numbers
  - we need some [mood] [original_artist] to finish
  - sing [song] [key] this time
---
type: entity
name: track
values: [Bohemian Rhapsody, Dancing Queen, I Will Survive, Mr. Brightside, sweet caroline, Total Eclipse of the Heart, Valerie, Don't Stop Believin', Jolene, Livin' on a Prayer, wonderwall, Islands in the Stream, Shallow, Rolling in the Deep, My Way, Man I Feel Like a Woman]
---
type: entity
name: original_artist
values: [ABBA, Queen, Whitney Houston, Dolly Parton, adele, Bon Jovi, Spice Girls, Elton John, Shania Twain, Backstreet Boys, Frank Sinatra, lady gaga, Oasis, Tina Turner, Bruno Mars, Earth Wind and Fire]
---
type: entity
name: range
values: [alto, tenor, baritone, soprano, bass, mezzo, low, high, deep, narrow, falsetto, contralto, mid range, raspy, tone deaf, squeaky]
---
type: entity
name: key
values: [down two semitones, up a half step, a bit lower, one octave down, in G, up one, in B flat, slightly higher, minus three, plus two, in A minor, down a tone, way lower, in C major, up a third, a touch higher]
---
type: entity
name: mood
values: [cheesy, upbeat, dramatic, romantic, crowd pleasing, angsty, nostalgic, silly, slow and soulful, rowdy, feel good, heartbroken, sassy, mellow, anthemic, over the top]
---
type: entity
name: lyric
values: [i left my heart on the midnight train, we were dancing in the kitchen light, hold on hold on the morning's coming, you never call me when it rains, oh baby turn this car around, nobody knows me like the moon does, take me back to that summer street, la la la i'm not going home, my boots are made of thunder, one more night and then i'm gone, tell me that you kept the ring, we burn brighter when we fall, hey now don't you cry for me, all my friends are out of town, shake it till the lights come on, i was yours before i knew your name]
