"""The types of value: how each is read from words, and found in a text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

import regex

from . import dates, numerals, ranges
from .dates import Setting
from .english import tokens
from .numerals import NUMBER_WORDS, ORDINAL, SMALL, Impossible

_YES = r"y|yes|yeah|yep|yup|sure|ok|okay|true|on|correct|right|please do|of course|definitely|absolutely|enabled?"
_NO = r"n|no|nope|nah|false|off|not really|never|none|disabled?"
_EMAIL = r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+"
_SPOKEN_EMAIL = r"[\w.+-]{1,64}(?: dot \w+){0,3} at [\w-]+(?: dot \w+)+"
_URL = r"(?:[a-z]{3,5}://[\w-]+(?:\.[\w-]+)*|(?:[\w-]{1,63}\.){1,6}[a-z]{2,}(?![\w@]))(?::\d+)?(?:[/?#]\S*(?<![.,!?)'\"]))?"
_DIGIT = "|".join([*SMALL[:10], "oh"])
_PHONE = rf"\+?\(?\d(?:[ .()-]{{0,2}}\d){{6,14}}(?!\d)|(?:(?:{_DIGIT})[ -]){{6,14}}(?:{_DIGIT})\b"
_LONGEST, _AROUND = 14, 80  # tokens in a value; characters of its setting


def _boolean(text: str) -> bool:
    if not (match := regex.fullmatch(rf"({_YES})|{_NO}", text.lower())):
        raise ValueError("neither yes nor no")
    return bool(match[1])


def _email(text: str) -> str:
    if not regex.fullmatch(_EMAIL, text := regex.sub("(?i) at ", "@", regex.sub("(?i) dot ", ".", text))):
        raise ValueError("not an email address")
    return text


def _url(text: str) -> str:
    if not regex.fullmatch(_URL, text, regex.IGNORECASE):
        raise ValueError("not a URL")
    return text if "://" in text else f"https://{text}"


def _phone(text: str) -> str:
    """E.164 if it has a country code, and otherwise its digits."""
    import phonenumbers

    if not regex.fullmatch(_PHONE, text := text.lower()) or regex.fullmatch(r"\d{4}-\d\d-\d\d", text):
        raise ValueError("not a phone number")
    if not text.startswith("+"):
        spelled = regex.sub(_DIGIT, lambda word: str(SMALL.index(word[0].replace("oh", "zero"))), text)
        return phonenumbers.normalize_digits_only(spelled)
    try:
        if phonenumbers.is_possible_number(parsed := phonenumbers.parse(text)):
            return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    except phonenumbers.NumberParseException:
        pass
    raise Impossible("no country has such a phone number")


def _alone(read: Callable[[str], Any]) -> Callable[[str, Setting], Any]:
    return lambda text, setting: read(text)


@dataclass(frozen=True)
class ValueType:
    """`read` raises a `ValueError` that says why. A text is searched for runs of `words`, or else for `pattern`."""

    json_type: str
    read: Callable[[str, Setting], Any]
    words: str = ""
    pattern: str = ""
    noun: str = ""
    sign: str = ""  # what marks a value as this type and no other; without it, the model must point to the value


_DATE_SIGN = rf"\b(?:{dates.MONTH}|\w+day|tomorrow|tonight|week|month|days)\b|\d[-/.]\d+[-/.]\d"
_TIME_SIGN = r"\d:\d|(?<!\p{L})[ap]\.?m\b|clock|noon|night|morning|evening|midday|past|quarter|half|^in |^at \w"
TYPES = {
    "string": ValueType("string", _alone(str)),
    "integer": ValueType("integer", _alone(numerals.integer), f"{NUMBER_WORDS}|{ORDINAL}", noun="a whole number"),
    "number": ValueType("number", _alone(numerals.number), f"{NUMBER_WORDS}|{ORDINAL}"),
    "boolean": ValueType("boolean", _alone(_boolean), noun="yes or no", pattern=rf"(?:{_YES}|{_NO})\b"),
    "date": ValueType("string", ranges.day, dates.DATE_WORDS, sign=_DATE_SIGN),
    "time": ValueType("string", ranges.clock, dates.TIME_WORDS, sign=_TIME_SIGN),
    "date-time": ValueType(
        "string",
        dates.moment,
        f"{dates.DATE_WORDS}|{dates.TIME_WORDS}|t|around|by",
        noun="a day with a time",
        sign=_TIME_SIGN,
    ),
    "duration": ValueType("string", _alone(dates.duration), dates.DURATION_WORDS, sign=r"\w"),
    "money": ValueType(
        "object",
        lambda text, setting: numerals.money(text, setting.after),
        f"{NUMBER_WORDS}|{numerals.CURRENCY_WORDS}|of",
        noun="a sum of money",
        sign=rf"\p{{Sc}}|{numerals.CURRENCY}$|[\d ]{numerals.CURRENCY} ",
    ),
    "quantity": ValueType(
        "object", _alone(numerals.quantity), f"{NUMBER_WORDS}|{numerals.UNIT_WORDS}|of", sign=rf"[\d -]{numerals.UNIT}$"
    ),
    "phone": ValueType("string", _alone(_phone), noun="a phone number", pattern=_PHONE, sign=r"\+|\w[ ().-]+\w|\d{10}"),
    "email": ValueType(
        "string", _alone(_email), noun="an email address", pattern=f"{_EMAIL}|{_SPOKEN_EMAIL}", sign="."
    ),
    "url": ValueType("string", _alone(_url), noun="a URL", pattern=rf"(?<![@.-]){_URL}", sign="."),
}
ALIASES = {
    **dict.fromkeys(("str", "text", "any"), "string"),
    **dict.fromkeys(("float", "double"), "number"),
    **dict.fromkeys(("int", "int32", "int64"), "integer"),
    "bool": "boolean",
    "datetime": "date-time",
    "uri": "url",
}


class Found(NamedTuple):
    start: int
    end: int
    value: Any
    error: str | None = None
    has_sign: bool = False


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern, regex.IGNORECASE)


def _read(kind: ValueType, text: str, start: int, end: int, now: datetime) -> Any:
    setting = Setting(now, text[max(0, start - _AROUND) : start].lower(), text[end : end + _AROUND].lower())
    try:
        return kind.read(text[start:end], setting)
    except ArithmeticError:
        raise Impossible("out of range") from None


def read_value(name: str, text: str, start: int, end: int, now: datetime) -> Found:
    """`text[start:end]` as the type `name`, or with the reason that it is not one."""
    try:
        return Found(start, end, _read(TYPES[name], text, start, end, now))
    except Impossible as error:
        return Found(start, end, None, str(error))
    except ValueError:
        return Found(start, end, None, f"not {TYPES[name].noun or f'a {name}'}")


def find_values(name: str, text: str, now: datetime) -> Iterator[Found]:
    """The longest stretches of the text that have the type's form, from left to right."""
    kind, reached = TYPES[name], 0
    for start, end in _stretches(kind, text):
        if start < reached:
            continue
        try:
            value, error = _read(kind, text, start, end, now), None
        except Impossible as impossible:
            value, error = None, str(impossible)
        except ValueError:
            continue
        reached = end
        at = "at " if "time" in name and text[max(0, start - 4) : start].lower() in ("at ", " at ") else ""
        yield Found(start, end, value, error, bool(kind.sign and _compiled(kind.sign).search(at + text[start:end])))


def _stretches(kind: ValueType, text: str) -> Iterator[tuple[int, int]]:
    if kind.pattern:
        yield from (match.span() for match in _compiled(rf"(?<!\w)(?:{kind.pattern})").finditer(text))
    if not kind.words:
        return
    places = tokens(text)
    words = [text[start:end].lower() for start, end in places]
    known = [bool(_compiled(kind.words).fullmatch(word)) for word in words]
    for first, (start, _) in enumerate(places):
        if text[start - 1 : start].isalnum() and text[start - 1].isascii():  # the 2 of CO2
            continue
        stop = first
        while stop < min(len(places), first + _LONGEST) and known[stop]:
            stop += 1
        for last in reversed(range(first, stop)):
            if words[last] not in ("a", "an", "of"):
                yield start, places[last][1]
