"""Chats and earlier calls through the parser, the command line and the server, on a scripted filler."""

import json

import pytest
from fastapi.testclient import TestClient
from test_messages import says, user
from test_parser import CallScript, calls

import slotwise
from slotwise.formats.messages import MAX_EARLIER_TURNS
from slotwise.formats.reading import iter_records
from slotwise.serving.app import create_app
from slotwise.serving.requests import read_batch
from slotwise_cli.main import main


def tool(name, **properties):
    return {"name": name, "parameters": {"type": "object", "properties": properties, "required": list(properties)}}


TOOLS = [tool("timer", minutes={"type": "integer"}, label={"type": "string"}), tool("light", room={"type": "string"})]
CLAUSES = {"a timer": "tool: timer", "hall light": "tool: light"}
CLAUSES |= dict.fromkeys(("ten", "tea", "twenty"), "more of: timer")
ASKED = [user("a timer"), says("How long?"), user("ten"), says("What for?"), user("tea")]
TEA = {"name": "timer", "arguments": {"minutes": 10, "label": "tea"}}
LIGHT = {"name": "light", "arguments": {"room": "hall"}}


@pytest.fixture
def fill():
    return CallScript(CLAUSES, minutes=["ten", "twenty"], label="tea", room="hall")


@pytest.fixture
def parser(fill):
    return slotwise.Parser(TOOLS, fill)


def made(*calls):
    return [slotwise.assistant_message(calls), {"role": "tool", "content": "ok"}]


def test_a_chat_is_one_input_and_gives_what_previous_would(parser, fill):
    last = None
    for text in ("a timer", "ten", "tea"):
        last = parser(text, previous=last)
    result = parser(ASKED)
    assert (calls(result), result["calls"]) == ([("timer", TEA["arguments"])], last["calls"])
    assert fill.tool_queries[-1]["context"] == "What for?"
    assert parser([ASKED, {"messages": ASKED, "id": 7}, "ten"]) == [result, result | {"id": 7}, parser("ten")]
    assert slotwise.Parser(None, fill)({"messages": ASKED, "tools": TOOLS})["calls"] == result["calls"]


@pytest.mark.parametrize(
    ("chat", "arguments"),
    [
        ([*ASKED, *made(TEA), says("Set.")], [{"minutes": 20, "label": "tea"}]),
        ([user("hall light and a timer"), *made(LIGHT), says("How long?")], [{"minutes": 20}]),
        ([user("a timer"), *made(TEA), says("I chose for you.")], [{"minutes": 20, "label": "tea"}]),
        ([user("a timer")], [{"minutes": 20}]),
        ([user("a timer"), says("How long?"), user("hall light"), *made(LIGHT)], []),
        ([user("word " * 2000), says("What?"), user("a timer"), says("How long?")], [{"minutes": 20}]),
    ],
)
def test_what_a_chat_leaves_open(parser, chat, arguments):
    assert [call["arguments"] for call in parser([*chat, user("twenty")])["calls"]] == arguments


def test_parsing_again_is_bounded_and_previous_spares_it(parser, fill):
    chat = [user("hi"), says("Hello.")] * 50 + [user("twenty")]
    parser(chat)
    assert len(fill.tool_queries) == MAX_EARLIER_TURNS + 1
    assert parser(chat, previous=[TEA])["values"] == {"minutes": 20, "label": "tea"}
    assert len(fill.tool_queries) == MAX_EARLIER_TURNS + 2


def test_a_log_is_scored_with_the_calls_that_were_open(fill, monkeypatch):
    monkeypatch.setattr("slotwise.workflows.evaluate.load_filler", lambda model: fill)
    scores = slotwise.evaluate([{"messages": [*ASKED, *made(TEA)], "tools": TOOLS}])["calls"]
    assert (scores["requests"], scores["exact"]) == (3, 1)


@pytest.fixture
def command(fill, save, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("slotwise_cli.parse.model_option", lambda args: fill)
    schema = str(save("tools.json", TOOLS))
    return lambda *arguments: (main(["parse", "--schema", schema, *arguments]), *capsys.readouterr())


def test_the_command_shows_each_call_and_takes_the_previous(command):
    assert command("hall light and a timer", "hi")[1].splitlines() == [
        "hall light and a timer",
        '  light(room="hall")  0.81',
        "  timer()  0.90",
        "    missing: label, minutes",
        "  (all calls)  0.73",
        "hi",
        "  (no call)  1.00",
    ]
    first = command("a timer", "--json")[1]
    assert "timer(minutes=10)" in command("ten", "--previous", first)[1]
    for bad, cause in [("timer", "must be JSON"), ("[5]", "previous must be")]:
        status, out, err = command("ten", "--previous", bad)
        assert (status, out, cause in err) == (1, "", True)


def test_a_chat_in_a_file_is_one_utterance(command, parser, save):
    save("chats.jsonl", "\n".join(json.dumps({"messages": chat, "id": 7}) for chat in (ASKED, ASKED[:3])))
    found = list(map(json.loads, command("--input", "chats.jsonl", "--json")[1].splitlines()))
    assert [(own["id"], own["calls"]) for own in found] == [(7, parser(own)["calls"]) for own in (ASKED, ASKED[:3])]


def test_every_output_keeps_the_calls_or_says_so(command, parser, caplog):
    text = "hall light and a timer"
    for name in ("out.jsonl", "out.json", "out.csv", "out.tsv", "out.yml"):
        assert command(text, "--output", name)[0] == 0
        [record] = iter_records(name)
        assert record["intent"] == "light+timer" if name == "out.yml" else record["calls"] == parser(text)["calls"]
    assert 'out.yml: this format has no place for the key "calls"' in caplog.text


@pytest.fixture
def post(fill, parser):
    with TestClient(create_app(fill, parser)) as client:
        yield lambda body, route="/parse": client.post(route, json=body)


def test_the_server_takes_chats_and_results(post, parser):
    long = [user("hi"), says("Hello. " * 99), *ASKED]
    for chat in (ASKED, long):
        assert post({"messages": chat}).json() == post(chat).json() == parser(chat)
    first = post({"text": "a timer"}).json()
    assert post({"text": "ten", "previous": first}).json()["calls"] == parser("ten", previous=first)["calls"] != []


WORDY = [user("a " * 900), says("So?")] * 7 + [user("a")]
BULKY = TEA | {"arguments": {"label": "a" * 50_000}}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": "a", "previous": "timer"}, "previous"),
        ({"text": "a", "previous": [{"name": 5}]}, "previous must be"),
        ({"text": "a", "previous": [BULKY]}, "characters of previous calls"),
        ({"text": "a", "earlier_turns": [{"text": "a"}] * 99}, "give only the last"),
        ({"text": "a", "earlier_turns": [{"text": 5}]}, "must be text"),
        ({"messages": "hi"}, "must be a list"),
        ({"messages": ASKED[:2]}, "not the user's"),
        ({"messages": ASKED, "context": 5}, "context"),
        ({"messages": [user("a"), *made(BULKY), user("b")]}, "characters of previous calls"),
        ({"messages": [user("a" * 50_000), says("So?"), user("b")]}, "characters of text"),
        ({"messages": ASKED, "tools": [tool("a" * 50_000)]}, "characters of schemas"),
        ([{"messages": ASKED}] * 100, "earlier turns"),
        ([{"messages": WORDY}] * 2, "words"),
    ],
    ids=range(13),
)
def test_the_limits_count_what_came_before(post, body, cause):
    response = post(body)
    assert (response.status_code, cause in response.json()["detail"]) == (422, True)


def test_what_is_small(parser):
    def is_small(body):
        return read_batch("/parse", json.dumps(body).encode()).is_small()

    assert is_small({"messages": ASKED}) and is_small({"text": "a", "previous": parser(ASKED)})
    assert not is_small({"text": "a", "previous": [TEA] * 30})
    assert not is_small({"messages": [user("a"), says("b")] * 4 + [user("a")]})
    assert not is_small({"messages": [user("a" * 300), says("b"), user("a")]})
