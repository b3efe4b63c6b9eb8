type: intent
name: adopt_pet
slots:
  - {name: breed, entity: breed, description: breed the adopter is after, aliases: [kind, pedigree]}
  - {name: temperament, entity: temperament, description: "personality, such as calm or playful", aliases: [nature, personality]}
  - {name: age, entity: age, description: how old the animal should be, aliases: [life stage, age range]}
  - {name: shelter, entity: shelter, description: rescue organisation holding the animal, aliases: [rescue, charity]}
  - {name: requirement, entity: requirement, description: something that must be true of the pet, aliases: [must have, feature]}
  - {name: city, entity: common/city, description: town to search around, aliases: [location, near]}
  - {name: fee, entity: common/money, description: most the adopter will pay, aliases: [budget, adoption cost]}
  - {name: colour, entity: common/colour, description: colour of the coat, aliases: [coat, fur shade]}
utterances:
  - I'd love to adopt a [temperament] [breed]
  - "[age] [breed] [city]"
  - does [shelter] have any that are [requirement]
  - looking for a [colour] [breed] that is [requirement]
  - is the adoption fee under [fee]
  - which breed is [temperament] and [requirement]
  - "[temperament] [age] companion wanted"
  - show me who's waiting at [shelter]
  - we, um, we'd need one that's [requirement]
  - any shelter near [city] with a [breed]
  - the temperament should be [temperament]
  - can I foster the [age] [breed] first
  - "[shelter] [city] visiting hours"
  - I can spend [fee] on a [breed]
  - arrange a meet and greet with the [colour] one at [shelter]
  - "[requirement], that's the main thing"
  - alert me when a [breed] is listed around [city]
  - has the [age] [colour] [breed] been rehomed
  - age isn't important as long as it's [temperament]
  - why does [shelter] charge [fee]
  - my gran wants something [temperament] to keep her company
  - a [breed], ideally
  - submit my application to [shelter]
  - are [age] animals harder to settle
  - "[breed] rescue [requirement] under [fee]"
  - is she [requirement]
  - photos of the [temperament] [colour] boy please
  - would [shelter] do a home check in [city]
  - preferably [age] and not too boisterous
  - how does adoption work
  - what paperwork does the shelter need
  - I can't decide on a breed
---
type: entity
name: breed
values: [labrador, Maine Coon, greyhound, border collie, siamese, staffie, German shepherd mix, beagle, ragdoll, Holland lop, dachshund, tabby, Cavalier King Charles spaniel, pit bull, cockatiel, shih tzu, lurcher]
---
type: entity
name: temperament
values: [calm, playful, gentle, cuddly, laid back, energetic, shy, very affectionate, independent, quiet, easygoing, loyal, confident, eager to please, mellow, sociable]
---
type: entity
name: age
values: [senior, young, 8 week old, adult, two year old, baby, elderly, six month old, middle aged, adolescent, 3 year old, fully grown, newborn, ten year old, juvenile, 12 week old]
---
type: entity
name: shelter
values: [Battersea, Second Chance Rescue, Happy Tails, the Humane Society, dogs trust, Furever Friends, Wood Green, RSPCA, Safe Haven Sanctuary, Last Hope, pawprints, Many Tears, Northside Animal League, Home at Last, Whisker Lodge, SPCA]
---
type: entity
name: requirement
values: [good with children, house trained, already vaccinated, ok with other pets, hypoallergenic, fine in a small flat, used to being left alone, neutered, crate trained, safe around chickens, low shedding, microchipped, happy on a lead, suitable for first time owners, comfortable in the car, litter trained]
