"""Parsing with real networks: properties that hold for any weights, and the commands."""

import json
import random
import subprocess
import sys
from datetime import date, datetime, time
from pathlib import Path

import jsonschema
import pytest
from pydantic import BaseModel
from test_parser import Script

import slotwise
from slotwise.formats.reading import iter_records
from slotwise_cli.main import main

NOW = "2027-03-01T09:00"
SIZE = {"oneOf": [{"const": "small"}, {"const": "large", "examples": ["big", "xl"]}, {"const": "medium"}]}
TOPPINGS = {"type": "array", "items": {"enum": ["ham", "olives", "onions"]}, "uniqueItems": True, "maxItems": 2}
ITEM = {"count": {"type": "integer", "minimum": 1}, "size": SIZE, "topping": TOPPINGS, "without_topping": TOPPINGS}
SLOTS = {
    "order": {
        "pizzas": {"type": "array", "items": {"type": "object", "properties": ITEM}},
        "tip": {"type": "number", "format": "money"},
        "rush": {"type": "boolean", "default": False},
    },
    "book_table": {
        "guests": {"type": "integer", "maximum": 8},
        "day": {"type": "string", "format": "date"},
        "size": SIZE,
        "who": {
            "type": "object",
            "properties": {"name": {"type": "string", "maxLength": 6}, "mail": {"format": "email"}},
        },
    },
    "fly": {"cities": {"type": "array", "items": {"type": "string"}}, "size": {"type": "number"}},
}
PIECES = "a|two|12|2.5|-1|and|no|sorry,|with|not|big|smal|ham|olives|onions|pizza|rush|$5|tomorrow|May 40|oslo|'|a@b.co"


def tools(slots):
    return [{"name": name, "parameters": {"type": "object", "properties": own}} for name, own in slots.items()]


def shuffled(node, rng):
    if isinstance(node, dict):
        return {key: shuffled(node[key], rng) for key in rng.sample(list(node), len(node))}
    return [shuffled(item, rng) for item in rng.sample(node, len(node))] if isinstance(node, list) else node


def leaves(values, slot=""):
    for name, value in values.items():
        for one in value if isinstance(value, list) else [value]:
            if isinstance(one, dict):
                yield from leaves(one, "" if isinstance(value, list) else f"{name}.")
            else:
                yield slot + name, one


@pytest.fixture(scope="module")
def texts():
    rng = random.Random(0)
    return [" ".join(rng.choices([*PIECES.split("|"), "👩‍🚒", "fly", "table"], k=rng.randrange(12))) for _ in range(80)]


@pytest.mark.parametrize("name", SLOTS)
def test_values_validate_and_have_spans(make_filler, texts, name):
    [tool] = tools({name: SLOTS[name]})
    parses = slotwise.Parser([tool], make_filler(), require_intent=True)(texts, now=NOW)
    for parse in json.loads(json.dumps(parses, allow_nan=False)):
        jsonschema.validate(parse["values"], tool["parameters"], format_checker=jsonschema.FormatChecker())
        said = [(span["slot"], span["value"]) for span in parse["spans"] if "error" not in span]
        assert all(pair in said or pair == ("rush", False) for pair in leaves(parse["values"]))
        assert all(parse["text"][span["start"] : span["end"]] == span["word"] for span in parse["spans"])
        assert all(a["end"] <= b["start"] for a, b in zip(parse["spans"], parse["spans"][1:], strict=False))
    assert len({key for parse in parses for key in parse["values"]}) > 1


def test_the_order_of_intents_slots_and_choices_changes_nothing(make_filler, texts):
    schemas = [tools(SLOTS), *(shuffled(tools(SLOTS), random.Random(seed)) for seed in (1, 2))]
    first, *others = (slotwise.Parser(schema, make_filler())(texts[:30], now=NOW) for schema in schemas)
    assert others == [first, first] and len({parse["intent"] for parse in first if parse["values"]}) > 1


def test_values_validate_into_their_pydantic_model():
    class Visit(BaseModel):
        day: date
        at: time
        note: str | None = None

    visit = Visit(**slotwise.Parser(Visit, Script(day="Friday", at="7 pm"))("Friday at 7 pm", now=NOW)["values"])
    assert datetime.combine(visit.day, visit.at) == datetime(2027, 3, 5, 19)


def test_reading_a_schema_imports_no_model_or_type_library():
    heavy = {"torch", "transformers", "datasets", "phonenumbers", "rapidfuzz", "pydantic"}
    heavy |= {"babel", "pint", "spellchecker"}
    code = f"import sys, slotwise; slotwise.Parser; print({heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@pytest.fixture
def scripted(make_filler, monkeypatch):
    """A pipeline that fills nothing, and gives a parser the script's candidates."""
    fill = make_filler(value_bias=-20)
    script = Script(count="2", size=["big", "small"], day=["tomorrow", "May 40"], at="7 pm")
    monkeypatch.setattr(fill, "candidates", script.candidates)
    return fill


@pytest.fixture
def command(scripted, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("slotwise_cli.options.load_filler", lambda model, **options: scripted)
    day = {"type": "string", "format": "date"}
    Path("tools.json").write_text(json.dumps(tools({"order": {"day": day, "pizzas": SLOTS["order"]["pizzas"]}})))

    def run(*arguments):
        capsys.readouterr()
        return main([*arguments, "--schema", "tools.json", "--now", NOW]), *capsys.readouterr()

    return run


def test_the_command_prints_calls_and_writes_rasa(command):
    text = "2 big pizzas tomorrow or May 40"
    _, out, _ = command("parse", text, "--require-intent")
    assert '  order(day="2027-03-02", pizzas=[{"count": 2, "size": "large"}])  0.' in out
    assert 'left out day "May 40": no such day' in out
    assert command("parse", text, "--require-intent", "--output", "nlu.yml")[0] == 0
    [record] = iter_records("nlu.yml")
    assert record["intent"] == "order"
    labels = [(span["slot"], str(span["value"]), str(span.get("group"))) for span in record["spans"]]
    assert labels == [("count", "2", "1"), ("size", "large", "1"), ("day", "2027-03-02", "None")]
    assert "Whole parses right: exact " in command("evaluate", "--input", "nlu.yml")[1]


def test_a_bad_record_costs_only_itself(command):
    schemas = [{"slots": {"at": {"type": kind}}} for kind in ("tiem", "time")]
    Path("in.jsonl").write_text("".join(json.dumps({"text": "7 pm", "schema": schema}) + "\n" for schema in schemas))
    status, out, err = command("parse", "--input", "in.jsonl", "--json")
    assert (status, json.loads(out)["values"]) == (1, {"at": "19:00:00"})
    assert 'utterance 1, "7 pm"' in err and 'unknown type "tiem"' in err


def test_evaluate_scores_whole_parses(scripted):
    def record(text, *labels):
        spans = [{"start": text.index(w), "end": text.index(w) + len(w), "slot": s, "group": g} for w, s, g in labels]
        return {"text": text, "spans": spans}

    schema, fill = {"type": "object", "properties": {"pizzas": SLOTS["order"]["pizzas"]}}, scripted
    records = [
        record("big pizza, small pizza", ("big", "size", "x"), ("small", "size", "y")),
        record("big pizza, small pizza", ("big", "size", "x"), ("small", "size", "x")),
        {"text": "big pizza", "values": {"pizzas": [{"size": "large"}]}},
        {"text": "big pizza", "values": {"pizzas": [{"size": "small"}]}},
    ]
    report = slotwise.evaluate(records, schema=schema, model=fill)
    assert (report["parse"]["exact"], report["parse"]["intent"], report["f1"]) == (0.5, None, 0)
    assert report["parse"]["mistakes"][1]["expected"]["values"] == records[3]["values"]
    assert "parse" in slotwise.evaluate(records[:2], schema={"size": {"choices": ["big", "small"]}}, model=fill)
    assert "parse" not in slotwise.evaluate(records[:2], schema=["size"], model=fill)
