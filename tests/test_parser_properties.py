"""What must hold of a parse whatever the filler's weights."""

import random

import pytest
from jsonschema import Draft202012Validator
from test_parser import NOW

import slotwise
from slotwise.parsing.clauses import MOST_TOOLS
from slotwise.parsing.labels import are_same_calls
from slotwise.parsing.weights import UNFITTED
from slotwise.trainers.calibration import Assistant, calibrate, fit_weights, left_out_assistants

TOPPING = {"enum": ["ham", "olives", "jazz"]}
ITEM = {"count": {"type": "integer", "minimum": 1}, "size": {"enum": ["small", "large"]}, "topping": TOPPING}
PROPERTIES = {
    "city": {"type": "string", "minLength": 3, "maxLength": 9},
    "code": {"type": "string", "pattern": "^[a-z]+$"},
    "seats": {"type": "integer", "minimum": 2, "maximum": 9},
    "share": {"type": "number", "exclusiveMaximum": 5, "default": 1},
    "inches": {"type": "integer", "enum": [2, 7, 12]},
    "window": {"type": "boolean"},
    "note": {"type": ["string", "null"]},
    "day": {"type": "string", "format": "date"},
    "mail": {"type": "string", "format": "email"},
    "cabin": {"enum": ["first", "table", "coach"]},
    "gate": {"enum": [f"gate {n}" for n in range(30)]},
    "toppings": {"type": "array", "items": TOPPING, "uniqueItems": True, "maxItems": 2},
    "scores": {"type": "array", "items": {"type": "number"}, "minItems": 2},
    "place": {"type": "object", "properties": {"town": {"type": "string"}, "floor": {"type": "integer"}}},
    "pizzas": {"type": "array", "items": {"type": "object", "properties": ITEM, "required": ["size"]}, "maxItems": 3},
}
WORDS = "fly to rome oslo a two 7 12 2.5 -3 first table ham olives large pizzas and , yes no tomorrow gate a@b.org"


@pytest.fixture(scope="module")
def fill(make_filler):
    """Its scores are sharp enough, and its words long enough, to give calls with values."""
    fill = make_filler("token", query_tokens=2, learned_hints=True, score_temperature=0.2)
    fill.processor.context_size, fill.processor.calls = 16, {}
    return fill


def random_tools(rng):
    tools = []
    for name in rng.sample(["book", "call", "fly", "play", "date"], 3):
        names = rng.sample(list(PROPERTIES), rng.randint(1, 5))
        own = {"properties": {name: PROPERTIES[name] for name in names}, "required": names[: rng.randint(0, 2)]}
        tools.append({"name": name, "parameters": {"type": "object", "additionalProperties": False, **own}})
    return tools


def dialogues(parser, seed):
    """The results of two turns, of which the second has the first as `previous`."""
    rng = random.Random(seed)
    first, second = ([" ".join(rng.choices(WORDS.split(), k=rng.randint(1, 9))) for _ in range(12)] for _ in range(2))
    results = parser(first, now=NOW)
    records = [{"text": text, "previous": result["calls"]} for text, result in zip(second, results, strict=True)]
    return results + parser(records, now=NOW)


def shuffled(part, rng):
    if isinstance(part, dict):
        return {key: shuffled(part[key], rng) for key in rng.sample(list(part), len(part))}
    return [shuffled(one, rng) for one in rng.sample(part, len(part))] if isinstance(part, list) else part


@pytest.mark.parametrize(("seed", "others"), [(0, 0), (1, 0), (2, MOST_TOOLS)])
def test_the_order_of_tools_slots_and_choices_changes_nothing(fill, seed, others):
    tools = random_tools(rng := random.Random(seed))
    tools += [random_tools(rng)[0] | {"name": f"{word} tool"} for word in WORDS.split()[:others]]
    results = dialogues(slotwise.Parser(tools, fill), seed)
    assert any(result["values"] for result in results)
    assert dialogues(slotwise.Parser(shuffled(tools, rng), fill), seed) == results


def lacking(error):
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.absolute_path)
    return {f"{path}.{name}"[1:] for name in error.validator_value if name not in error.instance}


def test_arguments_validate_but_for_what_is_missing(fill):
    filled, carried = set(), 0
    for seed in range(12):
        tools = {tool["name"]: tool for tool in random_tools(random.Random(seed))}
        parser = slotwise.Parser(list(tools.values()), fill)
        for result in dialogues(parser, seed):
            for i, call in enumerate(result["calls"]):
                schema = tools[call["name"]]["parameters"]
                validator = Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)
                errors = list(validator.iter_errors(call["arguments"]))
                assert {error.validator for error in errors} <= {"required"}, (result["text"], call)
                assert set().union(*map(lacking, errors)) == set(call["missing"])
                assert 0 <= result["confidence"] <= call["confidence"] <= 1
                assert parser.turn({"text": "", "previous": [call]}).earlier, "its own call must be one to go on with"
                said = {span["slot"] for span in result["spans"] if span["call"] == i}
                filled.update(call["arguments"])
                carried += bool({"city", "code", "seats", "cabin", "window"} & set(call["arguments"]) - said)
    assert carried and len(filled) >= len(PROPERTIES) - 4


def test_fitted_confidences_average_the_share_that_is_right(fill):
    parser = slotwise.Parser(random_tools(random.Random(0)), fill)
    results = [result for seed in range(5) for result in dialogues(parser, seed)[:12]]
    wrong = [{"name": "none", "arguments": {}}] * 2
    wanted = [result["calls"] if i % 3 else wrong for i, result in enumerate(results)]
    records = [{"text": r["text"], "now": NOW, "calls": own} for r, own in zip(results, wanted, strict=True)]
    parser.weights = fit_weights([Assistant(parser, records)], UNFITTED, strength=0.01)
    results = parser([{"text": record["text"]} for record in records], now=NOW)
    right = [are_same_calls(result["calls"], own) for result, own in zip(results, wanted, strict=True)]
    assert 0.2 < sum(right) / len(right) < 0.8
    assert sum(result["confidence"] for result in results) == pytest.approx(sum(right), rel=0.2)


def test_a_random_filler_is_calibrated_to_doubt_its_calls(make_filler, monkeypatch, tmp_path):
    def few(*arguments, **options):
        parser, records = next(left_out_assistants(*arguments, **options))
        return [Assistant(parser, records[::8])]

    monkeypatch.setattr("slotwise.trainers.calibration.left_out_assistants", few)
    fill = make_filler("token", learned_hints=True, score_temperature=0.2)
    fill.processor.context_size, fill.processor.group_size, fill.processor.calls = 200, 500, {}
    calibrate(fill)
    assert {name: len(own) for name, own in fill.processor.calls.items()} == {n: len(w) for n, w in UNFITTED.items()}
    fill.save_pretrained(tmp_path)
    [(parser, records)] = few(slotwise.load(tmp_path), "validation")
    assert parser.weights == fill.processor.calls != UNFITTED
    assert all(call["confidence"] < 0.5 for result in parser(records, require_intent=True) for call in result["calls"])
