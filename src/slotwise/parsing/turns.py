"""A turn of a dialogue: what was said, and the calls that it may go on with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import shown
from .fields import PreparedIntent
from .prepared import PreparedSchema


@dataclass
class Earlier:
    """A call of the turn before. `waiting` are the slots that were asked for, or else those that it lacks."""

    arguments: Mapping[str, Any] = field(default_factory=dict)
    waiting: Sequence[str] = ()
    confidence: float = 1.0


@dataclass
class Turn:
    """`earlier` has the call of each intent that the text may complete or change."""

    record: Mapping[str, Any]
    prepared: PreparedSchema
    now: datetime
    locale: str | None
    context: str | None
    expecting: list[str]
    earlier: dict[PreparedIntent, Earlier]
    has_previous: bool

    @property
    def text(self) -> str:
        return self.record["text"]


def earlier_calls(previous: Any, prepared: PreparedSchema, expecting: list[str]) -> dict[PreparedIntent, Earlier]:
    """Of each intent's calls in a result or a list of calls, the first that lacks a value, or else the last.

    A call that the schema would not accept, as another model's may be, cannot be gone on with.
    """
    earlier: dict[PreparedIntent, Earlier] = {}
    for call in previous_calls(previous):
        if not (intent := prepared.named.get(call["name"] or "")):
            continue
        arguments = intent.root.tidied(call.get("arguments") or {})
        if intent.root.accepts(arguments) and not (intent in earlier and earlier[intent].waiting):
            missing = call["missing"] if call.get("missing") is not None else list(intent.root.missing(arguments))
            waiting = [name for name in expecting if intent.asked([name])] or missing
            earlier[intent] = Earlier(arguments, waiting, 1.0 if call.get("confidence") is None else call["confidence"])
    return earlier


def previous_calls(previous: Any) -> list[Any]:
    """The checked calls of a result, a call, or a list of calls."""
    calls = previous.get("calls", [previous]) if isinstance(previous, Mapping) else previous or []
    if not isinstance(calls, list | tuple) or not all(map(_is_call, calls)):
        raise SlotwiseError(f'previous must be a result, or calls with a "name" and "arguments", not {shown(previous)}')
    return list(calls)


def with_open_calls(previous: Any, parsed: list[Any]) -> list[Any]:
    """The calls that an assistant made for a turn, and those of its parse that lack a value. If it made none, all."""
    made = previous_calls(previous)
    names = [call["name"] for call in made]

    def is_open(call: Any) -> bool:  # unless the assistant supplied the value itself
        return call["missing"] and names.count(call["name"]) < sum(own["name"] == call["name"] for own in parsed)

    return made + list(filter(is_open, parsed)) if made else parsed


def _is_call(call: Any) -> bool:
    kinds: dict[str, Any] = {"name": str, "arguments": Mapping, "missing": list, "confidence": int | float}
    if not isinstance(call, Mapping) or "name" not in call:
        return False
    is_typed = all(call.get(key) is None or isinstance(call[key], kind) for key, kind in kinds.items())
    is_chance = is_typed and 0 <= (call.get("confidence") or 0) <= 1
    return is_chance and all(isinstance(name, str) for name in call.get("missing") or ())
