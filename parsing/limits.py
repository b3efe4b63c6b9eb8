"""JSON Schema's limits on a value."""

import operator
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

import regex

from ..dataset_scripts.files.checks import expect, shown

# Each keyword's kind of value, its test, and what is said of a value that fails it.
LIMITS: dict[str, tuple[Any, Callable[[Any, Any], Any], str]] = {
    "minimum": (int | float, operator.ge, "under {}"),
    "maximum": (int | float, operator.le, "over {}"),
    "exclusiveMinimum": (int | float, operator.gt, "not over {}"),
    "exclusiveMaximum": (int | float, operator.lt, "not under {}"),
    "multipleOf": (int | float, lambda n, of: not Fraction(str(n)) % Fraction(str(of)), "not a multiple of {}"),
    "minLength": (str, lambda text, n: len(text) >= n, "shorter than {} characters"),
    "maxLength": (str, lambda text, n: len(text) <= n, "longer than {} characters"),
    "pattern": (str, lambda text, pattern: regex.search(pattern, text), "not of the pattern {}"),
    "minItems": (list, lambda values, n: len(values) >= n, "fewer than {} values"),
    "maxItems": (list, lambda values, n: len(values) <= n, "more than {} values"),
}


def limits_of(schema: Mapping[str, Any]) -> dict[str, Any]:
    return {key: _limit(key, schema[key]) for key in LIMITS if schema.get(key) is not None}


def _limit(key: str, given: Any) -> Any:
    try:
        if key == "pattern":
            return regex.compile(expect(given, str, '"pattern"')).pattern
        limit = Decimal(str(given))
        if limit.is_finite() and (key != "multipleOf" or limit > 0):
            return int(limit) if limit == int(limit) else float(limit)
    except (ArithmeticError, regex.error):
        pass
    raise ValueError(f'"{key}" cannot be {shown(given)}: correct it')


def broken_limit(limits: Mapping[str, Any], value: Any) -> str | None:
    """Why the value is not allowed, if it is not. Money and quantities are limited by their amount."""
    value = value.get("amount") if isinstance(value, dict) else value
    for key, limit in limits.items():
        kind, holds, complaint = LIMITS[key]
        if isinstance(value, kind) and not holds(value, limit):
            return complaint.format(limit)
    return None
