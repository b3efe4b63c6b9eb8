"""YAML and JSON, read strictly: a key given twice is an error, and a YAML scalar is the text that was typed."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from .checks import shown
from .source import InputFile, line_of

MAX_DEPTH = 100
MAX_ALIASES = 1_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BETWEEN_ITEMS = re.compile(r"[\s,]*")


class Text(str):
    """A YAML scalar that knows the line on which it starts."""

    line: int


def first_line(value: Any) -> int | None:
    """The line of a YAML scalar, or of the first one in a list or mapping."""
    while isinstance(value, list | dict):
        value = next(iter(value), None)
    return getattr(value, "line", None)


def load_yaml(source: InputFile, text: str) -> list[Any]:
    """The documents that are not empty. Built from events, since PyYAML's loaders crash on deep nesting."""
    try:
        events = yaml.parse(text, Loader=_LOADER)
        builder = _Builder(source, events)
        documents = [builder.build(event) for event in events if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise source.error(
            mark.line + 1 if mark else None, f"invalid YAML, {error.problem}: check indents and quotes"
        ) from None
    except yaml.YAMLError:
        bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
        raise source.error(
            line_of(text, bad.start()) if bad else None, "YAML allows no control character: remove it"
        ) from None
    return [document for document in documents if document != ""]


class _Builder:
    def __init__(self, source: InputFile, events: Iterator[Any]) -> None:
        self.source, self.events = source, events
        self.anchors: dict[str, Any] = {}
        self.aliases = 0

    def build(self, event: Any, depth: int = 0, anchored: bool = False) -> Any:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            self.aliases += 1
            if event.anchor not in self.anchors:
                raise self.source.error(line, f"*{event.anchor} names no anchor: quote it if it is text")
            if anchored or self.aliases > MAX_ALIASES:  # either can make a small file stand for a huge one
                raise self.source.error(line, f"an alias inside an anchor, or over {MAX_ALIASES:,}: write it out")
            return self.anchors[event.anchor]
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = Text(event.value)
            value.line = line + (event.style in ("|", ">"))
        elif depth == MAX_DEPTH:
            raise self.source.error(line, f"this is nested over {MAX_DEPTH} deep: flatten it")
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.build(item, depth + 1, anchored or bool(event.anchor)) for item in self._children()]
        else:
            value = self._mapping(depth + 1, anchored or bool(event.anchor))
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int, anchored: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self._children():
            key, line = self.build(event, depth, anchored), event.start_mark.line + 1
            if not isinstance(key, str):
                raise self.source.error(line, "a key must be text: quote it")
            if key in mapping:
                raise self.source.error(line, f"duplicate key {shown(key)}: keep one")
            value = self.build(event := next(self.events), depth, anchored)
            is_null = value in ("", "~", "null") and not getattr(event, "style", None)
            mapping[key] = None if is_null else value
        return mapping


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"duplicate key {shown(key)}: keep one")
        mapping[key] = value
    return mapping


JSON = json.JSONDecoder(object_pairs_hook=_unique)
JSON_AS_TYPED = json.JSONDecoder(object_pairs_hook=_unique, parse_int=str, parse_float=str)


def literal(cell: Any) -> Any:
    """The list or mapping that a cell spells out, in JSON or as pandas saves one. Anything else stays as it is."""
    if isinstance(cell, str) and cell.lstrip()[:1] in ("[", "{"):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return ast.literal_eval(cell.strip())
    return cell


def json_problem(error: json.JSONDecodeError) -> str:
    return f"invalid JSON at column {error.colno} ({error.msg.removesuffix(' at')}): correct it"


def load_json(source: InputFile, text: str, decoder: json.JSONDecoder = JSON) -> Any:
    with source.at(None):
        try:
            return decoder.decode(text)
        except json.JSONDecodeError as error:
            raise source.error(error.lineno, json_problem(error)) from None


def item_lines(text: str) -> Iterator[int]:
    """The line on which each item of a valid JSON list starts."""
    line, start, end = 1, 0, text.index("[") + 1
    while (gap := _BETWEEN_ITEMS.match(text, end)) and text[gap.end()] != "]":
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        yield line
        end = JSON.raw_decode(text, start)[1]
