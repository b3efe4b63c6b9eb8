type: intent
name: book_vet
slots:
  - {name: animal, entity: animal, description: "species, such as horse or gerbil", aliases: [pet type, species]}
  - {name: pet_name, entity: pet_name, description: what the animal is called, aliases: [patient, name]}
  - {name: procedure, entity: procedure, description: "treatment wanted, such as a booster", aliases: [service, treatment]}
  - {name: problem, entity: problem, description: owner's account of what is wrong, aliases: [concern, issue description]}
  - {name: weight, entity: weight, description: how heavy the animal is, aliases: [body mass, size]}
  - {name: practice, entity: practice, description: name of the veterinary surgery, aliases: [clinic, animal hospital]}
  - {name: day, entity: common/day, description: when to bring the pet in, aliases: [visit date, when]}
utterances:
  - book [pet_name] in for [procedure] [day]
  - my [animal] needs a vet, [problem]
  - "[animal] [procedure] cost"
  - is [practice] open [day]
  - "[pet_name] weighs [weight] now"
  - what dose is right for a [weight] [animal]
  - hi it's about [pet_name], [problem]
  - "[problem], is that an emergency"
  - does [practice] know how to treat a [animal]
  - when is the [procedure] due for [pet_name]
  - "[practice] [procedure] [day]"
  - our [animal] [pet_name] is due a visit
  - the problem is that [problem]
  - send the records for [pet_name] to [practice]
  - how risky is the [procedure] procedure at [weight]
  - her name is [pet_name]
  - let the nurse at [practice] know [problem]
  - update the weight to [weight]
  - it's a [animal], about [weight]
  - should [pet_name] fast before the [procedure]
  - can I drop the [animal] off [day]
  - just the [procedure], thanks
  - I'm worried because [problem] and [practice] isn't answering
  - which practice does [procedure] cheapest
  - cancel the [procedure] at [practice]
  - "[pet_name] [procedure] aftercare instructions"
  - will insurance reimburse [animal] [procedure]
  - need someone [day], [problem]
  - is [weight] too heavy for a [animal]
  - where is the nearest emergency vet
  - my pet isn't well
  - do you see exotic animals
---
type: entity
name: animal
values: [dog, cat, rabbit, guinea pig, parrot, bearded dragon, hamster, pony, ferret, tortoise, kitten, puppy, corn snake, budgie, goat, chinchilla]
---
type: entity
name: pet_name
values: [Biscuit, Luna, Mr Whiskers, max, Pickle, Sir Barks a Lot, nala, Ziggy, Princess Peach, Otis, mochi, Captain, Little Bear, Waffles, Juno, pepper, Old Tom]
---
type: entity
name: procedure
values: [booster shot, dental cleaning, nail trim, microchipping, neutering, blood test, x-ray, rabies vaccination, flea treatment, ultrasound, annual checkup, worming, lump removal, allergy testing, ear flush, spay surgery]
---
type: entity
name: problem
values: [she hasn't eaten since yesterday morning, he keeps limping on his back leg, there is a lump under the chin, he swallowed one of my socks, she is drinking far more than usual, one eye is weepy and half shut, he got into the chocolate, she keeps scratching until it bleeds, something stung him in the garden, the breathing sounds wheezy, he threw up four times overnight, she hides and won't come out, I found a tick behind the ear, he had some sort of fit, her belly feels hard, the bandage has come off]
---
type: entity
name: weight
values: [4 kg, 12 pounds, thirty kilos, 900 grams, 55 lb, 2.3 kg, eight pounds, 18kg, 70 lbs, half a kilo, 6.5 kilos, 120 g, 25 kg, nine lb, 41 kilograms, 3 stone]
---
type: entity
name: practice
values: [Paws and Claws, Medivet, Willow Farm Vets, Banfield, ark house, Four Legs Clinic, Hillcrest Veterinary Group, vets4pets, All Creatures, Riverbank Surgery, Noah's, Blue Cross, Tailwinds, Marsh Lane Vets, PetMedic 24, Dunmore and Reid]
