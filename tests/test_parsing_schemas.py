import json
from datetime import date
from enum import Enum
from typing import Literal

import pytest
import yaml
from pydantic import BaseModel, Field

from slotwise.formats.schemas.reading import read_schema, read_slots
from slotwise.parsing.prepared import prepare_intents
from slotwise.schema import Choice
from slotwise.schema.limits import Limits

OWN = """
slots:
  guests: {description: how many, type: integer, maximum: 8, default: 2}
  day: {type: date}
  seating: {choices: [indoor, outdoor]}
  allergy: {many: true}
intents:
  book: {description: reserve a table, required: [day]}
"""
PARAMETERS = {
    "type": "object",
    "properties": {
        "guests": {"description": "how many", "type": "integer", "maximum": 8, "default": 2},
        "day": {"type": "string", "format": "date"},
        "seating": {"enum": ["outdoor", "indoor"]},
        "allergy": {"type": "array", "items": {"type": "string"}},
    },
    "required": ["day"],
    "additionalProperties": False,
}
TOOL = {"name": "book", "description": "reserve a table"}
TOOLS = {
    "openai": [{"type": "function", "function": TOOL | {"parameters": PARAMETERS}}],
    "openai-responses": [{"type": "function", "parameters": PARAMETERS} | TOOL],
    "anthropic": [TOOL | {"input_schema": PARAMETERS}],
    "mcp": {"tools": [TOOL | {"inputSchema": PARAMETERS}]},
    "one": TOOL | {"parameters": PARAMETERS},
}
DOMAIN = """
version: "3.1"
intents:
  - book
  - greet: {use_entities: []}
entities: [number, seating, {city: {roles: [from, to]}}]
slots:
  guests: {type: float, mappings: [{type: from_entity, entity: number}]}
  seating: {type: categorical, values: [indoor, outdoor], mappings: [{type: from_entity, entity: seating}]}
  logged_in: {type: bool, mappings: [{type: custom}]}
forms:
  book_form: {required_slots: [guests]}
responses:
  utter_greet: [{text: Hello}]
"""


class Seating(Enum):
    indoor = "indoor"
    outdoor = "outdoor"


class book(BaseModel):
    """reserve a table"""

    guests: int = Field(2, le=8, description="how many")
    day: date
    seating: Seating | None = None
    allergy: list[str] | None = None


def read_intents(schema):
    return prepare_intents(read_schema(schema))


def summary(schema):
    keys = ("type", "many", "is_required", "default", "limits", "choices")
    return {i.name: {f.slot: [getattr(f, key) for key in keys] for f in i.leaves} for i in read_intents(schema)}


@pytest.mark.parametrize("form", TOOLS)
def test_every_form_is_the_same_schema(form, save, caplog):
    own = save("own.yml", OWN)
    files = [save("tools.json", json.dumps(TOOLS[form], indent=1)), save("tools.yml", yaml.safe_dump(TOOLS[form]))]
    assert summary(own)["book"]["guests"] == ["integer", False, False, 2, Limits(maximum=8), ()]
    for schema in (TOOLS[form], *files, [book], yaml.safe_load(OWN)):
        assert summary(schema) == summary(own)
    assert summary(PARAMETERS) == summary(book) == {"": summary(own)["book"]}
    for file in (own, *files):
        slots = read_slots(file)
        assert set(slots) == set(PARAMETERS["properties"]) and slots["guests"]["description"] == "how many"
        assert sorted(slots["seating"]["examples"]) == ["indoor", "outdoor"]
    assert not caplog.text


def test_a_rasa_domain(save, caplog):
    intents = summary(domain := save("domain.yml", DOMAIN))
    assert list(intents["book"]) == ["city.from", "city.to", "guests", "seating"] == list(intents["greet"])
    assert intents["book"]["guests"][:3] == ["number", False, True]
    assert 'left out the slot "logged_in"' in caplog.text
    assert set(read_slots(domain)) == set(intents["book"])


def test_a_labelled_file_gives_its_intents_examples(save):
    nlu = "nlu:\n- intent: fly\n  examples: |\n    - to [Oslo](city)\n- intent: greet\n  examples: |\n    - hi\n"
    fly, greet = read_intents(save("nlu.yml", nlu))
    assert (fly.examples, list(fly.slots), greet.examples, greet.leaves) == (("to Oslo",), ["city"], ("hi",), [])


def test_choices_keep_their_types_and_what_was_typed(save):
    class Sizes(BaseModel):
        inches: Literal[10, 12]

    [intent] = read_intents(save("a.yml", "slots:\n  a: {choices: [no, 007]}\n  b: {type: integer, choices: [1]}\n"))
    assert [[choice.value for choice in leaf.choices] for leaf in intent.leaves] == [["007", "no"], [1]]
    assert summary(Sizes)[""]["inches"][-1] == (Choice(10), Choice(12))


@pytest.mark.parametrize(
    ("slot", "warning"),
    [
        ({"type": "string", "not": {"const": "x"}}, 'cannot honour "not" of "a"'),
        ({"type": "string", "format": "uuid"}, 'the format "uuid" of "a"'),
        ({"type": "array", "items": {"type": "string", "contains": {}}}, '"contains" of "a"'),
        ({"type": ["integer", "string"]}, "only the first"),
        ({"type": "object"}, '"a" is never filled'),
        ({"enum": ["x"], "default": "y"}, 'ignored the default "y" of "a": not one of the choices'),
        ({"type": "string", "format": "date", "default": "today"}, 'ignored the default "today"'),
    ],
)
def test_what_cannot_be_honoured_is_named(slot, warning, caplog):
    read_intents({"type": "object", "properties": {"a": slot}})
    assert warning in caplog.text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("slots:\n  a:\n  b: {type: colour}\n", ':3: slot "b": unknown type "colour"'),
        ("slots: city\n", ": the slots must be a list of names or a mapping"),
        ("slots:\n  a: {many: lots}\n", ':2: slot "a": "many" must be true or false'),
        ("slots:\n  a: {choices: big}\n", ':2: slot "a": the choices must be a list'),
        ("slots:\n  a: {choices: []}\n", ':2: slot "a": its list of choices is empty'),
        ("slots:\n  a: {type: integer, choices: [big]}\n", ':2: slot "a": "big" is not of the type integer'),
        ("slots:\n  a: {pattern: '('}\n", ':2: slot "a": "pattern" cannot be'),
        ("slots: [a]\nintents:\n  go: {slots: [b]}\n", ':3: intent "go": the slot "b" is not under "slots"'),
        ("slots: [a]\nintents:\n  go: {required: [b]}\n", ':3: intent "go": the required "b" is not one of its slots'),
        ("- {name: a, parameters: {}}\n- {name: a, parameters: {}}\n", ':2: intent "a": two tools have this name'),
        ("properties: {a: {$ref: '#'}}\n", ': the $ref "#" contains itself'),
        ("properties: {a: {$ref: 'other.json#/a'}}\n", ': the $ref "other.json#/a" is not in this schema'),
    ],
)
def test_a_bad_schema_is_refused_with_its_place(content, message, save):
    with pytest.raises(ValueError) as error:
        read_intents(save("a.yml", content))
    assert f"a.yml{message}" in str(error.value)
