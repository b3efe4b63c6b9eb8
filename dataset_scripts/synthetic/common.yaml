type: entity
name: common/person
values: [Maria, James, Aisha, Wei, Priya, Olumide, Sven, Fatima, Hiroshi, Chloe, Mateo, Ingrid, Dmitri, Noor, Tom, Kwame, Siobhan, Ravi, Lucia, Ben, Yuki, Hassan, Grace, Will, Anneliese, Thabo, Zeynep, Pedro, Mei Ling, Jean-Luc, Kate, Tariq, Leilani, Oscar, Nkechi, Bjorn, Sam, Rosa, Sarah Connelly, David Okafor, Elena Petrova, Mohammed Al-Farsi, Chen Jing, Ana Paula Ribeiro, Liam O'Donnell, Sunita Rao, Kenji Watanabe, Amara Diallo, Lars Lindqvist, Nguyen Van Minh, Isabel de la Cruz, Robert Hill, Park Ji-woo, Giulia Ferrante, Pieter van den Berg, Hannah Goldberg, Marek Kowalczyk, Yasmin Haddad, Carlos Mendoza, Emily Baker, Tane Parata, Abebe Tadesse, Sophie Marchand, Arjun Mehta, Mary Beth Collins, José Núñez, Katerina Pappas, Darnell Washington, Farah Hosseini, Dewi Lestari, Mr Jenkins, Mrs Adeyemi, Dr Patel, Ms Novak, Frank Weber, Ruth Stone, Emre Yilmaz, Wanjiru Kamau, Jack Turner, Olga]
---
type: entity
name: common/contact
values: [mom, dad, mum, grandma, grandpa, my sister, my brother, my wife, my husband, my boss, my daughter, my son, my roommate, my partner, my best friend, my accountant, my mother in law, the plumber, the landlord, the babysitter, the dentist, the dog walker, the electrician, aunt Rosa, uncle Femi, cousin Dev, coach Miller, Dr Nakamura, Mrs Kaplan, nana, abuela, Alex, Jess, Omar, Mei, Nikhil, Tasha, Pablo, Freya, Kofi, Yusuf, Bea, Ivan, Hana, Mike, Chiara, Lindiwe, Joon, Steve, Niamh, Layla, big Dave, Rachel Kim, Tunde Bakare, Marta Silva, John Whitaker, Deepa Nair, Henrik Olsen, Camille Roux, Luis Ortega, Amy Zhou, Samir Khalil]
---
type: entity
name: common/city
values: [London, Paris, Tokyo, New York, Lagos, Mumbai, São Paulo, Sydney, Toronto, Berlin, Cairo, Seoul, Mexico City, Nairobi, Istanbul, Buenos Aires, Jakarta, Madrid, Rome, Amsterdam, Chicago, Los Angeles, Cape Town, Bangkok, Dubai, Singapore, Hong Kong, Kuala Lumpur, Ho Chi Minh City, Lima, Bogota, Santiago, Lisbon, Vienna, Prague, Krakow, Oslo, Helsinki, Reykjavik, Dublin, Glasgow, Leeds, Newcastle upon Tyne, Lyon, Antwerp, Zurich, Thessaloniki, Tbilisi, Almaty, Karachi, Dhaka, Chennai, Kathmandu, Chengdu, Osaka, Manila, Auckland, Perth, Accra, Addis Ababa, Dar es Salaam, Marrakesh, Amman, Vancouver, Halifax, Austin, Albuquerque, Boise, Baton Rouge, Sioux Falls, Ann Arbor, Santa Fe, Honolulu, Oaxaca, Rio de Janeiro, Port of Spain, Ljubljana, Aix-en-Provence, St Albans, Wagga Wagga]
---
type: entity
name: common/country
values: [France, Japan, Brazil, Nigeria, India, Canada, Australia, Germany, Mexico, Kenya, China, Italy, Spain, Egypt, South Korea, South Africa, New Zealand, Argentina, Chile, Peru, Colombia, Costa Rica, Portugal, Greece, Turkey, Poland, Sweden, Norway, Finland, Iceland, Ireland, Scotland, Switzerland, Austria, Belgium, Croatia, Ukraine, Morocco, Ghana, Ethiopia, Tanzania, Senegal, Saudi Arabia, Jordan, Oman, Pakistan, Bangladesh, Sri Lanka, Nepal, Thailand, Vietnam, Indonesia, Malaysia, Mongolia, Uzbekistan, Fiji, Papua New Guinea, Jamaica, Trinidad and Tobago, Bosnia and Herzegovina, the Netherlands, the Philippines, the United States, the UK]
---
type: entity
name: common/region
values: [California, Texas, Florida, Ohio, Vermont, Oregon, New Mexico, North Carolina, South Dakota, Rhode Island, West Virginia, Alaska, Louisiana, Montana, Michigan, Ontario, Quebec, British Columbia, Nova Scotia, Alberta, Queensland, New South Wales, Tasmania, Western Australia, Bavaria, Saxony, North Rhine-Westphalia, Catalonia, Andalusia, Tuscany, Sicily, Brittany, Provence, Yorkshire, Cornwall, Kent, County Cork, Kerala, Tamil Nadu, Punjab, Uttar Pradesh, Sichuan, Guangdong, Hokkaido, Jalisco, Baja California, Minas Gerais, Bahia, Gauteng, KwaZulu-Natal, Otago, Lapland, West Java, Tyrol]
---
type: entity
name: common/address
values: [12 Oak Street, 450 Market St, 7 Rue des Lilas, 88 Queen's Road, 1520 Maple Avenue, 34 Hauptstrasse, Calle Mayor 19, Via Garibaldi 42, 9 Mill Lane, 2301 West 5th Street, 61 Harbour View, 300 Lakeshore Drive, 18 MG Road, 5 Church Close, 742 Cedar Blvd, 27 Victoria Terrace, 1100 North Main Street, Flat 3 Albion House, 16 Kenyatta Avenue, Keizersgracht 210, Rua Augusta 955, 83 Birchwood Court, 4 The Crescent, 9021 Canyon Ridge Rd, 55 Elm St apt 4B, 140 George Street, 23 Jalan Ampang, 67 Adeola Odeku Street, Storgatan 8, 808 Pine Hollow Way, 31 Station Road, 2 Riverside Walk, 615 East 82nd Street, Avenida Reforma 250, 49 Long Street, 72 Nathan Road, 10 Orchard Place, 3750 County Road 12, 96 Bank Street unit 2, Lindenallee 5, 214 Sycamore Circle, 38b High Street, 14 Park Row]
---
type: entity
name: common/place
values: [the station, the airport, the library, the mall, the town hall, the harbour, the beach, the old town, the university, the hospital, the stadium, the post office, the bus terminal, the convention centre, the zoo, the cathedral, the market square, the ferry dock, the botanical gardens, the high school, the community centre, the marina, the art museum, the business park, my office, my hotel, city hall, Central Park, Times Square, the Eiffel Tower, Trafalgar Square, Union Station, Golden Gate Park, the Brandenburg Gate, Shibuya Crossing, Bondi Beach, the Colosseum, Table Mountain, Marina Bay, India Gate, Copacabana, King's Cross, the Grand Bazaar, Plaza Mayor, Stanley Park, Victoria Harbour, the CN Tower, Gare du Nord, Uhuru Park, Navy Pier]
---
type: entity
name: common/company
values: [Google, Microsoft, Apple, Amazon, Samsung, Toyota, Siemens, Nestle, Unilever, IKEA, Sony, Infosys, Tata Steel, Alibaba, Vodafone, HSBC, Deloitte, Pfizer, Shell, Bosch, Philips, Nokia, Walmart, Costco, FedEx, Maersk, Safaricom, Petrobras, Mercado Libre, Shopify, Atlassian, Rio Tinto, General Electric, Procter & Gamble, Johnson and Johnson, Banco Santander, Hyundai, L'Oreal, IBM, 3M, Acme Corp, Northfield Logistics, Bluebird Analytics, Okoro & Sons, Greenleaf Partners, Harbor Light Media, Kestrel Systems, Vega Labs, Redstone Holdings, Meyer GmbH, Sakura Trading, Brightpath Ltd, Three Rivers Construction, Lumen Dental Group]
---
type: entity
name: common/colour
values: [red, blue, green, yellow, black, white, orange, purple, pink, brown, grey, gray, silver, gold, beige, navy, teal, turquoise, maroon, burgundy, cream, ivory, coral, lavender, lilac, magenta, crimson, amber, charcoal, khaki, indigo, peach, light blue, dark green, pale yellow, bright red, hot pink, sky blue, navy blue, olive green, forest green, mint green, burnt orange, rose gold, off-white, deep purple, dusty rose, slate grey, mustard yellow, midnight blue]
---
type: entity
name: common/language
values: [English, Spanish, French, German, Italian, Portuguese, Brazilian Portuguese, Mandarin, Cantonese, Japanese, Korean, Arabic, Egyptian Arabic, Hindi, Urdu, Bengali, Tamil, Telugu, Punjabi, Russian, Ukrainian, Polish, Czech, Hungarian, Romanian, Greek, Turkish, Persian, Hebrew, Dutch, Swedish, Norwegian, Danish, Finnish, Swahili, Yoruba, Zulu, Amharic, Somali, Thai, Vietnamese, Indonesian, Tagalog, Maori, Welsh, Scottish Gaelic, Catalan, Basque, Haitian Creole, Swiss German, Quechua, simplified Chinese]
---
type: entity
name: common/day
values: [today, tomorrow, tonight, this morning, this afternoon, this evening, tomorrow morning, tomorrow afternoon, tomorrow night, the day after tomorrow, this weekend, next weekend, next week, later this week, early next week, later today, next month, this monday, this Tuesday, this wednesday, this thursday, this Friday, this saturday, this sunday, next Monday, next tuesday, next Wednesday, next thursday, next friday, next Saturday, next sunday, monday, friday, Saturday, wednesday, monday morning, tuesday evening, thursday afternoon, friday night, saturday morning, Sunday afternoon, a week from today, two days from now, this coming thursday, three weeks from now, first thing tomorrow]
---
type: entity
name: common/date
values: [monday, Tuesday, wednesday, thursday, Friday, saturday, Sunday, March 3rd, January 15, february 28th, April 1, May 20th, june 9, July 4th, August 31st, september 12, October 22nd, November 5, december 18th, Jan 7, Feb 14, aug 2, Sept 30, Oct 10th, Dec 1, 3 March, 17 June, 21st April, 8 November, the 5th, the 12th, the 23rd, the first, the fifteenth, the 2nd of May, the tenth of October, the 30th of January, june twenty first, march second, Friday the 9th, Monday 6 July, tuesday april 14, 3/14, 11/02, 25/12/2026, '2026-09-08', May 6 2027, Christmas Eve, New Year's Day, Easter Monday, the last day of June, Halloween]
---
type: entity
name: common/time
values: [7 pm, noon, midnight, midday, 6 am, 8am, 9 AM, 10 am, 11am, 1 pm, 2pm, 3 PM, 4 pm, 5pm, 9 pm, 11 pm, '7:30', '6:45', '8:15', '10:10', '12:30', '5:30 am', '6:20 am', '9:45 am', '2:30 pm', '4:15pm', '8:30 p.m.', 7 a.m., '13:00', '17:45', '21:30', '06:00', '9.30', seven, eight thirty, six fifteen, eleven forty five, ten o'clock, 3 o'clock, five pm, nine am, half past six, half past two, quarter to eight, quarter past nine, ten to five, twenty past four, half seven, 6 in the morning, four in the afternoon, 8 in the evening, ten at night]
---
type: entity
name: common/duration
values: [20 minutes, 5 minutes, ten minutes, 15 mins, half an hour, an hour, one hour, 2 hours, three hours, 45 minutes, 90 minutes, an hour and a half, forty minutes, 25 min, a couple of hours, a few minutes, 30 seconds, ninety seconds, two and a half hours, 4 hrs, six hours, 8 hours, 12 hours, 24 hours, 48 hours, 1 hour 15 minutes, a quarter of an hour, thirty five minutes, a day, two days, 3 days, five days, ten days, 30 days, a week, two weeks, 3 weeks, a fortnight, a month, six months, half a day, a year]
---
type: entity
name: common/frequency
values: [every monday, every Tuesday, every wednesday, every thursday, every Friday, every saturday, every sunday, every day, daily, weekly, monthly, yearly, hourly, nightly, quarterly, fortnightly, every morning, every evening, every night, every weekday, every weekend, every other day, every other week, every two weeks, every 3 days, every four hours, every six months, once a day, once a week, once a month, once a year, twice a day, twice a week, twice a month, three times a week, each morning, each month, every monday and thursday, every second tuesday, every friday afternoon, monday to friday, every sunday night]
---
type: entity
name: common/count
values: ['2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
---
type: entity
name: common/number
values: ['2', '3', '4', '5', '7', '8', '9', '10', '12', '14', '15', '17', '18', '20', '23', '25', '28', '30', '36', '40', '42', '48', '50', '64', '75', '80', '99', '100', '120', '150', '200', '250', '365', '500', '750', '1000', '1,200', three, six, eight, eleven, thirteen, sixteen, twenty, twenty five, thirty two, forty, fifty, sixty, eighty eight, a hundred, two hundred]
---
type: entity
name: common/ordinal
values: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, fifteenth, twentieth, 1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th, 14th, 21st]
---
type: entity
name: common/money
values: [$5, $10, $20, $25, $49.99, $75, $100, $250, $500, '$1,200', $3000, £8, £15, £40, £120, £650, €12, €30, €85, €200, €1500, 10 dollars, 35 dollars, 60 dollars, 150 dollars, twenty dollars, fifty bucks, 15 bucks, a hundred dollars, two hundred dollars, forty euros, 90 euros, 300 euros, 25 pounds, thirty quid, 500 rupees, ₹2000, 5000 yen, 800 pesos, 350 rand, 200 kronor, 70 francs, 10000 naira, 120 dirhams, 400 yuan, 45 USD, 80 CAD, two thousand dollars, $12.50, 150 reais]
---
type: entity
name: common/percent
values: [1%, 2%, 3.5%, 5%, 8%, 10%, 12%, 15%, 18%, 20%, 25%, 30%, 33%, 40%, 50%, 60%, 65%, 70%, 75%, 80%, 90%, 100%, 5 percent, 10 percent, 15 percent, 20 percent, 35 percent, 45 percent, 55 percent, 85 percent, 7 per cent, 30 per cent, two percent, five percent, ten percent, twelve percent, twenty percent, twenty five percent, forty percent, fifty percent, seventy five percent, ninety percent]
---
type: entity
name: common/year
values: ['1948', '1955', '1962', '1967', '1969', '1972', '1975', '1978', '1980', '1983', '1985', '1987', '1989', '1991', '1993', '1995', '1997', '1998', '1999', '2000', '2001', '2003', '2005', '2007', '2008', '2010', '2011', '2012', '2013', '2014', '2015', '2016', '2017', '2018', '2019', '2020', '2021', '2022', '2023', '2024', '2025', '2026', nineteen ninety four, twenty nineteen, two thousand six, twenty twenty two]
---
type: entity
name: common/phone
values: [555-0142, 555 0187, '5550119', 202-555-0173, 415-555-0108, (312) 555-0164, (646) 555-0121, 617 555 0199, '3035550156', 206.555.0135, +1 416 555 0177, +1-604-555-0112, 1-800-555-0150, 1 888 555 0103, 713-555-0148, 808 555 0126, 07700 900123, 07700 900846, 07700900517, +44 7700 900372, 020 7946 0258, 020 7946 0991, +44 20 7946 0634, 0161 496 0415, 0113 496 0782, 0131 496 0067, 0491 570 156, +61 491 570 110, (02) 5550 4321, 03 7010 8842, 06 39 98 12 45, +33 1 99 00 27 63, 01 99 00 58 14, 030 23125 407, +49 69 90009 218, 070-174 06 25, +46 8 465 004 31, +353 20 912 3456, five five five oh one six two, 555 01 38, five five five zero one nine four, 905-555-0181]
---
type: entity
name: common/email
values: [maria@example.com, j.smith@example.org, aisha.khan@example.net, wei88@mail.example, priya_r@inbox.example, tom@acme.example, info@greenleaf.example, support@kestrel.example, billing@northfield.example, hello@bluebird.example, d.okafor@example.com, elena.petrova@uni.example, kenji.w@example.org, lars@post.example, sophie-m@example.net, carlos1975@example.com, hr@redstone.example, office@meyer.example, nguyen.minh@mail.example, fatima.z@example.org, bigdave@example.net, orders@sakura.example, k.mensah@school.example, giulia.f@studio.example, sam+news@example.com, admin@clinic.example, yasmin@example.org, rob.hill@work.example, jiwoo.park@example.com, team@vega.example, thabo_m@example.net, hannah.g@example.com, accounts@okoro.example, marek.k@firma.example, noor22@inbox.example, lucia.ramos@correo.example, pvdberg@example.org, grace@example.net, anna at example dot com, ben dot lee at example dot org, raj at example dot net, zeynep.a@posta.example]
