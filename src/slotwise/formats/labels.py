"""Find the labels among an utterance's keys or columns. What looks like labels is read, or else named in a warning."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ..errors import SlotwiseError
from ..processing.record import Record, Span
from .checks import as_text, check_length, expect, make_record, shown
from .documents import literal
from .extras import set_aside, with_extras
from .markup import parse_markup
from .names import choose_text_column, folded
from .offsets import edges, read_spans
from .source import InputFile
from .tags import TOKEN_KEYS, as_tags, is_tokens, tagged_spans, token_offsets

Fields = dict[str, Any]

_SPAN_KEYS = ("spans", "entities", "ents", "label", "labels")
_INTENT_KEYS = ("intent", "cats", "label", "labels")
_CALL_KEYS = ("calls", "previous", "earlier_turns")
_NOT_LABELS = (*TOKEN_KEYS, *_CALL_KEYS, "sents", "context", "expecting", "intent", "cats", "domain")
_SLOTS_NAME = re.compile(r"\b(ents?|entit(y|ies)|spans?|slots?|ner|annotat(ions?|ed)|mentions?)\b(?!.*\b(id|count)$)")
_TAGS_NAME = re.compile(r"(?!.*(pos|chunk|dep))(.*\b)?(tags?|labels?|ner|slots?|bio|iob2?)( ids| str)?")
_VALUES_NAME = re.compile(r"\b(output|param(eter)?s|arg(ument)?s|values|fields|frames?|targets?|labels?|tags?)\b")
_OFFSET_NAME = re.compile(r"(?i)start|begin|offset")
_ADVICE = 'give all spans as [start, end, slot] under "entities"'
_MARKED = re.compile(r"\][({]")


def object_record(source: InputFile, item: Fields, *, unit: str | None = None) -> Record:
    """An utterance as a JSON object: ours, doccano's, Prodigy's, spaCy's, Rasa's, Wit's, Azure's or the Hub's."""
    fields, key = dict(item), text_key(source, item)
    answer = str(item.get("answer")).strip().casefold()
    if answer in ("accept", "reject", "ignore") and key != "answer":
        del fields["answer"]
    if answer in ("reject", "ignore"):
        source.notes["read an utterance that was rejected or ignored as not labelled"] += 1
        fields = {name: value for name, value in fields.items() if name not in (*_SPAN_KEYS, *_INTENT_KEYS)}
    text, spans = take_labels(source, fields, key, strict=True, unit=unit)
    spans = [] if spans is None and answer == "accept" else spans
    record = make_record(text, spans, intent=_take_intent(source, fields), domain=fields.pop("domain", None))
    return with_rest(source, record, fields)


def text_key(source: InputFile, fields: Fields) -> str:
    names = list(fields)
    if source.text_column is None and "text" in fields:
        return "text"
    if source.text_column is None and len(names) == 1 and names[0] not in _SPAN_KEYS[:3]:
        return names[0]
    return names[choose_text_column(names, source.text_column)]


def _is_class(value: Any) -> bool:
    """Whether this is a label of the whole utterance, or a list of them."""
    values = value if isinstance(value, list) else [value]
    return bool(values) and all(isinstance(label, str | int | float) for label in values) and not as_tags(value)


def is_spans(cell: Any) -> bool:
    """Whether a cell spells out more than a class."""
    return not _is_class(literal(cell))


def _take_intent(source: InputFile, fields: Fields) -> Any:
    if isinstance(scores := fields.get("cats"), dict):  # spaCy scores every class
        if not all(isinstance(score, int | float) for score in scores.values()):
            raise SlotwiseError('"cats" must give each class a number, such as 1.0')
        fields["cats"] = [name for name, score in scores.items() if score >= 0.5]
    for key in ("intent", "cats"):
        if fields.get(key, "") in (None, []):
            del fields[key]
    if (key := next((key for key in _INTENT_KEYS if _is_class(fields.get(key))), "")) or "intent" not in fields:
        return first_class(source, fields.pop(key) if key else [])
    return fields["intent"].get("name") if isinstance(fields["intent"], dict) else None


def first_class(source: InputFile, labels: Any) -> Any:
    labels = labels if isinstance(labels, list) else [labels]
    source.notes["kept the first of an utterance's several classes as its intent"] += len(labels) > 1
    return labels[0] if labels else None


def take_labels(
    source: InputFile, fields: Fields, key: str, *, strict: bool = False, unit: str | None = None
) -> tuple[str, list[Span] | None]:
    """Remove from `fields` the text under `key`, and the spans of the first key that holds some.

    Faulty spans are an error if the text is a list of tokens, or if `strict` and their key is a usual one.
    """
    text, tokens_key, tokens = _take_text(fields, key)
    spans: Any = None
    is_ours = isinstance(fields.get("spans"), list)
    for name in [*(name for name in _SPAN_KEYS if name in fields), *(n for n in fields if n not in _SPAN_KEYS)]:
        is_usual, value = name in _SPAN_KEYS, literal(fields[name])
        if is_usual and value in (None, "", [], {}):
            spans = spans or ([] if value in ([], {}) else spans)
            del fields[name]
        elif not spans and name not in _NOT_LABELS and (is_usual or not is_ours):
            try:
                found = _spans(source, text, tokens, name, value, "characters" if name == "ents" else unit)
                if found is not None:
                    spans = make_record(text, found)["spans"]
                    del fields[name]
            except (ValueError, LookupError) as error:
                is_firm = tokens_key == key or (
                    strict and is_usual and not (as_tags(value) or (name in _INTENT_KEYS and _is_class(value)))
                )
                if is_firm and isinstance(error, ValueError):
                    raise SlotwiseError(error if is_usual else f"{shown(name)}: {error}") from None
                spans = None
                source.unread.setdefault(name, f"line {source.line}: {error}" if source.line else str(error))
    if spans is not None:
        fields.pop(tokens_key, None)
    return text, [] if spans is None and "annotation_id" in fields else spans  # Label Studio leaves out an empty list


def _take_text(fields: Fields, key: str) -> tuple[str, str, list[str] | None]:
    """The text, and the key and list of its tokens if it has any. Tokens alone are joined with single spaces."""
    given = fields.pop(key)
    if is_tokens(tokens := literal(given) if key in TOKEN_KEYS else given):
        given = " ".join(tokens)
    else:
        key = next((name for name in TOKEN_KEYS if name in fields and is_tokens(literal(fields[name]))), "")
        tokens = literal(fields[key]) if key else None
    check_length(len(text := as_text(given, "the text")))
    return text, key, tokens


def _spans(source: InputFile, text: str, tokens: list[str] | None, key: str, value: Any, unit: str | None) -> Any:
    """The spans that one key holds, or `None` if it holds something else."""
    names_slots, names_tags, _ = _name_hints(key)
    if names_tags:
        may_be_one = len(tokens or text.split()) == 1 and (key != "label" or isinstance(value, list))
        if tags := as_tags(value, fewest=1 if may_be_one else 2) or _bare_tags(text, tokens, key, value):
            return tagged_spans(text, tokens, tags)
    if isinstance(value, str) and names_slots and _MARKED.search(value):
        return parse_markup(value, original=text)["spans"]
    if key in _SPAN_KEYS:
        if key in _INTENT_KEYS and _is_class(value):
            return None
        listed = value if isinstance(value, dict) else expect(value, list, shown(key))
    elif value == [] and names_slots and key != "slots":
        return []
    elif isinstance(value, list) and value and all(_is_span(item, is_named=names_slots) for item in value):
        listed = value
    else:
        return None
    ends = {place[1] for place in map(edges, listed) if place} if tokens else set()
    if tokens and ends and max(ends) <= len(tokens) and ends - {end for _, end in token_offsets(text, tokens)}:
        raise SlotwiseError(f"the offsets of {shown(key)} seem to count tokens: count characters, or give tags")
    return read_spans(source, text, listed, unit=unit)


def _bare_tags(text: str, tokens: list[str] | None, key: str, value: Any) -> list[Any] | None:
    """`value`, if it is tags with no prefix or numbers for tags, and not the utterance's classes."""
    if not (isinstance(value, list) and _is_class(value)):
        return None
    if "ner" in folded(key).split() or (tokens is not None and len(value) == len(tokens) > 1):
        return value
    return value if "O" in value and len(value) == len(text.split()) else None


def _is_span(item: Any, *, is_named: bool) -> bool:
    """Whether `item` has a span's shape. Unless its key `is_named` as slots, only Label Studio's counts."""
    if isinstance(item, dict):
        return _has_offsets(item) if is_named else {"start", "end", "labels"} <= item.keys()
    return is_named and isinstance(item, list | tuple) and len(item) == 3 and not isinstance(item[0], str)


@lru_cache(maxsize=1024)
def _name_hints(key: str) -> tuple[bool, bool, bool]:
    """Whether the name suggests slots, tags, or slots' values."""
    name = folded(str(key))
    return bool(_SLOTS_NAME.search(name)), bool(_TAGS_NAME.fullmatch(name)), bool(_VALUES_NAME.search(name))


def with_rest(source: InputFile, record: Record, fields: Fields) -> Record:
    """The record with the keys that were not read. Any that looks like labels is named in a warning."""
    rest = {}
    for key, given in fields.items():
        value = literal(given)
        is_class = key in _INTENT_KEYS and _is_class(value)
        is_suspect = key not in _NOT_LABELS and _looks_like_labels(record, key, value)
        if is_suspect or (key in source.unread and value and not is_class):
            cause = source.unread.setdefault(key, _ADVICE)
            source.notes[f"{shown(key)} looks like labels but was not read; {cause}"] += 1
        if key in _SPAN_KEYS and value and not is_class:  # or the next reader would take it for the record's spans
            key = set_aside(key, fields, source.notes)
        rest[key] = given
    return with_extras(record, rest, source.notes)


def _looks_like_labels(record: Record, key: str, value: Any) -> bool:
    text, (names_slots, names_tags, names_values) = record["text"], _name_hints(key)
    if record["spans"]:  # then only a second set of spans is worth a word
        return isinstance(value, list) and any(_is_span(item, is_named=names_slots) for item in value[:1])
    if isinstance(value, str):
        return bool(value.strip() and (names_slots or (value[:2] in ("O ", "B-", "I-") and as_tags(value))))
    if not isinstance(value, list | dict) or (key == "slots" and is_tokens(value)):  # a list of slots to ask for
        return False
    for part in _parts(value):
        if isinstance(part, str) and part.strip() and part in text and (names_slots or names_values):
            return True
        if as_tags(part) or _has_offsets(part) or (_is_span(part, is_named=True) and isinstance(part[2], str)):
            return True
    return (names_slots and bool(value)) or (names_tags and len(value) == len(text.split()) > 2)


def _has_offsets(part: Any) -> bool:
    starts = (value for key, value in part.items() if _OFFSET_NAME.match(str(key))) if isinstance(part, dict) else ()
    return any(re.fullmatch(r"[0-9]{1,6}(\.0)?", str(start)) for start in starts) and len(part) > 2


def _parts(value: Any, depth: int = 5) -> Iterator[Any]:
    """A value and the first few of those inside it."""
    yield value
    if depth and isinstance(value, list | tuple | dict):
        for inner in list(value.values() if isinstance(value, dict) else value)[:20]:
            yield from _parts(inner, depth - 1)
