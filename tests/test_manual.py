"""The README's first screen and the manual's dialogues are what the starter gives."""

import ast
from pathlib import Path

import pytest
from manual import blocks, dialogue, run_assistant
from openai.types.chat import ChatCompletionMessageParam
from pydantic import TypeAdapter

import slotwise

NOW = "2027-03-01T09:00"


def test_the_readmes_two_calls():
    code, _, shown = blocks("README.md", "python")[0].partition("\n#")
    setup, _, call = code.rpartition("\n")
    exec(setup, readme := {})
    first, second = ast.literal_eval(shown.replace("\n#", "").strip())
    near = [own | {"confidence": pytest.approx(own["confidence"], abs=0.005)} for own in (first, second)]
    assert eval(call, readme) == near


def test_the_assistant():
    page, messages, answers = run_assistant()
    assert answers == dialogue("docs/assistant.md")[1]
    TypeAdapter(list[ChatCompletionMessageParam]).validate_python(messages)

    page["THRESHOLD"], passed_on = 1.01, []
    page["reply"](messages[:1], passed_on.append)
    assert passed_on == [messages[:1]]


@pytest.fixture
def bot_schema(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bot.yml").write_text(blocks("docs/parsing.md", "yaml")[0])


def test_the_small_bot(bot_schema):
    exec(blocks("docs/parsing.md", "python")[0], page := {})
    bot, (said, answers) = page["Bot"](), dialogue("docs/parsing.md")
    assert [bot.reply(text, NOW) for text in said] == answers


def test_a_bot_that_keeps_the_values_itself_and_passes_expecting(bot_schema):
    parser, booking, asked, turns = slotwise.Parser("bot.yml"), {}, [], []
    for text in (
        "I'd like to book a table on the terrace tomorrow",
        "four, no wait, five",
        "when do you close?",
        "half seven",
    ):
        parse = parser(text, now=NOW, expecting=asked)
        if parse["intent"] == "book_table":
            booking |= parse["values"]
            asked = [slot for slot in parse["missing"] if slot not in booking][:1]
        turns.append((parse["intent"], *asked))
    assert turns == [("book_table", "party_size"), ("book_table", "time"), ("opening_hours", "time"), ("book_table",)]
    assert booking == {"party_size": 5, "date": "2027-03-02", "time": "19:30:00", "seating": "outdoor"}
