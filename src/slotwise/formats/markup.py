"""Rasa's inline annotations, `fly to [Paris](city)`, which our CSV files use too."""

import json
import re
from collections.abc import Iterable
from typing import Any

import regex

from ..errors import SlotwiseError
from ..processing.record import Record, Span
from .checks import as_name, check_length, expect, make_record, shown
from .documents import JSON

_OPENING = re.compile(r"\[([^\[\]]*)\](?=[({]|\[\s*\{)")
_LABEL = re.compile(r"\(([^():\[\]]*)(?::([^)\[\]]*))?\)")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_BRACKETS = str.maketrans("[]", "()")
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]")


def parse_markup(marked: str, *, intent: str | None = None, original: str | None = None) -> Record:
    """The record of annotated text. `original`, if given, is the exact text, before `stand_in` and trimming."""
    check_length(len(marked))
    spans: list[Span] = []
    text, position = "", 0
    while opening := _OPENING.search(marked, position):
        text += _unmarked(marked[position : opening.start()])
        if not (opening[1] if original else opening[1].strip()):
            raise SlotwiseError(f"{shown(marked[opening.start() :])} marks no text: write it as [text](slot)")
        labels, position = _labels(marked, opening)
        for slot, value, group in labels:
            end = len(text) + len(opening[1])
            spans.append({"start": len(text), "end": end, "slot": slot, "value": value, "group": group})
        text += opening[1]
    text += _unmarked(marked[position:])
    return make_record(text, spans, intent=intent) if original is None else _restored(text, spans, original, intent)


def _restored(text: str, spans: list[Span], original: str, intent: str | None) -> Record:
    written, exact = stand_in(text), stand_in(original)
    if written.strip() != exact.strip():
        raise SlotwiseError('"annotated" is not the text with [value](slot) marks added: make the two agree')
    shift = len(exact) - len(exact.lstrip()) - len(written) + len(written.lstrip())
    for span in spans:
        span |= {"start": max(span["start"] + shift, 0), "end": min(span["end"] + shift, len(original))}
    return make_record(original, spans, intent=intent)


def _unmarked(text: str) -> str:
    for part in re.split(r"(?=\[)", text):
        if "](" in part or "]{" in part or (part[:1] == "[" and "]" not in part and re.search(r"\S\(\w+\)", part)):
            raise SlotwiseError(f"{shown(part.strip())} lacks a square bracket: write it as [text](slot)")
    return text


def _labels(marked: str, opening: re.Match[str]) -> tuple[list[tuple[str, Any, Any]], int]:
    """The slot, value and group of each label that follows `[text]`, and where the labels end."""
    if marked[opening.end()] == "(":
        if not (label := _LABEL.match(marked, opening.end())):
            raise SlotwiseError(f'{shown(marked[opening.start() :])} has no closing ")"')
        return [(label[1], label[2], None)], label.end()
    try:
        found, end = JSON.raw_decode(marked, opening.end())
    except json.JSONDecodeError:
        rest = shown(marked[opening.start() :])
        raise SlotwiseError(f'{rest} has invalid JSON: write it as [text]{{"entity": "slot"}}') from None
    labels = [expect(label, dict, "an annotation") for label in (found if isinstance(found, list) else [found])]
    return [(entity_slot(label), label.get("value"), label.get("group")) for label in labels], end


def entity_slot(label: dict[str, Any]) -> str:
    """The slot of a Rasa label: `entity`, or `entity.role` if it has a role."""
    entity, role = expect(label.get("entity"), str, '"entity"'), as_name(label.get("role"), '"role"')
    return f"{entity}.{role}" if role else entity


def stand_in(text: str) -> str:
    """Text of the same length that markup can hold: on one line, and with round brackets for square ones."""
    return _UNPRINTABLE.sub(" ", text.translate(_BRACKETS))


def to_markup(text: str, spans: Iterable[Span]) -> str:
    """Annotate spans that are in order and do not overlap."""
    parts, position = [], 0
    for span in spans:
        parts += [text[position : span["start"]], f"[{text[span['start'] : span['end']]}]", _label(span)]
        position = span["end"]
    return "".join(parts) + text[position:]


def rasa_label(slot: str) -> dict[str, Any]:
    parts = re.fullmatch(r"([\w-]+)\.([\w.-]+)", slot)
    return {"entity": parts[1], "role": parts[2]} if parts else {"entity": slot}


def _label(span: Span) -> str:
    details = {key: value for key, value in span.items() if key in ("group", "value")}
    if re.fullmatch(r"[\w -]+", span["slot"]) and not details:
        return f"({span['slot']})"
    # Rasa ends a label at the first "}", even inside a string.
    return _STRING.sub(lambda string: string[0].replace("}", r"\u007d"), quoted(rasa_label(span["slot"]) | details))


def plain(value: Any) -> Any:
    """A JSON value for what JSON has no type for: a list for an array, ISO 8601 for a date, or else its text."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


_ENCODER = json.JSONEncoder(ensure_ascii=False, default=plain)


def quoted(value: Any) -> str:
    """JSON on one line, which is valid YAML too."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", _ENCODER.encode(value))
