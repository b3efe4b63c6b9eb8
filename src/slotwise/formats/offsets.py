"""Spans as other tools give them: under other keys, counted in other units, or as a value with no place."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import regex

from ..errors import SlotwiseError
from ..processing.record import Span
from ..processing.words import split_words
from .checks import MAX_SPANS, as_name, as_offset, check_count, expect, make_record, mappings, shown
from .markup import entity_slot
from .source import InputFile

_SLOT_KEYS = ("labels", "label", "entity_group", "category", "type", "entity_type", "slot", "slot_name", "tag", "name")
_QUOTE_KEYS = ("text", "body")
_EDGES = {  # and what to add to the end, to be past the last character
    ("start", "end"): 0,
    ("start_offset", "end_offset"): 0,
    ("start_char", "end_char"): 0,
    ("start", "exclusive_end"): 0,
    ("startPos", "endPos"): 1,
}


def edges(given: Any) -> tuple[int, int] | None:
    """Where a tool's span starts and ends, if it says."""
    if isinstance(given, list | tuple) and len(given) == 3:
        given = {"start": given[0], "end": given[1]}
    if not isinstance(given, dict):
        return None
    for (start, end), past in _EDGES.items():
        if start in given and end in given:
            return as_offset(given[start], "a span's start"), as_offset(given[end], "a span's end") + past
    if "offset" in given and "length" in given:
        offset = as_offset(given["offset"], "a span's offset")
        return offset, offset + as_offset(given["length"], "a span's length")
    return None


def read_spans(source: InputFile, text: str, given: Any, *, unit: str | None = None) -> list[Span]:
    """Our spans, from a list of any tool's or a mapping of slots to values. Without a `unit`, it is worked out."""
    listed = list(islice(_listed(given), MAX_SPANS + 1))
    check_count(len(listed))
    if all(isinstance(span, dict) and {"slot", "start", "end"} <= span.keys() for span in listed):
        return listed
    placed = [span for item in listed if edges(item) for span in _offset_spans(item)]
    if unit is None and any(isinstance(item, dict) and ("startPos" in item or "offset" in item) for item in listed):
        unit = "browser"
    spans = _checked(source, text, _in_characters(source, text, placed, unit))
    if values := [item for item in listed if not edges(item)]:
        spans += _value_spans(source, text, values)
    return spans


def _listed(given: Any) -> Iterator[Any]:
    if not isinstance(given, dict):
        yield from expect(given, list, "the spans")
    elif {"start", "end"} <= given.keys() and all(isinstance(column, list) for column in given.values()):
        yield from (dict(zip(given, row, strict=True)) for row in zip(*given.values(), strict=True))
    else:
        for slot, values in given.items():
            for value in values if isinstance(values, list) else [] if values in (None, "") else [values]:
                yield {"entity": slot, "value": value} if not isinstance(value, dict) else _with_slot(slot, value)


def _with_slot(slot: str, span: dict[str, Any]) -> dict[str, Any]:
    return span if "label" in span else {"entity": slot, **span}


def _slots(given: dict[str, Any]) -> list[Any]:
    """The slot names of a tool's span. Label Studio may give several."""
    if "body" in given and isinstance(given.get("entity"), str):  # Wit's "entity:role", the role by default its name
        entity, _, role = given["entity"].removeprefix("wit$").replace("wit/", "").partition(":")
        return [entity if role in ("", entity) else f"{entity}.{role}"]
    if "entity" in given and not ("startPos" in given and "type" in given):
        return [entity_slot(given)]
    slots = next((given[key] for key in _SLOT_KEYS if given.get(key) not in (None, [])), None)
    return slots if isinstance(slots, list) else [slots]


def _offset_spans(given: Any, parent: Span | None = None) -> Iterator[Span]:
    """Yield a tool's span as ours, with its quote as `word`, and then the spans inside it, as LUIS and Wit have."""
    if not (place := edges(given)):
        raise SlotwiseError("a span inside another needs its own offsets")
    start, end = place
    given = given if isinstance(given, dict) else {"label": given[2]}
    quote: Any = next((given[key] for key in _QUOTE_KEYS if given.get(key) is not None), None)
    if parent and "body" in given and str(parent["word"])[start:end] == quote:  # Wit counts from the parent's start
        start, end = parent["start"] + start, parent["start"] + end
    is_nesting = "body" in given or "startPos" in given
    for slot in _slots(given):
        span: Span = {"start": start, "end": end, "slot": f"{parent['slot']}.{slot}" if parent else slot}
        span.update({"value": given.get("value"), "group": given.get("group"), "word": quote})
        yield span
        for child in mappings(given, "entities" if "body" in given else "children") if is_nesting else []:
            yield from _offset_spans(child, span)


def _unit_starts(text: str, unit: str) -> list[int]:
    """The character at which each unit starts, and the text's end."""
    if unit == "graphemes":
        return [*(match.start() for match in regex.finditer(r"\X", text)), len(text)]
    width = 1 if unit == "utf-8" else 2
    return [*(i for i, character in enumerate(text) for _ in range(len(character.encode(unit)) // width)), len(text)]


def _converted(text: str, spans: list[Span], unit: str) -> list[Span] | None:
    starts = _unit_starts(text, unit)
    if not all(0 <= edge < len(starts) for span in spans for edge in (span["start"], span["end"])):
        return None
    return [span | {"start": starts[span["start"]], "end": starts[span["end"]]} for span in spans]


def _in_characters(source: InputFile, text: str, spans: list[Span], unit: str | None) -> list[Span]:
    """The spans with offsets in characters. If the unit is unknown, UTF-16 is assumed where it fits the text better."""
    if text.isascii() or not spans or unit == "characters":
        return spans
    if unit not in (None, "browser"):
        return _converted(text, spans, unit) or spans
    if max(text) <= "\uffff" or (moved := _converted(text, spans, "utf-16-le")) in (None, spans) or moved is None:
        return spans
    note = "read an utterance's offsets as UTF-16 units"
    lead = _alignment_score(text, moved) - _alignment_score(text, spans)
    if lead == 0 and unit is None:
        source.notes["an emoji makes an utterance's offsets ambiguous: check its spans"] += 1
    if lead > 0 or (lead == 0 and (unit or source.notes[note])):
        source.notes[note] += 1
        return moved
    return spans


def _alignment_score(text: str, spans: list[Span]) -> float:
    """How well the spans cover the text that they quote, or else words, or else runs of letters or digits."""
    words = split_words(text)
    starts, ends = {start for start, _ in words}, {end for _, end in words}
    runs = {edge for match in re.finditer(r"\d+|[^\W\d]+", text) for edge in match.span()}
    fit = 0.0
    for span in spans:
        start, end = span["start"], span["end"]
        if not 0 <= start < end <= len(text):
            return -1e9
        word = text[start:end]
        fit += 10 * (_unspaced(word).casefold() == _unspaced(str(span["word"] or span["value"] or "\0")).casefold())
        start, end = start + len(word) - len(word.lstrip()), start + len(word.rstrip())
        if start < end:
            fit += 3 * (start in starts) + 2 * (end in ends) + (start in runs) + (end in runs)
        fit -= (word != word.strip()) / 2
    return fit


def _unspaced(text: str) -> str:
    """The text without white space or a written `\\n`, which Label Studio's quotes change."""
    return "".join(text.replace("\\n", "").split())


def _checked(source: InputFile, text: str, spans: list[Span]) -> list[Span]:
    """The spans without their quotes, which must match the text, and without any that covers only space."""
    kept = []
    for span in spans:
        quote, word = span.pop("word"), text[span["start"] : span["end"]]
        if quote is not None and _unspaced(expect(quote, str, "a span's text")) != _unspaced(word):
            make_record(text, [span | {"word": quote}])  # which says how they differ
        if word.isspace():
            source.notes["left out a span that covers only space"] += 1
        else:
            kept.append(span)
    return kept


def _value_spans(source: InputFile, text: str, values: list[Any]) -> list[Span]:
    """A span for each place in the text where a label's value stands, for labels with no offsets."""
    spans: list[Span] = []
    words = split_words(text)
    starts, ends = {start for start, _ in words}, {end for _, end in words}
    for given in values:
        keys = [key for key in (*_QUOTE_KEYS, "word", "value") if isinstance(given, dict) and key in given]
        if not keys or not (value := as_name(given[keys[0]], "a slot's value")):
            raise SlotwiseError('a span must be [start, end, slot], or a mapping with "start", "end" and "slot"')
        pattern = re.compile(r"\s+".join(map(re.escape, value.split())), re.IGNORECASE)
        found = [match.span() for match in islice(pattern.finditer(text), MAX_SPANS + 1)]
        whole = [(start, end) for start, end in found if start in starts and end in ends] or found
        places = [(start, end) for start, end in whole if text[start:end] == value] or whole
        source.notes["a label with no offsets stands several times in its text: marked each"] += len(places) > 1
        for slot in _slots(given):
            spans += [{"start": start, "end": end, "slot": slot} for start, end in places]
            source.notes[f"left out a value of {shown(slot)} that is not in its text"] += not places
        check_count(len(spans))
    if not spans:
        raise LookupError("none of its values is in the text")
    return spans
