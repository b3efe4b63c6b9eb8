"""Dates, times and durations, as ISO 8601. dateparser reads calendar dates; what depends on speech is read here."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

import regex

from .numerals import CARDINAL, NUMBER_WORDS, ORDINAL, UNITS, Impossible, number, singular

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)"
)
_NEAR = {"today": 0, "tonight": 0, "now": 0, "tomorrow": 1, "tmrw": 1, "yesterday": -1}
_STEPS = {"this": 0, "next": 1, "last": -1}
_PART = r"morning|afternoon|evening|night"
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800, "fortnight": 1_209_600}
_MONTHS = {"month": 1, "year": 12}
PERIOD = r"(?:second|sec|minute|min|hour|hr|day|week|wk|fortnight|month|year|yr)s?|[hms]"

DURATION_WORDS = rf"{NUMBER_WORDS}|{PERIOD}|of|,"
DATE_WORDS = (
    rf"{DURATION_WORDS}|{ORDINAL}|{WEEKDAY}|{MONTH}|{'|'.join([*_NEAR, *_STEPS])}|{_PART}"
    r"|[\d.]+|the|in|on|coming|after|before|from|ago|later|\."
)
TIME_WORDS = (
    rf"{DURATION_WORDS}|{_PART}|[\d:.]+|[ap]m?|noon|midday|midnight|oh|o\W?clock|o|clock|past|after|to|in|the|at|from"
    r"""|now|[."'’]"""
)


class Setting(NamedTuple):
    """When a value was said, and the text on either side of it, in lower case."""

    now: datetime
    before: str = ""
    after: str = ""


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def _length(text: str) -> tuple[int, int]:
    """Months and seconds."""
    months = seconds = 0.0
    if match := regex.fullmatch(r"(\d+) ?h ?([0-5]\d)", text):
        return 0, 3600 * int(match[1]) + 60 * int(match[2])
    part = rf"(?P<count>.+?)(?:[ -]|(?<=\d))(?P<unit>{PERIOD})(?!\p{{L}})(?P<half>(?: and a half(?! ?\w))?)"
    if not (match := regex.fullmatch(rf"(?:(?>{part})(?:,? (?:and )?(?=\w)|(?=\d)|$))+", text)):
        raise ValueError("not a length of time")
    for count, name, half in zip(*map(match.captures, ("count", "unit", "half")), strict=True):
        unit = "minute" if name == "m" else UNITS[singular(name, UNITS)]
        if (amount := number(count) + 0.5 * bool(half)) < 0:
            raise ValueError("not a length of time")
        months += amount * _MONTHS.get(unit, 0)
        seconds += amount * _SECONDS.get(unit, 0)
    return int(months), round(seconds + months % 1 * 30 * _SECONDS["day"])


def duration(text: str) -> str:
    """`an hour and a half` is `PT1H30M`."""
    months, seconds = _length(_plain(text))
    days = {"Y": months // 12, "M": months % 12, "D": seconds // 86_400}
    clock = {"H": seconds % 86_400 // 3600, "M": seconds % 3600 // 60, "S": seconds % 60}
    long, short = ("".join(f"{n}{letter}" for letter, n in parts.items() if n) for parts in (days, clock))
    return f"P{long}T{short}".removesuffix("T") if long or short else "PT0S"


def _shifted(text: str, setting: Setting) -> datetime | None:
    """`in two hours`, `3 days ago`, `the day after tomorrow`, `a week on Friday`."""
    match = regex.fullmatch(
        rf"in (?P<length>.+)|(?P<length>.+) (?P<way>ago|later)"
        rf"|(?P<length>(?:.+ )?(?:{PERIOD})) (?P<way>after|before|from|on) (?P<base>.+)",
        text,
    )
    if not match or (match["way"] == "on" and not regex.search("week|fortnight", match["length"])):
        return None
    if match["way"] in ("from", "on") and setting.before.endswith("for "):  # "for 3 days from Friday" is two values
        return None
    months, seconds = _length(regex.sub(r"^(?:the )?(?=day$|week$)", "1 ", match["length"]))
    base = datetime.combine(_day(match["base"], setting), setting.now.timetz()) if match["base"] else setting.now
    return base + _step(months=months, seconds=seconds) * (-1 if match["way"] in ("ago", "before") else 1)


def _day(text: str, setting: Setting) -> date:
    today = setting.now.date()
    text = regex.sub(rf"^this (?:{_PART})$", "today", text).replace("last night", "yesterday")
    text = regex.sub(r"^later (?=to)", "", text)
    if text in _NEAR:
        return today + timedelta(_NEAR[text])
    if match := regex.fullmatch(r"(next|last) (week|month|year)", text):
        return today + _step(**{f"{match[2]}s": _STEPS[match[1]]})
    if day := _weekday(text, today) or _day_of_month(text, today):
        return day
    return shifted.date() if (shifted := _shifted(text, setting)) else _calendar_date(text, today)


def _weekday(text: str, today: date) -> date | None:
    week = r"(?P<week>this|next|last) week"
    match = regex.fullmatch(
        rf"(?:(?P<step>this|next|last|(?:this |the )?coming) |{week},? (?:on )?)?(?P<day>{WEEKDAY})"
        rf"(?:,? (?:of )?{week}| (?P<later>after next))?",
        text,
    )
    if not match:
        return None
    ahead = _DAYS.index(match["day"][:3]) - today.weekday()
    if match["week"]:
        return today + timedelta(ahead + 7 * _STEPS[match["week"]])
    if match["step"] == "last":
        return today - timedelta(-ahead % 7 or 7)
    return today + timedelta((ahead % 7 or 7 * (match["step"] != "this")) + 7 * bool(match["later"]))


def _day_of_month(text: str, today: date) -> date | None:
    match = regex.fullmatch(
        rf"(?:{WEEKDAY},? )?(?:the )?((?:twenty[ -]|thirty[ -])?(?:{ORDINAL}))(?: (?:of )?(this|next|last) month)?",
        text,
    )
    if not match:
        return None
    day = int(number(match[1]))
    for months in [_STEPS[match[2]]] if match[2] else range(day < today.day, 3):
        with suppress(ValueError):
            return (today + _step(months=months)).replace(day=day)
    raise Impossible("no such day")


def _calendar_date(text: str, today: date) -> date:
    import dateparser
    from text_to_num import alpha2digit

    text = regex.sub(rf"^{WEEKDAY},? (?:the )?|\b(?:the|of) |(?<=\d)(?:st|nd|rd|th)\b", "", alpha2digit(text, "en", 0))
    if match := regex.fullmatch(r"(.+?),? (this|next|last) year", text):
        text = f"{match[1]} {today.year + _STEPS[match[2]]}"
    named = rf"(?:{MONTH}\.? ?\d\d?|\d\d?[ -]?{MONTH})(?P<year>(?:, ?|[ -])\d{{4}})?"
    match = regex.fullmatch(
        rf"{named}|\d\d?/\d\d?|(?P<year>\d{{4}}([-/.]\d\d?){{2}}|(\d\d?[-/.]){{2}}(\d\d){{1,2}})", text
    )
    if not match:
        raise ValueError("not a date")
    for year in [""] if match["year"] else range(today.year, today.year + 9):  # as far as the next 29 February
        whole = f"{text}{'/' if '/' in text else ' '}{year}" if year else text
        moment = dateparser.parse(whole, languages=["en"], settings={"PARSERS": ["absolute-time"]})
        if moment and (not year or (moment.year == year and moment.date() >= today)):
            return moment.date()
    raise Impossible("no such day")


def day(text: str, setting: Setting) -> str:
    return _day(_plain(text), setting).isoformat()


def _clock(text: str, setting: Setting) -> time:
    part = rf"(?:in the |at |this )?(?P<part>{_PART})"
    match = regex.fullmatch(
        rf"(?:(?P<part>{_PART}) (?:at )?)?(?P<clock>.+?)(?P<exact> ?o\W? ?clock)?"
        rf"(?: ?(?<!\p{{L}})(?P<half>[ap])(?:m|\.m\.?))?(?: {part})?",
        text,
    )
    if not match:
        raise ValueError("not a time")
    hour, minutes, second, is_plain = _hands(match["clock"], setting)
    if hour > 24 or (hour == 24 and minutes > 0) or minutes > 59 or second > 59:
        raise Impossible("no such time")
    if 1 <= hour <= 12 and (not is_plain or match["half"] or match["part"]):
        around = regex.search(rf"(?<!good )(?:\b|(?<=\bto))({_PART})\b", f"{setting.after} {setting.before}")
        said = match["half"] or match["part"] or (around[1] if around else None)
        hour = hour % 12 + 12 * _is_after_noon(hour, minutes, said, setting.now)
    return time(*divmod((60 * hour + minutes) % 1440, 60), second)


def _hands(text: str, setting: Setting) -> tuple[int, int, int, bool]:
    """The hour, the minutes past it (or before it), the second, and whether it is on the 24-hour clock."""
    if match := regex.fullmatch(r"(?:12 |twelve )?(noon|midday|midnight)", text):
        return 0 if match[1] == "midnight" else 12, 0, 0, True
    if match := regex.fullmatch(r"(\d\d?)(?:[:.h ](\d\d)(?::(\d\d))?)?|(\d|[01]\d|2[0-3])([0-5]\d)", text):
        hour = match[1] or match[4]
        if match[1] and not match[2] and int(hour) > 24:
            raise ValueError("not a time")
        return int(hour), int(match[2] or match[5] or 0), int(match[3] or 0), hour[0] == "0"
    if match := regex.fullmatch(r"(?:a )?(.+?)( minutes?| mins?)? (past|after|to) (.+)|(half) (.+)", text):
        said = match[1] or match[5]
        minutes = {"half": 30, "quarter": 15}.get(said) or _count(said)
        may_be_range = said.isdigit() or minutes % 5 or regex.search(r"\b(?:from|for) $", setting.before)
        hour, past, _, is_plain = _hands(match[4] or match[6], setting)
        if past or minutes > 30 or (match[3] == "to" and not match[2] and said != "quarter" and may_be_range):
            raise ValueError("not a time")
        return hour, -minutes if match[3] == "to" else minutes, 0, is_plain
    match = regex.fullmatch(r"(\p{L}+)(?:[ -](oh )?(\p{L}.*))?", text)
    minutes = _count(match[3]) if match and match[3] else 0
    if not match or _count(match[1]) > 12 or (match[3] and (minutes < 10) != bool(match[2])) or minutes > 59:
        raise ValueError("not a time")
    return _count(match[1]), minutes, 0, False


def _count(text: str) -> int:
    if not regex.fullmatch(rf"(?:{CARDINAL})(?:[ -](?:{CARDINAL}))?", text) or isinstance(value := number(text), float):
        raise ValueError("not a time")
    return value


def _is_after_noon(hour: int, minutes: int, said: str | None, now: datetime) -> bool:
    """With no word for it, 12 to 5 are in the afternoon, and a later hour is the next one to come."""
    if said == "night":
        return 5 <= hour < 12
    if said:
        return said not in ("a", "morning") or (said == "morning" and hour == 12 and minutes < 0)
    return hour % 12 <= 5 or 0 < 60 * (now.hour - hour) + now.minute - minutes <= 720


def _soon(text: str, setting: Setting) -> datetime | None:
    """`now`, `in 20 minutes`."""
    if text == "now":
        return setting.now
    return (
        _shifted(text, setting)
        if regex.search(r"(?:\b|\d)(?:sec|min|hour|hr|h\b)", text) and "past" not in text
        else None
    )


def clock(text: str, setting: Setting) -> str:
    text = _plain(text)
    moment = _soon(text, setting)
    return (moment.time() if moment else _clock(text, setting)).isoformat("seconds")


def moment(text: str, setting: Setting) -> str:
    """A day and a time in either order, or a time alone, which is the next one to come."""
    text, now = regex.sub(r"(?<=\d)t(?=\d)", " ", _plain(text)), setting.now
    for gap in regex.finditer(r",? (?:(at|around|by) |on )?", text):
        first, second = text[: gap.start()], text[gap.end() :]
        for day_words, time_words in ((first, second), (second, first)):
            is_bare = regex.fullmatch(CARDINAL, time_words) and "." not in time_words
            if is_bare and not (gap[1] if time_words is second else setting.before.endswith("at ")):
                continue  # "for 2 tomorrow"
            try:
                hands = _clock(time_words, setting._replace(after=f"{day_words} {setting.after}"))
                on = _day(regex.sub(rf"(?<!this|last) (?:{_PART})$", "", day_words), setting)
                return datetime.combine(on, hands, now.tzinfo).isoformat(timespec="seconds")
            except Impossible:
                raise
            except ValueError:
                continue
    if not (found := _soon(text, setting)):
        if regex.search(rf"\b(?:{WEEKDAY}|{MONTH}|tomorrow|yesterday)\b", f"{text} {setting.before} {setting.after}"):
            raise ValueError("not a day and a time together")
        found = datetime.combine(now.date(), _clock(text, setting), now.tzinfo)
        found += timedelta(found < now.replace(second=0, microsecond=0))
    return found.isoformat(timespec="seconds")


def _step(**lengths: Any) -> Any:
    from dateutil.relativedelta import relativedelta

    return relativedelta(**lengths)
