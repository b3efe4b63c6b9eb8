"""Other tools' schemas, with the oddities that real ones have."""

import json

import pytest
import yaml
from test_parser import NOW, Script

from slotwise import Parser
from slotwise.formats.labelled import labelled_records
from slotwise.formats.schemas.reading import read_schema, read_slots
from slotwise.schema import Choice
from slotwise_cli.main import main

TEXT, ROOM = {"type": "string"}, {"type": "string", "enum": ["hall", "attic"]}
LIGHT = {
    "name": "set_light",
    "description": "Dim a light.",
    "parameters": {
        "type": "object",
        "properties": {
            "room": ROOM,
            "level": {"type": "integer", "maximum": 100},
            "tags": {"type": "array", "items": TEXT},
        },
        "required": ["room"],
    },
}
IN_CAPITALS = json.loads(
    json.dumps(LIGHT), object_hook=lambda n: n | ({"type": n["type"].upper()} if "type" in n else {})
)


def parse(text, schema, **spans):
    return Parser(schema, Script(**spans))(text, now=NOW)


def tool(parameters, name="go"):
    return {"name": name, "inputSchema": parameters}


def intent(parameters):
    return read_schema([tool(parameters)]).intents["go"]


@pytest.mark.parametrize(("to", "name"), [("schema", "own.yml"), ("schema", "own.json"), ("tools", "again.json")])
def test_convert_keeps_types_choices_and_intents(to, name, save, tmp_path):
    tools = [LIGHT, tool({"properties": {"level": {"enum": ["low", "high"]}}})]
    assert main(["convert", str(save("tools.json", json.dumps(tools))), str(tmp_path / name), "--to", to]) == 0
    assert (schema := read_schema(tmp_path / name)) == read_schema(tools)
    assert [own.slots["level"].type for own in schema.intents.values()] == ["integer", "string"]


BASE = {"properties": {"a": {"type": "integer", "minimum": 1, "maximum": 5}, "c": ROOM}, "required": ["a"]}
MORE = {
    "properties": {"a": {"minimum": 0, "maximum": 3}, "b": TEXT, "c": {"enum": ["hall", "shed"]}},
    "required": ["b"],
}


@pytest.mark.parametrize(
    "joined", [{"$ref": "#/$defs/base"} | MORE, {"allOf": [BASE]} | MORE, {"allOf": [{"$ref": "#/$defs/base"}, MORE]}]
)
def test_all_of_and_ref_add_to_the_properties_beside_them(joined):
    defs = {"$defs": {"base": BASE}}
    for own in (
        read_schema(joined | defs),
        intent(joined | defs),
        intent({"properties": {"x": joined}} | defs).slots["x"],
    ):
        a = own.slots["a"]
        assert (set(own.slots), own.required, own.slots["c"].choices) == (set("abc"), set("ab"), (Choice("hall"),))
        assert (a.type, a.limits.minimum, a.limits.maximum) == ("integer", 1, 3)


@pytest.mark.parametrize(
    "document",
    [
        {"functionDeclarations": [IN_CAPITALS]},
        [{"function_declarations": [IN_CAPITALS]}],
        {"tools": [{"functionDeclarations": [IN_CAPITALS]}]},
        {"functionDeclarations": [{**LIGHT, "parameters": None, "parametersJsonSchema": LIGHT["parameters"]}]},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [LIGHT]}},
        {"functions": [LIGHT]},
    ],
)
def test_wrapped_tools_keep_their_slots(document, save, caplog):
    assert read_schema(document) == read_schema(save("a.json", json.dumps(document))) == read_schema([LIGHT])
    assert not caplog.text


def test_a_namespace_starts_the_names_of_its_tools():
    spaces = [{"type": "namespace", "name": name, "tools": [{"type": "function"} | LIGHT]} for name in ("home", "shop")]
    assert read_schema(spaces) == read_schema([LIGHT | {"name": f"{name}.set_light"} for name in ("home", "shop")])


@pytest.mark.parametrize(
    ("built_in", "name"),
    [
        ({"type": "web_search"}, "web_search"),
        ({"type": "web_search_20250305", "name": "web_search", "max_uses": 5}, "web_search"),
        ({"type": "mcp", "server_label": "docs"}, "mcp"),
        ({"googleSearch": {}}, "googleSearch"),
    ],
)
def test_a_built_in_tool_is_named_and_left_out(built_in, name, save, caplog):
    assert read_schema(save("a.json", json.dumps([built_in, LIGHT]))) == read_schema([LIGHT])
    assert f'left out the built-in tool "{name}"' in caplog.text


@pytest.mark.parametrize(
    "odd",
    [
        {"type": "object", "additionalProperties": True},
        {"type": "array", "items": {"type": "object"}},
        {"type": "array", "items": {"type": "array", "items": TEXT}},
        {"anyOf": [{"type": "object"}, {"type": "object", "additionalProperties": TEXT}]},
        {"type": "array", "items": {"type": "string", "enum": []}},
        {"type": "file"},
        {"type": "string", "pattern": "(?<a"},
        {"type": "integer", "enum": ["any"]},
        {"type": "number", "maximum": "many"},
        {"$ref": "other.json#/odd"},
        {"$ref": "#/properties/odd"},
        False,
        None,
        "string",
    ],
)
def test_a_parameter_that_cannot_be_filled_costs_nothing_else(odd, caplog):
    tools = [tool({"properties": {"odd": odd, "room": ROOM}, "required": ["odd"]}, "go_hall"), LIGHT]
    result = parse("go hall", tools, room="hall")
    assert (result["intent"], result["values"], result["missing"]) == ("go_hall", {"room": "hall"}, ["odd"])
    assert '"odd" of "go_hall" is never filled' in caplog.text
    assert list(read_slots(tools)) == ["room", "level", "tags"]


@pytest.mark.parametrize(
    ("slot", "value"),
    [
        ({"type": ["null", "integer"]}, 7),
        ({"type": ["object", "integer"]}, 7),
        ({"anyOf": [{"type": "object"}, {"type": "integer"}, TEXT]}, 7),
        ({"anyOf": [{"anyOf": [{"type": "integer"}, {"type": "null"}]}]}, 7),
        ({"type": "integer", "nullable": True, "required": True}, 7),
        ({"type": ["string", "integer"], "enum": ["auto", 7]}, 7),
        ({"type": "integer", "enum": ["7", "any"]}, 7),
        ({"type": "integer", "minimum": 7, "exclusiveMinimum": True}, None),
        ({"oneOf": [TEXT, {"type": "array", "items": TEXT}]}, "7"),
    ],
)
def test_a_union_is_filled_by_a_type_that_words_can_give(slot, value):
    assert parse("go 7", [tool({"properties": {"size": slot}})], size="7")["values"].get("size") == value


@pytest.mark.parametrize(
    ("required", "names"), [(None, ""), ([], ""), (True, ""), ("a", "a"), (["a", "a", "gone"], "a"), ({}, "")]
)
def test_an_odd_required(required, names):
    assert intent({"properties": {"a": TEXT, "b": TEXT}, "required": required}).required == set(names)


def test_alternatives_at_the_root_are_one_object():
    either = intent(
        {"properties": {"name": TEXT, "area": TEXT}, "anyOf": [{"required": ["name"]}, {"required": ["area"]}]}
    )
    assert (list(either.slots), either.required) == (["name", "area"], set())
    options = [{"properties": {"do": {"const": do}, key: TEXT}, "required": ["do", key]} for do, key in ("ax", "by")]
    own = intent({"oneOf": options})
    assert (list(own.slots), own.required) == (["do", "x", "y"], {"do"})
    assert own.slots["do"].choices == (Choice("a"), Choice("b"))


def test_names_that_differ_only_in_spelling(caplog):
    tools = [
        tool({"properties": {name: {"type": "integer"}}}, f"list_{i}") for i, name in enumerate(["perPage", "per_page"])
    ]
    assert parse("list 1 by 7", tools, per_page="7")["values"] == {"per_page": 7}
    record = {"text": "7", "spans": [{"start": 0, "end": 1, "slot": "per_page"}]}
    assert labelled_records([record], read_slots(tools))[0]["spans"][0]["slot"] == "perPage"
    both = intent({"properties": {"perPage": TEXT, "per_page": TEXT}})
    assert [slot.is_fillable for slot in both.slots.values()] == [True, False]
    assert '"per_page" of "go" is never filled' in caplog.text


@pytest.mark.parametrize(
    ("kind", "said", "value"),
    [("number", "7", 7), ("number", "7 smoots", 7), ("number", "7 km", None), ("string", "7", "7")],
)
def test_a_unit_that_cannot_be_honoured_costs_no_tool_and_gives_no_wrong_amount(kind, said, value, caplog):
    tools = [tool({"properties": {"length": {"type": kind, "unit": "smoots"}}})]
    assert parse(f"go {said}", tools, length=said)["values"].get("length") == value
    assert "unit" in caplog.text


def test_a_description_too_long_for_a_prompt_is_shortened_there(make_filler, caplog):
    tools = [tool({"properties": {"query": {"description": "a city, " * 300}}})]
    assert Parser(tools, make_filler(), require_intent=True)("go to rome")["intent"] == "go"
    assert "only the start of the description" in caplog.text
    assert len(read_schema(tools).intents["go"].slots["query"].description) > 2000


RASA = {
    "book.yml": "intents:\n- book: {use_entities: []}\nforms:\n  book_form: {required_slots: [seating]}\n",
    "more/slots.yaml": "entities: [seating]\nslots:\n  seating:\n    type: categorical\n    values: [indoor, outdoor]\n"
    "    mappings: [{type: from_entity, entity: seating}]\n",
    "responses.yml": "responses:\n  utter_greet: [{text: Hello}]\n",
}


def test_a_rasa_domain_in_a_folder(tmp_path, save):
    (tmp_path / "domain/more").mkdir(parents=True)
    for name, text in RASA.items():
        (tmp_path / "domain" / name).write_text(f'version: "3.1"\n{text}')
    schema = read_schema(tmp_path / "domain")
    assert schema == read_schema(save("domain.yml", "".join(RASA.values())))
    assert schema.intents["book"].required == {"seating"}
    (tmp_path / "domain/other.yml").write_text("slots:\n  seating: {type: text}\n")
    with pytest.raises(ValueError, match=r'other\.yml: another file has a different slot "seating"'):
        read_schema(tmp_path / "domain")


@pytest.mark.parametrize(("said", "value"), [("Outdoor", "outdoor"), ("rooftop", "rooftop")])
def test_rasas_categorical_slot_keeps_any_value_whatever_is_featurised(said, value, save):
    domain = save("domain.yml", "".join(RASA.values()))
    assert Parser(domain, Script(seating=said))(f"book {said}")["values"] == {"seating": value}


OPENAPI = """
openapi: 3.0.3
paths:
  /rooms/{room}/light:
    parameters:
    - {name: room, in: path, required: true, schema: {$ref: '#/components/schemas/Room'}}
    put:
      operationId: set_light
      summary: Dim a light.
      parameters: [{$ref: '#/components/parameters/Key'}]
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Light'}}}}
      responses: {200: {$ref: 'other.yml#/Ok'}}
    get: {description: Read a light.}
components:
  parameters:
    Key: {name: X-Key, in: header, required: true, schema: {type: string}}
  schemas:
    Room: {type: string, enum: [hall, attic]}
    Light:
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        level: {type: integer, format: int32, maximum: 100, exclusiveMaximum: false}
        tags: {type: array, items: {type: string}}
"""


def test_each_operation_of_an_openapi_document_is_a_tool(save, caplog):
    get = {"name": "get_rooms_room_light", "description": "Read a light."}
    expected = read_schema([LIGHT, get | {"parameters": {"properties": {"room": ROOM}, "required": ["room"]}}])
    document = yaml.safe_load(OPENAPI)
    for given in (document, save("api.yml", OPENAPI), save("api.json", json.dumps(document))):
        assert read_schema(given) == expected
    assert 'left out the header "X-Key"' in caplog.text


def test_swagger_2():
    body = {"properties": {key: LIGHT["parameters"]["properties"][key] for key in ("level", "tags")}}
    parameters = [
        {"name": "room", "in": "query", "required": True} | ROOM,
        {"name": "it", "in": "body", "schema": body},
    ]
    operation = {"operationId": "set_light", "summary": "Dim a light.", "parameters": parameters}
    assert read_schema({"swagger": "2.0", "paths": {"/light": {"post": operation}}}) == read_schema([LIGHT])


def test_each_intent_of_an_alexa_model_is_a_tool(save):
    slots = [
        {"name": "drink", "type": "Drink", "multipleValues": {"enabled": True}},
        {"name": "day", "type": "AMAZON.DATE"},
        {"name": "where", "type": "AMAZON.City"},
    ]
    intents = [
        {"name": "OrderIntent", "slots": slots, "samples": ["order a {drink} for {day}"]},
        *({"name": f"AMAZON.{name}Intent", "samples": []} for name in ("Help", "Fallback")),
    ]
    types = [{"name": "Drink", "values": [{"id": "1", "name": {"value": "cola", "synonyms": ["coke"]}}]}]
    dialog = {"intents": [{"name": "OrderIntent", "slots": [{"name": "where", "elicitationRequired": True}]}]}
    model = {"languageModel": {"invocationName": "cafe", "intents": intents, "types": types}, "dialog": dialog}
    file = save("en-US.json", json.dumps({"interactionModel": model}))
    result = parse("order a coke and tea for tomorrow", file, drink=["coke", "tea"], day="tomorrow")
    assert (result["values"], result["missing"]) == ({"day": "2027-03-02", "drink": ["cola", "tea"]}, ["where"])
    assert [parse(text, file)["intent"] for text in ("help", "fallback")] == ["AMAZON.HelpIntent", None]


@pytest.mark.parametrize("name", ["slots", "intents", "properties", "tools", "type", "name"])
def test_a_slot_may_have_the_name_of_a_dialects_key(name):
    slots = {name: {"description": "how many", "examples": ["two"]}}
    assert read_slots(slots) == read_slots({"slots": slots}) == slots
