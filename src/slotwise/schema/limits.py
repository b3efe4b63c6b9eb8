"""JSON Schema's limits on a value."""

import operator
import sys
from collections.abc import Callable
from dataclasses import astuple, dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from .patterns import matches

# In the order of `Limits`: each keyword's kind of value, its test, and what is said of a value that fails it.
KEYWORDS: dict[str, tuple[Any, Callable[[Any, Any], Any], str]] = {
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
    "uniqueItems": (list, lambda values, _: True, ""),  # the parser drops repeats
}


@dataclass(frozen=True)
class Limits:
    minimum: float | None = None
    maximum: float | None = None
    exclusive_minimum: float | None = None
    exclusive_maximum: float | None = None
    multiple_of: float | None = None
    min_length: int | None = None
    max_length: int | None = None
    pattern: str | None = None
    min_items: int | None = None
    max_items: int | None = None
    unique_items: bool | None = None

    @cached_property
    def keywords(self) -> dict[str, Any]:
        """Those that are set, by their names in JSON Schema."""
        return {key: limit for key, limit in zip(KEYWORDS, astuple(self), strict=True) if limit is not None}

    def violation(self, value: Any) -> str | None:
        """Why the value is not allowed, if it is not. Money and quantities are limited by their amount."""
        if not is_finite(value):
            return "out of range"
        value = value.get("amount") if isinstance(value, dict) else value
        for key, limit in self.keywords.items():
            kind, holds, message = KEYWORDS[key]
            try:
                if isinstance(value, kind) and not holds(value, limit):
                    return message.format(_brief(limit))
            except TimeoutError:
                return f"too slow to check against the pattern {_brief(limit)}"
        return None


def is_finite(value: Any) -> bool:
    """Whether every number in a value is one that a float, and so any reader of JSON, can hold."""
    if isinstance(value, dict | list | tuple):
        return all(map(is_finite, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, int | float) or abs(value) <= sys.float_info.max


def _brief(limit: Any) -> str:
    """The limit in at most 200 characters, since each span that breaks it repeats it."""
    return text if len(text := str(limit)) <= 200 else f"{text[:197]}..."
