"""Checks of outside values, how errors quote them, and `make_record`, through which every record is made."""

import re
import reprlib
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar, cast

from ..errors import SlotwiseError
from ..processing.record import Record, Span

MAX_CHARACTERS = 100_000
MAX_SPANS = 1_000
MAX_SLOTS = 10_000

T = TypeVar("T")
_KINDS: dict[type, str] = {str: "text", int: "a whole number", list: "a list", dict: "a mapping"}
_SURROGATE = re.compile("[\ud800-\udfff]")


def shown(value: Any) -> str:
    """A value as an error quotes it: short and on one line."""
    if not isinstance(value, str):
        return textwrap.shorten(reprlib.repr(value), 60, placeholder=" ...")
    short = value if len(value) <= 60 else f"{value[:57]}..."
    return '"' + escaped(short) + '"'


def escaped(text: str) -> str:
    """The text with escapes for the characters that a terminal would obey or hide."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def listed(names: Sequence[str]) -> str:
    """As many of the names as fit in a message, quoted."""
    quotes: list[str] = []
    for name in names:
        if len(", ".join([*quotes, shown(name)])) > 130 and quotes:
            return f"{', '.join(quotes)} and {len(names) - len(quotes):,} more"
        quotes.append(shown(name))
    return ", ".join(quotes) or "none"


def expect(value: Any, kind: type[T], what: str) -> T:
    """Return `value` if it is of this `kind`, or else raise an error that calls it `what`."""
    if value is None:
        raise SlotwiseError(f"{what} is missing: add it")
    if not isinstance(value, kind) or isinstance(value, bool):
        raise SlotwiseError(f"{what} must be {_KINDS[kind]}, not {shown(value)}")
    return value


def as_text(value: Any, what: str) -> str:
    if _SURROGATE.search(expect(value, str, what)):
        raise SlotwiseError(f"{what} holds half of a character (a lone surrogate): remove it")
    return str(value)


def texts(values: Any, what: str) -> list[str]:
    return [as_text(value, f"each of {what}") for value in expect(values or [], list, what)]


def mappings(fields: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    """The mappings listed under `key`, which may be absent."""
    return [expect(item, dict, f'each of "{key}"') for item in expect(fields.get(key) or [], list, f'"{key}"')]


def find(value: Any, path: str) -> Iterator[Any]:
    """Yield the values at a dotted path of keys, going through lists and past absent keys. `a|b` takes both keys."""
    if isinstance(value, list):
        for item in value:
            yield from find(item, path)
    elif value is not None and path:
        keys, _, rest = path.partition(".")
        for key in keys.split("|"):
            yield from find(expect(value, dict, f'an entry with "{key}"').get(key), rest)
    elif value is not None:
        yield value


def as_offset(value: Any, what: str) -> int:
    """A whole number, however a spreadsheet or pandas has spelled it: 16, 16.0 or "16"."""
    if type(value) is not int and (whole := re.fullmatch(r"\s*(-?[0-9]{1,18})(\.0*)?\s*", str(value))):
        return int(whole[1])
    return expect(value, int, what)


def as_name(value: Any, what: str) -> str | None:
    """A name such as an intent's, which may be absent, or a number."""
    if isinstance(value, int | float):
        return str(value)
    return None if value is None else as_text(value, what).strip() or None


def check_length(characters: int, what: str = "the utterance") -> None:
    if characters > MAX_CHARACTERS:
        raise SlotwiseError(f"{what} has over {MAX_CHARACTERS:,} characters: split it")


def check_count(spans: int) -> None:
    if spans > MAX_SPANS:
        raise SlotwiseError(f"the utterance has over {MAX_SPANS:,} spans: split it")


def make_record(text: Any, spans: Iterable[Any] | None = None, *, intent: Any = None, domain: Any = None) -> Record:
    """A checked record. Its spans are in text order and have no space at their edges; they may overlap."""
    check_length(len(text := as_text(text, "the text")))
    if spans is not None:
        check_count(len(spans := list(spans)))
        spans = [_make_span(text, expect(span, dict, "a span")) for span in spans]
        spans.sort(key=lambda span: (span["start"], span["end"]))
    intent, domain = as_name(intent, "the intent"), as_name(domain, "the domain")
    return {"text": text, "spans": spans, "intent": intent, "domain": domain}


def _make_span(text: str, given: Mapping[str, Any]) -> Span:
    start, end = as_offset(given.get("start"), "a span's start"), as_offset(given.get("end"), "a span's end")
    if not 0 <= start < end <= len(text):
        raise SlotwiseError(f"the span {start}-{end} is out of range: it needs 0 <= start < end <= {len(text)}")
    word = text[start:end]
    if given.get("word") is not None and expect(given["word"], str, "a span's text").strip() != word.strip():
        raise SlotwiseError(f"the span {start}-{end} covers {shown(word)}, not {shown(given['word'])}: make them agree")
    if word.isspace():
        raise SlotwiseError(f"the span {start}-{end} covers only space: correct it or remove it")
    slot = as_name(given.get("slot"), "a span's slot")
    if slot is None or len(slot.splitlines()) > 1 or "\t" in slot or "\0" in slot:
        raise SlotwiseError(f"the span {shown(word)} needs a slot's name, on one line")
    start += len(word) - len(word.lstrip())
    span: Span = {"start": start, "end": start + len(word.strip()), "slot": slot}
    if (value := _trimmed(given.get("value"), "a span's value")) is not None:
        span["value"] = value
    if (group := _trimmed(given.get("group"), "a span's group")) is not None:
        span["group"] = group if type(group) is int else as_name(group, "a span's group")
    if given.get("word") is not None:
        span["word"] = word.strip()
    if isinstance(given.get("score"), int | float):
        span["score"] = given["score"]
    others = {key: value for key, value in given.items() if key not in Span.__annotations__ and value is not None}
    return cast(Span, span | others) if others else span


def _trimmed(value: Any, what: str) -> Any:
    return as_name(value, what) if isinstance(value, str) else value
