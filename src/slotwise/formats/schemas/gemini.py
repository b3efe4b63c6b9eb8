"""Gemini's tools: function declarations, beside any built-in tools."""

from collections.abc import Mapping
from typing import Any

from .keywords import list_of
from .source import SchemaSource

_KEYS = ("functionDeclarations", "function_declarations")


def fits(document: Any) -> bool:
    return isinstance(document, Mapping) and any(isinstance(document.get(key), list) for key in _KEYS)


def read(source: SchemaSource, document: Any) -> list[Any]:
    built_in = [{key: value} for key, value in document.items() if key not in _KEYS and value is not None]
    return [declaration for key in _KEYS for declaration in list_of(document, key)] + built_in
