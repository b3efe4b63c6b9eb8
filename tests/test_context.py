"""`context`, `expecting` and learned hints, whatever the weights."""

import json

import pytest
import torch
from test_filler import approx

import slotwise
from slotwise_cli.main import main

SLOTS = ["party_size", "time"]


@pytest.fixture
def fill(make_filler):
    fill = make_filler(slots=SLOTS, learned_hints=True)
    fill.processor.context_size = 8
    return fill


def test_the_context_is_read_but_no_span_comes_from_it(fill):
    found = fill("at two", context="the time in rome?")
    assert found != fill("at two")
    assert " ".join(entity["word"] for entity in found) == "at two"
    assert fill([{"text": "at two", "context": "the time in rome?"}, "at two"], context="city?")[0] == approx(found)


def test_an_expected_slot_gains_in_any_spelling(fill):
    def lead(**hints):
        logits = fill.model(**fill.processor("two", **hints)).logits
        return logits[0, 0, 1, 0] - logits[0, 0, 2, 0]

    assert lead(expecting=["partySize"]) > lead() + 1 > lead(expecting="time") + 2


def test_only_a_record_may_expect_a_slot_that_is_not_asked_for(fill):
    assert fill({"text": "two", "expecting": ["date"]}) == fill("two")
    with pytest.raises(ValueError, match="'date', which is not one of the slots"):
        fill("two", expecting=["date"])


def test_what_is_not_read_is_named(fill, make_filler):
    with pytest.warns(UserWarning, match="last 8 tokens"):
        assert fill("two", context="rome " * 20 + "time") == fill("two", context="rome " * 7 + "time")
    with pytest.warns(UserWarning, match="not text"):
        assert fill({"text": "two", "context": {"page": 3}}) == fill("two")
    older = make_filler(slots=SLOTS)
    with pytest.warns(UserWarning, match="reads neither"):
        assert older("two", context="time?", expecting=["time"]) == older("two")


def test_the_command_takes_them_as_flags_and_from_records(fill, tmp_path, capsys):
    fill.save_pretrained(tmp_path / "model")
    assert json.loads((tmp_path / "model/config.json").read_text())["format_version"] == 2
    slotwise.write([{"text": "two", "context": "time?", "expecting": ["time"]}], tmp_path / "in.csv")
    wanted = [entity["score"] for entity in fill("two", context="time?", expecting=["time"])]
    for given in (["two", "--context", "time?", "--expecting", "time"], ["--input", str(tmp_path / "in.csv")]):
        assert main(["fill", *given, "--json", "--model", str(tmp_path / "model")]) == 0
        assert [span["score"] for span in json.loads(capsys.readouterr().out)["spans"]] == pytest.approx(wanted)


def test_training_learns_a_bare_answers_slot_from_the_context(fill, tmp_path):
    records = [
        {"text": "two", "spans": [{"start": 0, "end": 3, "slot": slot}], "context": context}
        for slot, context in zip(SLOTS, ("table for?", "time?"), strict=True)
    ]
    args = slotwise.HiCLTrainingArguments(tmp_path, max_steps=40, learning_rate=3e-3, save_strategy="no", use_cpu=True)
    slotwise.HiCLTrainer(fill.model, args, processing_class=fill.processor, train_dataset=records).train()
    fill.model.eval()
    assert [found[0]["entity_group"] for found in fill(records)] == SLOTS


def test_the_sentence_vector_loss_keeps_sentence_vectors(make_filler, trips, tmp_path):
    def drift(weight):
        fill = make_filler()
        before = fill.embed(record["text"] for record in trips)
        args = slotwise.HiCLTrainingArguments(
            tmp_path, max_steps=20, learning_rate=1e-3, sentence_vector_weight=weight, save_strategy="no", use_cpu=True
        )
        slotwise.HiCLTrainer(fill.model, args, processing_class=fill.processor, train_dataset=trips).train()
        fill.model.eval()
        return 1 - torch.tensor(before * fill.embed(record["text"] for record in trips)).sum(1).mean()

    assert drift(100.0) < drift(0.0) / 2
