"""The keys that a record carries beside its text and labels: `context`, `expecting`, calls, and the user's own."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any, cast

from ..errors import SlotwiseError
from ..processing.record import Record
from .calls import checked_call
from .checks import as_text, check_length, expect, make_record, shown
from .documents import literal

CORE_KEYS = ("text", "spans", "intent", "domain")
_JSON_CELLS = ("calls", "previous", "schema", "earlier_turns")


def checked_record(given: Any, notes: Counter[str] | None = None) -> Record:
    """`make_record` for a mapping that a caller made. Only `text` is required."""
    fields = expect(dict(given) if isinstance(given, Mapping) else given, dict, "a record")
    spans = None if fields.get("spans") is None else expect(fields["spans"], list, '"spans"')
    record = make_record(fields.get("text"), spans, intent=fields.get("intent"), domain=fields.get("domain"))
    return with_extras(record, without(fields, *CORE_KEYS), Counter() if notes is None else notes)


def without(fields: Mapping[str, Any], *keys: str | None) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if key not in keys}


def with_extras(record: Record, extras: Mapping[str, Any], notes: Counter[str]) -> Record:
    """Add the keys that a reader had no use for. One that a record uses for something else is set aside."""
    merged: dict[str, Any] = {**record}
    for key, value in extras.items():
        if key in _JSON_CELLS and isinstance(value, str):
            value = literal(value) if value.strip() else None
        if key in CORE_KEYS or (key == "context" and not isinstance(value, str | None)):
            key = set_aside(key, extras, notes)
        elif key == "context" and value is not None:
            check_length(len(value := as_text(value, '"context"')), '"context"')
        elif key == "expecting" and value is not None:
            value = _slot_names(value)
        elif key in ("calls", "previous") and value is not None:
            calls = value.get("calls") if key == "previous" and isinstance(value, dict) else value  # of a whole result
            if isinstance(calls, list) and all(isinstance(call, Mapping) for call in calls):
                value = [checked_call(call, needs_name=False) for call in calls]
            else:
                key = set_aside(key, extras, notes)
        merged[str(key)] = value
    return cast(Record, merged)


def set_aside(key: str, taken: Collection[str], notes: Counter[str]) -> str:
    """A free name for a key of the input that would be mistaken for one of ours."""
    name = f"input_{key}"
    while name in taken:
        name = f"input_{name}"
    notes[f"{shown(key)} is not read as a record's own: kept it as {shown(name)}"] += 1
    return name


def _slot_names(given: Any) -> list[str]:
    """A list of names, or a cell's text: `date, time` or `["date", "time"]`."""
    if isinstance(given := literal(given), str):
        given = [name.strip() for name in re.split("[,;]", given) if name.strip()]
    if not isinstance(given, list | tuple) or not all(isinstance(name, str) and name.strip() for name in given):
        raise SlotwiseError(f'"expecting" must be a list of slot names, such as ["date"], not {shown(given)}')
    return [as_text(name, '"expecting"') for name in given]
