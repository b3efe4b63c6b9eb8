"""Proposing a type, or a list of choices, for a group of values."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

import regex

from ...parsing.english import content_words
from ...parsing.values import Context, find_values

# Of types that fit as well, the first is proposed.
_PROPOSED = ("email", "url", "phone", "money", "date", "time", "duration", "quantity", "integer", "number")
_CONTEXT = Context(datetime(2028, 1, 1))  # any moment will do, and a leap year has every date
_CODE = regex.compile(r"^0\d|\d{5}")
_VALUES_READ, _TYPED_SHARE = 60, 0.8
_MOST_CHOICES, _MENTIONS_PER_CHOICE, _UNSEEN_SHARE = 8, 8, 0.03


def types_of(value: str) -> list[str]:
    """The types that convert most of a value. A bare 7 is no time, and a code is no number."""
    return [
        name
        for name in _PROPOSED
        for found in find_values(name, value, _CONTEXT)[:1]
        if not found.error and 2 * (found.end - found.start) > len(value)
        if found.is_marked or (name in ("integer", "number") and not _CODE.search(value))
    ]


def proposed_type(values: Sequence[str]) -> str | None:
    common = Counter(values).most_common(_VALUES_READ)
    fits = Counter[str]()
    for value, count in common:
        fits.update(dict.fromkeys(types_of(value), count))
    best = max(_PROPOSED, key=fits.__getitem__)
    return best if fits[best] >= _TYPED_SHARE * sum(count for _, count in common) else None


def proposed_choices(values: Sequence[str]) -> list[str]:
    """The values, if they are few and the next is unlikely to be new: Good-Turing goes by those seen once."""
    spellings: dict[tuple[str, ...], Counter[str]] = {}
    for value in values:
        spellings.setdefault(tuple(content_words(value)), Counter())[value] += 1
    kinds = sorted(spellings.values(), key=Counter.total, reverse=True)
    is_closed = sum(kind.total() == 1 for kind in kinds) <= _UNSEEN_SHARE * len(values)
    is_small = 2 <= len(kinds) <= min(_MOST_CHOICES, len(values) // _MENTIONS_PER_CHOICE)
    return [kind.most_common(1)[0][0] for kind in kinds] if is_closed and is_small else []
