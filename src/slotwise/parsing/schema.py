"""JSON Schema into intents and fields. What cannot be honoured is named."""

import json
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

import regex

from ..errors import SlotwiseError
from ..formats.checks import MAX_SLOTS, as_text, expect, shown
from ..formats.documents import first_line
from ..formats.schemas import read_tools
from ..formats.source import InputFile, report
from ..formats.tools import Tool, as_tools, is_true
from ..processing.slots import spoken_name
from .fields import Field, Intent
from .limits import LIMITS, broken_limit, is_finite, limits_of
from .patterns import pattern_budget
from .siblings import relate
from .values import ALIASES, TYPES, Context, is_canonical, read_value, stated_unit, unit_of

MAX_REPEATED = 200_000  # characters

MAX_REPEATED = 200_000  # characters

_ARRAYS, _OBJECTS = ("array", "list", "tuple"), ("object", "dict")
_NOTES = {"title", "description", "examples", "$schema", "$id", "$comment", "deprecated", "optional"}
_HONOURED = {"type", "format", "enum", "const", "default", "items", "properties", "required", "uniqueItems", "nullable"}
_HONOURED |= {"unit"}
_OPTIONS = "$options"  # where a union of constants is kept


def read_intents(schema: Any) -> list[Intent]:
    return intents_of(tools_of(schema), schema)


def read_record_schema(text: str) -> list[Intent]:
    """The intents of a record's own schema, given as JSON. It is data, so a short one may not stand for a huge one."""
    tools = tools_of(json.loads(text))
    room, waiting = len(text) + MAX_REPEATED, [tool.parameters for tool in tools]
    while waiting:
        node: Any = waiting.pop()
        waiting += [*node, *node.values()] if isinstance(node, dict) else node if isinstance(node, list) else []
        if (room := room - (len(node) if isinstance(node, str) else 1)) < 0:
            raise SlotwiseError(
                f"a record's schema repeats over {MAX_REPEATED:,} characters, through $ref or slots that intents "
                "share: give it as the parser's own (--schema FILE)"
            )
    return intents_of(tools)


def _source(schema: Any) -> InputFile:
    return InputFile(Path(schema if isinstance(schema, str | Path) else "the schema"))


def tools_of(schema: Any) -> list[Tool]:
    """The tools of a file or an object."""
    source = _source(schema)
    tools = read_tools(source) if isinstance(schema, str | Path) else as_tools(source, schema)
    report(source, source.notes)
    return tools


def intents_of(tools: list[Tool], schema: Any = None, *, quietly: bool = False) -> list[Intent]:
    """In alphabetical order throughout, so that the schema's order cannot matter. Messages name a `schema` file."""
    source = _source(schema)
    intents: dict[str | None, Intent] = {}
    for tool in tools:
        with source.at(first_line(tool.name), f"intent {shown(tool.name)}" if tool.name else ""), pattern_budget():
            if tool.name in intents:
                raise ValueError("two tools have this name: keep one")
            intents[tool.name] = _intent(source, tool)
    if not quietly:
        report(source, source.notes)
    return sorted(intents.values(), key=lambda intent: intent.name or "")


def _intent(source: InputFile, tool: Tool) -> Intent:
    root = Field("", "", type="object")
    _note_unhonoured(source, tool.name or "the schema", tool.parameters)
    _add_fields(source, root, tool.parameters)
    if tool.name is None and not root.fields:
        raise ValueError("the schema has no slots: name at least one")
    if len(list(root.leaves())) > MAX_SLOTS:
        raise ValueError(f"over {MAX_SLOTS:,} slots: split the schema")
    return Intent(tool.name and str(tool.name), tool.description, sorted(set(tool.examples)), root)


def _add_fields(source: InputFile, parent: Field, schema: Mapping[str, Any]) -> None:
    properties = expect(schema.get("properties") or {}, dict, '"properties"')
    required = expect(schema.get("required") or [], list, '"required"')
    if unknown := [name for name in required if not isinstance(name, str) or name not in properties]:
        raise ValueError(f"the required {shown(unknown[0])} is not one of its slots: add it, or correct the name")
    spellings: dict[str, str] = {}
    for name in sorted(properties, key=str):
        with source.at(first_line(name), f"slot {shown(name)}"):
            if not (spoken := spoken_name(as_text(name, "its name"))):
                raise ValueError("its name is empty: name it or remove it")
            if spellings.setdefault(spoken, name) != name:
                raise ValueError(f"{shown(spellings[spoken])} is the same name; keep one")
            slot = f"{parent.slot}.{name}" if parent.slot and not parent.many else str(name)
            child = Field(str(name), slot, required=name in required, kind=parent if parent.many else parent.kind)
            _describe(source, child, properties[name])
            parent.fields.append(child)
    relate(parent.fields)


def _describe(source: InputFile, own: Field, given: Any) -> None:
    outer, is_nullable = _one_alternative(source, own.slot, given)
    schema = outer
    if outer.get("type") in _ARRAYS or "items" in outer:
        own.many, own.unique = True, is_true(outer.get("uniqueItems"), '"uniqueItems"')
        _note_unhonoured(source, own.slot, outer)
        items: Any = outer.get("items") or next(iter(_list(outer, "prefixItems")), {})
        schema, _ = _one_alternative(source, own.slot, items)
        schema = {key: outer[key] for key in ("enum", "format") if key in outer} | schema
    _note_unhonoured(source, own.slot, schema)
    own.description = as_text(outer.get("description") or schema.get("description") or "", "the description")
    own.examples = _texts([*_list(outer, "examples"), *_list(schema, "examples")])
    own.limits = limits_of(outer | schema)
    _set_type(source, own, schema)
    _set_unit(own, outer.get("unit") or schema.get("unit"))
    if own.type != "object":
        own.choices = _choices(own, schema)
    elif not schema.get("properties") or (own.many and own.kind):
        source.notes[f"{shown(own.slot)} is never filled: words give no free-form object, nor a list in a list"] += 1
    else:
        own.examples += _texts([schema.get("title"), outer.get("title")])
        _add_fields(source, own, schema)
    if outer.get("default") is not None:
        _set_default(source, own, outer["default"])
    elif is_nullable and own.required:  # how strict tool definitions mark a parameter as optional
        own.required, own.default = False, [None]


def _one_alternative(source: InputFile, slot: str, given: Any) -> tuple[dict[str, Any], bool]:
    """The schema without its unions, and whether it allows null. Alternatives that are all constants are choices."""
    schema = {} if given is True else dict(expect(given, dict, "its schema"))
    schema.pop(_OPTIONS, None)  # only this function sets it
    key = "oneOf" if "oneOf" in schema else "anyOf"
    options = [expect(option, dict, f'each of "{key}"') for option in _list(schema, key)]
    schema.pop(key, None)
    if isinstance(schema.get("type"), list):
        options = options or [{"type": name} for name in schema["type"]]
        del schema["type"]
    real = [option for option in options if option.get("type") != "null"]
    is_nullable = len(real) < len(options) or is_true(schema.get("nullable"), '"nullable"')
    if real and all("const" in option or "enum" in option for option in real):
        return schema | {"const": None, "enum": [], _OPTIONS: real}, is_nullable
    source.notes[f"{shown(slot)} has several types: only the first is filled"] += len(real) > 1
    return (_one_alternative(source, slot, real[0])[0] if real else {}) | schema, is_nullable


def _note_unhonoured(source: InputFile, slot: str, schema: Mapping[str, Any]) -> None:
    for key in sorted(set(schema) - _NOTES - _HONOURED - set(LIMITS) - {_OPTIONS}):
        if key != "additionalProperties" or isinstance(schema[key], dict):
            source.notes[f"cannot honour {shown(key)} of {shown(slot)}"] += 1


def _set_type(source: InputFile, own: Field, schema: Mapping[str, Any]) -> None:
    constants = [option.get("const") for option in (schema, *schema.get(_OPTIONS, []))] + _list(schema, "enum")
    implied = {type(value).__name__ for value in constants if value is not None}
    implied = {"float"} if implied == {"int", "float"} else implied & {"int", "float", "bool", "str"}
    given = schema.get("type") or (
        "object" if "properties" in schema else implied.pop() if len(implied) == 1 else "str"
    )
    declared, format = (ALIASES.get(str(name).lower(), str(name).lower()) for name in (given, schema.get("format")))
    if declared in _OBJECTS + _ARRAYS:
        declared = "object"
    elif declared not in TYPES:
        raise ValueError(f"unknown type {shown(given)}: choose from {', '.join(TYPES)}")
    own.type, own.json_type = declared, TYPES[declared].json_type if declared in TYPES else declared
    if format in TYPES and "type" not in schema:
        own.type, own.json_type = format, TYPES[format].json_type
    elif format in TYPES and TYPES[format].json_type in ("object", own.json_type):
        own.type = format
    elif "format" in schema:
        source.notes[f"cannot honour the format {shown(schema['format'])} of {shown(own.slot)}"] += 1
    elif declared == "string" and regex.search(r"(?i)yyyy-mm-dd(?![ T]?hh)", own.description):
        own.type = "date"


def _set_unit(own: Field, given: Any) -> None:
    is_number = own.type in ("integer", "number")
    if given is None:
        has_amount = is_number or (own.type == "quantity" and own.json_type in ("integer", "number"))
        own.unit = stated_unit(spoken_name(own.name), own.description) if has_amount else None
    elif not is_number and own.type != "quantity":
        raise ValueError('only a number or a quantity has a "unit": give it such a type')
    elif (unit := unit_of(as_text(given, '"unit"'))) is None:
        raise ValueError(f"unknown unit {shown(given)}: use one such as minutes, kg or km/h, or leave it out")
    else:
        own.unit = unit


def _choices(own: Field, schema: Mapping[str, Any]) -> list[tuple[Any, list[str]]]:
    choices: dict[str, tuple[Any, set[str]]] = {}
    for option in (schema, *schema.get(_OPTIONS, [])):
        synonyms = [] if option is schema else _texts([option.get("title"), *_list(option, "examples")])
        listed = [value for value in (option.get("const"), *_list(option, "enum")) if value is not None]
        if not is_finite(listed):
            raise ValueError("a choice is out of range: give a finite number under 1e308")
        for given in listed:
            value = _typed(own, given) if isinstance(given, str) or "type" in schema else given
            phrases = choices.setdefault(json.dumps(value), (value, set()))[1]
            phrases.update(synonyms if len(listed) == 1 else [])
    if not choices and "enum" in schema:
        raise ValueError("its list of choices is empty: add some, or remove it")
    return [(value, [str(value), *sorted(phrases)]) for _, (value, phrases) in sorted(choices.items())]


def _typed(own: Field, given: Any) -> Any:
    """A choice or a default as a value of the field's type. YAML gives text."""
    if own.json_type == "string" and isinstance(given, str | int | float):
        return as_text(str(given), "a value")
    found = read_value(own.type, str(given), Context(datetime.now(), unit=own.unit))
    if found.error or isinstance(given, list | dict):
        raise ValueError(f"{shown(given)} is not of the type {own.type}")
    return own.shaped(found.value)


def _set_default(source: InputFile, own: Field, given: Any) -> None:
    try:
        if not is_finite(given):
            raise ValueError("out of range")
        if own.json_type == "object" and isinstance(given, list if own.many else dict):
            own.default = [json.loads(json.dumps(given))]
            return
        if own.type == "object":
            raise ValueError("not an object")
        values = [_typed(own, one) for one in (given if own.many and isinstance(given, list) else [given])]
        complaints = [*map(own.complaint, values), broken_limit(own.limits, values) if own.many else None]
        if own.json_type == "string" and own.type != "string":  # such as "today", which is no ISO date
            is_written = all(is_canonical(own.type, value) for value in values)
            complaints += [None if is_written else f"not written as a value of the type {own.type}"]
        if complaint := next(filter(None, complaints), None):
            raise ValueError(complaint)
        own.default = [values if own.many else values[0]]
    except ValueError as error:
        source.notes[f"ignored the default {shown(given)} of {shown(own.slot)}: {error}"] += 1


def _list(schema: Mapping[str, Any], key: str) -> list[Any]:
    values = schema.get(key) or []
    return list(values) if isinstance(values, tuple) else expect(values, list, f'"{key}"')


def _texts(values: list[Any]) -> list[str]:
    flat = [part for value in values for part in (value if isinstance(value, list) else [value])]
    return list(dict.fromkeys(as_text(str(v), "an example") for v in flat if isinstance(v, str | int | float)))
