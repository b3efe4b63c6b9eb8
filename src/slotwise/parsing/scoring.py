"""Whole parses against labelled records: the intent, and every value."""

import json
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from .english import stem

_MISTAKES_SHOWN = 10


def parse_scores(
    records: Sequence[Mapping[str, Any]], parses: Sequence[Mapping[str, Any]], *, has_intents: bool
) -> dict[str, Any]:
    """The shares of records with the right `intent`, the right `values`, and both (`exact`); the first `mistakes`.

    A record gives its values as `values`, or else as its spans. What no record labels scores `None`.
    """
    has_intents = has_intents and any(record["intent"] for record in records)
    checks = [
        ({"intent": record["intent"] == parse["intent"]} if has_intents else {}) | _values_check(record, parse)
        for record, parse in zip(records, parses, strict=True)
    ]
    checks = [own and own | {"exact": all(own.values())} for own in checks]
    shares = {key: [own[key] for own in checks if key in own] for key in ("intent", "values", "exact")}
    mistakes = [
        {
            "text": record["text"],
            "expected": _labels(record),
            "found": {key: parse[key] for key in ("intent", "values")},
        }
        for record, parse, own in zip(records, parses, checks, strict=True)
        if own and not own["exact"]
    ]
    return {key: fmean(own) if own else None for key, own in shares.items()} | {"mistakes": mistakes[:_MISTAKES_SHOWN]}


def _values_check(record: Mapping[str, Any], parse: Mapping[str, Any]) -> dict[str, bool]:
    if isinstance(record.get("values"), Mapping):
        return {"values": record["values"] == parse["values"]}
    if record["spans"] is None:
        return {}
    expected, found = ([span for span in own["spans"] if "error" not in span] for own in (record, parse))
    is_right = len(expected) == len(found) and all(
        _is_same(record["text"], *pair) for pair in zip(expected, found, strict=True)
    )
    is_grouped = any(span.get("group") is not None for span in expected)
    return {"values": is_right and (not is_grouped or _partition(expected) == _partition(found))}


def _is_same(text: str, expected: Mapping[str, Any], found: Mapping[str, Any]) -> bool:
    """A label with no value is met by its words, or by a typed value that was read from them."""
    words = text[expected["start"] : expected["end"]]
    if expected.get("value") is not None:
        is_right = expected["value"] == found["value"] or _as_text(expected["value"]) == _as_text(found["value"])
    else:
        is_typed = (
            found["value"] != found["word"] and expected["start"] <= found["start"] < found["end"] <= expected["end"]
        )
        is_right = is_typed or stem(words) == stem(found["word"])
    return is_right and expected["slot"] == found["slot"]


def _as_text(value: Any) -> str:
    """Rasa's files give every value as text."""
    return (value if isinstance(value, str) else json.dumps(value)).casefold()


def _partition(spans: Sequence[Mapping[str, Any]]) -> list[int]:
    """Which spans go together, whatever the groups are called."""
    groups = [span.get("group") for span in spans]
    return list(map(groups.index, groups))


def _labels(record: Mapping[str, Any]) -> dict[str, Any]:
    said: dict[str, list[Any]] = {}
    for span in record["spans"] or []:
        said.setdefault(span["slot"], []).append(span.get("value", record["text"][span["start"] : span["end"]]))
    values = record.get("values") or {slot: own if len(own) > 1 else own[0] for slot, own in said.items()}
    return {"intent": record["intent"], "values": values}
