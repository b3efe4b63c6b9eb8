"""Rasa's parse response for a domain, and CALM's flows as a schema."""

from datetime import date, datetime, time, timedelta
from unittest.mock import ANY

import pytest
from fastapi.testclient import TestClient
from test_parser import CallScript

from slotwise import Parser
from slotwise.formats.schemas.reading import read_schema
from slotwise.formats.schemas.tools import as_definition
from slotwise.formats.schemas.writing import write_schema
from slotwise.parsing.values import Context
from slotwise.schema import Slot
from slotwise.serving.app import create_app
from slotwise.serving.duckling import duckling_keys
from slotwise.serving.rasa import rasa_message

DOMAIN = """
version: "3.1"
intents: [book_trip, greet]
entities:
- city: {roles: [departure, destination, via]}
- time
slots:
  origin: {type: text, mappings: [{type: from_entity, entity: city, role: departure}]}
  goal: {type: text, mappings: [{type: from_entity, entity: city, role: destination}]}
  day: {type: any, mappings: [{type: from_entity, entity: time}]}
forms:
  book_trip_form: {required_slots: [origin, goal, day]}
"""


TRIP = "book trip from Oslo to Rome 2 March 2031"


def midnight(day):
    return datetime.combine(day, time()).astimezone().isoformat(timespec="milliseconds")


@pytest.fixture
def ask(save):
    clauses = {TRIP: {"tool: book trip": 0.7, "tool: greet": 0.2}, "hm": {"tool: greet": 0.3}}
    fill = CallScript(clauses, origin="Oslo", goal="Rome", day="2 March 2031")
    with TestClient(create_app(fill, Parser(save("domain.yml", DOMAIN), fill))) as client:
        yield lambda text: client.post("/model/parse", json={"text": text, "message_id": "a"}).json()


def test_the_documented_response_key_by_key(ask):
    message, day = ask(TRIP), {"type": "value", "value": midnight(date(2031, 3, 2)), "grain": "day"}
    scores = {"confidence": ANY, "confidence_entity": ANY, "extractor": "slotwise"}
    city = {"entity": "city", "confidence_role": ANY, **scores}
    assert message == {
        "text": TRIP,
        "intent": {"name": "book_trip", "confidence": 0.7},
        "intent_ranking": [message["intent"], {"name": "greet", "confidence": 0.2}],
        "entities": [
            {"start": 15, "end": 19, "value": "Oslo", "role": "departure", **city},
            {"start": 23, "end": 27, "value": "Rome", "role": "destination", **city},
            {"start": 28, "end": 40, "entity": "time", "text": "2 March 2031", "value": day["value"], **scores}
            | {"additional_info": day | {"values": [day]}},
        ],
    }
    assert all(0 < part["confidence"] <= 1 for part in (message["intent"], *message["entities"]))


def test_the_fallback_has_the_chance_that_the_intents_leave(ask):
    ranking = [(intent["name"], intent["confidence"]) for intent in ask("hm")["intent_ranking"]]
    assert ranking[:2] == [("nlu_fallback", pytest.approx(0.7, abs=1e-3)), ("greet", 0.3)]


def test_an_entity_is_that_of_its_own_calls_slot():
    intents = {name: {"slots": {"city": {"from_entity": {"entity": "city", "role": name}}}} for name in ("fly", "stay")}
    fill = CallScript({"fly to Oslo": "tool: fly", "stay in Rome": "tool: stay"}, city=["Oslo", "Rome"])
    parser = Parser({"slots": {}, "intents": intents}, fill)
    message = rasa_message(parser("fly to Oslo, stay in Rome"), parser.schema)
    assert [(entity["value"], entity["role"]) for entity in message["entities"]] == [("Oslo", "fly"), ("Rome", "stay")]


@pytest.mark.parametrize(
    ("text", "confidence"), [("/greet", 1.0), ("/greet@0.3", 0.3), ("/greet@7", 1.0), ('/greet@.5{"a": 1}', 0.5)]
)
def test_a_payload_has_its_confidence(ask, text, confidence):
    assert ask(text)["intent_ranking"] == [ask(text)["intent"]] == [{"name": "greet", "confidence": confidence}]


def test_a_path_is_text(ask):
    for text in ("/etc", "/etc/hosts", "/etc is full", "look in /etc"):
        assert ask(text)["intent"]["name"] == "nlu_fallback"
    assert ask("/restart")["intent"]["name"] == "restart"


def test_mappings_are_kept_with_the_schema(save, tmp_path):
    schema = read_schema(save("domain.yml", DOMAIN))
    assert list(schema.slots) == ["origin", "goal", "day", "city.via"]
    write_schema(schema, tmp_path / "schema.yml")
    assert read_schema(tmp_path / "schema.yml") == schema
    assert read_schema(list(map(as_definition, schema.intents.values()))) == schema


NOW = datetime(2027, 3, 1, 9)
FEBRUARY = {"from": midnight(date(2027, 2, 1)), "to": midnight(date(2027, 3, 1))}
TOMORROW = (NOW + timedelta(hours=23, minutes=30)).astimezone().isoformat(timespec="milliseconds")


@pytest.mark.parametrize(
    ("entity", "words", "value", "info"),
    [
        ("time", "last month", FEBRUARY, {"type": "interval", "to": {"value": FEBRUARY["to"], "grain": "day"}}),
        ("time", "8:30am", TOMORROW, {"type": "value", "grain": "minute"}),
        ("time", "15 March at 9am New York time", "2027-03-15T09:00:00.000-04:00", {"grain": "hour"}),
        ("amount-of-money", "four pounds fifty", 4.5, {"type": "value", "value": 4.5, "unit": "£"}),
        ("duration", "an hour and a half", 90, {"minute": 90, "normalized": {"value": 5400, "unit": "second"}}),
        ("duration", "3 months", 3, {"month": 3, "unit": "month"}),
        ("number", "zero", 0, {"type": "value", "value": 0}),
    ],
)
def test_ducklings_entities(entity, words, value, info):
    keys = duckling_keys(Slot("a", from_entity={"entity": entity}), {"word": words, "value": words}, Context(NOW))
    assert (keys["value"], {key: keys["additional_info"][key] for key in info}) == (value, info)


def test_other_slots_keep_their_values():
    fee = Slot("fee", type="money", json_type="number")
    keys = duckling_keys(fee, {"word": "€5", "value": 5}, Context(NOW))
    assert keys == {"text": "€5", "additional_info": {"type": "value", "value": 5, "unit": "EUR"}}
    assert duckling_keys(Slot("time"), {"word": "noon", "value": "noon"}, Context(NOW)) == {}
    assert duckling_keys(Slot("a", from_entity={"entity": "time"}), {"word": "whenever"}, Context(NOW)) == {}


FLOWS = """
flows:
  transfer_money:
    description: Send money to someone.
    steps:
    - collect: recipient
      description: who gets it
    - call: choose_account
    - collect: amount
      next:
      - if: slots.amount > 100
        then:
        - collect: reason
          next: END
      - else: send
    - collect: note
    - {id: send, action: send_money}
  choose_account:
    if: False
    steps: [{collect: account}, {collect: secret}]
  pattern_cancel_flow:
    steps: [{action: utter_cancelled}]
  check_balance:
    name: check your balance
    steps: [{action: show_balance}]
"""
SLOTS = """
slots:
  amount: {type: float, mappings: [{type: from_llm}]}
  secret: {type: text, mappings: [{type: controlled}]}
"""


def test_a_step_in_another_case_is_read_and_an_unknown_one_is_named(save, caplog):
    miscased = FLOWS.replace("collect:", "Collect:").replace("call:", "CALL:").replace("then:", "Then:")
    assert read_schema(save("a.yml", miscased)) == read_schema(save("b.yml", FLOWS))
    assert not caplog.messages
    read_schema(save("c.yml", FLOWS.replace("collect: note", "colect: note")))
    assert 'ignored a step that has "colect"' in caplog.text


def test_flows_are_tools(save, tmp_path):
    assert list(read_schema(save("flows.yml", FLOWS)).intents) == ["transfer_money", "check_balance"]
    save("domain.yml", SLOTS)
    transfer, balance = read_schema(tmp_path).intents.values()
    assert list(transfer.slots) == ["recipient", "account", "amount", "reason", "note"]
    assert transfer.required == {"recipient", "account", "amount"}
    assert (transfer.slots["recipient"].description, transfer.slots["amount"].type) == ("who gets it", "number")
    assert (balance.description, balance.slots) == ("check your balance", {})
    with pytest.raises(ValueError, match=r'bad\.yml:2: flow "a": each of "steps" must be a mapping'):
        read_schema(save("bad.yml", "flows:\n  a: {steps: [collect]}"))
