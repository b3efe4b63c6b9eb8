"""One end of a range takes what it leaves unsaid from the other, as in "3 to 7 May" and "from 9 to 11 pm"."""

from contextlib import suppress
from datetime import date, time

import regex

from . import dates
from .dates import MONTH, Setting
from .numerals import SMALL, Impossible, number

_TO = r"(?: ?[-–] ?| (?:to|until|till|through|thru) )"
_NTH = r"\d\d?(?:st|nd|rd|th)"
_DAY = rf"(?:the )?(?:{_NTH}|\d\d?)"
_DATE = rf"(?:{MONTH}\.? {_DAY}|{_DAY} (?:of )?{MONTH})(?:,? \d{{4}})?"
_HOUR = rf"(?:(?:1[0-2]|[1-9])(?::[0-5]\d)?|{'|'.join(SMALL[1:13])})"
_HALF = r" ?[ap](?:m\b|\.m\b\.?)"


def _other_end(setting: Setting, *, start: str, end: str) -> tuple[str, int]:
    """The words of the range's start with 1, or of its end with -1; if it is no range, 0."""
    if match := regex.search(rf"(?<![\w:])({start}){_TO}(?:the )?$", setting.before):
        return match[1], 1
    match = regex.match(rf"{_TO}({end})(?!\w)", setting.after)
    return (match[1], -1) if match else ("", 0)


def day(text: str, setting: Setting) -> str:
    """A day with no month is in the other end's month, or in the one beside it if the range would run backwards."""
    if not regex.fullmatch(_DAY, text := text.lower()):
        return dates.day(text, setting)
    words, way = _other_end(setting, start=rf"{_DATE}|{_NTH}", end=_DATE)
    if not way:
        return dates.day(text, setting)
    other, own = date.fromisoformat(dates.day(words, Setting(setting.now))), int(number(text.removeprefix("the ")))
    year, month = divmod(12 * other.year + other.month - 1 + way * (way * (own - other.day) < 0), 12)
    with suppress(ValueError):
        return date(year, month + 1, own).isoformat()
    raise Impossible("no such day")


def clock(text: str, setting: Setting) -> str:
    """An hour with no am or pm is in the other end's half of the day, unless the range would then run backwards."""
    own = time.fromisoformat(dates.clock(text, setting))
    if regex.fullmatch(_HOUR, text.lower()):
        words, way = _other_end(setting, start=rf"{_HOUR}(?:{_HALF})?", end=_HOUR + _HALF)
        other = time.fromisoformat(dates.clock(words, setting)) if way else own
        moved = own.replace(hour=own.hour % 12 + 12 * (other.hour >= 12))
        own = moved if (moved > other if way > 0 else moved < other) else own
    return own.isoformat("seconds")
