"""What a reader is given, and what it gives."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, Literal, NamedTuple


class Context(NamedTuple):
    """What a value depends on, beside the text."""

    now: datetime
    locale: str | None = None
    is_past: bool = False  # a date is known to lie behind, as a date of birth does
    is_length: bool = False  # a number is known to be one, so that "5m" is not five million
    question: str | None = None  # what the text answers, if it is an answer
    unit: str | None = None  # to give a number in
    other_units: frozenset[str] = frozenset()  # that are not converted, as hours are not when they are asked for too


class Found(NamedTuple):
    """`text[start:end]` has this `value`, or else the `error` says why it has none."""

    start: int
    end: int
    value: Any = None
    error: str | None = None
    is_marked: bool = False  # its form shows its type, as that of "7 pm" does and that of "7" does not
    unit: str | None = None  # the unit or currency that a number was said with
    role: Literal["start", "end"] | None = None  # in a range


class ValueType(NamedTuple):
    noun: str
    find: Callable[[str, Context], Iterable[Found]]


class NoValue(ValueError):
    """Words that a rule spells and cannot give a value. No part of them is read in their place."""


class Impossible(NoValue):
    """Words that plainly are of a type and name nothing, such as "30 February"."""
