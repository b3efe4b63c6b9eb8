"""What the parser makes of a filler that was trained on no calls. It is a script, so no weights decide these tests."""

from types import SimpleNamespace

import numpy as np
import pytest
from test_parser import BOOKING, BOT, COUNT, MENU, NOW, SIZE, Script, errors

from slotwise import Parser
from slotwise.parsing.choices import ChoiceList
from slotwise.parsing.rules.meanings import meant_by


def parse(text, schema=BOOKING, *, expecting=None, **spans):
    return Parser(schema, Script(**spans))(text, now=NOW, expecting=expecting)


def test_a_whole_parse():
    result = parse("table for a couple of us tomorrow", BOT, party_size="a couple of us", city="us")
    [call] = result["calls"]
    assert (call["name"], call["missing"]) == ("book_table", ["time"])
    assert call["arguments"] == result["values"] == {"party_size": 2, "date": "2027-03-02"}
    assert [(span["word"], span["score"]) for span in result["spans"]] == [("a couple", 0.9), ("tomorrow", 0.6)]


def test_after_a_complete_call_only_little_more_than_a_value_changes_it():
    parser, previous = Parser(BOT, Script()), [{"name": "get_weather", "arguments": {"city": "Oslo"}}]
    texts = ["make that Friday", "get weather Friday", "thanks"]
    found = [[call["arguments"] for call in own["calls"]] for own in parser(texts, now=NOW, previous=previous)]
    assert found == [[{"city": "Oslo", "date": "2027-03-05"}], [{"date": "2027-03-05"}], []]


def test_two_tools_give_one_name_different_types():
    tools = [{"name": f"set_{n}", "parameters": {"properties": {"when": {"format": n}}}} for n in ("date", "time")]
    results = Parser(tools, Script())(["set date Friday 5 pm", "set time Friday 5 pm"], now=NOW)
    assert [result["values"] for result in results] == [{"when": "2027-03-05"}, {"when": "17:00:00"}]


def test_the_type_guides_the_decoder():
    schema = {"quantity": {"type": "integer"}}
    assert parse("two 12 inch pizzas", schema, quantity={"12 inch": 0.9, "two": 0.05})["values"] == {"quantity": 2}
    result = parse("12 inch pizza", schema, quantity="12 inch")
    assert (result["values"], errors(result)) == ({}, {"12": "a measure, not a count"})
    assert parse("12 inch pizza", {"width": {"type": "integer"}}, width="12 inch")["values"] == {"width": 12}


def test_a_value_that_does_not_convert_says_why():
    result = parse("50 of us on February 30, lateish, upstairs", party_size="50", time="lateish", seating="upstairs")
    assert result["values"] == {}
    assert errors(result) == {
        "50": "over 20",
        "February 30": "no such day",
        "lateish": "not a time",
        "upstairs": "not one of the choices",
    }


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("for two, no wait, three", {"party_size": 3}),
        ("for two no three, sorry, four", {"party_size": 4}),
        ("for two at 7 pm please, actually make that three", {"party_size": 3, "time": "19:00:00"}),
        ("Friday, not Monday", {"date": "2027-03-05"}),
        ("not Monday, Friday", {"date": "2027-03-05"}),
        ("Friday instead of Monday", {"date": "2027-03-05"}),
        ("no, Friday", {"date": "2027-03-05"}),
        ("inside, I mean on the terrace", {"seating": "outdoor"}),
        ("allergic to nuts and fish", {"allergy": ["nuts", "fish"]}),
        ("with parking", {"parking": True}),
        ("we don't need any parking", {"parking": False}),
        ("parking: no", {"parking": False}),
    ],
)
def test_what_the_speaker_settled_on(text, values):
    assert parse(text, party_size="two", allergy={"fish": 0.9, "nuts": 0.8})["values"] == values


@pytest.mark.parametrize(
    ("text", "size"), [("a LARGE one", "large"), ("a lrage one", "large"), ("a big one", "large"), ("a red one", None)]
)
def test_choices_by_spelling_typo_and_meaning(text, size):
    assert parse(text, {"size": SIZE}, size=text.split()[1])["values"].get("size") == size


@pytest.mark.parametrize(
    ("said", "choices", "value"),
    [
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
    fill = Script(thing=said)
    fill.embed = lambda texts: np.array(
        [np.eye(99)[0 if t in (said, *map(str.lower, choices)) else i + 1] for i, t in enumerate(texts)]
    )
    assert Parser({"thing": {"choices": choices}}, fill)(f"get {said}")["values"].get("thing") == value


@pytest.mark.parametrize(
    ("said", "choices", "cosines", "value"),
    [
        ("couch", ["sofa", "bed"], (0.86, 0.4), "sofa"),
        ("green", ["blue", "bed"], (0.77, 0.4), None),
        ("belgium", ["denmark", "bed"], (0.86, 0.4), None),  # both are rare words
        ("uncle", ["father", "mother"], (0.82, 0.9), None),  # the choices are nearer to each other
    ],
)
def test_a_synonym_is_a_choice_and_another_thing_of_its_kind_is_not(said, choices, cosines, value):
    """`cosines` are those of the first choice with what was said and with the second choice."""
    axes, vectors = np.eye(3), {}
    for text, cosine, axis in zip((choices[0], said, choices[1]), (1, *cosines), axes, strict=True):
        vectors[text] = cosine * axes[0] + np.sqrt(1 - cosine**2) * axis
    encoder = SimpleNamespace(embed=lambda texts: np.array([vectors[text] for text in texts]))
    nearest = meant_by(ChoiceList([(choice, [choice]) for choice in choices], encoder), said, vectors[said])
    assert (nearest and nearest[0]) == value


@pytest.mark.parametrize(
    ("text", "slots", "values"),
    [
        ("get 3 or 4 cakes", {"cakes": COUNT}, {}),
        ("get 3-4 cakes", {"cakes": COUNT}, {}),
        ("tip between $3 and $4", {"tip": {"type": "money"}}, {}),
        ("seat 3 women and 4 men", {"party_size": COUNT}, {}),
        ("seat 3 women and 4 men", {"women": COUNT}, {"women": 3}),
        ("parking won't be needed", {"parking": {"type": "boolean"}}, {"parking": False}),
        ("parking doesn't matter", {"parking": {"type": "boolean"}}, {}),
        ("wait 3 hours", {"minutes": COUNT}, {"minutes": 180}),
        ("wait 3 hours", {"delay": {"type": "integer", "unit": "s"}}, {"delay": 10_800}),
        ("wait 3 kg", {"minutes": COUNT}, {}),
        ("wait 3 hours 5 minutes", {"hours": COUNT, "minutes": COUNT}, {"hours": 3, "minutes": 5}),
        ("add 2 lb", {"load": {"type": "quantity", "unit": "oz"}}, {"load": {"amount": 32, "unit": "ounce"}}),
        ("$9 cards", {"count": COUNT}, {}),
    ],
)
def test_a_number_comes_in_its_slots_unit(text, slots, values):
    assert parse(text, slots, count="9")["values"] == values


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("sales last month", ["2027-02-01", "2027-02-28"]),
        ("last year, no wait, Q2", ["2027-04-01", "2027-06-30"]),
        ("from 9 to 12 June", ["2027-06-09", "2027-06-12"]),
        ("starting next month", []),
        ("not last month", []),
    ],
)
def test_one_phrase_fills_a_start_and_an_end(text, days):
    schema = {"date_from": {"type": "date"}, "date_to": {"type": "date"}}
    assert list(parse(text, schema)["values"].values()) == days


@pytest.mark.parametrize(
    ("text", "expecting", "values"),
    [
        ("certainly not", "parking", {"parking": False}),
        ("I doubt that we need parking", "parking", {}),
        ("we won't ever use parking", None, {}),
        ("2 or 3", "party_size", {}),
    ],
)
def test_a_refusal_or_a_doubt_gives_no_wrong_value(text, expecting, values):
    assert (
        parse(text, {name: BOOKING[name] for name in ("parking", "party_size")}, expecting=expecting)["values"]
        == values
    )


def test_a_records_locale_comes_before_the_parsers():
    parser = Parser({"day": {"type": "date"}}, Script(), locale="en-GB")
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


def test_a_span_that_reads_like_a_list_is_split():
    allergy = {"nuts and fish": 0.9, "nuts": 0.06, "fish": 0.06, "and": 0.01}
    assert parse("nuts and fish", allergy=allergy)["values"] == {"allergy": ["nuts", "fish"]}


def test_a_long_list_of_choices_is_neither_prompted_nor_embedded(caplog):
    parser = Parser({"part": {"choices": [f"widget {n}" for n in range(10_000)]}}, fill := Script())
    results = parser(["a Widget 9041", "a wigdet 77", "widget 10000"])
    assert [result["values"].get("part") for result in results] == ["widget 9041", "widget 77", None]
    assert len(fill.queries[0]["slots"]["part"]["examples"]) == 3 and not fill.embedded
    assert "by spelling and not by meaning" in caplog.text


def test_a_schema_is_embedded_once():
    parser = Parser(BOT, fill := Script())
    fill.embedded.clear()
    parser("book a table inside")
    assert fill.embedded == ["book a table inside"]


@pytest.mark.parametrize(
    ("text", "expecting", "intent", "values"),
    [
        ("8", "time", "book_table", {"time": "20:00:00"}),
        ("8", "party_size", "book_table", {"party_size": 8}),
        ("no thanks", "parking", "book_table", {"parking": False}),
        ("Ana Silva.", "name", "book_table", {"name": "Ana Silva"}),
        ("no, none", "allergy", "book_table", {}),
        ("Friday", "date", "book_table", {"date": "2027-03-05"}),
        ("get the weather for Friday", "time", "get_weather", {"date": "2027-03-05"}),
    ],
)
def test_an_answer_to_a_question(text, expecting, intent, values):
    result = parse(text, BOT, expecting=[expecting])
    assert (result["intent"], result["values"]) == (intent, values)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (
            "two large pizzas with ham but no olives or red onions, and a small coke",
            {
                "pizzas": [
                    {"count": 2, "size": "large", "topping": ["ham"], "without_topping": ["olives", "red onions"]}
                ],
                "drinks": [{"count": 1, "size": "small", "drink": "cola"}],
            },
        ),
        (
            "a ham pizza and a peperoni pizza, hold the onions",
            {
                "pizzas": [
                    {"count": 1, "topping": ["ham"]},
                    {"count": 1, "topping": ["pepperoni"], "without_topping": ["onions"]},
                ]
            },
        ),
        *(
            (
                f"a ham pizza and an olives pizza, {later}",
                {"pizzas": [{"count": 1, "topping": [t]} for t in ("ham", "olives")]},
            )
            for later in ("both large", "the first with onions")
        ),
        ("a pizza with both ham and olives", {"pizzas": [{"count": 1, "topping": ["ham", "olives"]}]}),
        ("three large 7 ups", {"drinks": [{"count": 3, "size": "large", "drink": "7 up"}]}),
        ("one large, sorry, small pizza", {"pizzas": [{"count": 1, "size": "small"}]}),
        (
            "two large pizzas, one with ham and one with olives",
            {"pizzas": [{"count": 1, "size": "large", "topping": [topping]} for topping in ("ham", "olives")]},
        ),
        (
            "two cokes, one 7 up and one coke",
            {"drinks": [{"count": 2, "drink": "cola"}, {"count": 1, "drink": "7 up"}, {"count": 1, "drink": "cola"}]},
        ),
        ("a pizza and no drinks", {"pizzas": [{"count": 1}]}),
    ],
)
def test_line_items(text, values):
    assert parse(text, MENU)["values"] == values


def test_items_have_groups_and_their_own_missing_values():
    result = parse("a small pizza and 2 cokes", MENU)
    assert [(span["word"], span["group"]) for span in result["spans"]] == [
        ("a", 1),
        ("small", 1),
        ("2", 2),
        ("cokes", 2),
    ]
    assert result["missing"] == ["drinks[0].size"]
    assert parse("large", MENU, expecting=result["missing"])["values"] == {"drinks": [{"size": "large"}]}


def test_a_record_brings_its_own_settings_and_keeps_its_keys():
    record = {"text": "tomorrow", "id": 7, "now": "2030-01-01", "schema": {"slots": {"day": {"type": "date"}}}}
    [result] = Parser(model=Script())(iter([record]), now=NOW)
    assert (result["values"], result["id"]) == ({"day": "2030-01-02"}, 7)
