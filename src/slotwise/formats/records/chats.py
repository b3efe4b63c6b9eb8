"""Chat logs: `messages` and `tools`, as OpenAI's fine-tuning and transformers' chat templates have them."""

from collections.abc import Mapping
from typing import Any

from ...processing.record import Record
from ..checks import expect, make_record
from ..documents import literal
from ..extras import with_extras, without
from ..messages import ends_with_user, from_chat, is_chat, logged_records
from ..source import InputFile


def is_log(source: InputFile, item: Mapping[str, Any]) -> bool:
    return source.text_column is None and "text" not in item and is_chat(literal(item.get("messages")))


def chat_records(source: InputFile, item: Mapping[str, Any]) -> list[Record]:
    """A record for each turn that was answered. The tools are its `schema`, and the chat's other keys are carried.

    With `source.last_turns`, a chat that ends with the user's message gives the record of that alone.
    """
    messages = literal(item["messages"])
    tools = expect(literal(item.get("tools") or item.get("functions") or []), list, '"tools"')
    rest = without(item, "messages", "tools", "functions") | ({"schema": tools} if tools else {})
    if source.last_turns and ends_with_user(messages):
        turns = [from_chat(rest | {"messages": messages})]
    else:
        turns = [rest | turn for turn in logged_records(messages, source.notes)]
    return [with_extras(make_record(turn["text"]), without(turn, "text"), source.notes) for turn in turns]
