"""What format version 2 added must open, whole, in every release. As with version 1, never rewrite these fixtures."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from test_filler import approx
from test_parser import Script
from transformers import AutoProcessor, pipeline

import slotwise
from slotwise.formats.reading import iter_records
from slotwise_cli.main import main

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
    assert ("family", "large") in [(span["word"], span.get("value")) for span in order["spans"]]


@pytest.mark.parametrize("way", ["pipeline", "its own pipeline", "processor", "compile", "adapt"])
def test_saving_drops_the_utterances_and_keeps_what_they_taught(stored, way, tmp_path):
    old, new = stored / "filler", tmp_path / "new"
    if way == "pipeline":
        slotwise.load(old).save_pretrained(new)
    elif way == "its own pipeline":
        pipeline("token-classification", model=str(old), trust_remote_code=True).save_pretrained(new)
    elif way == "processor":
        AutoProcessor.from_pretrained(old).save_pretrained(shutil.copytree(old, new))
    elif way == "compile":
        assert main(["compile", "--model", str(old), "--output", str(new)]) == 0
    else:
        slotwise.adapt([{"text": "a table for two", "intent": "book"}], output=new, model=old)
    texts = list(EXPECTED["parsing"]["utterances"])
    settings = "".join(path.read_text("utf-8") for path in new.glob("*.json") if path.name != "tokenizer.json")
    assert not [text for text in (*texts, '"also"') if text in settings]
    before, after = (
        [(parse["intent"], parse["values"]) for parse in slotwise.Parser(model=model)(texts, now="2027-03-01")]
        for model in (old, new)
    )
    assert after == before
    assert [intent for intent, _ in after] == list(EXPECTED["parsing"]["utterances"].values())


def test_a_card_no_longer_says_that_the_folder_holds_text(stored, tmp_path):
    notice = "- **This folder holds the text of 6 labelled utterances**, as examples of their intents.\n"
    (shutil.copytree(stored / "filler", tmp_path / "old") / "README.md").write_text(f"# A bot\n{notice}- More.\n")
    slotwise.load(tmp_path / "old").save_pretrained(tmp_path / "new")
    assert (tmp_path / "new/README.md").read_text() == "# A bot\n- More.\n"


def test_a_typed_schema():
    parser = slotwise.Parser(FIXTURES / "schema.yml", Script(day="tomorrow", size="big", topping="ham"))
    booking = parser("book a table tomorrow", now=datetime(2027, 3, 1))
    assert (booking["intent"], booking["values"]) == ("book", {"day": "2027-03-02", "guests": 2})
    assert parser("book a table")["missing"] == ["day"]
    assert parser("order a big ham pizza")["values"] == {"pizzas": [{"size": "large", "topping": ["ham"]}]}


def test_records_with_groups_and_context():
    order, answer = iter_records(FIXTURES / "records.jsonl")
    assert [span["group"] for span in order["spans"]] == ["0", "1"]
    assert (answer["context"], answer["expecting"]) == ("When?", ["day"])
