"""A file of labelled utterances as a schema."""

from typing import Any, Literal

from ...processing.slots import labelled_slots
from ...schema import Schema
from ..checks import listed
from ..reading import read_source
from . import native
from .source import SchemaSource

Detail = Literal["names", "values", "intents"]


def read(source: SchemaSource, format: str | None, detail: Detail) -> Schema:
    """Each slot's examples are its labelled values, unless only "names" are wanted, then those that the file lists."""
    records = list(read_source(source, format))
    source.notes.clear()  # reading has reported them
    slots = labelled_slots(records)
    unused = {name for name, values in source.values.items() if values}
    for name, slot in slots.items():
        entity = name if name in source.values else name.partition(".")[0]  # a role shares its entity's lookup
        slot["examples"] = ([] if detail == "names" else slot["examples"]) + source.values.get(entity, [])
        unused.discard(entity)
    source.notes[f"left out the values listed for {listed(sorted(unused))}, which no utterance labels"] += bool(unused)
    intents: dict[str, Any] = {}
    for record in records:
        if record["intent"] and detail == "intents":
            intent = intents.setdefault(record["intent"], {"examples": [], "slots": {}})
            intent["examples"].append(record["text"])
            intent["slots"] |= dict.fromkeys(span["slot"] for span in record["spans"] or [])
    if not slots and not intents:
        raise source.error(None, 'found no labelled slots: give a labelled file, or a YAML file with a "slots" key')
    with source.at(None):
        schema = native.read(source, {"slots": slots, "intents": intents})
    examples = {text for slot in schema.slots.values() for text in slot.examples}
    examples |= {text for intent in schema.intents.values() for text in intent.examples}
    schema.quoted = frozenset(examples.difference(*source.values.values()))
    return schema
