"""A Rasa domain and its flows: one file, or a folder of their parts."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...schema import Schema
from ..checks import expect, shown, texts
from ..documents import load_yaml
from ..markup import rasa_label
from ..records.rasa import nlu_files, project_files
from ..source import InputFile
from . import native
from .flows import read_flows
from .keywords import list_of
from .source import SchemaSource

_TYPES: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("text", "any", "categorical", "unfeaturized")},
    "bool": {"type": "boolean"},
    "float": {"type": "number"},
    "list": {"many": True},
}
# Duckling's entities, and the value types that each stands for.
DUCKLING_TYPES = {
    "time": ("date-time", "date", "time", "period"),
    "amount-of-money": ("money",),
    "duration": ("duration",),
    "number": ("number",),
}
_LABEL_KEYS = ("entity", "role", "group")
_SAID = ("from_entity", "from_text", "from_llm")
_SLOT_KEYS = {"type", "values", "initial_value", "mappings", "influence_conversation", "description"}


def fits(document: Any) -> bool:
    if not isinstance(document, Mapping) or {"nlu", "text", "utterances", "language"} & set(document):
        return False
    slots, flows = document.get("slots"), document.get("flows")
    if isinstance(flows, Mapping) and any(isinstance(flow, Mapping) and "steps" in flow for flow in flows.values()):
        return True
    if not slots:
        return isinstance(document.get("entities") or document.get("intents"), list)
    return isinstance(slots, Mapping) and any(
        isinstance(slot, Mapping)
        and ("mappings" in slot or ("type" in slot and bool({"version", "entities", "responses"} & set(document))))
        for slot in slots.values()
    )


def load_folder(source: SchemaSource) -> dict[str, Any] | None:
    """The parts of a domain in a folder, merged. `None` if the folder has none, or holds utterances."""
    if any(nlu_files(InputFile(source.path))):
        return None
    domain: dict[str, Any] = {key: {} for key in ("slots", "entities", "intents", "forms", "flows")}
    for path in (path for path in project_files(source.path) if path.suffix.lower() in (".yml", ".yaml")):
        file = replace(source, path=path)
        for part in (part for part in load_yaml(file, file.text()) if isinstance(part, dict)):
            with file.at(None):
                for key, entries in domain.items():
                    for name, details in _named(part.get(key), key).items():
                        if key in ("slots", "flows") and entries.get(name, details) != details:
                            raise ValueError(f"another file has a different {key[:-1]} {shown(name)}: keep one")
                        entries[name] = entries.get(name, {}) | details
    domain |= {key: [{name: details} for name, details in domain[key].items()] for key in ("entities", "intents")}
    return json.loads(json.dumps(domain | {"version": ""})) if any(domain.values()) else None  # without their lines


def read(source: SchemaSource, domain: Mapping[str, Any]) -> Schema:
    """Its slots that words can fill, its other entities, its intents and its flows.

    `NAME_form` says what `NAME` requires. Every intent takes every slot, since `use_entities` says only which
    entities Rasa's policies see.
    """
    slots, entities = {}, set[tuple[str, str]]()
    for name, slot in expect(domain.get("slots") or {}, dict, '"slots"').items():
        with source.at_entry("slot", name):
            mappings = expect(expect(slot, dict, "a slot").get("mappings") or [], list, '"mappings"')
            said = [mapping for mapping in mappings if expect(mapping, dict, "a mapping").get("type") in _SAID]
            if mappings and not said:
                source.notes[f"left out the slot {shown(name)}, whose mappings take no words"] += 1
                continue
            slots[name] = _slot(source, slot)
            labels = [{key: m[key] for key in _LABEL_KEYS if m.get(key)} for m in said if m.get("entity")]
            slots[name] |= _from_entity(name, labels[0]) if labels else {}
            entities.update(
                (str(label["entity"]), str(label.get("role", ""))) for label in labels or [{"entity": name}]
            )
            source.notes.update(
                f"ignored {shown(key)} in a slot's mapping" for m in said for key in set(m) - {"type", *_LABEL_KEYS}
            )
    for entity, details in _named(domain.get("entities"), "entities").items():
        source.notes['ignored an entity\'s "groups": line items need a schema with nested slots'] += "groups" in details
        for role in texts(details.get("roles"), '"roles"') or [""]:
            if entities.isdisjoint({(entity, ""), (entity, role)}) and (role or entity not in dict(entities)):
                name = f"{entity}.{role}" if role else entity
                slots.setdefault(name, _from_entity(name, {"entity": entity} | ({"role": role} if role else {})))
    intents: dict[str, dict[str, Any]] = {name: {} for name in _named(domain.get("intents"), "intents")}
    for name, form in _named(domain.get("forms"), "forms").items():
        if (intent := intents.get(name.removesuffix("_form"))) is not None:
            intent["required"] = [slot for slot in form.get("required_slots") or [] if str(slot) in slots]
        else:
            source.notes[f'ignored the form {shown(name)}: name it after an intent, with "_form"'] += 1
    unsaid = set(domain.get("slots") or {}) - slots.keys()
    intents |= read_flows(source, _named(domain.get("flows"), "flows"), slots, unsaid)
    return native.read(source, {"slots": slots, "intents": intents})


def _from_entity(name: str, label: dict[str, Any]) -> dict[str, Any]:
    """Nothing if the slot's name says as much, unless the entity is Duckling's."""
    return {} if label == rasa_label(name) and label["entity"] not in DUCKLING_TYPES else {"from_entity": label}


def _slot(source: InputFile, slot: dict[str, Any]) -> dict[str, Any]:
    kind = str(slot.get("type", "text"))
    source.notes[f"read the slot type {shown(kind)} as text"] += kind not in _TYPES
    source.notes.update(f"ignored a slot's {shown(key)}" for key in set(slot) - _SLOT_KEYS)
    ours = {"default": slot.get("initial_value"), "description": slot.get("description")}
    choices = {"choices": list_of(slot, "values") or None, "open": True}  # Rasa keeps a value that is not listed
    return _TYPES.get(kind, {}) | ours | choices


def _named(entries: Any, what: str) -> dict[str, dict[str, Any]]:
    """Rasa lists a name alone, or as the one key of its details."""
    named: dict[str, Any] = {}
    for entry in [entries] if isinstance(entries, dict) else expect(entries or [], list, f'"{what}"'):
        named |= {entry: None} if isinstance(entry, str) else expect(entry, dict, f"each of the {what}")
    return {name: expect(details or {}, dict, f"the details of {shown(name)}") for name, details in named.items()}
