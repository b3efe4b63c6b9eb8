"""What users need of the starter's calls: meanings that only its weights can decide."""

import pytest
from test_parser import BOOKING, BOT, COUNT, MENU, NOW, SIZE, TOPPINGS, calls

import slotwise


def tool(name, description, /, **properties):
    return {"name": name, "description": description, "parameters": {"type": "object", "properties": properties}}


TEXT, FLAG = {"type": "string"}, {"type": "boolean"}
ASSISTANT = [
    tool("send_money", "Send money to a person.", recipient=TEXT, amount={"type": "number"}),
    tool("get_balance", "Get the balance of an account.", account={"enum": ["checking", "savings"]}),
    tool("replace_card", "Order a replacement card.", reason={"enum": ["lost", "stolen", "damaged"]}),
    tool("set_timer", "Start a countdown timer.", minutes=COUNT),
    tool("cancel_timer", "Cancel a running timer.", minutes=COUNT),
    tool("switch_lights", "Turn the lights on or off.", on=FLAG),
    tool("get_light_state", "Check whether the lights are on."),
]

MISSED = {
    *("for two at 7 pm please, actually make that three", "$9 cards", "allergic to nuts and fish"),
    "parking doesn't matter",
}
NOT_YET = pytest.mark.xfail(reason="the starter still gets these wrong", strict=True)


@pytest.fixture(autouse=True)
def expect_misses(request):
    if hasattr(request.node, "callspec") and request.node.callspec.params["text"] in MISSED:
        request.applymarker(NOT_YET)


@pytest.fixture(scope="module")
def starter():
    return slotwise.load()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("send $500 to Priya", [("send_money", {"amount": 500, "recipient": "Priya"})]),
        ("don't send $500 to Priya", []),
        ("cancel my 10 minute timer", [("cancel_timer", {"minutes": 10})]),
        ("are the lights on?", [("get_light_state", {})]),
        ("my card snapped in half", [("replace_card", {"reason": "damaged"})]),
        (
            "checking and savings balances, please",
            [("get_balance", {"account": "checking"}), ("get_balance", {"account": "savings"})],
        ),
    ],
)
def test_the_call_that_is_meant(starter, text, expected):
    assert calls(slotwise.Parser(ASSISTANT, starter)(text)) == expected


@NOT_YET
def test_a_question_about_a_state_changes_nothing_when_no_tool_answers_it(starter):
    assert slotwise.Parser(ASSISTANT[:-1], starter)("are the lights on?")["calls"] == []


@NOT_YET
def test_a_corrected_answer_fills_one_of_the_slots_that_a_call_lacks(starter):
    previous = [{"name": "book_table", "arguments": {}, "missing": ["party_size", "time"]}]
    assert slotwise.Parser(BOT, starter)("four, no wait, five", previous=previous)["values"] == {"party_size": 5}


PARKING, DAYS = {"parking": FLAG}, {"date_from": {"type": "date"}, "date_to": {"type": "date"}}
CORRECTIONS = [
    ("for two, no wait, three", BOOKING, {"party_size": 3}),
    ("for two no three, sorry, four", BOOKING, {"party_size": 4}),
    ("for two at 7 pm please, actually make that three", BOOKING, {"party_size": 3, "time": "19:00:00"}),
    ("inside, I mean on the terrace", BOOKING, {"seating": "outdoor"}),
    ("last year, no wait, Q2", DAYS, {"date_from": "2027-04-01", "date_to": "2027-06-30"}),
    ("one large, sorry, small pizza", MENU, {"pizzas": [{"count": 1, "size": "small"}]}),
]
NEGATIONS = [
    ("Friday, not Monday", BOOKING, {"date": "2027-03-05"}),
    ("not Monday, Friday", BOOKING, {"date": "2027-03-05"}),
    ("Friday instead of Monday", BOOKING, {"date": "2027-03-05"}),
    ("no, Friday", BOOKING, {"date": "2027-03-05"}),
    ("not last month", DAYS, {}),
    (
        "a large pizza with ham but no olives or red onions",
        MENU,
        {"pizzas": [{"count": 1, "size": "large", "topping": ["ham"], "without_topping": ["olives", "red onions"]}]},
    ),
    (
        "a pepperoni pizza, hold the onions",
        MENU,
        {"pizzas": [{"count": 1, "topping": ["pepperoni"], "without_topping": ["onions"]}]},
    ),
    (
        "a ham pizza with no olives",
        {"topping": TOPPINGS, "topping_to_leave_off": TOPPINGS},
        {"topping": ["ham"], "topping_to_leave_off": ["olives"]},
    ),
]
FLAGS = [
    ("with parking", BOOKING, {"parking": True}),
    ("we don't need any parking", BOOKING, {"parking": False}),
    ("parking: no", BOOKING, {"parking": False}),
    ("parking won't be needed", PARKING, {"parking": False}),
    ("we won't ever use parking", PARKING, {"parking": False}),
    ("parking doesn't matter", PARKING, {}),
]
OTHERS = [
    ("allergic to nuts and fish", BOOKING, {"allergy": ["nuts", "fish"]}),
    ("a big one", {"size": SIZE}, {"size": "large"}),
    ("a red one", {"size": SIZE}, {}),
    ("two 12 inch pizzas", {"quantity": COUNT}, {"quantity": 2}),
    ("$9 cards", {"count": COUNT}, {}),
    ("seat 3 women and 4 men", {"women": COUNT}, {"women": 3}),
]
VALUES = [*CORRECTIONS, *NEGATIONS, *FLAGS, *OTHERS]


@pytest.mark.parametrize(("text", "schema", "values"), VALUES, ids=[text for text, *_ in VALUES])
def test_what_the_speaker_settled_on(starter, text, schema, values):
    assert slotwise.Parser(schema, starter)(text, now=NOW)["values"] == values


def test_a_value_goes_to_the_nearest_slot_of_a_coarse_schema(starter):
    found = starter("wake me tomorrow morning", slots=["city", "time"])
    assert [(entity["word"], entity["entity_group"]) for entity in found] == [("tomorrow morning", "time")]
