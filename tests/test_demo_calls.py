"""Calls on the page of `slotwise demo`, in a browser."""

import json
import re
from datetime import date, timedelta

import pytest
from demo_steps import (
    MARKUP,
    PHONE,
    adapt,
    check,
    download,
    go,
    labelled,
    names,
    open_corrections,
    press,
    suggest,
    upload,
    values,
)
from playwright.sync_api import expect

from slotwise.formats.schemas.reading import read_schema
from slotwise.serving.page import session

pytest_plugins = ["demo_server", "demo_browser"]


def tool(name, required, **properties):
    parameters = {"type": "object", "properties": properties, "required": required}
    return {"type": "function", "function": {"name": name, "parameters": parameters}}


def call(name, **arguments):
    return {"name": name, "arguments": arguments}


def chat(*turns, tools):
    """Each turn is a text, and then its calls."""
    messages = []
    for text, *calls in turns:
        made = [{"type": "function", "function": own} for own in calls]
        messages.append({"role": "user", "content": text})
        messages.append({"role": "assistant", "content": text[::-1], "tool_calls": made})
    return {"messages": messages, "tools": tools}


ROOM = {"enum": ["kitchen", "hall"]}
LIGHT = tool("light", ["room", "on"], room=ROOM, on={"type": "boolean"})
TIMER = tool("timer", ["minutes"], minutes={"type": "integer"}, label={"type": "string", "default": "timer"})
CLEAN = tool("clean", [], room=ROOM | {"description": "where"}, day={"type": "string", "format": "date"})
TOOLS = [LIGHT, TIMER, CLEAN]
TEXT = "kill the hall light and time ten minutes"
TWO_CALLS = {
    "text": TEXT,
    "spans": [
        {"start": 0, "end": 4, "slot": "on", "call": 0, "value": False},
        {"start": 9, "end": 13, "slot": "room", "call": 0, "value": "hall"},
        {"start": 29, "end": 32, "slot": "minutes", "call": 1},
    ],
    "intent": "light",
    "calls": [call("light", on=False, room="hall"), call("timer", minutes=10, label="timer")],
}


@pytest.fixture
def with_tools(visit):
    def with_tools(*records, **options):
        page = visit("schema", **options)
        upload(page, "Open a schema", "tools.json", json.dumps(TOOLS))
        expect(intents(page)).to_have_count(3)
        if records:
            open_corrections(page, records)
        return page

    return with_tools


@pytest.fixture
def saved(tmp_path):
    def saved(page):
        go(page, "Correct")
        lines = download(page, "Download corrections", tmp_path).read_text("utf-8").splitlines()
        return [{key: value for key, value in json.loads(line).items() if key != "domain"} for line in lines]

    return saved


def intents(page):
    return page.get_by_role("textbox", name="Intent", exact=True, include_hidden=True)


def card(page, number):
    return page.get_by_role("group", name=f"Call {number}")


def label(page, word, number, slot):
    page.get_by_role("listbox").get_by_text(word, exact=True).click()
    card(page, number).get_by_role("button", name=slot, exact=True).click()


def test_two_calls_are_built_saved_and_opened_again(with_tools, visit, saved):
    page = with_tools(labelled(TEXT, room="hall"))
    page.get_by_label("Add a call").select_option(label="light")
    expect(card(page, 1)).to_contain_text("Missing: on")
    expect(page.get_by_label("Value of room")).to_have_value('"hall"')
    label(page, "kill", 1, "on")
    page.get_by_label("Value of on").select_option(label="false")
    expect(card(page, 1)).not_to_contain_text("Missing")
    page.get_by_label("Add a call").select_option(label="timer")
    label(page, "time", 2, "minutes")
    expect(card(page, 2)).to_contain_text("Missing: minutes")
    card(page, 2).get_by_label("Remove this label").click()
    page.get_by_role("listbox").get_by_text("ten").click()
    page.keyboard.press("3")
    expect(card(page, 2).get_by_role("row")).to_have_text(["minutesten10✕", "labelimpliedtimer"])
    expect(page.locator("#words small")).to_have_text(["on #1", "room #1", "minutes #2"])
    page.reload()
    assert saved(page) == [TWO_CALLS]

    open_corrections(other := visit(), [TWO_CALLS])  # which has no tools
    expect(other.get_by_text("New in the schema: light, timer, on, room, minutes, label.")).to_be_visible()
    expect(other.get_by_label("Value of on")).to_have_value("false")
    assert saved(other) == [TWO_CALLS]


def test_words_serve_two_calls_and_the_users_choice_beats_their_spelling(with_tools, saved):
    page = with_tools(labelled("hall and kitchen off", room="hall", on="off") | {"intent": "light"})
    page.get_by_label("Add a call").select_option(label="light")
    label(page, "kitchen", 2, "room")
    label(page, "off", 2, "on")
    expect(page.locator("#words small").last).to_have_text("on #1, on #2")
    card(page, 1).get_by_label("Value of room").select_option(label="kitchen")
    card(page, 2).get_by_label("Value of room").select_option(label="hall")
    [record] = saved(page)
    assert record["calls"] == [call("light", room="kitchen", on=False), call("light", room="hall", on=False)]
    labels = [(span["call"], span["value"]) for span in record["spans"]]
    assert labels == [(0, "kitchen"), (1, "hall"), (0, False), (1, False)]


def test_another_tool_or_no_call_loses_nothing(with_tools, saved):
    page = with_tools(TWO_CALLS)
    card(page, 1).get_by_label("Tool").select_option(label="clean")
    expect(card(page, 1).get_by_role("row")).to_contain_text(["the tool lacks this slot", "hall"])
    card(page, 1).get_by_label("Tool").select_option(label="light")
    press(page, "No call")
    expect(page.locator("#queue .tools")).to_have_text("no call")
    assert saved(page) == [{"text": TEXT, "spans": [], "intent": None, "calls": []}]
    press(page, "Undo")
    assert saved(page) == [TWO_CALLS]
    card(page, 1).get_by_label("Remove this call").click()
    second = {"spans": [TWO_CALLS["spans"][2] | {"call": 0}], "intent": "timer", "calls": TWO_CALLS["calls"][1:]}
    assert saved(page) == [TWO_CALLS | second]


def test_calls_follow_the_schema_and_removing_a_tool_asks(with_tools, saved):
    asked = []
    earlier = {"previous": [call("clean", room="hall")]}
    record = labelled("and the kitchen tomorrow", room="kitchen", day="tomorrow") | {"intent": "clean"} | earlier
    page = with_tools(TWO_CALLS, record, agrees=lambda question: asked.append(question) or True)
    go(page, "Schema")
    upload(page, "Open a schema", "tools.json", json.dumps(TOOLS[::-1]))
    expect(intents(page).first).to_have_value("clean")
    intents(page).first.fill("mop")
    names(page).nth(values(names(page)).index("room")).fill("place")  # of the two, the first tool's
    page.get_by_label("Remove this intent").last.click()
    assert asked[-1] == "This removes 1 call from your corrections. Go on?"
    first, second = saved(page)
    assert first["calls"] == TWO_CALLS["calls"][1:] and second["previous"] == [call("mop", place="hall")]
    day = date.fromisoformat(second["now"][:10]) + timedelta(1)
    assert second["calls"] == [call("mop", place="kitchen", day=day.isoformat())]


def test_a_chat_log_is_opened_with_its_tools_and_every_argument(visit, saved, tmp_path):
    timers = ("time it", call("timer", minutes=2**63 + 1, label=MARKUP)), ("yes",)
    lights = ("hall please", call("light", room="hall", on=False)), ("yes", call("light", room="hall", on=True))
    page = visit("correct")
    upload(page, "Open corrections", "log.jsonl", [chat(*timers, tools=[TIMER]), chat(*lights, tools=[LIGHT, TIMER])])
    expect(page.locator("#queue .tools")).to_have_text(["timer", "no call", "light", "light"])
    expect(card(page, 1)).to_contain_text(f"no words{2**63 + 1}")
    expect(card(page, 1)).to_contain_text(MARKUP)
    records = saved(page)
    assert [record["calls"] for record in records] == [calls for _, *calls in (*timers, *lights)]
    assert (records[3]["context"], records[3]["previous"]) == ("esaelp llah", [lights[0][1]])
    assert read_schema(records[1]["schema"]) == read_schema([TIMER]) and "schema" not in records[2]
    assert [record["spans"] for record in records] == [None] * 4

    page.locator("#queue button").nth(2).click()
    expect(page.locator("#words mark")).to_have_text(["hallroom"])
    label(page, "please", 1, "on")
    expect(page.get_by_label("Value of on")).to_have_value("false")
    assert saved(page)[2]["spans"][-1] == {"start": 5, "end": 11, "slot": "on", "call": 0, "value": False}
    page.get_by_label("Value of on").select_option(label="true")
    page.locator("#queue button").nth(1).click()
    page.get_by_label("Add a call").select_option(label="timer")
    card(page, 1).get_by_role("row", name="label").get_by_label("Remove this argument").click()
    calls = [record["calls"] for record in saved(page)]
    assert calls[1:3] == [[call("timer", minutes=2**63 + 1, label="timer")], [call("light", room="hall", on=True)]]
    go(page, "Schema")
    tools = read_schema(download(page, "Download schema", tmp_path)).intents
    assert tools == read_schema([LIGHT, TIMER]).intents


def test_a_parse_shows_its_calls_and_is_corrected_on_a_phone(with_tools, monkeypatch, saved):
    spans = [span | {"word": TEXT[span["start"] : span["end"]], "score": 0.9} for span in TWO_CALLS["spans"][1:]]
    calls = [call("light", room="hall") | {"missing": ["on"]}, TWO_CALLS["calls"][1] | {"missing": []}]
    calls = [own | {"confidence": confidence} for own, confidence in zip(calls, (0.57, 0.999), strict=True)]
    two = {"text": TEXT, "spans": [spans[0], spans[1] | {"value": 10}], "calls": calls, "confidence": 0.5}
    none = {"spans": [], "calls": [], "confidence": 0.8}
    monkeypatch.setattr(session, "Parser", lambda *_: lambda text: two if text == TEXT else none | {"text": text})
    page = with_tools(**PHONE)
    for text, shown in {
        "hello": ["No call80% sure"],
        TEXT: ["#1light57% sureSlotValueroomhallMissing: on", "#2timer99% sureSlotValueminutes10labeltimer"],
    }.items():
        page.get_by_label("Sentence", exact=True).fill(text)
        press(page, "Parse")
        expect(page.locator("#tried .call")).to_have_text(shown)
        press(page, "Correct this parse")
        expect(page.locator("#words")).to_be_focused()
    expect(page.locator("#queue .tools")).to_have_text(["no call 80%", "light + timer 50%"])
    expect(card(page, 1)).to_contain_text("57% sure")
    expect(card(page, 1)).to_contain_text("Missing: on")
    assert check(page, "cutOff", 360) == check(page, "brokenWords") == check(page, "faintTexts", 4.5) == []
    label(page, "kill", 1, "on")
    page.get_by_label("Value of on").select_option(label="false")
    expect(page.locator("#calls")).not_to_contain_text("sure")
    press(page, "Accept")
    assert saved(page) == [TWO_CALLS]


def test_an_intent_that_an_earlier_page_stored_becomes_a_call(with_tools, saved):
    page = with_tools(labelled("time ten", minutes="ten"))
    page.evaluate("""() => {
        const work = JSON.parse(localStorage["slotwise-1"]);
        const [{ text, words, verdict, spans: [{ start, end, slot }] }] = work.items;
        const intentRow = work.schema.intents[1].id;
        work.items = [{ text, words, verdict, spans: [{ start, end, slot }], intent: null, intentRow }];
        localStorage["slotwise-1"] = JSON.stringify(work);
    }""")
    page.reload()
    assert saved(page)[0]["calls"] == [call("timer", minutes=10, label="timer")]


def test_a_chat_log_is_suggested_from_and_adapted_on(visit, gate):
    chats = [chat((f"time {i} minutes", call("timer", minutes=i, label="tea")), tools=TOOLS) for i in range(1, 9)]
    others = [
        chat((text,), tools=TOOLS)
        for text in ("hall light", "clean the kitchen", "time two", "9 minutes", "12 minutes", "7")
    ]
    page = visit()
    upload(page, "Choose a file", "log.jsonl", others)
    expect(page.get_by_text("New in the schema: light, timer, clean")).to_be_visible()
    suggest(page, 2)
    expect(page.locator("#queue .tools")).to_have_text([re.compile(r" \d+%$")] * 2)
    upload(page, "Open corrections", "log.jsonl", chats)
    expect(page.locator("#words mark")).to_have_text(["1minutes"])
    gate.set()
    adapt(page)
    report = page.locator("#report")
    expect(report).to_contain_text(re.compile(r"Exactly right calls on 2 held-out utterances: [\d.]+ before, \d"))
    expect(report).to_contain_text("No words give 8 logged arguments")
    expect(report.locator(".change code").first).to_have_text(re.compile(r"^(no call|\w+\(.*\))$"))
