"""What format version 2 added must open, whole, in every release. As with version 1, never rewrite these fixtures."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from test_filler import approx
from test_parser import Script
from transformers import pipeline

import slotwise
from slotwise.dataset_scripts.files.reading import iter_records

FIXTURES = Path(__file__).parent / "fixtures/format_2"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text())
TEXT = "fly from Oslo to Rome at two"
HINTS = {"slots": {"city": {"examples": ["Rome"]}, "time": "the time"}, "context": "what time", "expecting": "time"}


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    shutil.unpack_archive(FIXTURES / "checkpoints.tar.xz", folder, filter="data")
    return folder


@pytest.mark.parametrize(("name", "options"), [("filler", HINTS), ("segmenter", {})])
def test_a_checkpoint_gives_its_stored_output(stored, name, options):
    assert slotwise.load(stored / name)(TEXT, **options) == approx(EXPECTED[name])
    carried = pipeline("token-classification", model=str(stored / name), trust_remote_code=True)
    assert carried(TEXT, **options) == approx(EXPECTED[name])


def test_a_compiled_model_gives_its_stored_output(stored):
    assert slotwise.load(stored / "compiled")(TEXT, **HINTS) == approx(EXPECTED["compiled"])


@pytest.mark.parametrize("name", ["filler", "compiled"])
def test_what_the_parser_learned_still_holds(stored, name):
    assert slotwise.load(stored / name).processor.parsing == EXPECTED["parsing"]
    parser = slotwise.Parser(model=stored / name)
    order = parser("a family pizza")
    assert (parser.intents, order["intent"], parser("play jazz")["intent"]) == (["book", "order"], "order", None)
    assert ("family", "large") in [(span["word"], span["value"]) for span in order["spans"]]


def test_a_typed_schema():
    parser = slotwise.Parser(FIXTURES / "schema.yml", Script())
    booking = parser("book a table tomorrow", now=datetime(2027, 3, 1))
    assert (booking["intent"], booking["values"]) == ("book", {"day": "2027-03-02", "guests": 2})
    assert parser("book a table")["missing"] == ["day"]
    assert parser("order a big ham pizza")["values"] == {"pizzas": [{"size": "large", "topping": ["ham"]}]}


def test_records_with_groups_and_context():
    order, answer = iter_records(FIXTURES / "records.jsonl")
    assert [span["group"] for span in order["spans"]] == ["0", "1"]
    assert (answer["context"], answer["expecting"]) == ("When?", ["day"])
