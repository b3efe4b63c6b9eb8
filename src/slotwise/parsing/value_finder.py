"""The typed values of a text, as each field reads them."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

import regex

from ..processing.slots import spoken_name
from .fields import Field, PreparedIntent
from .values import Context, Found, find_values, names_a_length, names_the_past

QUOTED = regex.compile(r"""(?<!\w)(?:'(.{1,300}?)'|"(.{1,300}?)"|“(.{1,300}?)”|‘(.{1,300}?)’)(?!\w)""")
ONLY_JOINED = regex.compile(r"(?i) ?(?:and|or|in|of|out of|over|to|-)? ?")
BETWEEN = regex.compile(r"(?ir)\bbetween \W?$")
_FRACTION = regex.compile(r"(?i)decimal|fraction|between 0(?:\.0)? and 1\b|0 to 1\b")


class ValueFinder:
    """`asked` are the fields that the text was expected to fill."""

    def __init__(self, text: str, intent: PreparedIntent, context: Context, asked: set[Field]) -> None:
        self.text, self.intent, self.context, self.asked = text, intent, context, asked
        self._found: dict[Any, list[Found]] = {}

    def _find(self, field: Field, type: str) -> list[Found]:
        name = spoken_name(field.name)
        context = self.context._replace(
            is_past=type in ("date", "date-time", "period") and names_the_past(f"{name} {field.description}"),
            is_length=type in ("integer", "number") and names_a_length(f"{name} {field.description}"),
            question=f"{self.context.question or ''} {name}" if field in self.asked else None,
            unit=field.unit,
            other_units=field.other_units,
        )
        if (type, context) not in self._found:
            self._found[type, context] = find_values(type, self.text, context)
        return self._found[type, context]

    def _find_periods(self, start: Field, end: Field) -> Iterator[Found]:
        """The phrases, such as "last month", that give both a start and an end."""
        if (start in self.asked) != (end in self.asked):
            return
        days = [found.start for found in self._find(start, "date") if found.role]
        for found in self._find(start, "period"):
            has_days = bisect_left(days, found.start) < bisect_left(days, found.end)
            if not (found.error or has_days or found.value["start"] == found.value["end"]):
                yield found

    def _value(self, field: Field, found: Found) -> Any:
        is_share = field.type == "number" and (field.limits.maximum == 1 or _FRACTION.search(field.description))
        if is_share and not found.error and found.unit == "percent" != field.unit:
            return round(found.value / 100, 12)
        return field.shaped(found.value)
