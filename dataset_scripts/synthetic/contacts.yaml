type: intent
name: edit_contact
slots:
  - {name: first_name, entity: first_name, description: the contact's given name, aliases: [given name, forename]}
  - {name: surname, entity: surname, description: the contact's family name, aliases: [last name, family name]}
  - {name: nickname, entity: nickname, description: informal name to show, aliases: [alias, display name]}
  - {name: phone, entity: common/phone, description: their telephone number, aliases: [tel, mobile number]}
  - {name: email, entity: common/email, description: their email address, aliases: [mail address, e-mail]}
  - {name: employer, entity: common/company, description: where they work, aliases: [company, organisation]}
  - {name: relationship, entity: relationship, description: 'how you know them, such as cousin', aliases: [relation, connection]}
  - {name: field, entity: field, description: part of the contact card, aliases: [attribute, detail]}
  - {name: address, entity: common/address, description: Street address of the contact, aliases: [lives at, street]}
utterances:
  - add [first_name] [surname] to my contacts
  - save [phone] as [nickname]
  - '[first_name] is my [relationship]'
  - what's the [field] for [first_name] [surname]
  - new contact [first_name] [phone] [email]
  - the surname is spelled wrong, it should be [surname]
  - who do I know at [employer]
  - my [relationship] moved to [address]
  - '[surname] [employer]'
  - give [first_name] the nickname [nickname]
  - update the [field] field on [nickname]'s card
  - do I have an email for Mr [surname]
  - so I met this person [first_name] from [employer], number's [phone]
  - '[email] is the best way to reach my [relationship]'
  - first name [first_name] last name [surname]
  - erase the [field]
  - merge the duplicate entries for [surname]
  - is [address] still where [first_name] lives
  - set the relationship to [relationship]
  - '[first_name] [surname] [field]'
  - everyone calls him [nickname]
  - change her employer to [employer] and her email to [email]
  - whose number is [phone]
  - file it under [surname], [first_name]
  - look up my [relationship] [first_name]
  - which contacts are missing a [field]
  - put [address] as the address for [nickname]
  - share the card of [first_name] [surname] with [email]
  - sync my address book
  - sort the contacts by surname
  - can someone have more than one phone number
---
type: entity
name: first_name
values: [Amelia, Kwabena, Jorge, Sakura, Nadia, Ewan, Lakshmi, Bo, Ibrahim, Anne Marie, Tomasz, Hope, Xavier, Min-jun, Folake, Greta, Mark, Soraya, Duc, Paloma]
---
type: entity
name: surname
values: [Henderson, Osei, Villanueva, Takahashi, Rahman, MacLeod, Iyer, Li, van der Meer, O'Shea, Wisniewski, Cook, Dubois, El Amrani, Garcia Lopez, Brown, Smith-Reyes, Johansson, Tran, Mbeki]
---
type: entity
name: nickname
values: [Bubba, Red, Tiny, Doc, Sunshine, JJ, Captain, Little Bear, Smithy, Mimi, The Professor, Ace, Tall Paul, Bee, Chief, Gigi]
---
type: entity
name: relationship
values: [cousin, neighbour, sister, manager, business partner, godmother, ex wife, brother in law, old classmate, therapist, stepdad, mentor, niece, flatmate, fiancé, childhood friend, tenant, personal trainer]
---
type: entity
name: field
values: [birthday, postal address, job title, profile photo, website, anniversary, middle name, fax number, pronouns, ringtone, postcode, department, phonetic spelling, home address, social handle, notes]
