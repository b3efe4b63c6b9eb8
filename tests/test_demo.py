"""The server of `slotwise demo`: its command, its guards and its messages."""

import re
import socket
import sys

import pytest
import yaml

from slotwise.formats.schemas.reading import read_schema
from slotwise.schema import Choice, Slot
from slotwise.serving.page import guard
from slotwise.serving.page.schema_form import SchemaForm
from slotwise_cli.main import main

pytest_plugins = ["demo_server"]


def test_the_command_names_a_missing_extra(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    for name in ("server", "app"):
        monkeypatch.delitem(sys.modules, f"slotwise.serving.page.{name}", raising=False)
    assert main(["demo"]) == 1
    assert 'needs fastapi, which is not installed: run pip install ".[serve]"' in capsys.readouterr().err


def test_the_command_refuses_a_bad_or_busy_port(tiny_filler, capsys):
    assert main(["demo", "--port", "70000"]) == 1
    assert "from 1 to 65535" in capsys.readouterr().err
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["demo", "--model", tiny_filler, "--port", str(busy.getsockname()[1])]) == 1
    assert capsys.readouterr().err.endswith("choose another with --port\n")


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.test"}, {"Origin": "http://other.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_only_the_page_may_call_the_server(client, headers):
    assert client.post("api/logs/sample", headers=headers).status_code in (400, 403)
    assert client.get("api/status", headers=headers).status_code in (400, 403)
    assert client.get("api/status").json()["logs"] is None


def test_another_site_may_link_to_the_page_but_not_frame_it(client):
    linked = client.get("", headers={"Sec-Fetch-Site": "cross-site"})
    assert linked.status_code == 200 and "frame-ancestors 'none'" in linked.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("<b>.txt", b"fly\n" * 9 + b"\xff\n", "<b>.txt:10: this is not UTF-8"),
        ("a.txt", b" \n", "a.txt holds no utterances"),
        ("a.csv", b"id,said\n1,fly\n", 'choose one with "Text column"'),
        ("a.yml", b"version: 1\n", "the ending of the file's name"),
        ("a.txt", b"fly\n" * 300, "the file has over"),
    ],
    ids=["encoding", "empty", "column", "format", "size"],
)
def test_bad_logs_are_explained_in_the_pages_terms_and_lose_nothing(client, monkeypatch, name, content, message):
    monkeypatch.setattr(guard, "MAX_BODY", 1000)
    client.post("api/logs", params={"name": "good.txt"}, content=b"fly to rome\ncall me\n").raise_for_status()
    detail = client.post("api/logs", params={"name": name}, content=content).json()["detail"]
    assert message in detail and not re.search("--|upload", detail)
    detail = client.post("api/discover").json()["detail"]
    assert detail.startswith("good.txt has too few different utterances (2)") and not re.search("--|`", detail)


@pytest.mark.parametrize(
    ("route", "slots", "more", "message"),
    [
        ("parse", ["city"], {"text": " "}, "there is no sentence"),
        ("parse", [""], {"text": "fly"}, "has no slots"),
        ("parse", ["city", "city"], {"text": "fly"}, "is there twice"),
        ("parse", ["from city", "fromCity"], {"text": "fly"}, "duplicate slot"),
        ("parse", ["?!"], {"text": "fly"}, "is no name"),
        ("suggest", ["city"], {}, "there are no logs"),
        ("adapt", ["city"], {}, "there are no corrections"),
        ("phrases", [], {"text": "fly " * 201, "method": "probe"}, "at most 200"),
    ],
)
def test_bad_input_gives_one_line(client, route, slots, more, message):
    schema = {"slots": [{"id": str(i), "name": name} for i, name in enumerate(slots)]}
    answer = client.post(f"api/{route}", json={"schema": schema, **more})
    assert answer.status_code == 422 and message in answer.json()["detail"]


def test_a_schema_survives_its_rows_and_a_new_name():
    def schema(size):
        price = {"description": "a, b", "type": "money", "examples": ["1,000", '26" wheel', "a\nb"], "many": "true"}
        slots = {"price": price, size: {"choices": {"large": ["big"], "small": []}}, "city": {}}
        intents = {"buy": {"examples": ["a, b"], "slots": ["price", size], "required": [size]}, "ask": {}}
        return read_schema({"slots": slots, "intents": intents | {"greet": {"slots": []}}, "required": ["price"]})

    form = SchemaForm.of(schema("size"))
    assert form.to_schema() == schema("size")
    form.slots[1].name = "cup"
    assert form.to_schema() == schema("cup")


def edited(slot, **fields):
    form = SchemaForm.of(read_schema({"type": "object", "properties": {"a": slot}}))
    form.slots[0] = form.slots[0].model_copy(update={key: edit(form.slots[0]) for key, edit in fields.items()})
    return form.to_schema().slots["a"]


def test_a_respelt_or_merged_choice_keeps_its_synonyms_and_type():
    sizes = {"oneOf": [{"const": 10, "examples": ["small"]}, {"const": 12, "examples": ["big"]}]}
    respelt = edited(sizes, choices=lambda row: row.choices.replace("12", "14"))
    assert respelt.choices == (Choice(10, ("small",)), Choice(14, ("big",)))
    merged = edited(sizes, choices=lambda row: row.choices.replace("12", "10"))
    assert merged.choices == (Choice(10, ("small", "big")),)


@pytest.mark.parametrize(
    "slot",
    [
        {"type": "number", "format": "money", "maximum": 9},
        {"type": "string", "format": "time", "default": "09:00:00"},
        {"type": "string", "pattern": "^[a-z]+$"},
        {"type": "number", "unit": "kg"},
        {"type": "object", "properties": {"b": {}}, "required": ["b"]},
    ],
)
def test_no_hidden_key_overrides_the_type_that_is_shown(slot):
    assert edited(slot, type=lambda row: "date") == Slot("a", type="date")


def test_a_number_keeps_its_limits_as_an_integer():
    assert edited({"type": "number", "maximum": 9}, type=lambda row: "integer").limits.maximum == 9


def test_an_opened_labelled_file_has_its_intents(client):
    nlu = "nlu:\n- intent: fly\n  examples: |\n    - to [Oslo](city)\n- intent: greet\n  examples: |\n    - hi\n"
    form = client.post("api/schema/open", params={"name": "nlu.yml"}, content=nlu).json()["schema"]
    saved = yaml.safe_load(client.post("api/schema/file", json={"schema": form}).json()["content"])
    assert saved["intents"] == {"fly": {"examples": ["to Oslo"]}, "greet": {"examples": ["hi"], "slots": []}}
