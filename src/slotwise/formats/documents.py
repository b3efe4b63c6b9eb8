"""YAML and JSON, read strictly: a key given twice is an error, and a YAML scalar is the text that was typed."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast
from warnings import catch_warnings

import yaml
from yaml.composer import Composer
from yaml.constructor import BaseConstructor
from yaml.resolver import BaseResolver

from ..errors import SlotwiseError
from .checks import MAX_CHARACTERS, shown
from .source import InputFile, line_of

MAX_DEPTH = 100
MAX_REPEATED = 1_000_000

_NUMPY_GAP = re.compile(r"""('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[0-9]++)(\s++(?=['"0-9]))?""")
_BETWEEN_ITEMS = re.compile(r"[\s,]*")


class Text(str):
    """A YAML scalar that knows the line on which it starts."""

    line: int

    @classmethod
    def at(cls, line: int, value: str) -> "Text":
        text = cls(value)
        text.line = line
        return text


def first_line(value: Any) -> int | None:
    """The line of a YAML scalar, or of the first one in a list or mapping."""
    while isinstance(value, list | dict):
        value = next(iter(value), None)
    return getattr(value, "line", None)


def load_yaml(source: InputFile, text: str) -> list[Any]:
    """The documents that are not empty."""
    try:
        documents = list(yaml.load_all(text, cast(Any, _Loader)))
    except _Refused as error:
        raise source.error(error.problem_mark.line + 1, error.problem) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise source.error(line, f"invalid YAML, {str(error.problem)[:100]}: check indents and quotes") from None
    except yaml.YAMLError:
        bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = line_of(text, bad.start()) if bad else None
        raise source.error(line, "YAML allows no control character: remove it") from None
    return [document for document in documents if document != ""]


def dump_yaml(document: Any) -> str:
    # PyYAML would write this line break bare, and it would come back as a space.
    readable = "\x85" not in json.dumps(document, ensure_ascii=False)
    return yaml.safe_dump(document, allow_unicode=readable, sort_keys=False, default_flow_style=None, width=120)


class _Refused(yaml.MarkedYAMLError):
    problem_mark: Any

    def __init__(self, place: Any, problem: str) -> None:
        super().__init__(problem=problem, problem_mark=place.start_mark)


class _Loader(Composer, BaseConstructor, BaseResolver):
    """PyYAML's own steps, with limits: its C composer crashes on deep nesting, and neither counts what aliases add."""

    def __init__(self, text: str) -> None:
        for step in (Composer, BaseConstructor, BaseResolver):
            step.__init__(self)
        parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
        self.check_event, self.peek_event, self.get_event = parser.check_event, parser.peek_event, parser.get_event
        self.dispose = parser.dispose
        self.depth, self.repeated = 0, 0
        self.sizes: dict[str, int] = {}  # of each finished anchor, with its aliases written out

    def compose_node(self, parent: Any, index: Any) -> Any:
        event, before = self.peek_event(), self.repeated
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.sizes:
                raise _Refused(event, f"{shown(f'*{event.anchor}')} names no anchor: quote it if it is text")
            self.repeated += self.sizes[event.anchor]
            if self.repeated > MAX_REPEATED:
                raise _Refused(event, f"aliases repeat over {MAX_REPEATED:,} characters: use fewer")
            return super().compose_node(parent, index)
        if self.depth == MAX_DEPTH and isinstance(event, yaml.CollectionStartEvent):
            raise _Refused(event, f"this is nested over {MAX_DEPTH} deep: flatten it")
        self.anchors.pop(event.anchor, None)  # YAML lets a name be used again
        self.sizes.pop(event.anchor, None)
        self.depth += 1
        node: Any = super().compose_node(parent, index)
        self.depth -= 1
        if event.anchor:
            self.sizes[event.anchor] = node.end_mark.index - node.start_mark.index + self.repeated - before
        return node

    def compose_document(self) -> Any:
        self.sizes.clear()
        return super().compose_document()

    def construct_scalar(self, node: Any) -> Text:
        return Text.at(node.start_mark.line + 1 + (node.style in ("|", ">")), node.value)

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        mapping: dict[Any, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _Refused(key, "a key must be text: quote it")
            if key.value in mapping:
                raise _Refused(key, f"duplicate key {shown(key.value)}: keep one")
            is_null = value.value in ("", "~", "null") and not value.style
            mapping[self.construct_scalar(key)] = None if is_null else self.construct_object(value)
        return mapping


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise SlotwiseError(f"duplicate key {shown(key)}: keep one")
        mapping[key] = value
    return mapping


JSON = json.JSONDecoder(object_pairs_hook=_unique)
JSON_AS_TYPED = json.JSONDecoder(object_pairs_hook=_unique, parse_int=str, parse_float=str)


def literal(cell: Any) -> Any:
    """The list or mapping that a cell spells out, in JSON or as pandas saves one. Anything else stays as it is."""
    if isinstance(cell, str) and cell.lstrip()[:1] in ("[", "{") and len(cell) < 2 * MAX_CHARACTERS:
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), catch_warnings(action="ignore"):
            # NumPy prints a list with no commas, and Python would join its strings into one.
            return ast.literal_eval(_NUMPY_GAP.sub(lambda item: item[1] + "," * bool(item[2]), cell.strip()))
    return cell


def load_json(source: InputFile, text: str, decoder: json.JSONDecoder = JSON) -> Any:
    with source.at(None):
        try:
            return decoder.decode(text)
        except json.JSONDecodeError as error:
            raise source.error(error.lineno, error) from None


def item_lines(text: str) -> Iterator[int]:
    """The line on which each item of a valid JSON list starts."""
    line, start, end = 1, 0, text.index("[") + 1
    while (gap := _BETWEEN_ITEMS.match(text, end)) and text[gap.end()] != "]":
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        yield line
        end = JSON.raw_decode(text, start)[1]
