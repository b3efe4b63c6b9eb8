"""JSON Schema's limits on a value."""

import operator
import sys
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

import regex

from ..formats.checks import expect, shown
from .patterns import checked_pattern, matches

_LARGEST, _SMALLEST = Decimal(sys.float_info.max), Decimal(sys.float_info.min)

# Each keyword's kind of value, its test, and what is said of a value that fails it.
LIMITS: dict[str, tuple[Any, Callable[[Any, Any], Any], str]] = {
    "minimum": (int | float, operator.ge, "under {}"),
    "maximum": (int | float, operator.le, "over {}"),
    "exclusiveMinimum": (int | float, operator.gt, "not over {}"),
    "exclusiveMaximum": (int | float, operator.lt, "not under {}"),
    "multipleOf": (int | float, lambda n, of: not Fraction(str(n)) % Fraction(str(of)), "not a multiple of {}"),
    "minLength": (str, lambda text, n: len(text) >= n, "shorter than {} characters"),
    "maxLength": (str, lambda text, n: len(text) <= n, "longer than {} characters"),
    "pattern": (str, matches, "not of the pattern {}"),
    "minItems": (list, lambda values, n: len(values) >= n, "fewer than {} values"),
    "maxItems": (list, lambda values, n: len(values) <= n, "more than {} values"),
}


def limits_of(schema: Mapping[str, Any]) -> dict[str, Any]:
    return {key: _limit(key, schema[key]) for key in LIMITS if schema.get(key) is not None}


def _limit(key: str, given: Any) -> Any:
    try:
        if key == "pattern":
            return checked_pattern(expect(given, str, '"pattern"'))
        limit = Decimal(str(given)) if is_finite(given) else _LARGEST * 2
        if limit and not _SMALLEST <= limit.copy_abs() <= _LARGEST:
            raise ValueError(f'"{key}" is out of range: give a number whose size is from 1e-307 to 1e308')
        if key != "multipleOf" or limit > 0:
            return int(limit) if limit == int(limit) else float(limit)
    except (ArithmeticError, regex.error):
        pass
    raise ValueError(f'"{key}" cannot be {shown(given)}: correct it')


def is_finite(value: Any) -> bool:
    """Whether every number in a value is one that a float, and so any finder of JSON, can hold."""
    if isinstance(value, dict | list | tuple):
        return all(map(is_finite, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, int | float) or abs(value) <= sys.float_info.max


def broken_limit(limits: Mapping[str, Any], value: Any) -> str | None:
    """Why the value is not allowed, if it is not. Money and quantities are limited by their amount."""
    if not is_finite(value):
        return "out of range"
    value = value.get("amount") if isinstance(value, dict) else value
    for key, limit in limits.items():
        kind, holds, complaint = LIMITS[key]
        try:
            if isinstance(value, kind) and not holds(value, limit):
                return complaint.format(_brief(limit))
        except TimeoutError:
            return f"too slow to check against the pattern {_brief(limit)}"
    return None


def _brief(limit: Any) -> str:
    """Each span that breaks a limit repeats it."""
    return text if len(text := str(limit)) <= 200 else f"{text[:197]}..."
