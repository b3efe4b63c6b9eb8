"""Schemas: the slots to fill, each with an optional description and example values."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypedDict

import regex

from .record import Record


class SlotText(TypedDict):
    description: str
    examples: list[str]


SlotTexts = dict[str, SlotText]
Slots = Iterable[str] | Mapping[str, Any]

# What `discover` tells the person who edits a schema, and the parser; the model does not read these.
_NOTES = {"count", "sample", "type"}
_WORD_BREAK = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|[_.\-]")


def spoken_name(name: str) -> str:
    """`party_size`, `partySize` and `Party Size` are all "party size"."""
    return _spoken_name(name) if len(name) <= 64 else _spoken_name.__wrapped__(name)  # the cache must stay small


@lru_cache(maxsize=32_768)  # every call spells out its slots
def _spoken_name(name: str) -> str:
    return " ".join(_WORD_BREAK.sub(" ", name).lower().split())


def as_slot_texts(slots: Slots) -> SlotTexts:
    """Check and normalise a list of names, or a mapping of name to description or to `{description, examples}`."""
    if isinstance(slots, str) or not isinstance(slots, Iterable):
        raise ValueError(f'slots must be a list of names or a mapping, such as ["city", "date"], not {slots!r}')
    schema: SlotTexts = {}
    spellings: dict[str, str] = {}
    for name, details in slots.items() if isinstance(slots, Mapping) else ((name, None) for name in slots):
        if not isinstance(name, str):
            raise ValueError(f"a slot's name must be text, not {name!r}")
        spoken = spoken_name(name)
        if not spoken:
            raise ValueError(f'a slot\'s name is empty ("{name}"): name it or remove it')
        if spoken in spellings:
            raise ValueError(f'duplicate slot: "{spellings[spoken]}" and "{name}" are the same name; keep one')
        spellings[spoken] = name
        schema[name] = _as_slot(name, details)
    if not schema:
        raise ValueError("the schema has no slots: name at least one")
    return schema


def _as_slot(name: str, details: Any) -> SlotText:
    if details is None or isinstance(details, str):
        return {"description": details or "", "examples": []}
    if not isinstance(details, Mapping):
        raise ValueError(f'slot "{name}": expected a description, or "description" and "examples", not {details!r}')
    if unknown := set(details) - {"description", "examples", "choices"} - _NOTES:
        raise ValueError(f'slot "{name}": unknown key "{min(map(str, unknown))}"; use "description" and "examples"')
    description = details.get("description") or ""
    if not isinstance(description, str):
        raise ValueError(f'slot "{name}": the description must be text, not {description!r}')
    choices, examples = (_values(name, key, details.get(key) or []) for key in ("choices", "examples"))
    known = set(examples)
    return {"description": description, "examples": [value for value in choices if value not in known] + examples}


def _values(name: str, key: str, values: Any) -> list[str]:
    if not isinstance(values, list | tuple) or not all(isinstance(value, str | int | float) for value in values):
        raise ValueError(f'slot "{name}": the {key} must be a list of values, not {values!r}')
    return [str(value) for value in values if str(value).strip()]


def labelled_slots(records: Iterable[Record]) -> SlotTexts:
    """The slots that the records use, in order of first use, with their distinct values as examples."""
    values: dict[str, dict[str, None]] = {}
    for record in records:
        for span in record["spans"] or []:
            values.setdefault(span["slot"], {})[record["text"][span["start"] : span["end"]].strip()] = None
    return {name: {"description": "", "examples": list(examples)} for name, examples in values.items()}


def schema_key(record: Mapping[str, Any]) -> str | None:
    """Records that are asked for the same slots: an SGD service's, or else a domain's."""
    return record.get("service") or record.get("domain")


def slot_names(records: Iterable[Record]) -> dict[str | None, list[str]]:
    """The slots that the records use, by `schema_key`. Records with no slots in their domain get everyone's."""
    names: dict[str | None, set[str]] = {}
    for record in records:
        names.setdefault(schema_key(record), set()).update(span["slot"] for span in record["spans"] or [])
    return {key: sorted(own or set().union(*names.values())) for key, own in names.items()}
