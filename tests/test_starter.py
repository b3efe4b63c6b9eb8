"""What users need of the starters' weights. Their encoders are downloaded once."""

import json
from pathlib import Path

import pytest
import torch
from huggingface_hub import ModelCard

import slotwise
from slotwise.loading.checkpoints import load_starter
from slotwise.loading.manifest import STARTERS, Manifest, starter_names
from slotwise.trainers.packing import averaged, pack


@pytest.fixture(scope="module")
def starter():
    return slotwise.load()


@pytest.fixture(scope="module", params=starter_names())
def each_starter(request):
    return slotwise.load(request.param)


def values(fill, text, slots):
    return [(entity["word"], entity["entity_group"]) for entity in fill(text, slots=slots)]


TRIP = [("Oslo", "origin"), ("Rome", "destination")]


@pytest.mark.parametrize(
    ("text", "slots", "expected"),
    [
        ("book a table for two at 7 pm", ["party_size", "time"], [("two", "party_size"), ("7 pm", "time")]),
        ("fly from Oslo to Rome", ["origin", "destination", "date"], TRIP),
        ("fly from Oslo to Rome", ["origin", "destination", "date", "shoe_size"], TRIP),
        ("fly from Oslo to Rome", {"a": "the city left", "b": "the city reached"}, [("Oslo", "a"), ("Rome", "b")]),
        ("fly from Oslo to Rome", {"b": "the city left", "a": "the city reached"}, [("Oslo", "b"), ("Rome", "a")]),
        ("call Priya", ["contact"], [("Priya", "contact")]),
        ("call Priya.", ["contact"], [("Priya", "contact")]),
        ("CALL PRIYA?", ["contact"], [("PRIYA", "contact")]),
        ("from Paris back to Paris", ["city"], [("Paris", "city"), ("Paris", "city")]),
        ("to\t  Paris\r\n", ["city"], [("Paris", "city")]),
        ("❤️👩‍🚒 go to Zürich", ["city"], [("Zürich", "city")]),
        (
            "cheap thai downtown",
            ["price", "cuisine", "area"],
            [("cheap", "price"), ("thai", "cuisine"), ("downtown", "area")],
        ),
        (
            "a venti latte please",
            {"size": {"examples": ["venti"]}, "drink": ""},
            [("venti", "size"), ("latte", "drink")],
        ),
        ("thanks, that is all", ["city", "date"], []),
    ],
)
def test_user_cases(each_starter, text, slots, expected):
    assert values(each_starter, text, slots) == expected


def test_a_slot_asked_alone_does_not_take_a_neighbours_value(starter):
    assert values(starter, "book a table for two at 7 pm", ["time"]) == [("7 pm", "time")]


@pytest.mark.parametrize(("context", "slot"), [("How many people?", "party_size"), ("At what time?", "time")])
def test_a_bare_answer_goes_to_the_slot_that_was_asked_for(each_starter, context, slot):
    for hint in ({"expecting": [slot]}, {"context": context}):
        assert [entity["entity_group"] for entity in each_starter("4", slots=["party_size", "time"], **hint)] == [slot]


def test_a_value_after_900_words_is_found(each_starter):
    text = "well I was thinking that we might " * 130 + "go to Lisbon"
    assert values(each_starter, text, ["city"]) == [("Lisbon", "city")]


@pytest.mark.parametrize("name", starter_names())
def test_scores_have_not_drifted(name):
    starter = slotwise.load(name)
    for case in json.loads((Path(__file__).parent / f"fixtures/{name}_reference.json").read_text()):
        expected = [span | {"score": pytest.approx(span["score"], abs=1e-3)} for span in case["spans"]]
        assert starter(case["text"], slots=case["slots"]) == expected != []


def test_packing_is_small_and_keeps_the_weights(tmp_path):
    starter, manifest = slotwise.load(), Manifest.read()
    assert (STARTERS / manifest.weights).stat().st_size <= 12_000_000
    pack(starter, manifest, tmp_path / "again.json")
    assert Manifest.read("again", tmp_path) == manifest
    again = load_starter(manifest, folder=tmp_path).model
    torch.testing.assert_close(again.state_dict(), starter.model.state_dict(), atol=1e-3, rtol=0)


def test_runs_are_averaged(make_filler, tmp_path):
    fill, folders = make_filler(), [tmp_path / name for name in "abc"]
    for value, folder in zip((1.0, 2.0, 6.0), folders, strict=True):
        torch.nn.init.constant_(fill.model.head.word.weight, value)
        fill.save_pretrained(folder)
    assert averaged(folders).model.head.word.weight.unique().tolist() == [pytest.approx(3)]


def test_the_larger_starter_is_small_enough():
    assert (STARTERS / Manifest.read("starter-base").weights).stat().st_size <= 25_000_000


def test_it_saves_as_a_whole_checkpoint_with_its_card(starter, tmp_path):
    starter.save_pretrained(tmp_path)
    assert values(slotwise.load(tmp_path), "fly from Oslo to Rome", ["origin", "destination"]) == TRIP
    card = ModelCard.load(tmp_path / "README.md")
    assert card.data.license == "cc-by-sa-4.0"
    assert card.data.eval_results
    assert set(starter.model.config.trained_on) == set(Manifest.read().trained_on) >= {"snips", "sgd", "synthetic"}
    assert not {"mit", "atis", "multidogo", "bfcl"} & set(starter.model.config.trained_on)


def test_adapting_teaches_a_slot_whose_name_says_nothing(starter, trips, tmp_path):
    """How much adapting gains and forgets is measured by benchmarks/adapting.py."""
    codes = {"city": "q1", "time": "q2"}
    coded = [trip | {"spans": [span | {"slot": codes[span["slot"]]} for span in trip["spans"]]} for trip in trips]
    report = slotwise.adapt(coded, output=tmp_path, model=starter, steps=12, holdout=0.25)
    assert report["after"]["f1"] > report["before"]["f1"]


def test_a_listed_value_ends_where_it_is_listed(starter):
    assert values(starter, "I'd like a venti latte", {"size": {"examples": ["venti"]}})[0] == ("venti", "size")
