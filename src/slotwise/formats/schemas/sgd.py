"""The `schema.json` of Schema-Guided Dialogue: the slots of all its services."""

from typing import Any

from ...schema import Schema
from ..checks import as_text, expect, mappings, texts
from . import native
from .source import SchemaSource


def fits(document: Any) -> bool:
    return isinstance(document, list) and any(isinstance(one, dict) and "service_name" in one for one in document[:1])


def read(source: SchemaSource, services: list[Any]) -> Schema:
    source.notes[f"merged the slots of {len(services)} services; a name keeps its first description"] += (
        len(services) > 1
    )
    slots: dict[str, Any] = {}
    for service in services:
        for slot in mappings(expect(service, dict, "a service"), "slots"):
            name = as_text(slot.get("name"), "a slot's name")
            entry = slots.setdefault(name, {"description": slot.get("description"), "examples": []})
            entry["examples"] += texts(slot.get("possible_values"), '"possible_values"')
    return native.read(source, {"slots": slots})
