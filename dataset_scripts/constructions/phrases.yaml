# Model-written phrases, one a line. (a|b) is a choice, and {x} a part that the construction supplies.
# {host} is a filled template of the domain, {a} and {b} are values, and {name} is a slot's name.

list: |
  {first}, {last}
  {first} and {last}
  {first} and {last}
  {first} and {last}
  {first} and {last}
  {first}, and {last}
  {first} or {last}
  {first} (plus|and also|as well as|and maybe|or maybe|and then) {last}
  {first} (&|+|/) {last}
afterthought: |
  {host}, (and|oh and|plus|and also) {b}( too| as well|)
  {host}. (Same for|Likewise|Same goes for|And the same with) {b}
  {host}, (and don't forget|not forgetting|and don't leave out) {b}
  {host}, (and I don't mind|and nothing wrong with|and why not) {b} (either|too)

excluded_name: |
  excluded_{name}
  excluded_{name}
  without_{name}
  (exclude|avoid|unwanted|not|no|skip|except|banned|omit)_{name}
  {name}_to_(avoid|exclude|leave_out|skip)
excluded_description: |
  {name} (that is not wanted|to leave out|the user rules out|to stay away from|that must not be included)
exclusion_beside: |
  {host}(,|) (but not|and not|just not|though not|definitely not|but never) {b}
  {host}(,|) (without|minus|with no|excluding|leaving out) {b}
  {host}, (no|skip|avoid|leave out|nothing with|steer clear of|forget about|rule out) {b}( please||)
  {host}(,|.) I (don't want|can't stand|do not need|really dislike|won't accept|am sick of|don't like) {b}
  {host}(,|.) {b} (is out|won't do|is no good|is not an option|doesn't work for me|is off the table)
  {host}, (as long as it isn't|so long as it's not|provided it's not|unless it's) {b}
  (no|not|never|please no|anything but|I don't want|keep away from) {b}(,|.|;) {host}
exclusion_instead: |
  (anything|whatever|everything) (but|except|other than|apart from|besides|except for|aside from|bar) {b}
  (any|whichever|every|some) {name} (except|other than|apart from|besides|that isn't|excluding|barring) {b}
  something (other than|that's not|that isn't|different from) {b}
exclusion_alone: |
  (no|not|without|anything but|never|no more|please no) {b}( please| thanks||)
  I (don't care|don't mind|am easy) (which|what) {name}(,|) (just not|but not|as long as it's not|only not) {b}
  (leave out|filter out|exclude|hide|don't show me|don't include|don't give me) {b}

correction_inside: |
  {old}(,|| -|...) (sorry|no|no wait|I mean|or rather|oops|er no|no sorry|scratch that|actually|correction)(,|) {a}
  {old}(,|) (wait no|actually no|hang on|um no|sorry I meant|make that|no make it|my mistake|well actually)(,|) {a}
  {old}(,|) (no not|sorry not|wait not) {old}, {a}
correction_after: |
  {host}(,|.|...|) (sorry|no|oops|wait|hang on|my bad|hold on)(,|) (I meant|make that|make it|it should be|that's) {a}
  {host}(,|.|) (actually|on second thought|come to think of it|no wait|you know what)(,|) {a}( instead| is better||)
  {host}(,|.) (change that to|switch that to|let's say|better make it|scrap that, go with|strike that,) {a}
  {host}(,|.) (that's wrong|I misspoke|typo|I got that wrong|ignore that), (it's |I wanted |){a}
correction_before: |
  {host}(,|) (not|rather than|instead of|and not) {old}( like I said| as I told you||)
  I (said|typed|put|told you) {old} (earlier|before|by mistake|just now)(,| but) {host}
  (forget|scratch|never mind|ignore) {old}(,|.) {host}

range: |
  between {low} and {high}
  (somewhere |anywhere |)between {low} and {high}
  from {low} (to|up to|through) {high}
  {low} to {high}
  (in the range|ranging from|anywhere from) {low} to {high}
  (over|above|more than|no less than|upwards of) {low} (but|and|yet) (under|below|less than|not above) {high}
  (under|below|no more than|up to|at most) {high} (but|and) (over|above|at least|not below) {low}
  (min|minimum) {low}(,|) (max|maximum) {high}
range_low: |
  (at least|over|above|more than|no less than|upwards of|a minimum of|not under|no fewer than) {low}
  {low} (or more|and up|or above|minimum|at the very least|or higher)
range_high: |
  (at most|under|below|less than|no more than|up to|a maximum of|not over|not exceeding) {high}
  {high} (or less|max|tops|or under|at the most|or lower)
period: |
  from {low} (to|until|till|through|thru|up to) {high}
  from {low} (to|until) {high}
  between {low} and {high}
  {low} (to|until|till|through) {high}
  (starting|beginning) {low} and (ending|finishing) {high}
  (after|no earlier than) {low} (but|and) (before|no later than) {high}
  (until|till|up to) {high}(,|) (starting|starting from|beginning) {low}
period_low: |
  (after|starting|starting from|no earlier than|not before|as of|any time after) {low}
  from {low} (on|onwards|onward)
  {low} or later
period_high: |
  (before|until|till|no later than|not after|up until|any time before) {high}
  {high} (at the latest|or earlier)
hyphen: |
  {low}-{high}
  {low}-{high}
  {low}( - |–){high}
range_names: |
  min_{name} max_{name}
  min_{name} max_{name}
  minimum_{name} maximum_{name}
  {name}_min {name}_max
  {name}_from {name}_to
  lowest_{name} highest_{name}
  {name}_lower_bound {name}_upper_limit
period_names: |
  start_{name} end_{name}
  {name}_from {name}_until
  {name}_from {name}_to
  from_{name} to_{name}
  earliest_{name} latest_{name}
  {name}_start {name}_end
  {name}_after {name}_before
low_description: |
  (lower end of|bottom of|start of) the {name} range
  the {name} (to start from|that the range begins with)
high_description: |
  (upper end of|top of|end of) the {name} range
  the {name} (to stop at|that the range finishes with)

beside: |
  {host}(,|,|.|;| -) {more}
  {host}(,|) and {more}
  {more}(,|.) {host}
alone: |
  {more}
  {more}( please| if possible| would be good| ideally| I think| is what I need)
  (I need|we want|looking for|make it|let's say|it should be|go for|only|can you do|put down|how about) {more}
graded: |
  {host}(,|) (ideally|preferably|and make it|something|hopefully|it has to be|if it's|and keep it) {a}
  {host}(,|.) (I'd like it|we prefer it|it should be|is it|it needs to be|can it be) {a}
  {host}(,|) {a}( please| if possible||)
  {a}(,|) {host}
graded_alone: |
  (something|anything|the one that's|I'd like it|make it|is it|show me what's|which ones are) {a}
  {a}( please| would be best| if you can|)

counted: |
  {more}
  (for|it's for|it'll be|we have|there are|we need|I count|that makes|put down|we're talking|plan for) {more}
  (I'd like|can I get|we'll need|make it|let's say|we are looking at|allow for) {more}( please| in total| altogether|)
count_name: |
  (number_of|num|no_of|total|how_many|n)_{name}
  number_of_{name}
  {name}_(count|number|quantity)
  {name}
count_description: |
  (how many|number of|the count of|total number of) {name}

order: |
  {more}( please| thanks| to go| for me||)
  (I'd like|I'll have|can I get|could we have|give me|we want|I need|let me get|I'll take|get us|send over) {more}
  (add|put in|order|ring up|throw in|set aside|we'll go with|hi, can you do|i wanna order) {more}( please||)
  {more}(,|) (and that's all|that's everything|that should do it|when you get a chance)
order_with: |
  (with|with|with extra|with some|plus|add|with a bit of|that has) {b}
order_without: |
  (without|no|with no|but no|minus|without any|hold the|leave off the|skip the|but without|and no) {b}

measured: |
  (the |){name} (is|was|should be|reads|must be|came to|is about|is now|is roughly|went to) {a}
  (set|change|put|bring|adjust|move) the {name} to {a}
  (with a|at a|given a|assume a) {name} of {a}
  {name}(:| =|) {a}
  {a} {name}
  {a} for the {name}

stated: |
  (my|the|our) {name} is {a}
  (my|the) {name} (is|would be|should be|was|will be) {a}
  {name}(:| is| -|) {a}
  {a} is (my|the) {name}
  (for|as for) the {name}(,|) (use|put|it's|go with) {a}
  (here's|here is|this is) (my|the) {name}(,|:|) {a}
  (change|update|set|switch) (my|the) {name} to {a}
lead_in: |
  (ok|okay|yes|sure|yeah|right|alright|yes sure|hi|hello|one moment|got it|ok thanks|of course)(,|.|) {host}
no_value: |
  (I don't know|I forgot|I can't find|I've lost|I don't have|where do I find|I can't remember) (my|the) {name}
  (what is|what's|can you tell me|please check|could you confirm|remind me of|look up) (my|the) {name}
  (I want to|I need to|how do I|can I|help me|is it possible to) (change|update|check|see|confirm) (my|the) {name}
  (why do you need|do you really need|do I have to give|who can see) (my|the) {name}
  (any|whichever|whatever) {name} (is fine|works|will do|you suggest)
  (my|the) {name} (is wrong|looks odd|doesn't matter|is missing|hasn't changed)

tool: |
  (Run|Call|Use|Start|Try) the {task} (tool|lookup|service|request) (with|using|for|given) {more}.
  (Could you|Can you|Would you) (handle|process|look into|work out|submit) this {task} (request|job), with {more}?
  (Please |)(Retrieve|Fetch|Generate|Prepare|Compile|Produce) (a report|the details|a summary|the results) for {more}.
  (Given|Assuming|With|Using|Taking) {more}, what (would the result be|do you get|are my options|comes out)?
  I (need|would like|am after) (an estimate|a record|a new entry|an analysis|a forecast) (with|based on|for) {more}.
  (Estimate|Work out|Compute|Predict|Evaluate|Model) the (outcome|cost|total|effect|score) (for|with|given) {more}.
  {host}, (with|using|assuming|given) {more}.
argument: |
  (the |){name} {a}
  a {name} of {a}
  a {name} of {a}
  (the |){name} (set to|equal to|being|as|at) {a}
  {a} (as|for) the {name}
  (the |){name} '{a}'
  {name}(=|: | = ){a}

question: |
  (What|Which) {name}( would you like| should I use| did you have in mind| is it| shall I put down|)?
  (Could|Can|May) I (have|get|take|ask for) (the|your) {name}( please|)?
  (What is|What's|And|What about|How about) the {name}?
  Please (tell me|enter|give me|provide|confirm) (the|your) {name}.
  I (still need|just need|am missing|didn't catch) the {name}.
  Do you (have|know) the {name}?
question_by_description: |
  (Can you tell me|Could you say|May I ask|Do you know) {name}?
  (Please tell me|Let me know|I need to know) {name}.
question_of_two: |
  (What|Which) {name} and (what |which |){other}?
  (Please give me|I need|Tell me) the {name} and the {other}.
how_many: |
  (And how|How) many {name}( will there be| do you need| should I put down| in all| is that||)?
  What number of {name}?
acknowledgement: |
  (Sure|Okay|Got it|Thanks|Great|No problem|Happy to help|Alright|One more thing|Almost done|Sorry)(.|!) {more}
answer: |
  {a}
  {a}
  {a}
  {a}(.|!| please| I think| I guess|, thanks| maybe| if possible| would be great| is fine| works)
  (um|uh|oh|hmm|er|well|ok|yes|yeah|sure|right)(,|) {a}
  (it's|its|that's|that would be|make it|let's say|let's do|probably|just|go with|I'd say|it is|say|put) {a}
offer: |
  (Shall I go with|Is it still|Would you like|Did you say|Should I keep|Was that) {old} (for|as) the {name}?
  I have the {name} (down as|as) {old}. (Is that right|Correct|Shall I go on|OK)?
refusal: |
  (no|nope|no no|not quite|nah|no sorry|actually)(,|.|) (it's |make it |I'd prefer |I said |||){a}
no_answer: |
  (yes|yep|yeah|sure|correct|that's right|sounds good|ok|fine|exactly)( please| thanks|, go ahead||)
  (I don't know|not sure|no idea|let me check|give me a second|I'll tell you later|good question)( yet| sorry||)
  (doesn't matter|whatever you think|you choose|no preference|skip that|I'd rather not say|surprise me)
  (what do you mean|why do you ask|what are the options|say that again|which do you recommend|pardon)(?|)

chatter_before: |
  (hi|hello|hey|hiya|good day|hey you), (hope you're well|sorry to bother you|me again|quick one|bear with me)
  (so|ok so|right so|well|anyway) (I've been meaning to ask|I was just thinking|here's the thing|long story short)
  I (tried|was trying) (the website|calling|the app|to do this myself) and (got nowhere|it kept crashing|gave up)
  I'm (new to this|not great with technology|in a bit of a rush|typing with one hand|half asleep) so (sorry|be patient)
  (it's been|I've had|what) (a mad|such a long|a really strange|an exhausting) (time|stretch|run) (lately|of it)
  (somebody|a person I know|everyone) (told me|said|reckons) you (could help|are good at this|would know)
  (not sure if|no idea whether|I wonder if) (this is the right place|you can do this|I'm asking this properly) but
  (we talked it over|I've thought about it|after a lot of back and forth|we kept changing our minds) and
  (thanks|thank you|cheers) for (your help|sorting that|being so quick|waiting), (one more thing|next thing|now then)
  (sorry|apologies), (I got cut off|the line dropped|I got distracted|someone was talking to me), (where was I|anyway)
  (before I forget|while I have you|while I think of it|if it's not too much trouble|this may sound silly but)
  (um|uh|erm|hmm) (yeah|okay|so|let me think) (so basically|like|you know|I guess)
chatter_after: |
  (thanks|thank you|cheers|many thanks) (so much|a lot|in advance|for the help|again)
  (if that's|hope that's|assuming that's) (ok|possible|not a hassle|clear|alright with you)
  (no rush|no pressure|no worries if not|take your time), (I know you're busy|I can wait|just let me know)
  (I'd do it myself|I would look it up|I'd ask someone else) but (I'm hopeless|my hands are full|nothing loads)
  (let me know|tell me|shout) if (you need anything else|that makes no sense|I've missed something)
  (sorry for|apologies for|excuse) (rambling|the long message|all the questions|the typos)
  (it went wrong before|we've been let down before|I messed this up once) (so I want to be sure|and I'm nervous)
  (you're a lifesaver|you know how it is|that's about it really|does that make sense|fingers crossed|haha)
joiner: |
  {host}(,|.|.|) {more}
sequel: |
  {host}(, and|. Also|, oh and|. And then|, also|.| and) {more}
small_talk: |
  (thanks|thank you|thx|ta|cheers|great thanks|ok thank you)( a lot| so much| anyway| for that| mate||)
  (hi|hey|howdy|yo|hiya|greetings|hey hey)( again| friend| all|, anyone around|, how's it going||)
  (bye|goodbye|see you|take care|catch you later|gotta go|talk soon)( now| then||)
  (that's|this is|you're|that was) (great|useless|brilliant|confusing|so slow|perfect|not helpful|really kind)
  (no|nope|nothing)(,|) (that's all|that's it|I'm done|I'm good|we're finished|nothing else)( thanks||)
  (can I|let me|I want to) (talk to a human|start over|go back|think about it|ask something else)
  (lol|wow|oops|ugh|hmm|oh well|aha|whoa|meh|huh)( ok| right| sure| fair enough| I see||)
  (are you|you) (still there|listening|a real person|sure about that|serious|kidding me)(?|)
  (hold on|wait|one sec|hang on|just a moment)(, someone's at the door|, I'm thinking| please||)
