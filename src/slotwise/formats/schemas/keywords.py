"""The values of JSON Schema's keywords, checked and typed. From YAML, every one arrives as the text that was typed."""

import json
import re
import sys
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

import regex

from ...schema import Slot
from ...schema.limits import KEYWORDS, Limits, is_finite
from ...schema.patterns import checked_pattern
from ..checks import as_text, expect, shown
from ..documents import literal

_LARGEST, _SMALLEST = Decimal(sys.float_info.max), Decimal(sys.float_info.min)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TYPE_ALIASES = {
    **dict.fromkeys(("str", "text", "any", "enum", "type_unspecified"), "string"),
    **dict.fromkeys(("float", "double"), "number"),
    **dict.fromkeys(("int", "int32", "int64"), "integer"),
    **dict.fromkeys(("list", "tuple"), "array"),
    "dict": "object",
    "bool": "boolean",
    "datetime": "date-time",
    "uri": "url",
}


def type_name(given: Any) -> str:
    """The usual name of a type or format, given in any letter case or as Python calls it."""
    return _TYPE_ALIASES.get(name := str(given).lower(), name)


def is_true(value: Any, what: str) -> bool:
    if value is not None and str(value).lower() not in _BOOLEANS:
        raise ValueError(f"{what} must be true or false, not {shown(value)}")
    return _BOOLEANS.get(str(value).lower(), False)


def list_of(schema: Mapping[str, Any], key: str) -> list[Any]:
    values = schema.get(key) or []
    return list(values) if isinstance(values, tuple) else expect(values, list, f'"{key}"')


def properties_of(schema: Mapping[str, Any]) -> dict[str, Any]:
    return expect(schema.get("properties") or {}, dict, '"properties"')


def from_entity_of(schema: Mapping[str, Any]) -> dict[str, str]:
    given = expect(schema.get("x-from-entity") or {}, dict, '"from_entity"')
    if given and ("entity" not in given or set(given) - {"entity", "role", "group"}):
        raise ValueError('"from_entity" takes an "entity", and perhaps a "role" and a "group"')
    return {str(key): as_text(name, f'"{key}"') for key, name in given.items()}


def required_of(schema: Mapping[str, Any]) -> set[str]:
    """The names under `required`, and those of the properties that say `required: true`, as in draft 3."""
    listed = schema.get("required")
    names = listed if isinstance(listed, list | tuple) else [listed] if isinstance(listed, str) else []
    marks = {name: own.get("required") for name, own in properties_of(schema).items() if isinstance(own, dict)}
    marked = {name for name, mark in marks.items() if str(mark).lower() == "true"}
    return marked | {str(name) for name in names if names is listed or name not in _BOOLEANS}


def phrases(values: Iterable[Any]) -> tuple[str, ...]:
    """The distinct texts and numbers among example values, each of which may be a list."""
    flat = (part for value in values for part in (value if isinstance(value, list) else [value]))
    texts = (as_text(str(value), "an example").strip() for value in flat if isinstance(value, str | int | float))
    return tuple(dict.fromkeys(filter(None, texts)))


def utterances(values: Iterable[Any]) -> tuple[str, ...]:
    """An intent's distinct examples, each on one line."""
    return phrases(" ".join(as_text(text, "an example").split()) for text in values)


def scalar(given: Any, json_type: str) -> Any:
    """A choice or default as a number or boolean, if it is written as one and its type is such; otherwise as text."""
    if isinstance(given, list | dict):
        raise ValueError(f"{shown(given)} is not of the type {json_type}")
    value: Any = as_text(str(given), "a value")
    if json_type in ("integer", "number") and _NUMBER.fullmatch(value):
        value = json.loads(value)
    elif json_type == "boolean":
        value = _BOOLEANS.get(value.lower(), value)
    if not is_finite([given, value]):
        raise ValueError("a value is out of range: give a finite number under 1e308")
    return value


def default_of(slot: Slot, given: Any) -> Any:
    """A slot's default. One that is an object may be given as JSON text, in which its numbers stay numbers."""
    if slot.json_type == "object" and isinstance(whole := literal(given), list if slot.many else dict):
        if not is_finite(whole):
            raise ValueError("out of range")
        return json.loads(json.dumps(whole, default=str))
    if slot.type == "object":
        raise ValueError("not an object")
    values = [scalar(one, slot.json_type) for one in (given if slot.many and isinstance(given, list) else [given])]
    return values if slot.many else values[0]


def limits_of(schema: Mapping[str, Any]) -> Limits:
    given = dict(schema)
    for bound in ("minimum", "maximum"):  # draft 4 and OpenAPI 3.0 make a bound exclusive with a flag
        if (flag := str(given.get(key := f"exclusive{bound.title()}")).lower()) in ("true", "false"):
            given[key] = given.pop(bound, None) if flag == "true" else None
    return Limits(*(limit_of(key, given.get(key)) for key in KEYWORDS))


def limit_of(key: str, given: Any) -> Any:
    if given is None or key == "uniqueItems":
        return is_true(given, f'"{key}"') or None
    try:
        if key == "pattern":
            return checked_pattern(as_text(given, '"pattern"'))
        limit = Decimal(str(given)) if is_finite(given) else _LARGEST * 2
        if limit and not _SMALLEST <= limit.copy_abs() <= _LARGEST:
            raise ValueError(f'"{key}" is out of range: give a number whose size is from 1e-307 to 1e308')
        if key != "multipleOf" or limit > 0:
            return int(limit) if limit == int(limit) else float(limit)
    except (ArithmeticError, regex.error):
        pass
    raise ValueError(f'"{key}" cannot be {shown(given)}: correct it')
