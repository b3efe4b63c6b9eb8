"""What the parser makes of a filler's answers. The filler is a script, so that no weights decide these tests."""

import math
import re
import zlib
from datetime import datetime
from types import SimpleNamespace

import numpy as np
import pytest

from slotwise import Parser
from slotwise.parsing.clauses import MOST_TOOLS
from slotwise.parsing.queries import MOST_CHOICES
from slotwise.parsing.sentence_encoder import SentenceEncoder
from slotwise.parsing.weights import CALL, OPTION
from slotwise.processing.processing_numpy import Segment

NOW = datetime(2027, 3, 1, 9)
BOOKING = {
    "party_size": {"type": "integer", "maximum": 20},
    "date": {"type": "date"},
    "time": {"type": "time"},
    "seating": {"choices": {"indoor": ["inside"], "outdoor": ["terrace"]}},
    "allergy": {"many": True},
    "parking": {"type": "boolean"},
    "name": None,
}
BOT = {
    "slots": BOOKING | {"city": None},
    "intents": {
        "book_table": {"slots": list(BOOKING), "required": ["date", "time"]},
        "get_weather": {"slots": ["city", "date"]},
    },
}
COUNT, SIZE = {"type": "integer"}, {"choices": ["small", "large"]}
TOPPINGS = {"choices": ["ham", "olives", "onions", "red onions", "pepperoni", "garlic"], "many": True}
MENU = {
    "pizzas": {"many": True, "slots": {"count": COUNT, "size": SIZE, "topping": TOPPINGS, "without_topping": TOPPINGS}},
    "drinks": {
        "many": True,
        "slots": {"count": COUNT, "size": SIZE, "drink": {"choices": {"cola": ["coke"], "7 up": []}}},
        "required": ["size"],
    },
}
ORDERED = {
    "count": ["one", "two", "three", "2"],
    **{f"size = {size}": size for size in SIZE["choices"]},
    **{"topping = ham": "ham", "topping = olives": "olives", "topping = pepperoni": "peperoni"},
    **{f"without topping = {topping}": topping for topping in ("garlic", "red onions")},
    **{"drink = cola": "coke", "drink = 7 up": "7 up"},
}


class Script:
    """A filler that was trained on no calls. A vector is a bag of words.

    It finds the given words, as `query=words`, `query=[words, ...]` or `query={words: score}`, within the focus.
    """

    processor = SimpleNamespace(slots=None, context_size=0, parsing=None, calls=None)
    model = SimpleNamespace(config=SimpleNamespace(model_type="hicl"))

    def __init__(self, **spans):
        self.spans = {query.replace("_", " "): scored(words) for query, words in spans.items()}
        self.queries, self.embedded = [], []

    def candidates(self, queries):
        self.queries += queries
        return [
            [
                {"entity_group": slot, "start": at.start(), "end": at.end(), "score": score, "best": score > 0.5}
                for slot in query["slots"]
                for words, score in self.spans.get(slot, {}).items()
                for at in re.compile(rf"(?<!\w){re.escape(words)}").finditer(query["text"], *query.get("focus", ()))
            ]
            for query in queries
        ]

    def embed(self, texts):
        self.embedded += texts
        vectors = np.full((len(texts), 997), 1e-6)
        for vector, text in zip(vectors, texts, strict=True):
            vector[[zlib.crc32(word.encode()) % 997 for word in text.replace("big", "large").split()]] = 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class CallScript(Script):
    """One that was trained on calls. `clauses` has, for the words of each, the tool query that takes them."""

    def __init__(self, clauses=None, spans=None, *, weights=None, **more):
        super().__init__(**spans or {}, **more)
        self.processor = SimpleNamespace(slots=None, context_size=16, parsing=None, calls=weights or {})
        self.clauses, self.tool_queries = clauses or {}, []

    def segments(self, inputs):
        self.tool_queries += inputs
        return [list(self._cut(one["text"], one["slots"])) for one in inputs]

    def _cut(self, text, queries):
        def segment(start, end, chances):
            chances = {query: chances.get(query, 1e-9) for query in queries}
            chances = {None: 1 - sum(chances.values())} | chances
            return Segment(start, end, {query: math.log(chance) for query, chance in chances.items()})

        done = 0
        for start, words in sorted((text.index(words), words) for words in self.clauses if words in text):
            yield from [segment(done, start, {})] if text[done:start].strip() else []
            yield segment(start, done := start + len(words), scored(self.clauses[words]))
        yield from [segment(done, len(text), {})] if text[done:].strip() else []


def scored(given):
    return given if isinstance(given, dict) else dict.fromkeys([given] if isinstance(given, str) else given, 0.9)


def parse(text, schema=BOOKING, *, expecting=None, **spans):
    clause = {text: "more of: book table" if expecting else "tool: book table"}
    return Parser(schema, CallScript(clause, spans))(text, now=NOW, expecting=expecting)


def calls(result):
    return [(call["name"], call["arguments"]) for call in result["calls"]]


def errors(result):
    return {span["word"]: span["error"] for span in result["spans"] if "error" in span}


# Calls


def test_a_whole_parse():
    text = "table for a couple of us tomorrow"
    clauses = {text: {"tool: book table": 0.8, "tool: get weather": 0.15}}
    result = Parser(BOT, CallScript(clauses, party_size="a couple of us", date={"tomorrow": 0.5}))(text, now=NOW)
    arguments, chance = {"party_size": 2, "date": "2027-03-02"}, 0.8 * 0.9 * 0.5
    spans = [
        {"start": 10, "end": 18, "slot": "party_size", "word": "a couple", "value": 2, "score": 0.9},
        {"start": 25, "end": 33, "slot": "date", "word": "tomorrow", "value": "2027-03-02", "score": 0.5},
    ]
    confidence = pytest.approx(chance, abs=1e-3)
    assert result == {
        "text": text,
        "calls": [{"name": "book_table", "arguments": arguments, "missing": ["time"], "confidence": confidence}],
        "confidence": confidence,
        "intent": "book_table",
        "intent_score": 0.8,
        "intent_ranking": [{"name": "book_table", "confidence": 0.8}, {"name": "get_weather", "confidence": 0.15}],
        "values": arguments,
        "missing": ["time"],
        "spans": [span | {"call": 0} for span in spans],
    }


def test_several_calls_come_in_the_order_said_with_their_own_values():
    clauses = {"rain in Oslo today": "tool: get weather", "seat us Friday": "tool: book table"}
    fill = CallScript(clauses | {"Rome": "tool: get weather"}, city=["Oslo", "Rome"], date=["today", "Friday"])
    result = Parser(BOT, fill)("rain in Oslo today or Rome, and seat us Friday", now=NOW)
    assert calls(result) == [
        ("get_weather", {"city": "Oslo", "date": "2027-03-01"}),
        ("get_weather", {"city": "Rome"}),
        ("book_table", {"date": "2027-03-05"}),
    ]
    assert [(s["word"], s["call"]) for s in result["spans"]] == [("Oslo", 0), ("today", 0), ("Rome", 1), ("Friday", 2)]
    assert (result["intent"], result["values"], result["missing"]) == (*calls(result)[0], [])


def test_the_values_that_a_text_holds_decide_between_two_likely_tools():
    weights = {"tools": [feature == "log_chance" or "summed scores" in feature for feature in OPTION]}
    clauses = {"how about Oslo": {"tool: book table": 0.5, "tool: get weather": 0.4}}
    for spans, expected in (({}, ("book_table", {})), ({"city": "Oslo"}, ("get_weather", {"city": "Oslo"}))):
        assert calls(Parser(BOT, CallScript(clauses, spans, weights=weights))("how about Oslo")) == [expected]


def test_a_request_that_was_cut_in_two_is_one_call():
    fill = CallScript({"check the sky": "tool: get weather", "over Oslo": "tool: get weather"}, city="Oslo")
    assert calls(Parser(BOT, fill)("check the sky over Oslo")) == [("get_weather", {"city": "Oslo"})]


def test_words_that_ask_for_nothing_give_no_value():
    fill = CallScript({"rain in Rome": "tool: get weather"}, city={"Oslo": 0.99, "Rome": 0.6})
    assert calls(Parser(BOT, fill)("never mind Oslo, rain in Rome")) == [("get_weather", {"city": "Rome"})]


@pytest.mark.parametrize("script", [Script, CallScript])
def test_a_text_that_fits_no_tool(script):
    nothing = {"calls": [], "intent": None, "intent_score": None, "values": {}, "missing": [], "spans": []}
    for result in Parser(BOT, script(date="tomorrow"))(["sing tomorrow", "", " "]):
        assert result == result | nothing and result["confidence"] > 0.9
    for result in Parser(BOT, script(), require_intent=True)(["sing tomorrow", ""]):
        assert result["intent"] in BOT["intents"] and result["confidence"] <= 0.5


def test_a_filler_that_knows_no_calls_is_asked_for_plain_slots_of_the_nearest_tool():
    result = Parser(BOT, fill := Script(seating="terrace", parking="parking"))("book table on the terrace")
    assert calls(result) == [("book_table", {"seating": "outdoor"})]
    [query] = fill.queries
    assert set(query) == {"text", "slots"} and set(query["slots"]) == {name.replace("_", " ") for name in BOOKING}
    assert query["slots"]["seating"] == {"description": "", "examples": ["indoor", "inside", "outdoor", "terrace"]}
    assert query["slots"]["party size"]["description"] == ""


def test_a_filler_that_knows_calls_is_asked_for_tools_and_then_for_slots_choices_and_sides():
    Parser(BOT, fill := CallScript({"seat us": "tool: book table"}))("hello, seat us", context="Yes?")
    [first], [second] = fill.tool_queries, fill.queries
    assert list(first["slots"]) == ["tool: book table", "tool: get weather"]
    assert (first["context"], second["context"], second["focus"]) == ("Yes?", "Yes?", (7, 14))
    assert set(second["slots"]) == {
        *("party size", "date", "time", "allergy", "name", "values for: book table"),
        *("seating", "seating = indoor", "seating = outdoor", "parking = true", "parking = false"),
    }
    assert second["slots"]["date"]["description"] == "date required"


@pytest.mark.parametrize(
    ("text", "spans", "values"),
    [
        ("out in the sun", {"seating = outdoor": "in the sun"}, {"seating": "outdoor"}),
        ("we come by train", {"parking = false": "by train"}, {"parking": False}),
        ("we come by car", {"parking = true": {"car": 0.6}, "parking = false": {"by car": 0.3}}, {"parking": True}),
        ("no trouble parking, I hope", {"parking = true": "parking"}, {"parking": True}),
        ("the terrace", {"seating = indoor": "terrace"}, {"seating": "outdoor"}),  # the words spell the other choice
        ("not on the terrace", {"seating = indoor": "not on the terrace"}, {"seating": "indoor"}),
        ("in the sun", {"seating = outdoor": {"sun": 0.1}}, {}),
        ("the terrace, with parking", {}, {}),  # words alone give nothing
        ("upstairs", {"seating": "upstairs"}, {}),
    ],
)
def test_choices_and_sides_are_the_fillers_to_say(text, spans, values):
    assert Parser(BOOKING, CallScript(spans=spans))(text)["values"] == values


def test_a_slots_name_is_no_switch():
    for name in ("without_topping", "topping_to_leave_off", "topping"):
        fill = CallScript(spans={f"{name} = olives": "olives"})
        assert Parser({name: TOPPINGS}, fill)("no olives please")["values"] == {name: ["olives"]}


def test_a_large_schema_is_shortlisted_and_keeps_the_earlier_calls_tool():
    tools = [{"name": f"start_{i}", "parameters": {}} for i in range(200)]
    parser = Parser(tools, fill := CallScript({"start 137": "tool: start 137"}))
    assert calls(parser("start 137", previous=[{"name": "start_9", "arguments": {}}])) == [("start_137", {})]
    asked = fill.tool_queries[0]["slots"]
    assert len(asked) <= MOST_TOOLS + 2 and {"tool: start 9", "more of: start 9"} <= set(asked)


def test_a_long_list_of_choices_is_shortlisted_by_spelling_and_meaning():
    schema = {"part": {"choices": [*(f"widget {n}" for n in range(100)), "large bolt"]}}
    parser = Parser(schema, fill := CallScript(spans={"part = large bolt": "big", "part = widget 77": "wigdet 77"}))
    assert [result["values"] for result in parser(["big", "a wigdet 77"])] == [
        {"part": "large bolt"},
        {"part": "widget 77"},
    ]
    assert all(1 < len(query["slots"]) <= 1 + MOST_CHOICES for query in fill.queries)


def test_a_list_too_long_to_embed_is_matched_by_spelling(caplog):
    fill = Script(part=["Widget 9041", "wigdet 77", "widget 10000"])
    parser = Parser({"part": {"choices": [f"widget {n}" for n in range(10_000)]}}, fill)
    results = parser(["a Widget 9041", "a wigdet 77", "widget 10000"])
    assert [result["values"].get("part") for result in results] == ["widget 9041", "widget 77", None]
    assert len(fill.queries[0]["slots"]["part"]["examples"]) <= MOST_CHOICES
    assert "widget 5" not in fill.embedded and "by spelling and not by meaning" in caplog.text


def test_a_schema_is_embedded_once():
    parser = Parser(BOT, fill := Script())
    parser("get weather")
    fill.embedded.clear()
    parser("book a table inside")
    assert fill.embedded == ["book a table inside"]


# Confidence


def confidence(tool=0.9, weights=None, **spans):
    fill = CallScript({"rain in Oslo": {"tool: get weather": tool}}, weights=weights, **spans)
    return Parser(BOT, fill)("rain in Oslo, said Ana")["calls"][0]["confidence"]


def test_confidence_falls_with_doubt_of_the_tool_of_a_value_and_of_a_value_left_out():
    assert confidence(city="Oslo") == pytest.approx(0.81, abs=1e-3)
    assert confidence(0.6, city="Oslo") == pytest.approx(0.54, abs=1e-3)
    assert confidence(city={"Oslo": 0.5, "in Oslo": 0.4}) == pytest.approx(0.45, abs=1e-3)
    assert confidence(city={"Oslo": 0.2}) == pytest.approx(0.72, abs=1e-3)


def test_a_models_own_weights_set_the_confidence():
    weights = {"call": [math.log(3) * (feature == "bias") for feature in CALL]}
    assert confidence(weights=weights, city="Oslo") == 0.75


def test_a_result_is_as_sure_as_all_its_calls_and_all_its_other_words():
    clauses = {"rain": "tool: get weather", "seat us": "tool: book table", "or not": {"tool: book table": 0.2}}
    both, none = Parser(BOT, CallScript(clauses))(["rain, seat us or not", "or not"])
    assert both["confidence"] == pytest.approx(0.9 * 0.9 * 0.8, abs=1e-3)
    assert (none["calls"], none["confidence"]) == ([], pytest.approx(0.8, abs=1e-3))


# Dialogue

LACKING = {"name": "book_table", "arguments": {"date": "2027-03-05", "party_size": 2}, "missing": ["time"]}
WHOLE = {"name": "book_table", "arguments": LACKING["arguments"] | {"time": "19:00:00"}, "missing": []}


def reply(text, previous, query="more of: book table", schema=BOT, **spans):
    return Parser(schema, CallScript({text: query}, **spans))(text, now=NOW, previous=previous)


@pytest.mark.parametrize(
    "form", [lambda c: [c], lambda c: c, lambda c: {"calls": [c]}], ids=["calls", "call", "result"]
)
def test_an_answer_completes_the_call(form):
    result = reply("7 pm", form(LACKING))
    assert (calls(result), result["missing"]) == ([("book_table", WHOLE["arguments"])], [])
    assert "time" not in LACKING["arguments"]


def test_the_filler_is_told_what_the_earlier_call_lacks():
    Parser(BOT, fill := CallScript({"7": "more of: book table"}))("7", previous=[LACKING | {"missing": None}])
    assert fill.tool_queries[0]["slots"]["more of: book table"]["description"].startswith("needs time.")
    assert [own["expecting"] for own in fill.queries if "more values for: book table" in own["slots"]] == [["time"]]


@pytest.mark.parametrize("before", [0.5, 0.0])
def test_a_follow_up_gives_the_call_again_changed_and_no_surer(before):
    result = reply("make that three", [WHOLE | {"confidence": before}], party_size="three")
    assert calls(result) == [("book_table", WHOLE["arguments"] | {"party_size": 3})]
    assert [span["word"] for span in result["spans"]] == ["three"]
    assert result["calls"][0]["confidence"] == pytest.approx(before * 0.9 * 0.9, abs=1e-3)


@pytest.mark.parametrize("tool", ["get_weather", "book_table"])
def test_a_new_subject_carries_nothing_over(tool):
    result = reply("and tomorrow", [WHOLE], f"tool: {tool.replace('_', ' ')}", date="tomorrow")
    assert calls(result) == [(tool, {"date": "2027-03-02"})]


@pytest.mark.parametrize("query", ["more of: book table", {}])
@pytest.mark.parametrize("earlier", [LACKING, WHOLE])
def test_thanks_make_no_call_again(earlier, query):
    assert reply("thanks", [earlier], query)["calls"] == []


def test_of_several_earlier_calls_an_answer_goes_to_the_one_that_lacks_a_value():
    other = {"name": "book_table", "arguments": {"date": "2027-04-01", "time": "12:00:00"}}
    assert calls(reply("7 pm", [other, LACKING, other])) == [("book_table", WHOLE["arguments"])]


def test_line_items_are_completed_or_added_to():
    parser = Parser(MENU, CallScript(spans=ORDERED))
    first = parser("a small pizza and 2 cokes")
    assert first["missing"] == ["drinks[0].size"]
    second = parser("large", previous=first)
    pizza, drink = {"count": 1, "size": "small"}, {"count": 2, "size": "large", "drink": "cola"}
    assert (second["values"], second["missing"]) == ({"pizzas": [pizza], "drinks": [drink]}, [])
    third = parser("and a ham pizza", previous=second)
    assert third["values"] == {"pizzas": [pizza, {"count": 1, "topping": ["ham"]}], "drinks": [drink]}
    assert first["values"]["drinks"] == [{"count": 2, "drink": "cola"}]


@pytest.mark.parametrize(
    "earlier",
    [
        {"name": "send_money", "arguments": {"date": "2027-03-05"}},
        *({"name": "book_table", "arguments": own} for own in ({"party_size": 50}, {"party_size": "2"}, {"pet": 1})),
        *({"name": "book_table", "arguments": own} for own in ({"seating": "roof"}, {"allergy": "nuts"})),
        *({"name": "book_table", "arguments": own} for own in ({"party_size": True}, {"date": "Friday"})),
    ],
)
def test_an_earlier_call_that_the_schema_would_refuse_is_not_gone_on_with(earlier):
    assert reply("7 pm", [earlier], time="7 pm")["calls"] == []


@pytest.mark.parametrize(
    "previous",
    ["book_table", 7, [7], {"text": "hi"}, [{"name": 7}], [WHOLE | {"arguments": []}], [WHOLE | {"confidence": 2}]],
)
def test_a_previous_that_is_no_result_is_refused(previous):
    with pytest.raises(ValueError, match="previous must be"):
        reply("7 pm", previous)


@pytest.mark.parametrize("script", [Script, CallScript])
@pytest.mark.parametrize(
    ("text", "expecting", "values"),
    [
        ("8", "time", {"time": "20:00:00"}),
        ("8", "party_size", {"party_size": 8}),
        ("no thanks", "parking", {"parking": False}),
        ("Ana Silva.", "name", {"name": "Ana Silva"}),
        ("no, none", "allergy", {}),
        ("Friday", "date", {"date": "2027-03-05"}),
    ],
)
def test_an_answer_with_no_earlier_call_stays_with_its_question(script, text, expecting, values):
    result = Parser(BOT, script(name="Ana Silva"))(text, now=NOW, expecting=expecting)
    assert calls(result) == [("book_table", values)]


def test_a_filler_that_knows_no_calls_goes_on_unless_another_tool_is_clearly_meant():
    parser = Parser(BOT, Script(date="Friday", time="7 pm"))
    for answer in ("7 pm", "book table 7 pm"):
        assert calls(parser(answer, previous=[LACKING])) == [("book_table", WHOLE["arguments"])]
    for hint in ({"previous": [LACKING]}, {"expecting": "time"}):
        assert calls(parser("get weather Friday", now=NOW, **hint)) == [("get_weather", {"date": "2027-03-05"})]


# Values


def test_two_tools_give_one_name_different_types():
    tools = [{"name": f"set_{n}", "parameters": {"properties": {"when": {"format": n}}}} for n in ("date", "time")]
    results = Parser(tools, Script(when="Friday 5 pm"))(["set date Friday 5 pm", "set time Friday 5 pm"], now=NOW)
    assert [result["values"] for result in results] == [{"when": "2027-03-05"}, {"when": "17:00:00"}]


def test_a_typed_value_is_read_whole_whatever_the_spans_edges():
    result = parse("twenty one of us on March the 8th please", party_size="twenty one of us", date="8th please")
    assert (result["values"], errors(result)) == ({"date": "2027-03-08"}, {"twenty one": "over 20"})


def test_a_value_that_does_not_convert_says_why():
    spans = {"party_size": "50", "date": "February 30", "time": "lateish", "seating": "upstairs"}
    result = parse("50 of us on February 30, lateish, upstairs", **spans)
    assert result["values"] == {}
    assert errors(result) == {
        "50": "over 20",
        "February 30": "no such day",
        "lateish": "not a time",
        "upstairs": "not one of the choices",
    }


def test_a_slot_takes_its_likeliest_value_and_a_list_takes_all_in_the_order_said():
    spans = {"party_size": {"two": 0.4, "three": 0.6}, "allergy": {"fish": 0.9, "nuts": 0.8}}
    result = parse("two, no, three; nuts and fish", **spans)
    assert result["values"] == {"party_size": 3, "allergy": ["nuts", "fish"]}
    assert errors(result) == {"two": "the slot takes one value"}


def test_a_string_in_quotation_marks_is_all_that_they_hold():
    assert parse('under "The Ana Silva party"', name="Ana Silva")["values"] == {"name": "The Ana Silva party"}


@pytest.mark.parametrize(
    ("said", "choices", "value"),
    [
        ("LARGE", ["small", "large"], "large"),
        ("lrage", ["small", "large"], "large"),
        ("Slovakia", ["Slovenia"], None),
        ("Zambai", ["Zambia"], "Zambia"),
        ("South Sudan", ["Sudan"], None),
        ("desert", ["dessert"], None),
        ("prednisolone", ["prednisone"], None),
        ("ibuprofin", ["ibuprofen"], "ibuprofen"),
        ("CHEN 101", ["CHEM 101"], None),
        ("AB-12C", ["AB-12"], None),
        ("room 12 west", ["room 14 west"], None),
        ("ab 12", ["AB-12"], "AB-12"),
    ],
)
def test_a_typo_is_forgiven_and_another_word_or_code_is_not(said, choices, value):
    assert parse(f"get {said}", {"thing": {"choices": choices}}, thing=said)["values"].get("thing") == value


@pytest.mark.parametrize(
    ("text", "slots", "values"),
    [
        ("3 or 4", {"cakes": COUNT}, {}),
        ("3-4", {"cakes": COUNT}, {}),
        ("between $3 and $4", {"tip": {"type": "money"}}, {}),
        ("3 hours", {"minutes": COUNT}, {"minutes": 180}),
        ("3 hours", {"delay": {"type": "integer", "unit": "s"}}, {"delay": 10_800}),
        ("3 kg", {"minutes": COUNT}, {}),
        ("2 lb", {"load": {"type": "quantity", "unit": "oz"}}, {"load": {"amount": 32, "unit": "ounce"}}),
    ],
)
def test_a_number_comes_in_its_slots_unit_or_not_at_all(text, slots, values):
    assert parse(text, slots, **dict.fromkeys(slots, text))["values"] == values


def test_each_part_of_a_measure_goes_to_its_own_slot():
    result = parse("wait 3 hours 5 minutes", {"hours": COUNT, "minutes": COUNT}, hours="3", minutes="5")
    assert result["values"] == {"hours": 3, "minutes": 5}


def test_a_unit_that_is_unknown_is_named(caplog):
    Parser({"span": {"type": "number", "unit": "smoots"}}, Script())
    assert 'unknown unit "smoots"' in caplog.text


@pytest.mark.parametrize(
    ("text", "spans", "days"),
    [
        ("sales last month", {"date_from": "last month"}, ["2027-02-01", "2027-02-28"]),
        ("last year, no wait, Q2", {"date_to": "Q2"}, ["2027-04-01", "2027-06-30"]),
        ("from 9 to 12 June", {"date_from": "9", "date_to": "12 June"}, ["2027-06-09", "2027-06-12"]),
        ("starting next month", {"date_from": "next month"}, []),
    ],
)
def test_one_phrase_fills_a_start_and_an_end(text, spans, days):
    schema = {"date_from": {"type": "date"}, "date_to": {"type": "date"}}
    assert list(parse(text, schema, **spans)["values"].values()) == days


@pytest.mark.parametrize(
    ("text", "expecting", "values"),
    [
        ("certainly not", "parking", {"parking": False}),
        ("I doubt that we need parking", "parking", {}),
        ("2 or 3", "party_size", {}),
    ],
)
def test_a_refusal_or_a_doubt_gives_no_wrong_value(text, expecting, values):
    assert parse(text, expecting=expecting)["values"] == values


def test_a_records_locale_comes_before_the_parsers():
    parser = Parser({"day": {"type": "date"}}, Script(day="04/05/2027"), locale="en-GB")
    parses = parser(["04/05/2027", {"text": "04/05/2027", "locale": "en-US"}])
    assert [parse["values"]["day"] for parse in parses] == ["2027-05-04", "2027-04-05"]
    for locale in ("english", "../en", 7, ["en"]):
        with pytest.raises(ValueError, match="locale must be"):
            parser({"text": "hi", "locale": locale})


@pytest.mark.parametrize(
    ("format", "default"), [("duration", "PT90M"), ("time", "09:00:00Z"), ("date-time", "2027-01-01T09:00:00Z")]
)
def test_a_default_in_rfc_3339_is_kept(format, default):
    schema = {"type": "object", "properties": {"when": {"type": "string", "format": format, "default": default}}}
    assert parse("hi", schema)["values"] == {"when": default}


# Line items


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (
            "two large pizzas with ham but no garlic or red onions, and a small coke",
            {
                "pizzas": [
                    {"count": 2, "size": "large", "topping": ["ham"], "without_topping": ["garlic", "red onions"]}
                ],
                "drinks": [{"count": 1, "size": "small", "drink": "cola"}],
            },
        ),
        (
            "a ham pizza and a peperoni pizza, hold the garlic",
            {
                "pizzas": [
                    {"count": 1, "topping": ["ham"]},
                    {"count": 1, "topping": ["pepperoni"], "without_topping": ["garlic"]},
                ]
            },
        ),
        *(
            (
                f"a ham pizza and an olives pizza, {later}",
                {"pizzas": [{"count": 1, "topping": [t]} for t in ("ham", "olives")]},
            )
            for later in ("both large", "the first with peperoni")
        ),
        ("a pizza with both ham and olives", {"pizzas": [{"count": 1, "topping": ["ham", "olives"]}]}),
        ("three large 7 ups", {"drinks": [{"count": 3, "size": "large", "drink": "7 up"}]}),
        (
            "two large pizzas, one with ham and one with olives",
            {"pizzas": [{"count": 1, "size": "large", "topping": [topping]} for topping in ("ham", "olives")]},
        ),
        (
            "two cokes, one 7 up and one coke",
            {"drinks": [{"count": 2, "drink": "cola"}, {"count": 1, "drink": "7 up"}, {"count": 1, "drink": "cola"}]},
        ),
        *(
            (f"a pizza{refusal}", {"pizzas": [{"count": 1}]})
            for refusal in (
                *(" and no drinks", " without a drink", ", I don't want a drink", ", skip the drinks"),
                *(" minus the drink", ", leave out the drinks", " except the drink"),
            )
        ),
    ],
)
def test_line_items(text, values):
    assert Parser(MENU, CallScript(spans=ORDERED))(text)["values"] == values


def test_items_have_groups_and_their_own_missing_values():
    parser = Parser(MENU, CallScript(spans=ORDERED))
    result = parser("a small pizza and 2 cokes")
    groups = [(span["word"], span["group"]) for span in result["spans"]]
    assert groups == [("a", 1), ("small", 1), ("2", 2), ("cokes", 2)]
    assert parser("large", expecting=result["missing"])["values"] == {"drinks": [{"size": "large"}]}


# Records


def test_a_record_brings_its_own_settings_and_keeps_its_keys():
    record = {"text": "tomorrow", "id": 7, "now": "2030-01-01", "schema": {"slots": {"day": {"type": "date"}}}}
    [result] = Parser(model=Script(day="tomorrow"))(iter([record]), now=NOW)
    assert (result["values"], result["id"]) == ({"day": "2030-01-02"}, 7)


@pytest.mark.parametrize(
    ("record", "message"),
    [({"now": "soon"}, "now must be"), ({"expecting": ["colour"]}, '"colour"'), ({"schema": "a.yml"}, "schema itself")],
)
def test_a_bad_record_is_refused(record, message):
    with pytest.raises(ValueError, match=message):
        Parser(BOT, Script())({"text": "hi"} | record)


def test_vectors_that_are_crowded_together_are_spread_again():
    def embed(texts):
        own = np.array([np.random.default_rng(list(text.encode())).normal(size=400) for text in texts]) / 20
        vectors = own + np.full(400, 0.1)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    texts = [f"request {n}" for n in range(30)]
    crowded, spread = (
        np.median(vectors @ vectors.T) for vectors in (embed(texts), SentenceEncoder(embed).embed(texts))
    )
    assert crowded > 0.75
    assert 0 < spread < 0.15
