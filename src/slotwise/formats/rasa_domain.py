"""A Rasa `domain.yml` as a schema of our own form."""

from collections.abc import Mapping
from typing import Any

from .checks import expect, shown
from .documents import first_line
from .source import InputFile

_TYPES: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("text", "any", "categorical", "unfeaturized")},
    "bool": {"type": "boolean"},
    "float": {"type": "number"},
    "list": {"many": True},
}
_SAID = ("from_entity", "from_text", "from_llm")
_SLOT_KEYS = {"type", "values", "initial_value", "mappings", "influence_conversation", "description"}


def is_rasa_domain(document: Any) -> bool:
    if not isinstance(document, Mapping) or {"nlu", "text", "utterances", "language"} & set(document):
        return False
    slots = document.get("slots")
    if not slots:
        return isinstance(document.get("entities") or document.get("intents"), list)
    return isinstance(slots, Mapping) and any(
        isinstance(slot, Mapping)
        and ("mappings" in slot or ("type" in slot and bool({"version", "entities", "responses"} & set(document))))
        for slot in slots.values()
    )


def from_rasa_domain(source: InputFile, domain: Mapping[str, Any]) -> dict[str, Any]:
    """Its slots that words can fill, its other entities, and its intents. `NAME_form` says what `NAME` requires."""
    slots, entity_of = {}, {}
    for name, slot in expect(domain.get("slots") or {}, dict, '"slots"').items():
        with source.at(first_line(name), f"slot {shown(name)}"):
            mappings = expect(expect(slot, dict, "a slot").get("mappings") or [], list, '"mappings"')
            said = [mapping for mapping in mappings if expect(mapping, dict, "a mapping").get("type") in _SAID]
            if mappings and not said:
                source.notes[f"left out the slot {shown(name)}, whose mappings take no words"] += 1
                continue
            slots[name] = _slot(source, slot)
            entity_of[name] = next((str(mapping["entity"]) for mapping in said if "entity" in mapping), name)
            source.notes.update(
                f"ignored {shown(key)} in a slot's mapping" for m in said for key in set(m) - {"type", "entity", "role"}
            )
    for entity, details in _named(domain.get("entities"), "entities").items():
        source.notes['ignored an entity\'s "groups": line items need a schema with nested slots'] += "groups" in details
        if entity not in entity_of.values():
            for name in [f"{entity}.{role}" for role in details.get("roles") or []] or [entity]:
                slots.setdefault(name, {})
                entity_of.setdefault(name, entity)
    intents = {
        name: {"slots": [slot for slot in slots if _uses(details, entity_of[slot])]}
        for name, details in _named(domain.get("intents"), "intents").items()
    }
    for name, form in _named(domain.get("forms"), "forms").items():
        if intent := intents.get(name.removesuffix("_form")):
            intent["required"] = [slot for slot in form.get("required_slots") or [] if slot in intent["slots"]]
        else:
            source.notes[f'ignored the form {shown(name)}: name it after an intent, with "_form"'] += 1
    return {"slots": slots, "intents": intents}


def _slot(source: InputFile, slot: dict[str, Any]) -> dict[str, Any]:
    kind = str(slot.get("type", "text"))
    source.notes[f"read the slot type {shown(kind)} as text"] += kind not in _TYPES
    source.notes.update(f"ignored a slot's {shown(key)}" for key in set(slot) - _SLOT_KEYS)
    ours = {"choices": slot.get("values"), "default": slot.get("initial_value"), "description": slot.get("description")}
    return _TYPES.get(kind, {}) | ours


def _named(entries: Any, what: str) -> dict[str, dict[str, Any]]:
    """Rasa lists a name alone, or as the one key of its details."""
    named: dict[str, Any] = {}
    for entry in [entries] if isinstance(entries, dict) else expect(entries or [], list, f'"{what}"'):
        named |= {entry: None} if isinstance(entry, str) else expect(entry, dict, f"each of the {what}")
    return {name: expect(details or {}, dict, f"the details of {shown(name)}") for name, details in named.items()}


def _uses(intent: dict[str, Any], entity: str) -> bool:
    used = intent.get("use_entities", True)
    allowed = entity in used if isinstance(used, list) else str(used).lower() == "true"
    return allowed and entity not in (intent.get("ignore_entities") or [])
