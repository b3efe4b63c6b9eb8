"""Read a `Schema` from a file or a Python object."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...processing.slots import SlotTexts
from ...schema import Schema
from ..checks import MAX_SLOTS
from ..documents import JSON_AS_TYPED, first_line, load_json, load_yaml
from ..reading import detect_format
from ..records.objects import is_export
from ..source import report
from . import SCHEMA_DIALECTS, labelled, native, rasa, read_document, read_tools
from .source import MAX_REPEATED, SchemaSource

SchemaLike = Any  # a `Schema`, a file, or an object of any dialect
_UTTERANCE_KEYS = {"nlu", "text", "intents", "data", "annot_utt"}


def read_schema(
    given: SchemaLike, *, from_labels: labelled.Detail = "intents", format: str | None = None, **file_options: Any
) -> Schema:
    """Read a schema of any dialect, and warn of what it says that cannot be honoured.

    Args:
        from_labels: How much to take of a labelled file: its slots' "names"; their "values" too, as examples; or also
            its "intents", with their utterances as examples.
        format, file_options: As for `read`.
    """
    if isinstance(given, Schema):
        return given
    is_file = isinstance(given, str | Path)
    source = SchemaSource(Path(given if is_file else "the schema"), **file_options)
    with source.at(None):
        schema = _read_file(source, format) if is_file else _read_object(source, given)
    return _finished(source, schema or labelled.read(source, format, from_labels))


def read_slots(given: SchemaLike, *, from_labels: labelled.Detail = "values") -> SlotTexts:
    """The part of a schema that a filler reads. It is an error if there is none."""
    schema = read_schema(given, from_labels=from_labels)
    if not (slots := schema.slot_texts()):
        raise InputError(f"{schema.origin}: the schema has no slots: name at least one")
    if len(slots) > MAX_SLOTS:
        raise InputError(f"{schema.origin}: over {MAX_SLOTS:,} slots: split the schema")
    return slots


def read_record_schema(text: str) -> Schema:
    """A record's own schema, given as JSON."""
    source = SchemaSource(Path("the schema"), room=len(text) + MAX_REPEATED)
    with source.at(None):
        return _finished(source, _read_object(source, json.loads(text)))


def _finished(source: SchemaSource, schema: Schema) -> Schema:
    report(source, source.notes)
    if not schema.slots and not schema.intents:
        raise source.error(None, "the schema has no slots: name at least one")
    schema.origin = str(source)
    return schema


def _read_object(source: SchemaSource, given: Any) -> Schema:
    """What fits no dialect is a list of tools, or else slots as the pipeline takes them."""
    if isinstance(given, Iterable) and not isinstance(given, Mapping | bytes | str):
        given = given if hasattr(given, "model_json_schema") else list(given)
    if schema := read_document(source, given):
        return schema
    match given:
        case [{}, *_]:
            return read_tools(source, given)
        case {"intents": {} as intents} if not native.is_slot_details(intents):
            return native.read(source, given)
    return native.read(source, {"slots": given})


def _read_file(source: SchemaSource, format: str | None) -> Schema | None:
    """The schema, or `None` if the file holds utterances."""
    document = _load(source, format or detect_format(source))
    schema = read_document(source, document)
    if schema is None and isinstance(document, dict) and _UTTERANCE_KEYS.isdisjoint(document):
        if "slots" in document:
            return native.read(source, document)  # which says what is wrong with them
        raise source.error(first_line(document), 'no "slots" key: put the slots under "slots:"')
    return schema


def _load(source: SchemaSource, format: str) -> Any:
    if source.path.is_dir():
        return rasa.load_folder(source) if format == "rasa" else None
    if format == "json":
        document = load_json(source, text := source.text())
        if is_export(document):
            return None
        is_as_typed = any(dialect.fits(document) for dialect in SCHEMA_DIALECTS)
        return load_json(source, text, JSON_AS_TYPED) if is_as_typed else document
    if format != "rasa":
        return None
    documents = load_yaml(source, source.text())
    if len(documents) > 1 and not any(isinstance(document, dict) and "nlu" in document for document in documents):
        raise source.error(first_line(documents[1]), 'a schema is one YAML document: remove the "---"')
    return documents[0] if len(documents) == 1 else None if documents else {}
