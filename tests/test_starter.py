"""What users need of the starters' weights. Their encoders are downloaded once."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from huggingface_hub import ModelCard

import slotwise
from slotwise.loading.checkpoints import load_starter
from slotwise.loading.manifest import STARTERS, Manifest, starter_names
from slotwise.trainers.packing import finished_stage, pack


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


def test_packing_is_small_and_keeps_the_weights(starter, tmp_path):
    manifest = replace(Manifest.read(), update_scale=1.0)
    assert (STARTERS / manifest.weights).stat().st_size <= 8_000_000
    pack(starter.model, manifest, tmp_path / "again.json")
    assert Manifest.read("again", tmp_path) == manifest
    again = load_starter(manifest, folder=tmp_path).model
    torch.testing.assert_close(again.state_dict(), starter.model.state_dict(), atol=1e-3, rtol=0)


def test_a_stage_with_seeds_is_the_mean_of_their_runs(tiny_encoder, trips, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    slotwise.write(trips, "trips.jsonl")
    recipe = {"encoder": str(tiny_encoder), "train_file": "trips.jsonl", "max_steps": 2, "threads": 1}
    Path("stage.yaml").write_text(json.dumps(recipe | {"per_device_train_batch_size": 2}))
    folder = finished_stage("stage.yaml", [1, 2, 3])
    runs = [slotwise.load(f"{folder}-{seed}").model.state_dict() for seed in (1, 2, 3)]
    assert not torch.equal(runs[0]["head.word.weight"], runs[1]["head.word.weight"])
    mean = {name: torch.stack([run[name] for run in runs]).mean(0) for name in runs[0]}
    torch.testing.assert_close(slotwise.load(folder).model.state_dict(), mean)


def test_the_larger_starter_is_small_enough_and_owns_up_to_its_teachers_data():
    manifest = Manifest.read("starter-base")
    assert (STARTERS / manifest.weights).stat().st_size <= 25_000_000
    assert manifest.trained_on.keys() == Manifest.read().trained_on.keys()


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
