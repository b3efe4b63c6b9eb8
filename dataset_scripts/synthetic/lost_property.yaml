type: intent
name: report_lost_item
slots:
  - {name: item, entity: item, description: the thing that went missing, aliases: [object, belonging]}
  - {name: colour, entity: common/colour, description: colour of the lost thing, aliases: [shade, hue]}
  - {name: material, entity: material, description: "what it is made of, such as cotton", aliases: [fabric, made from]}
  - {name: brand, entity: brand, description: "maker of the item, such as Samsonite", aliases: [make, label]}
  - {name: location, entity: location, description: where it was last seen, aliases: [place lost, spot]}
  - {name: marks, entity: marks, description: details that identify it, aliases: [description, distinguishing features]}
  - {name: when, entity: when, description: about when it was lost, aliases: [time lost, last seen]}
  - {name: claim_id, entity: claim_id, description: reference for the lost property report, aliases: [case number, ref]}
  - {name: phone, entity: common/phone, description: number to call if it is found, aliases: [contact number, callback]}
utterances:
  - I lost my [colour] [material] [item]
  - has anyone handed in a [brand] [item]
  - left my [item] somewhere near the [location] [when]
  - you'll know it because [marks]
  - any update on claim [claim_id]
  - "[colour] [brand] [item] [location]"
  - call me on [phone] if it turns up
  - the colour is [colour] and the brand is [brand]
  - it's a [item], and [marks]
  - I think I dropped it [when], maybe by the [location]
  - "[material] [item] missing"
  - could security check the [location]
  - add to [claim_id] that [marks]
  - the item is made of [material]
  - oh no, my [item], I had it [when]
  - "[marks], if that helps"
  - was anything [colour] found [when]
  - my reference is [claim_id] and my phone number is [phone]
  - how long do you keep an unclaimed [item]
  - it's [brand], I'm fairly sure
  - last known location was the [location]
  - can you post the [item] from [claim_id] back to me
  - my daughter mislaid a [material] [brand] [item] [when]
  - close [claim_id], it was in my pocket
  - is there CCTV covering the [location]
  - "[when], give or take"
  - that's not mine, on mine [marks]
  - reward offered for [colour] [item], ring [phone]
  - did the cleaners pick up anything [material] around the [location]
  - where is the lost property office
  - do I need ID to collect it
  - I've lost something
---
type: entity
name: item
values: [wallet, umbrella, backpack, scarf, phone, reading glasses, set of keys, teddy bear, laptop bag, wedding ring, water bottle, violin case, jacket, hearing aid, notebook, camera, walking stick]
---
type: entity
name: material
values: [leather, canvas, wool, plastic, stainless steel, silk, denim, suede, wooden, nylon, sterling silver, faux fur, corduroy, rubber, tweed, carbon fibre]
---
type: entity
name: brand
values: [Samsonite, Apple, North Face, Ray-Ban, nike, Fjallraven, Sony, Gucci, Herschel, Marks and Spencer, canon, Patagonia, Louis Vuitton, Moleskine, Uniqlo, Fossil]
---
type: entity
name: location
values: [number 42 bus, changing room, platform 3, back seat, main library, food court, upper deck, car park, waiting area, north stand, ladies toilets, ticket hall, children's playground, hotel lobby, quiet carriage, lecture theatre]
---
type: entity
name: marks
values: [my initials are stitched on the inside, there is a crack across one corner, it has a sticker of a whale on it, the strap is held on with tape, a photo of two kids is tucked in the front, one side is badly faded, there's a little bell tied to it, it is engraved with the word always, the zip pull is missing, it smells strongly of lavender, a name tag says class 3B, there's an ink stain on the bottom, it has a rainbow ribbon attached, the lining is torn near the top, my dog chewed the edge, it was wrapped in a paper bag]
---
type: entity
name: when
values: [yesterday evening, this morning, around noon, last Saturday, an hour ago, during the interval, at closing time, on monday night, a couple of weeks back, just now, at rush hour, sometime after six, earlier today, over the weekend, before the match, late last night]
---
type: entity
name: claim_id
values: [LP-20931, "77412", L0558, REF 30982, TFL-661204, C-118, 904-221, LF2210, "#4467", X93K2, 000815, LP 7743, B-52019, 62A, FND-3301, "1180457"]
