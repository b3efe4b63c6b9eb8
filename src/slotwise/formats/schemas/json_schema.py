"""JSON Schema and Pydantic classes. Every dialect's slots are read here, and what cannot be honoured is named."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ...errors import InputError
from ...processing.slots import spoken_name
from ...schema import JSON_TYPES, Choice, Intent, Schema, Slot
from ...schema.limits import KEYWORDS
from ..checks import as_text, expect, shown
from ..documents import Text, first_line
from ..extras import without
from .keywords import (
    default_of,
    from_entity_of,
    is_true,
    limits_of,
    list_of,
    phrases,
    properties_of,
    required_of,
    scalar,
    type_name,
    utterances,
)
from .references import inlined, joined, merged
from .source import SchemaSource

Node = dict[str, Any]

_ANNOTATIONS = {"title", "description", "examples", "example", "deprecated", "optional", "propertyOrdering", "xml"}
_HONOURED = {"type", "format", "enum", "const", "oneOf", "default", "items", "properties", "required", "nullable"}
_KNOWN = {"unit", "$schema", "$id", "$comment", *_ANNOTATIONS, *_HONOURED, *KEYWORDS}


def fits(document: Any) -> bool:
    match document:
        case {"type": "object" | "OBJECT"} | {"$ref": _} | {"$schema": _} | {"allOf": [{}, *_]}:
            return True
        case {"properties": {**properties}}:
            return all(isinstance(schema, Mapping) for schema in properties.values())
    return hasattr(document, "model_json_schema")


def as_mapping(document: Any) -> Node:
    return expect(document.model_json_schema() if hasattr(document, "model_json_schema") else document, dict, "a tool")


def read(source: SchemaSource, document: Any) -> Schema:
    document = as_mapping(document)
    return Schema(*SlotReader(source).read_root(inlined(source, document, document, strict=True)))


def read_tool(
    source: SchemaSource,
    name: Any,
    parameters: Any,
    description: Any = None,
    examples: Iterable[Any] = (),
    *,
    is_stored: bool = False,
) -> Intent:
    """A tool as an intent. A parameter that cannot be read is never filled, and a warning says why.

    One that `is_stored` in a checkpoint may have choices in words, such as "two", as Slotwise's own form may.
    """
    line, name = first_line(name), as_text(name, "a tool's name")
    with source.at_entry("tool", name, line):
        parameters = inlined(source, expect(parameters or {}, dict, "its parameters"), parameters)
        description = as_text(description or parameters.get("description") or "", "the description").strip()
        return Intent(
            name,
            description,
            utterances(examples),
            *SlotReader(source, name, is_stored).read_root(parameters),
            line=line,
        )


@dataclass
class SlotReader:
    """Reads slots whose references are resolved. A fault in one is an error, unless they are those of a `tool`."""

    source: SchemaSource
    tool: str | None = None
    is_stored: bool = False

    def read_root(self, schema: Node) -> tuple[dict[str, Slot], frozenset[str]]:
        """The slots of the outermost object, and the names of the required ones."""
        name = self.tool or "the schema"
        self._note(name, "cannot honour the $ref of {}, which is not in this document", "$ref" in schema)
        schema, _ = self._without_union(name, {"properties": {}} | without(schema, "$ref"))
        self._note_unhonoured(name, schema)
        return self._properties(schema)

    def _note(self, name: str, message: str, is_so: bool = True) -> None:
        """`{}` in the message stands for the slot."""
        if is_so:
            place = shown(name) + (f" of {shown(self.tool)}" if self.tool and self.tool != name else "")
            self.source.notes[message.replace("{}", place, 1)] += 1

    def _note_unhonoured(self, name: str, schema: Node) -> None:
        for key in sorted(set(schema) - _KNOWN, key=str):
            is_flag = key == "additionalProperties" and not isinstance(schema[key], dict)
            self._note(name, f"cannot honour {shown(key)} of {{}}", not is_flag and not str(key).startswith("x-"))

    def _properties(self, schema: Node) -> tuple[dict[str, Slot], frozenset[str]]:
        slots: dict[str, Slot] = {}
        spellings: dict[str, str] = {}
        for key, given in properties_of(schema).items():
            name = as_text(key, "a slot's name")
            with self._reading(key, given, slots):
                slot = self._slot(name, given)
                if not (spoken := spoken_name(name)):
                    raise ValueError("its name is empty: name it or remove it")
                if slot.is_fillable and spellings.setdefault(spoken, name) != name:
                    raise ValueError(f"duplicate slot: {shown(spellings[spoken])} is the same name; keep one")
                slots[name], slot.line = slot, first_line(key)
        required = set(map(str, required_of(schema)))
        for name in sorted(required - slots.keys()):
            self._note(name, "ignored the required {}, which is not one of the properties")
        return slots, frozenset(required & slots.keys())

    @contextmanager
    def _reading(self, name: str, given: Any, slots: dict[str, Slot]) -> Iterator[None]:
        with self.source.at_entry("slot", name):
            try:
                yield
            except ValueError as error:
                if self.tool is None or isinstance(error, InputError):
                    raise
                self._note(name, f"{{}} is never filled: {error}")
                description = phrases([given.get("description")] if isinstance(given, dict) else [])
                if spoken_name(name):
                    slots[str(name)] = Slot(str(name), "".join(description), type="object", json_type="object")

    def _slot(self, name: str, given: Any) -> Slot:
        outer, nullable = self._without_union(name, given)
        slot, schema = Slot(name, nullable=nullable), outer
        if type_name(outer.get("type")) == "array" or "items" in outer:
            self._note_unhonoured(name, outer)
            items: Any = outer.get("items") or list_of(outer, "prefixItems") or {}
            schema, _ = self._without_union(name, items[0] if isinstance(items, list) else items)
            slot.many, schema = True, {key: outer[key] for key in ("enum", "format") if key in outer} | schema
        self._note_unhonoured(name, schema)
        slot.description = as_text(
            outer.get("description") or schema.get("description") or "", "the description"
        ).strip()
        self._note(
            name, "the model reads only the start of the description of {}", slot.short_description != slot.description
        )
        slot.limits = limits_of(outer | schema)
        if unit := outer.get("unit") or schema.get("unit"):
            slot.unit = as_text(unit, '"unit"')
        slot.from_entity = from_entity_of(schema)
        examples = [value for part in (outer, schema) for value in (*list_of(part, "examples"), part.get("example"))]
        self._set_type(slot, schema)
        if slot.type == "object":
            slot.slots, slot.required = self._properties(schema)
            examples += [schema.get("title"), outer.get("title")]  # what a line item is called
            self._note(name, "{} is never filled: words give no free-form object, nor a list of lists", not slot.slots)
        else:
            self._set_choices(slot, schema)
        slot.examples = phrases(examples)
        try:
            slot.default = None if outer.get("default") is None else default_of(slot, outer["default"])
        except ValueError as error:
            self._note(name, f"ignored the default of {{}}: {error}")
        return slot

    def _without_union(self, name: str, given: Any) -> tuple[Node, bool]:
        """The schema with one type, and whether it allows null. What is left under `oneOf` are its choices."""
        schema = {} if given is True else dict(expect(given, dict, "its schema"))
        if "$ref" in schema:
            raise ValueError(f"its $ref {shown(schema['$ref'])} contains itself, or is not in this document")
        key = "oneOf" if "oneOf" in schema else "anyOf"
        options = [{} if one is True else expect(one, dict, f'each of "{key}"') for one in list_of(schema, key)]
        schema.pop(key, None)
        types = [{"type": one} for one in schema.pop("type")] if isinstance(schema.get("type"), list) else []
        nullable = any(map(_is_null, options + types)) or is_true(schema.get("nullable"), '"nullable"')
        options = [option for option in options or types if not _is_null(option)]
        if nullable and "enum" in schema:  # YAML gives null as text
            schema["enum"] = [value for value in list_of(schema, "enum") if type(value) is not Text or value != "null"]
        if not options or (len(options) > 1 and "enum" in schema):
            return schema, nullable
        if _are_choices(options):
            return schema | {"oneOf": options}, nullable
        if "properties" in schema and any("properties" in option or "required" in option for option in options):
            self._note(name, "filled the alternatives of {} as one object", len(options) > 1)
            return merged(joined(options), schema), nullable
        fillable = [option for option in options if not _is_free_form(schema | option)] or options
        self._note(name, "{} has several types: only the first that words can give is filled", len(options) > 1)
        inner, inner_nullable = self._without_union(name, fillable[0])
        return merged(inner, schema), nullable or inner_nullable

    def _set_type(self, slot: Slot, schema: Node) -> None:
        implied = {type_name(type(value).__name__) for option in _options(schema) for value in _constants(option)}
        implied = (
            {"number"} if implied == {"integer", "number"} else implied & {"integer", "number", "boolean", "string"}
        )
        given = schema.get("type") or (
            "object" if "properties" in schema else min(implied) if len(implied) == 1 else "str"
        )
        slot.type = "object" if type_name(given) == "array" else type_name(given)
        if slot.type not in JSON_TYPES:
            raise ValueError(f"unknown type {shown(given)}: choose from {', '.join(JSON_TYPES)}")
        slot.json_type, format = JSON_TYPES[slot.type], type_name(schema.get("format"))
        if format in JSON_TYPES and not schema.get("type"):
            slot.type, slot.json_type = format, JSON_TYPES[format]
        elif format != "object" and JSON_TYPES.get(format) in ("object", slot.json_type):
            slot.type = format
        elif schema.get("format"):
            self._note(slot.name, f"cannot honour the format {shown(schema['format'])} of {{}}")

    def _set_choices(self, slot: Slot, schema: Node) -> None:
        synonyms: dict[tuple[type, Any], list[Any]] = {}
        for option in _options(schema):
            listed = _constants(option)
            names = (
                [option.get("title"), *list_of(option, "examples")] if option is not schema and len(listed) == 1 else []
            )
            for given in listed:
                value = scalar(given, slot.json_type if schema.get("type") else type_name(type(given).__name__))
                is_word = isinstance(value, str) and slot.json_type in ("integer", "number", "boolean")
                if is_word and self.tool and not self.is_stored:
                    self._note(slot.name, f"left out the choice {shown(value)} of {{}}, which is not of its type")
                else:
                    synonyms.setdefault((type(value), value), []).extend(names)
        if not synonyms and any("enum" in option for option in _options(schema)):
            raise ValueError("its list of choices is empty: add some, or remove it")
        slot.choices = tuple(Choice(value, phrases(names)) for (_, value), names in synonyms.items())
        slot.open_choices = slot.type == "string" and any(map(_is_free_text, schema.get("oneOf", [])))


def _options(schema: Node) -> list[Node]:
    return [schema, *schema.get("oneOf", [])]


def _constants(schema: Node) -> list[Any]:
    return [value for value in (schema.get("const"), *list_of(schema, "enum")) if value is not None]


def _is_null(option: Node) -> bool:
    return "type" in option and type_name(option["type"]) in ("null", "none")


def _is_free_form(option: Node) -> bool:
    return "$ref" in option or (
        type_name(option.get("type")) == "object" and not {"properties", "format"} & set(option)
    )


def _is_free_text(option: Node) -> bool:
    return type_name(option.get("type")) == "string" and set(option) <= {"type", *_ANNOTATIONS}


def _are_choices(options: list[Node]) -> bool:
    """Whether the alternatives are constants, perhaps beside any other text. A lone `enum` is a whole schema."""
    listed = [option for option in options if not _is_free_text(option)]
    is_listed = bool(listed) and all("const" in option or "enum" in option for option in listed)
    return is_listed and (len(options) > 1 or "const" in options[0])
