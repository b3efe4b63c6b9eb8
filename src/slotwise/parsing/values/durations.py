"""Lengths of time: the rule `length`, and the type `duration` as RFC 3339 writes it."""

import re
from datetime import date, timedelta
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from .base import Found, NoValue
from .grammar import Match, rule, scan
from .numerals import CARDINAL
from .units import AFTER, BEFORE, MONTHS, SECONDS, Measure

_Day = TypeVar("_Day", bound=date)
_ISO = r"p(?:(#)y)?(?:(#)m)?(?:(#)w)?(?:(#)d)?(?:t(?:(#)h)?(?:(#)m)?(?:(#)s)?)?".replace("#", r"\d{1,20}(?:\.\d{1,9})?")


class Length(NamedTuple):
    months: int = 0
    seconds: Fraction | int = 0
    has_clock: bool = False  # it was said in hours or less

    def after(self, moment: _Day, times: int = 1) -> _Day:
        if self.months:
            from dateutil.relativedelta import relativedelta

            moment += relativedelta(months=self.months * times)
        return moment + timedelta(seconds=float(self.seconds * times))


@rule("length", "<measures>")
def _length(m: Match, parts: list[Measure]) -> Length | None:
    if not all(unit in SECONDS or unit in MONTHS for _, unit in parts):
        return None
    months = Fraction(sum(amount * MONTHS.get(unit, 0) for amount, unit in parts))
    seconds = sum(amount * SECONDS.get(unit, 0) for amount, unit in parts) + months % 1 * 30 * SECONDS["day"]
    return Length(int(months), seconds, SECONDS.get(parts[-1].unit, SECONDS["day"]) < SECONDS["day"])


@rule("duration", "<length>")
def _duration(m: Match, length: Length) -> list[Found]:
    """RFC 3339 has no fractions, and leaves out no unit between two others."""
    if length.seconds.denominator > 1:
        raise NoValue("a duration is a whole number of seconds")
    if length.months > 10**6 or length.seconds > 10**13:
        raise NoValue("out of range")
    days, seconds = divmod(int(length.seconds), 86_400)
    halves = (
        "{}Y{}M{}D".format(*divmod(length.months, 12), days),
        "{}H{}M{}S".format(seconds // 3600, *divmod(seconds % 3600, 60)),
    )
    long, short = (re.sub(r"^(0\D)+|(?<=\D)(0\D)+$", "", half) for half in halves)
    return m.found(f"P{long}T{short}".removesuffix("T") if long or short else "PT0S", is_marked=True)


@rule("duration", f"={_ISO}")
def _iso(m: Match, word: str) -> list[Found] | None:
    amounts = re.fullmatch(_ISO, word).groups()  # type: ignore[union-attr]
    units = ("year", "month", "week", "day", "hour", "minute", "second")
    parts = [Measure(Fraction(amount), unit) for amount, unit in zip(amounts, units, strict=True) if amount]
    return _duration(m, _length(m, parts)) if parts else None


rule("duration", r"=\d{1,3}:[0-5]\d:[0-5]\d")(
    lambda m, word: [
        found._replace(is_marked=False)
        for found in _duration(m, Length(0, sum(int(n) * 60**i for i, n in enumerate(word.split(":")[::-1]))))
    ]
)


@rule("duration", "<minus> <length>")
def _negative(m: Match, *_: object) -> None:
    raise NoValue("a duration cannot be negative")


_RANGE = rf"\b(?:(?:between \w+|\w+ty) and |(?:\d+|{CARDINAL})(?: ?- ?| or )|(?<!from )(?:\d+|{CARDINAL}) to )"
find_durations = partial(scan, "duration", before=rf"{BEFORE}|{_RANGE}", after=rf"{AFTER}| or (?:two|more|less)\b")
