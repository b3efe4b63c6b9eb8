"""The calls that labelled spans stand for, and whether two calls are the same."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .arguments import ArgumentFinder
from .fields import Field
from .finder import Candidate
from .queries import SIDES
from .turns import Turn


def labelled_call(turn: Turn, call: Mapping[str, Any]) -> dict[str, Any]:
    """The call that a `LabelledCall`'s spans give. Its `arguments` are `None` if some labelled words give no value."""
    intent = turn.prepared.named[call["name"]]
    candidates: dict[Field, list[Candidate]] = {}
    for span in call["spans"]:
        for leaf in (leaf for leaf in intent.leaves if leaf.slot == span["slot"]):
            choices = SIDES if leaf.type == "boolean" else leaf.choices
            named = (c.value for c in choices if str(c.value).casefold() == str(span.get("value")).casefold())
            candidates.setdefault(leaf, []).append(Candidate(span["start"], span["end"], 1.0, next(named, None)))
    continues = call["continues"] and intent in turn.earlier
    read = ArgumentFinder(turn, intent, call["start"], call["end"], continues=continues).arguments(candidates)
    is_whole = all("value" in span for span in read.spans)
    return {"name": call["name"], "arguments": read.values if is_whole else None, "missing": read.missing}


def is_same_call(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether the names and all arguments agree, in any letter case."""
    return one["name"] == other["name"] and _folded(one["arguments"]) == _folded(other["arguments"])


def right_calls(found: Iterable[Mapping[str, Any]], wanted: Sequence[Mapping[str, Any]]) -> list[bool]:
    """For each found call, whether it is one of the wanted calls that no earlier one was."""
    left, verdicts = list(wanted), []
    for call in found:
        match = next((i for i, other in enumerate(left) if is_same_call(call, other)), None)
        verdicts.append(match is not None and bool(left.pop(match)))
    return verdicts


def are_same_calls(found: Sequence[Mapping[str, Any]], wanted: Sequence[Mapping[str, Any]]) -> bool:
    """In any order."""
    return len(found) == len(wanted) and all(right_calls(found, wanted))


def _folded(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _folded(own) for key, own in value.items()}
    if isinstance(value, list):
        return list(map(_folded, value))
    return value.casefold() if isinstance(value, str) else (isinstance(value, bool), value)
