import pytest
import torch

import slotwise
from slotwise.processing.slots import as_slot_texts
from slotwise.trainers.filler.augmentation import Augmentation, AugmentedRecords
from slotwise.trainers.filler.collator import SlotFillingCollator
from slotwise.trainers.filler.losses import distillation_loss
from slotwise.trainers.sources import TrainingData

SLOTS = ["city", "date", "time"]


def unlabelled(text, taught=SLOTS):
    return {"text": text, "spans": None, "slots": SLOTS, "taught": taught}


def test_only_the_taught_slots_are_held_to_the_teacher():
    teacher = torch.tensor([0.5, 0.1, 0.2, 0.2])  # O, and B of no slot, of a taught slot and of another
    taught = torch.tensor([[[False, True, False]]])

    def loss(chances):
        pair = [(row[1:] / row[0]).log()[None, None, :, None] for row in (torch.tensor(chances), teacher)]
        pair = [torch.cat([begin, torch.full_like(begin, -1e4)], -1) for begin in pair]
        return distillation_loss(*pair, taught, temperature=1).item()

    assert loss([0.05, 0.05, 0.2, 0.7]) == pytest.approx(0, abs=1e-6)
    assert loss([0.3, 0.1, 0.4, 0.2]) == pytest.approx(0.0915, abs=1e-4)


@pytest.mark.parametrize("layout", ["joint", "per_slot"])
def test_an_unlabelled_text_adds_no_tagging_loss_and_a_model_agrees_with_itself(make_filler, trips, layout):
    fill = make_filler(layout)
    collate = SlotFillingCollator(fill.processor, {None: SLOTS}, teacher=make_filler(layout))
    alone, mixed = collate(trips[:1]), collate([trips[0], unlabelled("book a table in rome at two"), unlabelled("")])
    fill.model.train()
    outputs = fill.model(**mixed)
    assert 3 * outputs.loss.item() == pytest.approx(fill.model(**alone).loss.item(), rel=1e-4)
    assert mixed["taught"].any(2).sum(1).tolist() == [0, 7, 0]
    targets = mixed["teacher_logits"], mixed["taught"]
    assert distillation_loss(outputs.logits, *targets, temperature=2).item() == pytest.approx(0, abs=1e-4)
    assert distillation_loss(outputs.logits + 1, *targets, temperature=2) > 0.01


def test_a_student_learns_a_teachers_spans_from_texts_alone(make_filler, trips, tmp_path):
    teacher, student = make_filler(), make_filler()
    for fill, records, options in (
        (teacher, [trip | {"slots": SLOTS} for trip in trips], {}),
        (student, [unlabelled(trip["text"]) for trip in trips], {"teacher": teacher}),
    ):
        assert slotwise.evaluate(trips, model=fill, schema=SLOTS)["f1"] < 0.5
        fill.model.config.value_bias = 0.0
        args = slotwise.HiCLTrainingArguments(tmp_path, max_steps=60, learning_rate=5e-3, save_strategy="no")
        slotwise.HiCLTrainer(
            fill.model, args, processing_class=fill.processor, train_dataset=records, schemas={}, **options
        ).train()
        fill.model.eval()
        assert slotwise.evaluate(trips, model=fill, schema=SLOTS)["f1"] > 0.9


def test_an_unlabelled_text_is_asked_for_the_slots_of_like_utterances():
    def source(domain, slot, text):
        record = {"text": text, "spans": [{"start": 0, "end": text.index(" "), "slot": slot}], "domain": domain}
        return TrainingData(None, "", {domain: as_slot_texts([slot])}, [record] * 3), 1, Augmentation()

    sources = [source("music", "artist", "Abba songs please"), source("weather", "city", "Oslo forecast please")]
    texts = ["the forecast for Lima", "songs by Blur"]
    *labelled, forecast, songs = AugmentedRecords(sources, size=2, seed=0, taught=True, unlabelled=texts)
    assert [len(example["spans"]) for example in labelled] == [1, 1]
    assert [(e["text"], e["spans"], e["taught"]) for e in (forecast, songs)] == [
        (texts[0], None, ["city"]),
        (texts[1], None, ["artist"]),
    ]
