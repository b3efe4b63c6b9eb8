import csv
import json
import random

import pytest
import yaml

from slotwise.errors import SlotwiseError
from slotwise.formats.reading import iter_records, read
from slotwise.formats.schemas.reading import read_schema, read_slots
from slotwise.formats.schemas.writing import write_schema
from slotwise.formats.writing import write
from slotwise_cli.main import main

WORDS = [
    "to",
    "Oslo",
    "no",
    "007",
    "O",
    "B-x",
    "text",
    "上海",
    "👩‍🚒",
    "[a](b)",
    "=1+1",
    "'=",
    "\x1bx",
    "\\u00",
    *"[](){}#-@\"',;:|\\",
]
SLOTS = ["city", "city.to", "party size", "no", "a:b)", "x}.y", "größe"]
DETAILS = [{}, {}, {"value": 2}, {"value": "a}\\"}, {"value": "[x](y)", "group": "1"}]
INTENTS = [None, "ride", "no", "a: b", "=x", "faq/hours", "a/b/c"]
NLU = """
nlu:
- intent: ride
  examples: |
    - to [Oslo]{"entity": "city", "role": "to"}
- lookup: city
  examples: |
    - Rome
    - Oslo
"""


def random_records(seed, gaps):
    rng = random.Random(seed)
    for _ in range(200):
        text, spans = "", []
        for i in range(rng.randint(1, 6)):
            text += rng.choice(gaps) if i or len(gaps) > 1 else ""
            phrase = rng.choice(gaps).join(rng.choices(WORDS, k=rng.randint(1, 2)))
            if rng.random() < 0.4:
                spans.append({"start": len(text), "end": len(text + phrase), "slot": rng.choice(SLOTS)})
                spans[-1] |= rng.choice(DETAILS) if len(gaps) > 1 else {}
            text += phrase
        yield {"text": text, "spans": spans, "intent": rng.choice(INTENTS), "domain": None}


def record(text, *spans, **fields):
    return {"text": text, "spans": [{"start": a, "end": b, "slot": slot} for a, b, slot in spans], **fields}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ending", ["jsonl", "json", "yml", "csv", "tsv", "conll"])
def test_a_round_trip_keeps_text_and_spans(tmp_path, ending, seed):
    gaps = [" "] if ending == "conll" else [" ", " ", "", "  ", "\n", "\t", "\xa0", "\x85", "\u2028"]
    records = list(random_records(seed, gaps))
    records += records[:5]
    assert write(iter(records), tmp_path / f"a.{ending}") == len(records)
    expected = [{**row, "intent": None} for row in records] if ending == "conll" else records
    assert list(iter_records(tmp_path / f"a.{ending}")) == expected


def test_jsonl_keeps_a_prediction_and_a_dataset(tmp_path):
    span = {"start": 0, "end": 4, "slot": "to", "word": "Oslo", "score": 0.5}
    write([{"text": "Oslo", "spans": [span]}, {"text": ""}], tmp_path / "a.jsonl")
    assert [row["spans"] for row in iter_records(tmp_path / "a.jsonl")] == [[span], None]
    write(read(tmp_path / "a.jsonl"), tmp_path / "b.jsonl")
    assert next(iter_records(tmp_path / "b.jsonl"))["spans"] == [{"start": 0, "end": 4, "slot": "to"}]


def test_rasa_sees_no_annotation_in_the_users_brackets(tmp_path):
    write([record("to Oslo", (3, 7, "city.to"), intent="no"), record("see [a](b)")], tmp_path / "nlu.yml")
    assert yaml.safe_load((tmp_path / "nlu.yml").read_text())["nlu"] == [
        {"intent": "no", "examples": '- to [Oslo]{"entity": "city", "role": "to"}\n'},
        {"intent": "unknown_intent", "examples": [{"text": "see (a)(b)", "metadata": {"original_text": "see [a](b)"}}]},
    ]


def test_rasa_gets_each_intent_and_example_once(tmp_path, caplog):
    rows = [record("hi", intent="a"), record("c:\\users", intent="x/y/z"), record("hi", intent="a")]
    write(rows, tmp_path / "nlu.yml")
    written = (tmp_path / "nlu.yml").read_text()
    items = [(item["intent"], item["examples"]) for item in yaml.safe_load(written)["nlu"]]
    assert items == [("a", "- hi\n"), ("x_y_z", "- c:\\users\n")]
    assert not written.isascii()  # or Rasa takes the backslash for an escape
    (tmp_path / "nlu.yml").write_text(written.replace("- hi", "- hi\n    - hello"))
    assert [row["text"] for row in iter_records(tmp_path / "nlu.yml")] == ["hi", "hello", "c:\\users"]
    assert "no longer matches" in caplog.text


def test_csv_has_a_column_a_slot_and_no_formula(tmp_path):
    write([{"text": "@you"}, record("=A1 or B2", (0, 3, "cell"), (7, 9, "cell"))], tmp_path / "a.csv")
    assert list(csv.reader((tmp_path / "a.csv").read_text().splitlines())) == [
        ["text", "intent", "domain", "annotated", "slot:cell"],
        ["'@you", "", "", "", ""],
        ["'=A1 or B2", "", "", "[=A1](cell) or [B2](cell)", "'=A1; B2"],
    ]
    assert next(iter_records(tmp_path / "a.csv"))["spans"] is None


def test_what_a_format_cannot_hold_is_reported(tmp_path, caplog):
    records = [record("New York?", (0, 8, "city"), (4, 8, "town"), intent="ride"), {"text": "hi"}, record(" ")]
    write(records, tmp_path / "a.conll")
    assert (tmp_path / "a.conll").read_text() == "New\tB-city\nYork\tI-city\n?\tO\n\nhi\tO\n\n"
    losses = ["overlaps", "the intent", "spacing", "not labelled", "no text"]
    assert [loss in message for loss, message in zip(losses, caplog.messages, strict=True)] == [True] * 5


@pytest.mark.parametrize("ending", ["jsonl", "yml", "csv", "conll"])
def test_a_failed_write_leaves_the_old_file(tmp_path, ending):
    path = tmp_path / f"a.{ending}"
    path.write_text("old")
    with pytest.raises(SlotwiseError, match="record 2: the span 0-9 is out of range"):
        write([record("hi"), record("hi", (0, 9, "a"))], path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    (tmp_path / "a.jsonl").touch(0o600)
    (tmp_path / "link.jsonl").symlink_to("a.jsonl")
    write([record("hi")], tmp_path / "link.jsonl")
    assert json.loads((tmp_path / "a.jsonl").read_text())["text"] == "hi"
    assert (tmp_path / "a.jsonl").stat().st_mode & 0o777 == 0o600


@pytest.fixture
def nlu(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "nlu.yml").write_text(NLU)
    return tmp_path / "nlu.yml"


def test_convert(nlu, capsys):
    assert main(["convert", "nlu.yml", "-", "--to", "conll"]) == 0
    printed = capsys.readouterr()
    assert printed.out == "to\tO\nOslo\tB-city.to\n\n"
    assert "left out the lookup" in printed.err
    assert main(["convert", "nlu.yml", "out/schema.yml", "--to", "schema"]) == 0
    assert read_slots("out/schema.yml") == {"city.to": {"description": "", "examples": ["Oslo", "Rome"]}}
    assert main(["convert", "nlu.yml", "out.xlsx"]) == 1
    assert "out.xlsx: the ending names no format" in capsys.readouterr().err


@pytest.mark.parametrize("paths", [["nlu.yml", "./nlu.yml"], ["nlu.yml", "link.yml"], [".", "nlu.yml"]])
def test_convert_never_overwrites_its_input(nlu, capsys, paths):
    (nlu.parent / "link.yml").symlink_to(nlu)
    assert main(["convert", *paths]) == 1
    assert "would overwrite the input" in capsys.readouterr().err
    assert nlu.read_text() == NLU


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yml", "slots:\n  no:\n  on: {examples: [007, 7:30, 1.50]}\n"),
        ("a.json", '{"slots": {"no": null, "on": {"examples": ["007", "7:30", 1.50]}}}'),
    ],
)
def test_a_schema_is_the_text_typed(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert read_slots(tmp_path / name) == {
        "no": {"description": "", "examples": []},
        "on": {"description": "", "examples": ["007", "7:30", "1.50"]},
    }


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yml", "slots:\n  to: a\n  to: b\n", ':3: duplicate key "to"'),
        ("a.json", '{"slots": {"to": "a", "to": "b"}}', ': duplicate key "to"'),
        ("a.yml", "slots: [party_size, partySize]\n", ':1: slot "partySize": duplicate slot'),
        ("a.yml", "slots:\n  to:\n  at: {exemples: [a]}\n", ':3: slot "at": unknown key "exemples"'),
        ("a.yml", "to: where\n", ':1: no "slots" key'),
        ("a.yml", "slots:\n", ": the schema has no slots"),
        ("a.txt", "hi\n", ": found no labelled slots"),
    ],
)
def test_schema_errors(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(SlotwiseError, match=name + message):
        read_slots(tmp_path / name)


def test_an_sgd_schema(tmp_path):
    slots = [{"name": "seats", "description": "How many ride", "is_categorical": True, "possible_values": ["1", "2"]}]
    (tmp_path / "schema.json").write_text(json.dumps([{"service_name": "Cabs", "slots": slots}]))
    assert read_slots(tmp_path / "schema.json") == {"seats": {"description": "How many ride", "examples": ["1", "2"]}}


@pytest.mark.parametrize("name", ["a.yml", "a.json"])
def test_a_written_schema_keeps_its_text_and_notes(tmp_path, name):
    slot = {"description": "null", "examples": [*WORDS, "7:30", "~", "a\x85b"]}
    write_schema(read_schema({"no": {**slot, "count": 3, "sample": "to Oslo"}}), tmp_path / name)
    assert read_slots(tmp_path / name) == {"no": slot}
    assert yaml.safe_load((tmp_path / name).read_text().replace("\x85", ""))["slots"]["no"]["count"] == 3
