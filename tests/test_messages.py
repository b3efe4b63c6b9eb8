"""Chat messages in and out, and chat logs as records."""

import json

import pytest
from datasets import Dataset
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from openai.types.chat import ChatCompletionAssistantMessageParam, ChatCompletionMessage
from pydantic import TypeAdapter
from transformers import AutoTokenizer

import slotwise
from slotwise.errors import SlotwiseError
from slotwise.formats.labelled import as_records
from slotwise.formats.messages import assistant_message, chat_record, is_chat

CALL = {"name": "set_timer", "arguments": {"minutes": 5, "label": "thé"}}
AS_TEXT = CALL | {"arguments": json.dumps(CALL["arguments"])}
TOOLS = [{"type": "function", "function": {"name": "set_timer", "parameters": {"type": "object", "properties": {}}}}]
OPENAI = {"role": "assistant", "content": None, "tool_calls": [{"id": "a", "type": "function", "function": AS_TEXT}]}
RESULT = {"role": "tool", "tool_call_id": "a", "content": "ok"}


def user(content):
    return {"role": "user", "content": content}


def says(content, **others):
    return {"role": "assistant", "content": content, **others}


@pytest.mark.parametrize(
    "calling",
    [
        [OPENAI, RESULT],
        [ChatCompletionMessage(**OPENAI), RESULT],
        [says(None, tool_calls=ChatCompletionMessage(**OPENAI).tool_calls), RESULT],
        [{"role": "assistant", "tool_calls": [{"type": "function", "function": CALL}]}, RESULT],
        [says(None, function_call=AS_TEXT), {"role": "function", "name": "set_timer", "content": "ok"}],
        [{"type": "function_call", **AS_TEXT}, {"type": "function_call_output", "output": "ok"}],
        [
            says([{"type": "tool_use", "name": "set_timer", "input": CALL["arguments"]}]),
            user([{"type": "tool_result"}]),
        ],
        [
            AIMessage("", tool_calls=[{"id": "a", "name": "set_timer", "args": CALL["arguments"]}]),
            ToolMessage("ok", tool_call_id="a"),
        ],
    ],
)
def test_every_form_of_a_chat_gives_the_same_record(calling):
    last = user([{"type": "text", "text": "make it ten"}])
    chat = [{"role": "system", "content": "Be brief."}, user("tea timer"), *calling, says("More?"), last]
    assert is_chat(chat)
    first = {"text": "tea timer", "context": None, "previous": []}
    assert chat_record(chat) == {
        "text": "make it ten",
        "context": "More?",
        "previous": [CALL],
        "earlier_turns": [first],
    }


def test_earlier_turns_go_back_to_the_last_calls(caplog):
    chat = [user("tea timer"), OPENAI, RESULT, user("thanks"), says("Welcome."), user("hi"), HumanMessage("again")]
    turns = [
        {"text": "thanks", "context": None, "previous": [CALL]},
        {"text": "hi", "context": "Welcome.", "previous": []},
    ]
    assert chat_record(chat) == {"text": "again", "context": None, "previous": [], "earlier_turns": turns}
    assert chat_record([user([{"type": "image"}, "this"])]) == {"text": "this", "context": None, "previous": []}
    assert 'left out a part of the type "image"' in caplog.text
    assert not any(map(is_chat, ([], ["a"], [{"text": "a", "role": "user", "content": "b"}], user("a"))))


@pytest.mark.parametrize(
    ("chat", "cause"),
    [
        ([], "not the user's"),
        ([user("a"), OPENAI, RESULT], "not the user's"),
        ([{"role": "narrator", "content": "a"}], '"role" must be'),
        ([user(5)], '"content" must be'),
        ([user("a"), says(None, function_call=CALL | {"arguments": "{"}), user("b")], "not valid JSON"),
    ],
)
def test_a_bad_chat_says_why(chat, cause):
    with pytest.raises(SlotwiseError, match=cause):
        chat_record(chat)


def test_the_libraries_accept_the_assistants_message(tiny_encoder):
    calls = [CALL | {"missing": [], "confidence": 0.9}, {"name": "dim", "arguments": {}, "missing": ["level"]}, CALL]
    message = assistant_message({"calls": calls})
    first, second = ChatCompletionMessage.model_validate(message).tool_calls
    assert (json.loads(first.function.arguments), first.id != second.id) == (CALL["arguments"], True)
    sent = TypeAdapter(ChatCompletionAssistantMessageParam)
    assert list(sent.validate_python(message)["tool_calls"]) == message["tool_calls"]
    assert chat_record([user("a"), message, user("b")])["previous"] == [CALL, CALL]

    template = (
        "{% for c in messages[1].tool_calls %}{{ messages[1].content + c.function.arguments.label }} {% endfor %}"
    )
    chat, tokenizer = (
        [user("a"), assistant_message(calls, format="transformers")],
        AutoTokenizer.from_pretrained(tiny_encoder),
    )
    assert tokenizer.apply_chat_template(chat, chat_template=template, tokenize=False) == "thé thé "

    assert assistant_message(calls[1:2], content="How bright?") == says("How bright?")
    with pytest.raises(SlotwiseError, match="no call is complete"):
        assistant_message(calls[1:2])


CHAT = [user("a timer"), says("How long?"), user("five"), user("for thé"), OPENAI, RESULT, says("Set.")]
CHAT += [user("thanks"), says("Welcome."), user("stop"), says("No.", weight=0), user("bye")]
LOG = {"messages": CHAT, "tools": TOOLS, "id": 7}
TURNS = [
    {"text": "a timer", "context": None, "previous": []},
    {"text": "five\nfor thé", "context": "How long?", "previous": []},
]
RECORDS = [
    {"spans": None, "intent": None, "domain": None, "id": 7, "schema": TOOLS} | own
    for own in (
        TURNS[0] | {"calls": [], "got_question": True},
        TURNS[1] | {"calls": [CALL], "earlier_turns": TURNS[:1]},
        {"text": "thanks", "context": "Set.", "previous": [CALL], "calls": [], "earlier_turns": TURNS[1:]},
    )
]


def test_a_chat_log_gives_a_record_for_each_answered_turn(load, save, caplog):
    assert load("log.jsonl", json.dumps(LOG)) == RECORDS
    assert ["weight 0" in caplog.messages[0], "no answer" in caplog.messages[1], len(caplog.messages)] == [1, 1, 2]
    assert load("log.json", json.dumps([LOG | {"tools": json.dumps(TOOLS)}])) == RECORDS
    assert as_records(Dataset.from_list([LOG])) == RECORDS
    assert slotwise.read(save("log.jsonl", json.dumps(LOG))).to_list() == [
        {"earlier_turns": None, "got_question": None} | own for own in RECORDS
    ]


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_records_keep_their_calls(name, tmp_path, caplog):
    slotwise.write(RECORDS, tmp_path / name)
    kept = [(record["calls"], record["previous"]) for record in as_records(tmp_path / name)]
    assert kept == [(record["calls"], record["previous"]) for record in RECORDS]
    assert [bool(record.get("got_question")) for record in as_records(tmp_path / name)] == [True, False, False]
    assert not caplog.messages


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"text": "a", "calls": [{"arguments": {}}]}, '"name" is missing'),
        ({"text": "a", "calls": [{"name": "f", "arguments": [1]}]}, "must be a mapping"),
        ({"messages": [user("a"), says("<tool_call>{}</tool_call>")]}, 'under "tool_calls"'),
        (LOG | {"tools": "tools.json"}, '"tools" must be a list'),
    ],
)
def test_a_bad_line_is_named(line, cause, load):
    with pytest.raises(SlotwiseError, match=rf"log\.jsonl:2: .*{cause}"):
        load("log.jsonl", f"{json.dumps(LOG)}\n{json.dumps(line)}")


def test_keys_of_the_same_names_that_mean_something_else(load):
    assert load("a.csv", "text,calls\nhello,3\n")[0]["input_calls"] == "3"
    assert load("b.jsonl", json.dumps({"text": "a", "previous": {"calls": [AS_TEXT]}}))[0]["previous"] == [CALL]
    assert [record["text"] for record in load("c.json", json.dumps({"messages": [{"text": "a"}, "b"]}))] == ["a", "b"]


@pytest.mark.parametrize(
    "answers",
    [
        *([says(marker + json.dumps(CALL))] for marker in ("", "[TOOL_CALLS] [", "<|python_tag|>", "```json\n")),
        [says("set_timer(5)"), RESULT, says("Set.")],
    ],
)
def test_a_call_in_a_models_own_syntax_is_not_read_as_no_call(answers):
    with pytest.raises(SlotwiseError, match='under "tool_calls"'):
        as_records([{"messages": [user("a timer"), *answers]}])


def test_a_reply_may_speak_of_json():
    [record] = as_records([{"messages": [user("how?"), says(f"Send {json.dumps(CALL)}")]}])
    assert record["calls"] == []


def test_a_retry_is_one_call():
    [record] = as_records([{"messages": [user("a timer"), OPENAI, RESULT, OPENAI, RESULT]}])
    assert record["calls"] == [CALL]


def test_words_beside_a_tools_result_are_a_turn():
    both = user([{"type": "tool_result"}, {"type": "text", "text": "and stop"}])
    records = as_records([{"messages": [user("a timer"), OPENAI, both, says([{"type": "tool_call", "name": "stop"}])]}])
    found = [(record["text"], [call["name"] for call in record["calls"]]) for record in records]
    assert found == [("a timer", ["set_timer"]), ("and stop", ["stop"])]
