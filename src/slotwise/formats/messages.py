"""Chat messages in and out, in the forms of OpenAI and of transformers' chat templates."""

import json
import re
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from ..errors import SlotwiseError
from .calls import Call, checked_call
from .checks import as_text, expect, mappings, shown
from .source import report

Message = dict[str, Any]

MAX_EARLIER_TURNS = 8

_USER, _ASSISTANT = ("user", "human"), ("assistant", "ai", "function_call")
_INSTRUCTIONS = ("system", "developer")
_QUESTION_MARKS = frozenset("?？؟")
_RESULTS = ("tool", "function", "ipython", "function_call_output")
# A reply that is a call in a model's own syntax: JSON with a name and arguments, after any marker.
_WRITTEN_CALL = re.compile(
    r'\s*+(?:\[\w+\]|<[^<>]+>|```\w*)?[\s\[]*\{(?=.*"name"\s*:)(?=.*"(?:arguments|parameters)"\s*:)', re.DOTALL
)


class Exchange(NamedTuple):
    """The user's messages in a row, and all that came after them until the user spoke again."""

    asked: list[Message]
    answers: list[Message]

    def replies(self) -> list[Message]:
        return [message for message in self.answers if _role(message) in _ASSISTANT]

    def calls(self) -> list[Call]:
        """A call that a later reply makes again is a retry, and counts once."""
        calls: list[Call] = []
        for message in self.replies():
            checked = map(checked_call, _tool_calls(message))
            made = ({"name": call["name"], "arguments": call["arguments"]} for call in checked)
            calls += [call for call in made if call not in calls]
        return calls

    def hides_a_call(self) -> bool:
        """Whether the assistant seems to have made a call that `calls` does not have."""
        texts = list(map(_text, self.replies()))
        roles = pairwise(map(_role, self.answers))
        has_result = any(first in _ASSISTANT and second in (*_RESULTS, *_USER) for first, second in roles)
        is_written = has_result or any(map(_WRITTEN_CALL.match, texts))
        return any("<tool_call>" in text for text in texts) or (is_written and not self.calls())

    def last_words(self) -> str | None:
        return next(filter(None, map(_text, reversed(self.replies()))), None)

    def record_of_next(self, text: str) -> dict[str, Any]:
        """The record of a text that follows this exchange."""
        return {"text": text, "context": self.last_words(), "previous": self.calls()}


def has_question(text: str | None) -> bool:
    return not _QUESTION_MARKS.isdisjoint(text or "")


def is_chat(inputs: Any) -> bool:
    """Whether this is a list of messages, and not of texts or records. A record has a `text`, whatever its `role`."""
    return isinstance(inputs, list | tuple) and any(
        "role" in item and "text" not in item and not item.keys().isdisjoint(("content", "tool_calls"))
        if isinstance(item, Mapping)
        else hasattr(item, "model_dump") and hasattr(item, "content")
        for item in inputs
    )


def chat_record(messages: Iterable[Any]) -> dict[str, Any]:
    """The user's last message as `text`, with the assistant's words (`context`) and calls (`previous`) before it.

    A chat holds no incomplete call, so `earlier_turns` has those to parse again, as such records, if there are any.
    """
    *earlier, last = _exchanges(messages)
    if last.answers or not last.asked:  # or an agent's loop would make the same calls again
        raise SlotwiseError("the last message is not the user's, so there is nothing new to parse")
    notes: Counter[str] = Counter()
    unanswered = [Exchange([message], []) for message in last.asked[:-1]]
    record = _record([*earlier, *unanswered], _user_text(last.asked[-1:], notes))
    report("the messages", notes)
    return record


def from_chat(item: Any) -> Any:
    """A mapping with `messages` and no `text`, as a record with a text. Anything else stays as it is.

    The mapping's `tools` are its `schema`. Its own `context` and `previous` come before those of the messages.
    """
    if not isinstance(item, Mapping) or item.get("text") is not None or item.get("messages") is None:
        return item
    messages = item["messages"]
    record = chat_record(messages if isinstance(messages, tuple) else expect(messages, list, '"messages"'))
    if tools := item.get("tools"):
        record["schema"] = expect(tools, list, '"tools"')
    if item.get("previous") is not None:
        record.pop("earlier_turns", None)
    return record | {
        key: value
        for key, value in item.items()
        if key not in ("messages", "tools") and not (value is None and key in record)
    }


def earlier_turns(record: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The record's `earlier_turns`, checked."""
    if len(turns := mappings(record, "earlier_turns")) > MAX_EARLIER_TURNS:
        raise SlotwiseError(f'there are over {MAX_EARLIER_TURNS} "earlier_turns": give only the last')
    return [
        {
            "text": expect(turn.get("text"), str, "an earlier turn's text"),
            "context": expect(turn.get("context") or "", str, "an earlier turn's context") or None,
            "previous": mappings(turn, "previous"),
        }
        for turn in turns
    ]


def _record(before: Sequence[Exchange], text: str) -> dict[str, Any]:
    """Its earlier turns go back to the last that led to calls, where a part of it may have led to a question."""
    turns: list[dict[str, Any]] = []
    for former, exchange in reversed(list(pairwise(before[-MAX_EARLIER_TURNS - 1 :]))):
        has_calls = bool(exchange.calls())
        if not has_calls or any(map(_text, exchange.replies())):
            turns.insert(0, former.record_of_next(_user_text(exchange.asked, Counter())))
        if has_calls:
            break
    return before[-1].record_of_next(text) | ({"earlier_turns": turns} if turns else {})


def logged_records(messages: Iterable[Any], notes: Counter[str]) -> Iterator[dict[str, Any]]:
    """As `chat_record`, for each turn that the assistant answered, with all the `calls` that it made in answer.

    One to which it made none, and asked something, is marked `got_question`.
    """
    exchanges = _exchanges(messages)
    for i, exchange in enumerate(exchanges[1:], 1):
        replies = exchange.replies()
        if exchange.hides_a_call():  # which would teach "no call"
            raise SlotwiseError('a call is written in an assistant\'s "content": put it under "tool_calls"')
        if not replies:
            notes["left out a user's turn that has no answer"] += 1
        elif any(reply.get("weight") == 0 for reply in replies):
            notes["left out a turn whose answer has the weight 0"] += 1
        elif (text := _user_text(exchange.asked, notes)).strip():
            record = _record(exchanges[max(i - MAX_EARLIER_TURNS - 1, 0) : i], text) | {"calls": exchange.calls()}
            got_question = not record["calls"] and has_question(exchange.last_words())
            yield record | ({"got_question": True} if got_question else {})
        else:
            notes["left out a user's turn that has no text"] += 1


def ends_with_user(messages: Iterable[Any]) -> bool:
    last = _exchanges(messages)[-1]
    return bool(last.asked) and not last.answers


def assistant_message(
    calls: Mapping[str, Any] | Iterable[Call],
    *,
    content: str | None = None,
    format: Literal["openai", "transformers"] = "openai",
) -> Message:
    """The message that makes the complete ones among the calls, to append to a chat.

    Args:
        calls: A parser's result, or its `calls`.
        content: What the assistant says. It is required if no call is complete.
        format: OpenAI has the arguments as JSON text, and transformers' chat templates as a mapping.
    """
    if format not in ("openai", "transformers"):
        raise SlotwiseError(f"unknown format {shown(format)}: choose from openai, transformers")
    tool_calls = []
    for call in map(checked_call, calls["calls"] if isinstance(calls, Mapping) else calls):
        if not call.get("missing"):
            text = json.dumps(call["arguments"], ensure_ascii=False)
            function = {"name": call["name"], "arguments": text if format == "openai" else json.loads(text)}
            # Mistral's templates take only an id of nine letters and digits.
            tool_calls.append({"id": secrets.token_hex(5)[:9], "type": "function", "function": function})
    if not tool_calls and not content:
        raise SlotwiseError("no call is complete, so the message would be empty: give what to say as content")
    message = {"role": "assistant", "content": content if format == "openai" else content or ""}
    return message | ({"tool_calls": tool_calls} if tool_calls else {})


def _exchanges(messages: Iterable[Any]) -> list[Exchange]:
    """The first holds what came before the user spoke."""
    exchanges = [Exchange([], [])]
    for message in map(_as_mapping, messages):
        role = _role(message)
        if role in _USER and _parts(message, "tool_result") and _text(message).strip():  # the user spoke, too
            exchanges[-1].answers.append(message)
            said = [part for part in _parts(message) if part.get("type") != "tool_result"]
            exchanges.append(Exchange([message | {"content": said}], []))
        elif role in _USER and not _parts(message, "tool_result"):
            if exchanges[-1].answers or not exchanges[-1].asked:
                exchanges.append(Exchange([], []))
            exchanges[-1].asked.append(message)
        elif role in (*_USER, *_ASSISTANT, *_RESULTS, "reasoning"):
            exchanges[-1].answers.append(message)
        elif role not in _INSTRUCTIONS:
            raise SlotwiseError(f'a message\'s "role" must be user, assistant, tool or system, not {shown(role)}')
    return exchanges


def _as_mapping(given: Any) -> Any:
    """With the packages' objects as mappings, also where a message of plain JSON holds one."""

    def plain(value: Any) -> Any:
        return value.model_dump() if hasattr(value, "model_dump") else value

    message = expect(plain(given), dict, "a message")
    return {key: list(map(plain, v)) if isinstance(v, list | tuple) else plain(v) for key, v in message.items()}


def _role(message: Message) -> str:
    return as_text(message.get("role") or message.get("type"), 'a message\'s "role"').strip().lower()


def _parts(message: Message, *types: str) -> list[Message]:
    """The parts of its content that are of these types, or all of them."""
    content = message.get("content")
    given = [] if content is None else [content] if isinstance(content, str) else expect(content, list, '"content"')
    parts = [{"type": "text", "text": p} if isinstance(p, str) else expect(p, dict, "a content part") for p in given]
    return [part for part in parts if not types or part.get("type") in types]


def _text(message: Message) -> str:
    parts = _parts(message, "text", "input_text", "output_text")
    return "\n".join(as_text(part.get("text"), "a content part's text") for part in parts)


def _user_text(messages: list[Message], notes: Counter[str]) -> str:
    others = [part for message in messages for part in _parts(message) if not str(part.get("type")).endswith("text")]
    notes.update(f"left out a part of the type {shown(part.get('type'))}: only text is read" for part in others)
    return "\n".join(filter(None, map(_text, messages)))


def _tool_calls(message: Message) -> list[Any]:
    if _role(message) == "function_call":
        return [message]
    older = [message["function_call"]] if message.get("function_call") else []
    return mappings(message, "tool_calls") or older or _parts(message, "tool_use", "tool_call", "tool-call")
