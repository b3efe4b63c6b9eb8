"""The tables of schema dialects. A new dialect is a module here and a line below."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from ...schema import Intent, Schema
from . import alexa, gemini, json_schema, native, objects, openapi, rasa, sgd, tools
from .source import SchemaSource

T = TypeVar("T")


class Dialect(NamedTuple, Generic[T]):
    """How to recognise a document (parsed JSON or YAML, or a Python object), and how to read it."""

    fits: Callable[[Any], bool]
    read: Callable[[SchemaSource, Any], T]


# Whole schemas. In their JSON files, a number is the text that was typed.
SCHEMA_DIALECTS: list[Dialect[Schema]] = [
    Dialect(rasa.fits, rasa.read),
    Dialect(native.fits, native.read),
    Dialect(sgd.fits, sgd.read),
]

# Tools, which may be mixed in a list. `read` gives intents, or the definitions that the document wraps.
TOOL_DIALECTS: list[Dialect[list[Any]]] = [
    Dialect(objects.fits, objects.read),
    Dialect(openapi.fits, openapi.read),
    Dialect(alexa.fits, alexa.read),
    Dialect(gemini.fits, gemini.read),
    Dialect(tools.fits, tools.read),
]


def read_document(source: SchemaSource, document: Any) -> Schema | None:
    """The schema in a document of any dialect, or `None` if it is of none."""
    if dialect := _first_fitting(SCHEMA_DIALECTS, document):
        return dialect.read(source, document)
    if _has_tools(document):
        return read_tools(source, document)
    return json_schema.read(source, document) if json_schema.fits(document) else None


def read_tools(source: SchemaSource, document: Any) -> Schema:
    intents: dict[str, Intent] = {}
    for intent in _intents(source, document):
        with source.at_entry("intent", intent.name, intent.line):
            if intents.setdefault(intent.name, intent) is not intent:
                raise ValueError("two tools have this name: keep one")
    return Schema(intents=intents, runners=source.runners)


def _first_fitting(dialects: list[Dialect[T]], document: Any) -> Dialect[T] | None:
    return next((dialect for dialect in dialects if dialect.fits(document)), None)


def _has_tools(document: Any) -> bool:
    if isinstance(document, list | tuple):
        return any(_has_tools(item) or json_schema.fits(item) for item in document)
    return _first_fitting(TOOL_DIALECTS, document) is not None


def _intents(source: SchemaSource, document: Any) -> list[Intent]:
    if isinstance(document, Intent):
        return [document]
    if isinstance(document, list | tuple):
        return [intent for item in document for intent in _intents(source, item)]
    dialect = _first_fitting(TOOL_DIALECTS, document)
    return _intents(source, (dialect.read if dialect else tools.read_entry)(source, document))
