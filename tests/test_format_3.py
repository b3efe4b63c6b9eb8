"""What checkpoint format 3 and compiled format 2 added must open in every release. Never rewrite these fixtures."""

import json
import shutil
from pathlib import Path

import pytest
from test_filler import approx
from transformers import pipeline

import slotwise
from slotwise.formats.reading import iter_records

FIXTURES = Path(__file__).parent / "fixtures/format_3"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text())
TEXT, SLOTS = "fly to Rome", ["city", "size"]


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    shutil.unpack_archive(FIXTURES / "checkpoints.tar.xz", folder, filter="data")
    return folder


def test_a_checkpoints_own_code_gives_its_stored_spans(stored):
    carried = pipeline("token-classification", model=str(stored / "filler"), trust_remote_code=True)
    assert carried(TEXT, slots=SLOTS) == approx(EXPECTED["spans"])


@pytest.mark.parametrize("name", ["filler", "compiled"])
def test_a_model_of_calls_gives_its_stored_spans_and_calls(stored, name):
    fill = slotwise.load(stored / name)
    assert fill(TEXT, slots=SLOTS) == approx(EXPECTED["spans"])
    assert (fill.processor.parsing, fill.processor.calls) == (EXPECTED["parsing"], EXPECTED["weights"])
    parses = slotwise.Parser(model=fill)(list(EXPECTED["calls"]))
    assert {p["text"]: [[call["name"], call["arguments"]] for call in p["calls"]] for p in parses} == EXPECTED["calls"]


def test_a_record_with_calls():
    (record,) = iter_records(FIXTURES / "records.jsonl")
    assert [record[key][0]["arguments"]["city"] for key in ("previous", "calls")] == ["Oslo", "Rome"]
    assert (record["locale"], record["spans"][0]["call"]) == ("en-GB", 0)
