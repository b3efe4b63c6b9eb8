"""Any schema, written in any form and read again, is equal."""

import json
import random

import jsonschema
import pytest

from slotwise.formats.schemas.reading import read_schema
from slotwise.formats.schemas.writing import as_yaml, write_schema, write_tools
from slotwise.parsing.state import ParserState
from slotwise.parsing.values import TYPES
from slotwise.schema import JSON_TYPES, Choice, Intent, Schema, Slot
from slotwise.schema.limits import Limits
from slotwise.serving.page.schema_form import SchemaForm

NAMES = ["city", "party size", "no", "type", "slots", "required", "items", "count", "größe", "a.b", "007", "allOf"]
TEXTS = [
    "no",
    "null",
    "007",
    "1.50",
    "7:30",
    "a, b",
    "x = y",
    '26" wheel',
    "'",
    "[a]",
    "{b}",
    "# c",
    "上海",
    "a\nb",
    "~",
]
VALUES = {
    "string": [*TEXTS, " padded ", "", "true"],
    "integer": [0, 1, -3, 2**60 + 1],
    "number": [0.5, 2, -1e-7],
    "boolean": [True, False],
    "date": ["2027-03-01", "2028-02-29"],
    "duration": ["PT30M", "P1D"],
}
LIMITS = {
    "integer": {"minimum": 0, "maximum": 2**60 + 1, "multiple_of": 2},
    "number": {"exclusive_minimum": -0.5, "exclusive_maximum": 10**30},
    "string": {"min_length": 0, "max_length": 9, "pattern": r"^\d+ #: [a-z]$"},
}


def some(rng, values, most=3):
    return tuple(rng.sample(list(values), rng.randint(0, min(most, len(values)))))


def random_slots(rng, depth=0, least=0):
    slots = {name: random_slot(rng, name, depth) for name in rng.sample(NAMES, rng.randint(least, 4))}
    return slots, frozenset(some(rng, slots))


def random_slot(rng, name, depth):
    kind = rng.choice([*JSON_TYPES, *["string", "integer", "object"] * 3])
    slot = Slot(name, rng.choice(["", *TEXTS]), some(rng, TEXTS), kind, JSON_TYPES[kind])
    slot.many, slot.nullable = rng.random() < 0.3, rng.random() < 0.2
    limits = list(LIMITS.get(kind, {}).items()) + [("min_items", 1), ("unique_items", True)] * slot.many
    slot.limits = Limits(**dict(some(rng, limits)))
    defaults = VALUES.get(kind, [])
    slot.choices = tuple(Choice(value, some(rng, TEXTS, rng.choice([0, 2]))) for value in some(rng, defaults))
    if kind == "string" and slot.choices and rng.random() < 0.3:
        slot.open_choices = True
    elif kind == "string" and rng.random() < 0.2:
        slot.choices = (Choice("auto"), Choice(2, some(rng, TEXTS)), Choice(False))
    elif kind in ("money", "quantity") and rng.random() < 0.5:
        slot.json_type = rng.choice(["number", "string"])
    elif kind in ("money", "object"):
        defaults = [{"amount": 4.5, "currency": "GBP"}]
    elif kind == "number":
        slot.unit = rng.choice([None, "kg"])
    if kind == "object" and depth < 2:
        slot.slots, slot.required = random_slots(rng, depth + 1)
    if defaults and rng.random() < 0.4:
        slot.default = list(some(rng, defaults)) if slot.many else rng.choice(defaults)
    return slot


def random_schema(seed, *, has_intents):
    """Its intents share some slots, and give other names a meaning of their own."""
    rng = random.Random(seed)
    shared, required = random_slots(rng, least=1)
    intents = {}
    for name in rng.sample(NAMES, rng.randint(1, 3)) if has_intents else ():
        slots = random_slots(rng)[0] | dict(some(rng, shared.items()))
        examples = some(rng, [text for text in TEXTS if "\n" not in text])
        name = f"{name} {seed}"
        intents[name] = Intent(name, rng.choice(["", *TEXTS]), examples, slots, frozenset(some(rng, slots)))
    return Schema(intents=intents) if intents else Schema(shared, required)


def schemas():
    return (random_schema(seed, has_intents=seed % 3 > 0) for seed in range(150))


@pytest.mark.parametrize(
    ("write", "name"), [(write_schema, "a.yml"), (write_schema, "a.json"), (write_tools, "a.json")]
)
def test_a_written_schema_is_read_back_equal(write, name, tmp_path):
    for schema in schemas():
        write(schema, tmp_path / name)
        assert read_schema(tmp_path / name) == schema


def test_written_tools_are_valid_json_schema(tmp_path):
    for seed in range(20):
        write_tools(random_schema(seed, has_intents=True), tmp_path / "a.json")
        for tool in json.loads((tmp_path / "a.json").read_text("utf-8")):
            jsonschema.Draft202012Validator.check_schema(tool["function"]["parameters"])


def test_a_schema_opened_on_the_page_is_downloaded_equal(tmp_path):
    for schema in schemas():
        form = SchemaForm.model_validate_json(SchemaForm.of(schema).model_dump_json())
        (tmp_path / "a.yml").write_text(as_yaml(form.to_schema()), "utf-8")
        assert read_schema(tmp_path / "a.yml") == schema


def test_a_checkpoint_keeps_its_schema_whole():
    for schema in schemas():
        (state := ParserState()).set_schema(schema)
        assert ParserState(json.loads(json.dumps(state.tools))).schema(schema.slot_texts()) == schema


def test_a_checkpoint_keeps_choices_that_are_in_words():
    schema = read_schema({"slots": {"a": {"type": "integer", "choices": ["two"]}}, "intents": ["go"]})
    (state := ParserState()).set_schema(schema)
    assert state.schema(None) == schema


def test_schemas_that_differ_in_any_slot_are_unequal():
    assert read_schema({"a": {"choices": {"x": ["y"]}}}) != read_schema({"a": {"choices": ["x"]}})
    assert read_schema({"slots": ["a", "b"], "intents": {"go": {"slots": ["a"]}}}) != read_schema(
        {"slots": ["a"], "intents": ["go"]}
    )


def test_every_type_of_a_schema_has_a_reader():
    assert set(JSON_TYPES) == {*TYPES, "object"}
