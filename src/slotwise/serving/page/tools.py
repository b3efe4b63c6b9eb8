"""The tools of a file's records, such as a chat log's, as rows for the page's schema."""

import json
import logging
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ...formats.checks import listed
from ...formats.extras import without
from ...formats.schemas.reading import read_record_schema
from ...schema import Intent, Schema, Slot
from .schema_form import SchemaForm

logger = logging.getLogger(__name__)

_MOST_TOOLS = 100
_TYPES: dict[type, str] = {bool: "boolean", int: "integer", float: "number"}


def tool_names(record: Mapping[str, Any]) -> list[str]:
    """Of the record's own tools."""
    return list(_own_tools(record))


def _own_tools(record: Mapping[str, Any]) -> dict[str, Intent]:
    return _read(json.dumps(record["schema"])) if isinstance(record.get("schema"), list | dict) else {}


@lru_cache(maxsize=32)
def _read(schema: str) -> dict[str, Intent]:
    return read_record_schema(schema).intents


class Tools:
    """Those that records define, and those that they only call, whose slots are guessed from the arguments."""

    def __init__(self) -> None:
        self._defined: dict[str, Intent] = {}
        self._called: dict[str, Intent] = {}
        self._differing: set[str] = set()

    def take(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """Note the record's tools, and return it without them."""
        for name, tool in (own := _own_tools(record)).items():
            self._differing |= {name} if self._defined.setdefault(name, tool) != tool else set()
        for i, call in enumerate(record.get("calls") or []):
            slots = self._called.setdefault(call["name"], Intent(call["name"])).slots
            labelled = dict.fromkeys(span["slot"] for span in record["spans"] or [] if span.get("call") == i)
            for name, value in (labelled | call["arguments"]).items():
                slots.setdefault(name, _guessed(name, value))
        return without(record, "schema" if own else None)

    def rows(self) -> dict[str, Any]:
        tools = self._defined | without(self._called, *self._defined)
        if self._differing:
            logger.warning(f"the file defines {listed(sorted(self._differing))} in several ways: took the first")
        if len(tools) > _MOST_TOOLS:
            logger.warning(f"the file has {len(tools):,} tools, and the page took the first {_MOST_TOOLS}")
        schema = Schema(intents=dict(list(tools.items())[:_MOST_TOOLS]))
        return {"tools": SchemaForm.of(schema), "guessed": [name for name in tools if name not in self._defined]}


def _guessed(name: str, value: Any) -> Slot:
    kind = _TYPES.get(type(value[0] if isinstance(value, list) and value else value), "string")
    return Slot(name, type=kind, json_type=kind, many=isinstance(value, list))
