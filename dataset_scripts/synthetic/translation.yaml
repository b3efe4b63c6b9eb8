type: intent
name: translate_text
slots:
  - {name: text, entity: text, description: words to be translated, aliases: [phrase, sentence]}
  - {name: foreign_phrase, entity: foreign_phrase, description: expression the user does not understand, aliases: [original wording, unknown words]}
  - {name: source_language, entity: common/language, description: language to translate from, aliases: [from lang, original language]}
  - {name: target_language, entity: common/language, description: language to translate into, aliases: [to lang, output language]}
  - {name: register, entity: register, description: 'level of politeness, such as formal', aliases: [tone, formality]}
  - {name: document, entity: document, description: written thing to translate, aliases: [file type, material]}
  - {name: script, entity: script, description: writing system for the result, aliases: [alphabet, characters]}
utterances:
  - how do you say [text] in [target_language]
  - translate [text] from [source_language] to [target_language]
  - what does [foreign_phrase] mean
  - I need a [target_language] version of this [source_language] [document]
  - '[text] [target_language]'
  - is [foreign_phrase] considered [register]
  - write it out in [script]
  - '[source_language] [target_language] dictionary'
  - give me a [register] way to say [text]
  - the text is [text]
  - someone shouted [foreign_phrase] at me, um, what's that in [target_language]
  - can you read a [document] written in [source_language]
  - '[register] [target_language] for [text]'
  - set the target language to [target_language]
  - '[foreign_phrase] in [script]'
  - keep the register [register] throughout the [document]
  - what language is [foreign_phrase]
  - tell the driver [text] in [target_language]
  - into [target_language] please, the original is [source_language]
  - '[document] translation [target_language]'
  - I can't read that script, use [script]
  - '[text], how would a [target_language] speaker put that'
  - the document is a [document]
  - interpret my [source_language] into [register] [target_language]
  - how should I respond to [foreign_phrase]
  - show [text] in [target_language] using [script]
  - a bit more [register]
  - scan this [document] and detect whether it's [source_language]
  - swap the languages
  - say the translation again slowly
  - can you translate text offline
---
type: entity
name: text
values: [where is the nearest pharmacy, thank you for your hospitality, I am allergic to peanuts, how much does this cost, good morning, my luggage has not arrived, can you speak more slowly please, we would like to stay one more night, the meeting has been moved to Thursday, I miss you very much, please leave the parcel with the neighbour, is this seat taken, happy new year to you and your family, my daughter has a fever, butterfly, I don't understand, the heating in our room is broken, nice to meet you]
---
type: entity
name: foreign_phrase
values: [buenos días, je ne sais pas, Entschuldigung, arigatou gozaimasu, asante sana, in bocca al lupo, obrigado, no pasa nada, tack så mycket, dziękuję bardzo, Einfahrt freihalten, ça marche, selamat pagi, kia ora, hoş geldiniz, shukran]
---
type: entity
name: register
values: [formal, informal, polite, casual, friendly, respectful, businesslike, slangy, very formal, neutral, affectionate, blunt, old fashioned, childlike, academic, colloquial]
---
type: entity
name: document
values: [birth certificate, lease, email, street sign, web page, user manual, medical report, love letter, invoice, school transcript, product label, contract, cover letter, recipe card, driving licence, parking notice]
---
type: entity
name: script
values: [Latin letters, Cyrillic, pinyin, romaji, hiragana, katakana, kanji, Devanagari, Hangul, IPA, traditional characters, phonetic spelling, braille, Jyutping, Roman alphabet, Gurmukhi]
