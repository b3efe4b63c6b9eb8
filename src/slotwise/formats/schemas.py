"""Schema files: ours, JSON Schema, tool definitions, a Rasa domain, SGD's `schema.json`, or any labelled file."""

import json
import logging
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from ..processing.record import Record
from ..processing.slots import Slots, SlotTexts, as_slot_texts, labelled_slots
from .checks import MAX_SLOTS, as_text, expect, shown
from .documents import JSON_AS_TYPED, dump_yaml, first_line, load_json, load_yaml
from .outputs import atomic_write
from .rasa_domain import from_rasa_domain, is_rasa_domain
from .reading import detect_format, read_source
from .records.objects import is_export
from .source import InputFile, StrPath
from .tools import Tool, as_tools, is_json_schema_or_tools, own_form, own_object, plain_slots

logger = logging.getLogger(__name__)


def read_schema(
    path: StrPath, *, format: str | None = None, text_column: str | None = None, labelled_values: bool = True
) -> SlotTexts:
    """Read a schema file's slots, or a labelled file's, whose examples are its `labelled_values` and listed ones."""
    source = InputFile(Path(path), text_column)
    document = schema_document(source, format)
    if document is None:
        return _checked(source, _labelled_slots(source, read_source(source, format), labelled_values))
    return slots_of(source, document)


def slots_of(source: InputFile, document: Any) -> SlotTexts:
    """The slots of a schema in our own form or as tools, without their types and intents."""
    with source.at(None):
        if is_json_schema_or_tools(document):
            objects = [tool.parameters for tool in as_tools(source, document)]
        else:
            objects = [own_object(source, own_form(document).get("slots") or {})]
        slots: dict[str, Any] = {}
        for name, slot in chain.from_iterable(map(plain_slots, objects)):
            if slots.setdefault(name, slot) is not slot:
                slots[name]["examples"] = list(dict.fromkeys(slots[name]["examples"] + slot["examples"]))
    return _checked(source, slots)


def has_more_than_slots(path: StrPath) -> bool:
    """Whether this is a schema file with intents, types or choices."""
    document = schema_document(InputFile(Path(path)), None)
    if document is None or is_json_schema_or_tools(document):
        return document is not None
    slots = document["slots"].values() if isinstance(document.get("slots"), dict) else ()
    keys = {key for slot in slots if isinstance(slot, dict) for key in slot}
    return "intents" in document or bool(keys - {"description", "examples", "count", "sample"})


def read_tools(source: InputFile) -> list[Tool]:
    """Read a schema file whole. A labelled file's intents have its utterances as examples, and the slots they use."""
    if (document := schema_document(source, None)) is not None:
        return as_tools(source, document)
    records = list(read_source(source))
    intents: dict[str, dict[str, list[str]]] = {}
    for record in records:
        if record["intent"]:
            intent = intents.setdefault(record["intent"], {"examples": [], "slots": []})
            intent["examples"].append(record["text"])
            intent["slots"] += [span["slot"] for span in record["spans"] or []]
    has_slots = any(record["spans"] for record in records)
    slots = _labelled_slots(source, records) if has_slots or not intents else {}
    return as_tools(source, {"slots": slots, "intents": intents})


def schema_document(source: InputFile, format: str | None) -> Any:
    """A schema in our own form or as tools; `None` if the file holds utterances."""
    document = _loaded(source, format or detect_format(source))
    with source.at(None):
        match document:
            case _ if is_rasa_domain(document):
                return from_rasa_domain(source, document)
            case {"slots": _} if not {"nlu", "text"} & set(document):
                return document
            case [{"service_name": _}, *_]:
                return {"slots": _sgd_slots(source, document)}
            case _ if is_json_schema_or_tools(document):
                return load_json(source, source.text()) if source.path.suffix.lower() == ".json" else document
            case {"intents": {}, **others} if not others:
                return document
            case dict() if not {"nlu", "text", "intents", "data", "annot_utt"} & set(document):
                raise source.error(first_line(document), 'no "slots" key: put the slots under "slots:"')
    return None


def _loaded(source: InputFile, format: str) -> Any:
    if format not in ("json", "rasa") or source.path.is_dir():
        return None
    if format == "json":
        document = load_json(source, source.text(), JSON_AS_TYPED)
        return None if is_export(document) else document
    documents = load_yaml(source, source.text())
    if len(documents) > 1 and not any(isinstance(document, dict) and "nlu" in document for document in documents):
        raise source.error(first_line(documents[1]), 'a schema is one YAML document: remove the "---"')
    return documents[0] if len(documents) == 1 else None if documents else {}


def _checked(source: InputFile, slots: Any) -> SlotTexts:
    if isinstance(slots, list | dict):
        if len(slots) > MAX_SLOTS:
            raise source.error(None, f"over {MAX_SLOTS:,} slots: split the schema")
        for name in slots:  # one at a time, to give an error its line
            with source.at(first_line(name)):
                as_slot_texts({name: slots[name]} if isinstance(slots, dict) else [name])
    with source.at(None):
        plain = as_text(json.dumps(as_slot_texts(slots or []), ensure_ascii=False), "the schema")
    return json.loads(plain)  # of built-in strings, which any library can save


def _sgd_slots(source: InputFile, services: list[Any]) -> dict[str, Any]:
    if len(services) > 1:
        logger.warning("%s: merged the slots of %d services; a name keeps its first description", source, len(services))
    slots: dict[str, Any] = {}
    for service in services:
        for slot in expect(expect(service, dict, "a service").get("slots"), list, "a service's slots"):
            name = expect(expect(slot, dict, "a slot").get("name"), str, "a slot's name")
            examples = slots.setdefault(name, {"description": slot.get("description"), "examples": []})["examples"]
            values = expect(slot.get("possible_values", []), list, '"possible_values"')
            examples[:] = dict.fromkeys([*examples, *(expect(value, str, "a possible value") for value in values)])
    return slots


def _labelled_slots(source: InputFile, records: Iterable[Record], labelled_values: bool = True) -> SlotTexts:
    schema = labelled_slots(records)
    if not schema:
        raise source.error(None, 'found no labelled slots: give a labelled file, or a YAML file with a "slots" key')
    unused = {name for name, values in source.values.items() if values}
    for name, slot in schema.items():
        listed = name if name in source.values else name.partition(".")[0]  # a role shares its entity's lookup
        labelled = slot["examples"] if labelled_values else []
        slot["examples"] = list(dict.fromkeys([*labelled, *source.values.get(listed, [])]))
        unused.discard(listed)
    if unused:
        names = ", ".join(map(shown, sorted(unused)))
        logger.warning("%s: left out the values listed for %s, which no utterance labels", source, names)
    return schema


def check_schema_ending(path: StrPath) -> None:
    """`read_schema` goes by the ending. Call this before slow work, to fail early."""
    if str(path) != "-" and Path(path).suffix.lower() not in (".yml", ".yaml", ".json"):
        raise InputFile(Path(path)).error(None, "a schema's file must end in .yml or .json")


def write_schema(slots: Slots, path: StrPath, *, intents: Mapping[str, Any] | None = None) -> None:
    """Write a schema as YAML, or as JSON if the file ends in `.json`. A slot's other keys, such as `type`, are kept."""
    check_schema_ending(path)
    with InputFile(Path(path)).at(None):
        schema = as_slot_texts(slots)
    entries: dict[str, dict[str, Any]] = {name: {**slot} for name, slot in schema.items()}
    for name, given in slots.items() if isinstance(slots, Mapping) else ():
        if isinstance(given, Mapping):
            entries[name] |= {key: note for key, note in given.items() if key not in schema[name]}
    text = json.dumps({"slots": entries} | ({"intents": intents} if intents else {}), ensure_ascii=False, indent=2)
    if Path(path).suffix.lower() != ".json":
        text = dump_yaml(json.loads(text))
    with atomic_write(path) as file:
        print(text.removesuffix("\n"), file=file)
