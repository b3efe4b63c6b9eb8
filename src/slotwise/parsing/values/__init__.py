"""Typed values from English words. A reader accounts for every word of a value, and for the words beside it that change
it, or it gives no value and says why. Nothing here knows of schemas or of the model.

A new type is a file with a `find` function, usually a `grammar.scan` of its own rules, and a line in `TYPES`
and in `schema.JSON_TYPES`.
"""

import re
from datetime import datetime

from .base import Context, Found, ValueType
from .booleans import find_booleans
from .contacts import find_emails, find_phones, find_urls
from .durations import find_durations
from .locales import conventions
from .money import find_sums
from .numbers import find_integers, find_numbers, names_a_length, stated_unit, unit_of
from .numerals import SMALL
from .periods import find_dates, find_periods
from .tense import names_the_past
from .times import find_moments, find_times
from .units import find_quantities

__all__ = [
    "SMALL",
    "TYPES",
    "Context",
    "Found",
    "conventions",
    "find_values",
    "is_canonical",
    "names_a_length",
    "names_the_past",
    "read_value",
    "stated_unit",
    "unit_of",
]

TYPES = {
    "string": ValueType("text", lambda text, context: ()),
    "integer": ValueType("a whole number", find_integers),
    "number": ValueType("a number", find_numbers),
    "boolean": ValueType("a yes or no", find_booleans),
    "date": ValueType("a date", find_dates),
    "time": ValueType("a time", find_times),
    "date-time": ValueType("a day with a time", find_moments),
    "period": ValueType("a period", find_periods),
    "duration": ValueType("a duration", find_durations),
    "money": ValueType("a sum of money", find_sums),
    "quantity": ValueType("a quantity", find_quantities),
    "phone": ValueType("a phone number", find_phones),
    "email": ValueType("an email address", find_emails),
    "url": ValueType("a URL", find_urls),
}


def find_values(name: str, text: str, context: Context) -> list[Found]:
    """The stretches of the text that have the form of the type `name`, from left to right."""
    return list(TYPES[name].find(text, context))


def read_value(name: str, text: str, context: Context) -> Found:
    """The whole text as one value of the type `name`."""
    match find_values(name, text, context):
        case [found] if not any(map(str.isalnum, text[: found.start] + text[found.end :])):
            return found
    return Found(0, len(text), error=f"not {TYPES[name].noun}")


def is_canonical(name: str, text: str) -> bool:
    """Whether the text is a value of the type, in any of RFC 3339's spellings: `PT90M`, but not "today"."""
    value = read_value(name, text, Context(datetime.now())).value
    return value == text or (
        value is not None
        and bool(re.fullmatch(r"P[\dYMWDTHS]+|(\d{4}-\d\d-\d\dT)?\d\d:\d\d:[\d.]+(Z|[-+]\d\d:\d\d)?", text))
    )
