# Model-written tables for the constructions. In a format, {n} is a number and {th} its ordinal, and (a|b) is a choice.

# Ordered values for the shared entities: [lowest, highest, step], or the values themselves.
scales:
  money: {numbers: [10, 2000, 5], formats: ["${n}", "${n}", "£{n}", "€{n}", "{n} (dollars|euros|pounds|bucks|USD)"]}
  year: {numbers: [1950, 2030, 1], formats: ["{n}"]}
  count: {numbers: [2, 14, 1], formats: ["{n}"]}
  number: {numbers: [2, 120, 1], formats: ["{n}"]}
  percent: {numbers: [5, 95, 5], formats: ["{n}%", "{n} percent"]}
  duration: {numbers: [2, 45, 1], formats: ["{n} (minutes|mins|hours|days|weeks)"]}
  time: {numbers: [1, 11, 1], formats: ["{n}(am|pm)", "{n} (am|pm|PM|o'clock)", "{n}:(00|15|30|45)", "{n}:30( pm|am)"]}
  date:
    numbers: [1, 28, 1]
    formats: ["(January|Feb|March|April|May|june|July|Aug|October|Dec) ({n}|{th})", "the {th}",
              "({n}|{th}) (Jan|February|march|May|June|August|September|Nov)"]
  day:
    values: [[Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], [Mon, Tue, Wed, Thu, Fri, Sat, Sun],
             [monday, tuesday, wednesday, thursday, friday, saturday, sunday]]

# Quantities, in groups that are said together, with the domains that they suit.
measures:
  - domains: [furniture, mattresses, storage_units, parcel_shipping, crafts, moving_house, architecture, printing]
    slots:
      width: &size {numbers: [2, 240, 1], formats: ["{n} (cm|mm|inches|feet|metres|ft|m)", "{n}(cm|mm|in|m)"]}
      height: *size
      depth: *size
      length: *size
      thickness: *size
      weight: &weight {numbers: [1, 95, 0.5], formats: ["{n} (kg|lbs|pounds|grams|kilos|oz)", "{n}(kg|g|lb)"]}
  - domains: [thermostat, weather_alerts, appliances, ski_resorts, gardening, sprinklers, science_questions, beaches]
    slots:
      temperature: &heat {numbers: [-35, 40, 0.5], formats: ["{n}(°|°F| °C|C|F)", "{n} degrees( celsius| fahrenheit||)"]}
      dew_point: *heat
      wind_chill: *heat
      humidity: &share {numbers: [1, 99, 1], formats: ["{n}%", "{n} (percent|per cent)"]}
      pressure: {numbers: [20, 1040, 1], formats: ["{n} (hPa|psi|kPa|millibars)"]}
      wind_speed: &speed {numbers: [5, 130, 1], formats: ["{n} (mph|km/h|knots|m/s|miles per hour)", "{n}(mph|kph)"]}
  - domains: [hiking_trails, road_trips, walking_routes, bike_hire, used_cars, traffic, freight, balloon_rides]
    slots:
      distance: &far {numbers: [1, 400, 0.5], formats: ["{n} (km|miles|kilometres|mi)", "{n}(km|mi)"]}
      search_radius: *far
      speed: *speed
      altitude: {numbers: [-400, 4000, 10], formats: ["{n} (m|metres|feet|ft)", "{n}(m|ft)"]}
      gradient: {numbers: [-20, 20, 0.5], formats: ["{n}%", "{n} degrees"]}
      load: *weight
  - domains: [stock_trading, loans, bank_statements, invoices, dashboards, sales_crm, pay_bills, job_search]
    slots:
      balance: &sum {numbers: [-900, 9000, 0.25], formats: ["${n}", "£{n}", "€{n}", "{n} (dollars|euros|CHF)"]}
      profit: *sum
      deposit: {numbers: [500, 90000, 500], formats: ["${n}", "£{n}", "{n} (dollars|euros)"]}
      growth: &change {numbers: [-25, 25, 0.1], formats: ["{n}%", "{n} percent"]}
      margin: *change
      discount: *share
      notice_period: {numbers: [2, 36, 1], formats: ["{n} (days|weeks|months)"]}
  - domains: [speaker_volume, photography_gear, device_settings, electronics_shopping, phone_plans, it_helpdesk]
    slots:
      gain: &level {numbers: [-24, 24, 0.5], formats: ["{n} (dB|decibels)", "{n}dB", "{n}"]}
      bass: *level
      offset: {numbers: [-500, 500, 5], formats: ["{n} (ms|pixels|seconds)", "{n}(ms|px)"]}
      voltage: {numbers: [-48, 240, 0.5], formats: ["{n} (volts|V)", "{n}V"]}
      storage: {numbers: [8, 512, 8], formats: ["{n} (GB|gigs|MB)", "{n}(GB|gb|TB)"]}
      power: {numbers: [5, 2000, 5], formats: ["{n} (watts|W)", "{n}W"]}
  - domains: [workouts, symptoms, lab_results, vet, baby_log, food_diary, pharmacy, sleep_tracking, pet_adoption]
    slots:
      body_weight: *weight
      heart_rate: {numbers: [45, 180, 1], formats: ["{n} (bpm|beats per minute)", "{n}"]}
      dosage: {numbers: [2.5, 500, 2.5], formats: ["{n} (mg|ml|milligrams|units)", "{n}(mg|ml)"]}
      age: {numbers: [2, 90, 1], formats: ["{n}", "{n} (years|months)"]}
      weight_change: {numbers: [-9, 9, 0.1], formats: ["{n} (kg|lbs)", "{n}kg"]}
  - domains: [calculator, astronomy, science_questions, unit_conversion, video_games, chess_games, time_zones]
    slots:
      x_coordinate: &real {numbers: [-180, 180, 0.01], formats: ["{n}"]}
      y_coordinate: *real
      slope: &whole {numbers: [-30, 60, 1], formats: ["{n}"]}
      exponent: *whole
      score: *whole
      threshold: {numbers: [0, 1, 0.01], formats: ["{n}"]}
      angle: {numbers: [-180, 180, 5], formats: ["{n}°", "{n} degrees"]}
      sample_size: {numbers: [10, 5000, 10], formats: ["{n}"]}

# Measures that are said in words: their slots' names, words that can stand before a noun, and phrases that cannot.
grades:
  - names: price|price|cost|price_range|budget|price_level
    words: cheap|affordable|expensive|pricey|low cost|costly|bargain|mid priced|dirt cheap|economical|overpriced|luxury
    phrases: not too dear|under $40|on the cheap|easy on the wallet|free of charge|around 15 euros
  - names: size|size|dimensions|size_class
    words: tiny|small|big|huge|compact|oversized|medium sized|little|enormous|roomy|miniature
    phrases: not too big|as large as possible|on the small side
  - names: distance|proximity|location|whereabouts|area
    words: local|neighbouring|closest|faraway|distant|remote|central|adjacent|suburban
    phrases: close by|not far away|next door|up the road|a short walk away|out of town|within 3 km|in my part of town
  - names: rating|quality|review_score|reputation|standard
    words: excellent|top rated|decent|great|mediocre|well reviewed|terrible|first class|finest|outstanding|four star
    phrases: well thought of|highly recommended|above average|at least 4 out of 5
  - names: speed|pace|tempo
    words: fast|slow|quick|rapid|leisurely|brisk|speedy|sluggish|express
    phrases: as fast as possible|nice and slow|at a crawl
  - names: weight|heaviness
    words: heavy|lightweight|hefty|featherweight|weighty|ultralight
    phrases: not too heavy|easy to lift|under 2 kg
  - names: temperature|warmth|heat
    words: hot|cold|warm|chilled|lukewarm|freezing|ice cold|scalding|cool
    phrases: a bit warmer|not too hot|at room temperature
  - names: duration|length|running_time
    words: short|long|brief|lengthy|half hour|hour long|week long|extended
    phrases: not too long|over in minutes|under an hour
  - names: difficulty|skill_level|level
    words: easy|hard|tricky|beginner|advanced|simple|challenging|intermediate|expert
    phrases: not too hard|fit for novices
  - names: age|era|period|recency
    words: old|modern|ancient|recent|vintage|newest|antique|contemporary|latest
    phrases: from long ago|fairly new|up to date
  - names: condition|state_of_repair|wear
    words: used|brand new|refurbished|second hand|damaged|mint|worn|pristine
    phrases: as good as new|barely used|in working order
  - names: noise_level|loudness|volume
    words: quiet|loud|silent|noisy|deafening|hushed
    phrases: not too loud|barely audible
  - names: urgency|priority|importance
    words: urgent|critical|routine|pressing|minor|non urgent
    phrases: right away|as soon as possible|whenever it suits
  - names: timing|schedule|availability|opening_times|time_of_day
    words: early|late|overnight|late night|weekday|round the clock|all day|evening|earliest
    phrases: first thing|after dark|before dawn|at weekends|until 11 pm|out of hours
  - names: frequency|recurrence|how_often
    words: daily|weekly|occasional|regular|one off|annual|frequent
    phrases: now and then|twice a month|every so often
  - names: mood|atmosphere|tone|vibe
    words: cheerful|gloomy|cosy|relaxed|lively|formal|playful|serious|calm
    phrases: laid back|full of energy
  - names: audience|suitable_for|age_group
    words: adult|teen|toddler|child safe|grown up|senior
    phrases: safe for pets|aimed at students|meant for all ages
  - names: popularity|demand|fame
    words: popular|obscure|famous|trending|little known|best selling|niche
    phrases: off the radar|much talked about
  - names: shape|form
    words: round|square|oval|flat|curved|narrow|triangular
    phrases: long and thin|shaped like a star
  - names: brightness|lighting
    words: bright|dim|dark|sunny|well lit|shady
    phrases: a little dimmer|not too bright
  - names: strength|intensity|severity
    words: mild|strong|intense|gentle|severe|weak|moderate
    phrases: not too strong|as mild as it gets
  - names: feature|facility|requirement|extra
    words: waterproof|wireless|foldable|step free|air conditioned|washable|insured|refundable
    phrases: easy to clean|wheelchair accessible|delivered to the door|covered by a guarantee

# Things that are counted side by side, as singular/plural where an s will not do.
counted:
  ferries: [adult, child/children, car, dog, cabin]
  campsites: [tent, camper, vehicle, kid]
  holiday_rentals: [bedroom, bathroom, week, pet, cot]
  theatre_tickets: [senior, student, programme, wheelchair space]
  moving_house: [box/boxes, mover, flight of stairs/flights of stairs, van, wardrobe]
  workouts: [set, round, lap, rest day]
  printing: [page, poster, booklet, staple]
  wedding_planning: [table, bridesmaid, waiter, course, tier]
  meeting_rooms: [chair, screen, microphone, whiteboard]
  taxi: [suitcase, stop, booster seat, rider]
  gardening: [row, seedling, pot, bed]
  player_stats: [goal, assist, foul, game, yellow card]
  board_games: [die/dice, card, token, team]
  childcare: [toddler, baby/babies, carer, session]
  warehouse_stock: [pallet, crate, shelf/shelves, forklift]
  online_courses: [lesson, quiz/quizzes, module, credit]
  cruises: [guest, infant, excursion, bag]
  coworking: [desk, locker, monitor, day pass/day passes]
  house_cleaning: [window, carpet, floor, cleaner]
  social_media: [like, follower, comment, share]
  dashboards: [column, row, decimal place, bin]
  ski_resorts: [skier, snowboarder, helmet, lift pass/lift passes]
  it_helpdesk: [server, core, licence, retry/retries]
  loans: [year, month, instalment, borrower]
  sleep_tracking: [hour, night, nap, day]
  schools: [pupil, teacher, classroom, coach/coaches]

# Line items: the domain's slot that names the item, those said before it, and the slot or the values of its extras.
orders:
  coffee_order: {item: drink, before: [size], extras: [foam, sugar, whipped cream, ice, syrup, cinnamon, honey, cocoa]}
  pizza_order: {item: pizza, before: [size, crust], extras: topping}
  cocktails: {item: drink, before: [], extras: garnish}
  recipes: {item: dish, before: [], extras: ingredient}
  clothes_shopping: {item: garment, before: [size, colour, fabric], extras: [pockets, a logo, lining, gift wrap, tags]}
  furniture: {item: piece, before: [material], extras: [drawers, wheels, cushions, handles, assembly, varnish]}
  bike_hire: {item: bike, before: [frame_size], extras: accessory}
  toys: {item: toy, before: [theme], extras: [batteries, stickers, wrapping, sound, lights]}
  electronics_shopping: {item: device, before: [brand], extras: [warranty, cables, a case, installation, a stand]}
  crafts: {item: item, before: [colour, material], extras: [ribbon, glitter, tassels, beads, lettering]}
  groceries: {item: item, before: [attribute, brand], extras: []}
  farmers_markets: {item: produce, before: [], extras: []}

# Codes and addresses, by their slots' names. # is a digit, ^ a capital and ~ a short word.
codes:
  - names: [reference, serial_number, membership_id, voucher_code, case_number, licence_key, customer_id, badge_number,
            permit_number, barcode, employee_id, batch_code, user_id, receipt_number]
    formats: ["######", "########", "##########", "^^####", "^^^-####", "^#^#^#", "####-####-##", "^###", "^^ ### ###",
              "~###", "###-##-####", "^^^###^"]
  - names: [pin, passcode, verification_code, extension, locker_number, last_digits]
    formats: ["####", "###", "######", "# # # #"]
  - names: [postcode, zip_code, postal_code]
    formats: ["#####", "^^# #^^", "^#^ #^#", "#####-####"]
  - names: [phone, mobile_number, callback_number, contact_number, fax]
    formats: ["###-555-01##", "+1 ### 555 01##", "0#### ######", "+## # ## ## ## ##", "##########", "+## ### #######"]
  - names: [email, email_address, work_email, reply_address]
    formats: ["~@~.example", "~.~@example.(com|org)", "~##@example.(com|net)", "~_~@mail.example", "~-~@~.example"]
  - names: [website, link, url, homepage]
    formats: ["https://~.example/~", "~.example.(com|org)", "http://example.org/~/~?id=##", "~-~.example/~_#.html"]
  - names: [username, handle, login, screen_name]
    formats: ["~_~", "~##", "@~~", "~.~#"]
  - names: [file, file_path, attachment_name]
    formats: ["~.(pdf|csv|png|txt)", "~_v#.(docx|xlsx|zip)", "/~/~/~.(log|json)"]
  - names: [date_of_birth, expiry_date, issue_date, renewal_date]
    formats: ["(19|20)##-0(1|4|6|9)-1#", "1#/0(2|5|7)/(19|20)##", "2(1|4|6).(10|11|03).20##", "0(3|8)/2#",
              "(Jan.|Mar.|Oct|November|July) 1#, (19|20)##", "(2nd|23rd|11th) (of |)(April|Dec|june) (19|20)##"]
  - names: [version, firmware, build]
    formats: ["#.#.#", "v#.##", "#.#-rc#"]
words: [blue, fox, mila, jon, tree, north, kai, data, shop, ravi, moon, lee, home, zed, nova, otto, park, ana, docs, sun]

# Slots narrower than a general one, {name}. A phrase is said `instead` of the general value, or `beside` it.
siblings:
  - entities: [date, day]
    names: (recurring|repeat|weekly)_{name}
    description: a day on which it happens again and again
    scale: day
    instead: ["(every|each|every other|weekly on|every single) {b}"]
  - entities: [time]
    names: (recurring|daily|regular)_{name}
    description: a time at which it happens again and again
    instead: ["(every day|daily|always|each day) at {b}", "at {b} (every day|daily|each time)"]
  - entities: [date, day, time, year]
    names: ({name}_from|start_{name}|earliest_{name})
    description: when a period begins
    instead: ["(starting|starting from|beginning|no earlier than|not before) {b}", "from {b} (on|onwards)"]
  - entities: [date, day, time, year]
    names: ({name}_until|end_{name}|latest_{name}|{name}_to)
    description: when a period ends
    instead: ["(until|till|up until|ending|no later than) {b}"]
  - entities: [date, day, time]
    names: (return|follow_up)_{name}
    description: when to come back
    beside: ["(coming back|and back again|then back|with a second visit) {b}"]
  - entities: [date, day, time]
    names: (reminder|alert|notification)_{name}
    description: when to send a reminder
    beside: ["(remind me|ping me|send a nudge|give me a heads up) {b}"]
  - entities: [city, country, region]
    names: (home|origin|current)_{name}
    description: where the speaker lives or comes from
    beside: ["(I live in|I'm coming from|we're based in|I'm writing from|we come from) {b}"]
  - entities: [city, country, region]
    names: (next|onward|destination)_{name}
    description: where the speaker goes afterwards
    beside: ["(then we head to|after that I'm off to|before moving on to|next stop is) {b}"]
  - entities: [money]
    names: (tip|extra|deposit)_{name}
    description: a sum on top of the main one
    beside: ["(plus|with|and add) {b} (on top|extra|in addition)"]
  - names: (previous|old|former|original)_{name}
    description: what the {name} was before
    beside: ["(last time it was|it used to be|previously|before it was|originally it was|I used to have) {b}"]
  - names: (backup|alternative|fallback|second_choice)_{name}
    description: the {name} to use if the first is not possible
    beside: ["(failing that|or else|otherwise|if not then|my second choice is|if that's not possible) {b}",
             "{b} (as a backup|as plan B|if that fails|at a pinch)"]

# The general slot that a role narrows, by the role's entity.
general:
  person: (person|name|person_name)
  contact: (person|contact)
  city: (city|city_name|place|location)
  country: (country|location)
  region: (region|location)
  place: (place|location)
  address: (address|location)
  date: (date|day)
  time: time
  money: (amount|price|money)
  year: year
  language: language
  company: (company|organisation)
  count: (number|count)
