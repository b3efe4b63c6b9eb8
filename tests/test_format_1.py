"""What users stored in format version 1 must open, whole, in every release. Never rewrite these fixtures.

The checkpoints have random weights, and are packed so that the code that they carry stays as it was.
"""

import json
import shutil
from pathlib import Path

import pytest
from transformers import pipeline

import slotwise
from slotwise.formats.reading import iter_records
from slotwise.formats.schemas.reading import read_slots
from slotwise.modeling.checkpoint import FORMAT_VERSION

FIXTURES = Path(__file__).parent / "fixtures/format_1"
TEXT = "fly from Oslo to Rome at two"
EXPECTED = {
    name: [entity | {"score": pytest.approx(entity["score"], abs=1e-4)} for entity in entities]
    for name, entities in json.loads((FIXTURES / "expected.json").read_text()).items()
}


@pytest.fixture
def checkpoints(tmp_path):
    shutil.unpack_archive(FIXTURES / "checkpoints.tar.xz", tmp_path, filter="data")
    return tmp_path


@pytest.mark.parametrize("name", EXPECTED)
def test_a_checkpoint_gives_its_stored_output(checkpoints, name):
    assert slotwise.load(checkpoints / name)(TEXT) == EXPECTED[name] != []
    stored = pipeline("token-classification", model=str(checkpoints / name), trust_remote_code=True)
    assert stored(TEXT) == EXPECTED[name]


@pytest.mark.parametrize("harm", ["missing", "cut off", "empty"])
@pytest.mark.parametrize(
    "file", ["config.json", "model.safetensors", "processor_config.json", "tokenizer.json", "tokenizer_config.json"]
)
@pytest.mark.parametrize("name", ["filler-joint", "segmenter-boundary"])
def test_a_checkpoint_that_is_not_whole_is_refused_by_name(checkpoints, name, file, harm):
    path = checkpoints / name / file
    if harm == "missing":
        path.unlink()
    else:
        path.write_bytes(path.read_bytes()[: -20 if harm == "cut off" else 0])
    with pytest.raises(ValueError, match=name):
        slotwise.load(checkpoints / name)


@pytest.mark.parametrize("name", ["filler-joint", "segmenter-boundary"])
def test_a_newer_format_asks_for_an_upgrade(checkpoints, name):
    path = checkpoints / name / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format_version": FORMAT_VERSION + 1}))
    with pytest.raises(ValueError, match="upgrade Slotwise"):
        slotwise.load(checkpoints / name)


def test_a_schema():
    city, time = {"description": "where to", "examples": ["no", "7:30"]}, {"description": "", "examples": []}
    assert read_slots(FIXTURES / "schema.yml") == {"city": city, "time": time}


def test_records():
    span = {"start": 3, "end": 6, "slot": "city", "value": "New York", "word": "NYC", "score": 0.5}
    assert list(iter_records(FIXTURES / "records.jsonl")) == [
        {"text": "to NYC", "spans": [span], "intent": "ride", "domain": "taxi"},
        {"text": "hi", "spans": [], "intent": None, "domain": None},
        {"text": "hm", "spans": None, "intent": None, "domain": None},
    ]
