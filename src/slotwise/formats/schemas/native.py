"""Slotwise's own form of a schema, which holds all that a `Schema` can say."""

import json
from collections.abc import Mapping
from copy import copy
from typing import Any

from ...schema import JSON_TYPES, Intent, Schema, Slot
from ...schema.limits import KEYWORDS
from ..checks import as_text, expect, shown
from ..documents import first_line
from .json_schema import SlotReader
from .keywords import is_true, list_of, phrases, scalar, utterances
from .source import SchemaSource

Entry = dict[str, Any]

_AS_IN_JSON_SCHEMA = {"description", "examples", "type", "format", "unit", *KEYWORDS}
_SLOT_KEYS = {"choices", "open", "many", "default", "nullable", "slots", "required", "from_entity", "count", "sample"}
_INTENT_KEYS = {"description", "examples", "slots", "required", "count"}
_TOP_KEYS = {"slots", "intents", "required"}


def is_slot_details(value: Any) -> bool:
    """Whether the value of a key "slots" or "intents" shows it to be the name of a slot, as the pipeline takes them."""
    return isinstance(value, str) or (isinstance(value, Mapping) and isinstance(value.get("examples"), list | tuple))


def fits(document: Any) -> bool:
    if not isinstance(document, Mapping) or {"nlu", "text"} & set(document):
        return False
    if any(is_slot_details(document.get(key)) for key in ("slots", "intents")):
        return False
    return document.get("slots") is not None or (
        set(document) <= _TOP_KEYS and bool({"slots", "intents"} & set(document))
    )


def read(source: SchemaSource, document: Mapping[str, Any]) -> Schema:
    source.notes.update(f"ignored the key {shown(key)}" for key in set(document) - _TOP_KEYS)
    declared = _entries(document.get("slots") or {}, "slot")
    slots = _slots(source, declared)
    required, intents = _required(document, slots), {}
    for key, details in _entries(document.get("intents") or {}, "intent").items():
        with source.at_entry("intent", key):
            intent = _intent(source, key, _details(details, _INTENT_KEYS), slots)
            intent.required |= required & intent.slots.keys()
            intents[intent.name] = intent
        source.repeat([(name, declared.get(name)) for name in intent.slots])
    return Schema(slots, frozenset() if intents else required, intents)


def _intent(source: SchemaSource, name: str, details: Entry, shared: dict[str, Slot]) -> Intent:
    """Its `slots` name some of the `shared` ones. As a mapping, they may also define slots of its own."""
    given = details.get("slots", dict.fromkeys(shared))
    taken = dict(given) if isinstance(given, Mapping) else dict.fromkeys(_names(details, "slots"))
    own = _slots(source, {key: entry for key, entry in taken.items() if entry is not None})
    if unknown := [key for key in taken if key not in own and key not in shared]:
        raise ValueError(f'the slot {shown(unknown[0])} is not under "slots": add it there')
    if not name.strip():
        raise ValueError("its name is empty: name it or remove it")
    slots = {str(key): own.get(key) or shared[key] for key in taken}
    description = as_text(details.get("description") or "", "the description").strip()
    examples, required = utterances(list_of(details, "examples")), _required(details, slots)
    return Intent(as_text(name, "its name"), description, examples, slots, required, _count(details), first_line(name))


def _slots(source: SchemaSource, entries: Entry) -> dict[str, Slot]:
    slots, _ = SlotReader(source).read_root(_as_json_schema(source, {"slots": entries}))
    for name, details in entries.items():
        if isinstance(details, Mapping):
            slots[name].count, slots[name].sample = _count(details), "".join(phrases([details.get("sample")])) or None
    return slots


def _as_json_schema(source: SchemaSource, details: Entry) -> Entry:
    schema = {key: value for key, value in details.items() if key in _AS_IN_JSON_SCHEMA and value is not None}
    schema["x-from-entity"] = details.get("from_entity")
    if "slots" in details:
        schema |= {"type": "object", "properties": {}}
        for name, inner in _entries(details["slots"], "slot").items():
            with source.at_entry("slot", name):
                schema["properties"][name] = _as_json_schema(source, _details(inner, _SLOT_KEYS | _AS_IN_JSON_SCHEMA))
        schema["required"] = sorted(_required(details, schema["properties"]))
    elif "required" in details:
        raise ValueError('"required" is a list of names: put it under an intent, or beside "slots"')
    if details.get("choices") is not None:
        if is_mixed := schema.get("type") == "any":
            del schema["type"]
        schema |= _choices(details["choices"], is_mixed, is_true(details.get("open"), '"open"'))
    outer = {key: details.get(key) for key in ("default", "nullable")}
    return ({"type": "array", "items": schema} if is_true(details.get("many"), '"many"') else schema) | outer


def _choices(given: Any, is_mixed: bool, is_open: bool) -> Entry:
    """With `type: any`, each choice that is written as a number or a boolean is one."""
    if not isinstance(given, Mapping | list | tuple):
        raise ValueError(f"the choices must be a list, or a mapping of each to its synonyms, not {shown(given)}")
    options: list[Entry] = []
    for value in given:
        synonyms = given[value] if isinstance(given, Mapping) else None
        value = scalar(value, "boolean" if str(value).lower() in ("true", "false") else "number") if is_mixed else value
        options.append({"const": value, "examples": [synonyms] if isinstance(synonyms, str) else synonyms})
    return {"oneOf": options + [{"type": "string"}] * is_open} if options else {"enum": []}


def _entries(entries: Any, kind: str) -> Entry:
    """Each name's details, from a mapping or a list of names."""
    if not isinstance(entries, Mapping | list | tuple | set):
        raise ValueError(f"the {kind}s must be a list of names or a mapping, not {shown(entries)}")
    found: Entry = {}
    for name in entries:
        if expect(name, str, f"each {kind}'s name") in found:
            raise ValueError(f"duplicate {kind}: {shown(name)} is listed twice; keep one")
        found[name] = entries[name] if isinstance(entries, Mapping) else None
    return found


def _details(details: Any, keys: set[str]) -> Entry:
    if details is None or isinstance(details, str):
        return {"description": details}
    if not isinstance(details, Mapping):
        raise ValueError(f'expected a description, or keys such as "description" and "examples", not {shown(details)}')
    if unknown := set(details) - keys:
        known = ", ".join(sorted(keys - {"count", "sample", "from_entity", *list(KEYWORDS)[2:]}))
        raise ValueError(f"unknown key {shown(min(map(str, unknown)))}; use {known}")
    return dict(details)


def _names(details: Mapping[str, Any], key: str) -> list[str]:
    return [as_text(name, f'each of "{key}"') for name in list_of(details, key)]


def _required(details: Mapping[str, Any], slots: Mapping[str, Any]) -> frozenset[str]:
    names = _names(details, "required")
    if unknown := [name for name in names if name not in slots]:
        raise ValueError(f"the required {shown(unknown[0])} is not one of its slots: add it, or correct the name")
    return frozenset(names)


def _count(details: Mapping[str, Any]) -> int | None:
    return int(count) if (count := str(details.get("count"))).isdecimal() else None


def as_document(schema: Schema) -> Entry:
    """The first slot of each name goes under `slots`. An intent whose slot differs from that defines its own."""
    shared = {name: same_name[0] for name, same_name in schema.definitions().items()}
    intents = {name: _intent_entry(intent, shared) for name, intent in schema.intents.items()}
    slots = {name: slot_entry(slot) for name, slot in shared.items()}
    return _without_blanks({"slots": slots, "required": _in_order(schema), "intents": intents})


def _intent_entry(intent: Intent, shared: dict[str, Slot]) -> Entry:
    entry: Entry = {"description": intent.description, "examples": list(intent.examples), "required": _in_order(intent)}
    entry = _without_blanks(entry | {"count": intent.count})
    slots = {name: None if slot == shared[name] else slot_entry(slot) for name, slot in intent.slots.items()}
    if any(own is not None for own in slots.values()):
        return entry | {"slots": slots}
    return entry if slots.keys() == shared.keys() else entry | {"slots": list(slots)}


def slot_entry(slot: Slot) -> Entry:
    entry: Entry = {"description": slot.description}
    if slot.json_type != JSON_TYPES[slot.type]:
        entry |= {"type": slot.json_type, "format": slot.type}
    elif slot.type != "string" and not slot.slots:
        entry["type"] = slot.type
    elif slot.has_mixed_choices:
        entry["type"] = "any"
    synonyms = {as_word(choice.value): list(choice.synonyms) for choice in slot.choices}
    entry |= {
        "unit": slot.unit,
        "many": slot.many,
        "nullable": slot.nullable,
        "choices": synonyms if any(synonyms.values()) else [choice.value for choice in slot.choices],
        "open": slot.open_choices,
        "examples": list(slot.examples),
        "slots": {name: slot_entry(inner) for name, inner in slot.slots.items()},
        "required": _in_order(slot),
        "from_entity": dict(slot.from_entity),
        "count": slot.count,
        "sample": slot.sample,
    }
    entry = _without_blanks(entry) | slot.limits.keywords
    if slot.default is not None:
        entry["default"] = as_word(slot.default) if slot.json_type == "object" else copy(slot.default)
    return entry


def as_word(value: Any) -> str:
    """A value as text, from which it is read back."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _in_order(owner: Schema | Intent | Slot) -> list[str]:
    return [name for name in owner.slots if name in owner.required]


def _without_blanks(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value}
