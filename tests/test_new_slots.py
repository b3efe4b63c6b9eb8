import pytest
import torch

import slotwise
from slotwise_cli.main import main


@pytest.fixture
def biased(make_filler):
    fill = make_filler(new_slot_bias=1.5)
    fill.processor.add_trained_slots(["fromCity"])
    return fill


def logits(fill, slots):
    return fill.model(**fill.processor("fly from oslo to rome", slots=slots)).logits


def test_a_new_slot_gains_the_bias_on_a_trained_one_however_that_is_spelt(make_filler, biased):
    slots = ["date", "From_City"]
    change = logits(biased, slots) - logits(make_filler(), slots)
    torch.testing.assert_close(change[:, :, 1] - change[:, :, 2], torch.full((1, 5, 2), 1.5))


def test_trained_slots_alone_and_training_are_as_without_it(make_filler, biased):
    plain = make_filler()
    assert logits(biased, ["from city"]).equal(logits(plain, ["from city"]))
    for fill in (plain, biased):
        fill.model.train()
    assert logits(biased, ["date", "from city"]).equal(logits(plain, ["date", "from city"]))


def test_it_needs_the_joint_layout(make_filler):
    with pytest.raises(ValueError, match="new_slot_bias needs"):
        make_filler("per_slot", new_slot_bias=1.0)


def test_training_saves_the_slots_that_it_had_and_adapting_adds_its_own(tiny_encoder, trips, tmp_path):
    slotwise.write([{"text": "call mum", "spans": [{"start": 5, "end": 8, "slot": "toWhom"}]}], tmp_path / "a.jsonl")
    settings = {"encoder": tiny_encoder, "train_file": tmp_path / "a.jsonl", "output_dir": tmp_path / "trained"}
    settings |= {"max_steps": 1, "new_slot_bias": 1.5, "invent_slots": 0}
    assert main(["train", "default", *(f"--{name}={value}" for name, value in settings.items())]) == 0
    trained = slotwise.load(tmp_path / "trained")
    assert (trained.model.config.new_slot_bias, trained.model.config.format_version) == (1.5, 2)

    slotwise.adapt(trips, model=trained, schema=["city", "time"], steps=2, output=tmp_path / "adapted")
    assert trained.processor.trained_slots == ["to whom"]
    assert slotwise.load(tmp_path / "adapted").processor.trained_slots == ["city", "time", "to whom"]
