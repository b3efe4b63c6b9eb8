"""The types `time` and `date-time`, as RFC 3339 writes them. They have an offset if a zone is said or `now` has one."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import partial
from typing import Any, NamedTuple

from . import periods, zones  # noqa: F401  # for their rules
from .base import Found, Impossible, NoValue
from .dates import MONTH
from .days import DAY, When, settled, today
from .durations import Length
from .grammar import Match, alias, lexicon, rule, scan
from .tense import PAST, tense

_PART = "morning|afternoon|evening|night"
_AT = "at|@|around|about|by|for|from|between"
_ISO = r"=\d{4}-?\d\d-?\d\dt.*"


class Clock(NamedTuple):
    hour: int
    minutes: int = 0  # past the hour, or if negative, before it
    seconds: float = 0
    half: str | None = None  # "a", "p", a part of the day, or "24" on the 24-hour clock
    is_bare: bool = False  # it is only a number
    zone: tzinfo | None = None


Clocks = list[tuple[Match, Clock]]  # one time, or the two ends of a range

lexicon("hour", dict.fromkeys(("noon", "midday", "12 noon", "twelve noon", "noonish"), Clock(12, half="24")))
rule("hour", "[12|twelve] midnight")(lambda m: Clock(24, half="24"))
rule("hour", r"=\d\d?", "<small>")(
    lambda m, hour: Clock(int(hour), half="24" if m.has("^0") else None, is_bare=True) if int(hour) <= 24 else None
)
alias("hands", "<hour>")


@rule("hands", r"\d\d?:\d\d(:\d\d(\.\d{1,6})?)?|\d\d?\.\d\d|\d{3,4}", r"\d\d? [h] ([0-5]\d)")
def _digital(m: Match) -> Clock | None:
    hour, minutes, seconds = re.fullmatch(r"(\d\d??)\D*(\d\d)(?::(.+))?", m.text).groups()  # type: ignore[union-attr]
    is_bare = not m.has(r"[:h]|^0")
    if is_bare and (int(hour) > 23 or int(minutes) > 59):
        return None
    return Clock(int(hour), int(minutes), float(seconds or 0), "24" if m.has(r"^0|h|^\d{4}$") else None, is_bare)


@rule("hands", "<small> [-] [=oh|o] [-] <small>", "<digits> [=oh] <small>")
def _spoken(m: Match, hour: int, oh: str | None, minutes: int) -> Clock | None:
    return (
        Clock(int(hour), minutes, is_bare=True)
        if hour in range(24) and minutes < 60 and (minutes < 10) == bool(oh)
        else None
    )


lexicon("minutes", {"half": 30, "quarter": 15, "a quarter": 15})
rule("minutes", "<count> [minutes?|mins?]")(lambda m, count: int(count) if 0 < count < 60 and not count % 1 else None)
rule("hands", "half <hour>")(lambda m, hour: hour._replace(minutes=30, is_bare=False))


@rule("hands", "<minutes> [-] =past|after|to|till|before [-] <hour>")
def _past_or_to(m: Match, minutes: int, way: str, hour: Clock) -> Clock | None:
    is_past = way in ("past", "after")
    may_be_range = m.has(r"^\d") or minutes % 5 or m.follows(r"\b(?:from|for) ")
    if way != "past" and may_be_range and not m.has("min|quarter") and (way != "after" or m.follows("for ")):
        return None
    return hour._replace(minutes=minutes if is_past else -minutes, is_bare=False)


rule("half", r"[\.] =am|pm", r"=a|p [\.] m [\.]")(lambda m, half: None if m.has(r"^\. |^. m\.") else half[0])
rule("half", "=a|p")(lambda m, half: half if m.follows(r"\d") else None)
rule("part", f"[in|at] [the|this] [early|late] ={_PART}")(lambda m, part: None if m.follows("good ") else part)
rule("exactly", "o ['|\"] clock", "oclock|sharp|ish|hrs|h", "- ish")(lambda m: True)
rule("exactly", "hours")(lambda m: True if m.follows(r"\d{4} ") else None)


@rule("local_clock", "[<part>] [at] <hands> [<exactly>] [<half>] [<part>]")
def _clock(m: Match, early: str | None, clock: Clock, exactly: bool | None, half: str | None, late: str | None) -> Any:
    said = half or late or early
    if m.has("^at (?!night)") or (m.has(r"^\d\d? ?(h|hrs)$") and not m.follows("at ")):
        return None
    if clock.is_bare and not (half or late or exactly):
        counts = (
            m.chart.phrases("unit", m.stop)
            or m.precedes(rf" (?:of )?(?:{MONTH})\b")
            or m.follows(rf"[$€£]|\b(?:{MONTH}) ")
        )
        if counts:
            return None
    if clock.hour > 24 or clock.minutes > 59 or clock.seconds >= 60 or (m.has(r"^24\D") and clock.minutes > 0):
        raise Impossible("no such time")
    if (half == "a" and 12 < clock.hour < 24) or (half == "p" and not clock.hour):
        raise Impossible("no such time")
    is_set = not 1 <= clock.hour <= 12 or m.has(r"\bnoon|midday")
    return clock._replace(half="24" if is_set else said or clock.half, is_bare=clock.is_bare and not (said or exactly))


rule("clock", "<local_clock> [<zone>]")(
    lambda m, clock, zone: clock._replace(zone=zone, is_bare=clock.is_bare and not zone)
)
rule("clock", "<zone_name> [,] [at] <local_clock>")(lambda m, zone, clock: clock._replace(zone=zone, is_bare=False))
rule("clocks", "<clock>")(lambda m, clock: [(m, clock)])


@rule("clocks", "<clock> to|until|till|til|through|-|and|or <clock>")
def _range(m: Match, first: Clock, last: Clock) -> Clocks | None:
    """An end with no am or pm is in the other's half of the day, unless the range would then run backwards."""
    if m.has(" (and|or) ") and not m.follows("between ") and not (first.is_bare and m.has(" or ")):
        return None
    if first.is_bare and m.follows("for ") and not m.has(r"-"):
        return None
    first, last = (one._replace(zone=one.zone or other.zone) for one, other in ((first, last), (last, first)))
    is_forward = (first.hour % 12, first.minutes) < (last.hour % 12, last.minutes)
    if not first.half and last.half:
        first = first._replace(half="ap"[(_hour(m, last, None) % 24 >= 12) == is_forward], is_bare=False)
    elif not last.half and (is_forward or m.follows("from |between ") or m.has("-")):
        day = _day_said(m)
        first = first._replace(half=first.half or "ap"[_hour(m, first, day) >= 12 and (is_forward or first.hour < 7)])
        last = last._replace(half="ap"[(_hour(m, first, day) % 24 >= 12) == is_forward])
    return [(m.part(0), first), (m.part(1), last)]


def _part_said(m: Match) -> str | None:
    clause = re.split(r"[.;?]|\b(?:and|but|then)\b", m.before)[-1], re.split(r"[.;?]|\b(?:and|but|then)\b", m.after)[0]
    said = re.search(
        rf"(?<!good )(?:\b|(?<=\bto))({_PART}|dinner|breakfast|wake)\b", f"{m.text.lower()} {clause[1]} {clause[0]}"
    )
    return said and {"dinner": "evening", "breakfast": "morning", "wake": "morning"}.get(said[1], said[1])


def _hour(m: Match, clock: Clock, day: date | None) -> int:
    """With no word for its half, an hour of today is the next to come, and one of another day is 8 am to 7 pm."""
    half, hour, now = clock.half or _part_said(m), clock.hour % 12, m.context.now
    if half == "24":
        return clock.hour
    if half == "night":
        return hour + (12 if hour >= 5 else 24)
    if half:
        return hour + 12 * (half not in ("a", "morning") or (half == "morning" and not hour and clock.minutes < 0))
    if day not in (None, today(m)) or clock.zone or tense(m) == PAST:
        return hour + 12 * (hour < 8)
    return hour + 12 * (hour <= 5 or 0 < 60 * (now.hour - hour) + now.minute - clock.minutes <= 720)


rule("named_day", "<day>")(
    lambda m, when: None if m.has(r"^(the )?(\d+/\d+|first|second|now)$|hour|min") else settled(m, when).start
)


def _day_said(m: Match) -> date | None:
    day = m.chart.first("named_day")
    return date.max if isinstance(day, NoValue) else day


def _moment(m: Match, clock: Clock, day: date, hour: int) -> datetime:
    since = timedelta(hours=hour, minutes=clock.minutes, seconds=clock.seconds)
    zone = clock.zone or m.chart.longest("abroad", m.stop) or m.context.now.tzinfo  # "at 4 pm in Sydney"
    return datetime.combine(day, time(), zone) + since


def _written(m: Match, moment: datetime) -> str:
    return moment.isoformat() if m.chart.goal == "date-time" else moment.isoformat().partition("T")[2]


def _found(m: Match, clocks: Clocks, moments: list[datetime]) -> list[Found]:
    found = []
    for i, ((words, clock), moment) in enumerate(zip(clocks, moments, strict=True)):
        if moment.utcoffset() != moment.replace(fold=1).utcoffset():
            raise Impossible("the clocks change then, so that time comes twice or not at all")
        whole = Match(m.chart, words.first if i else m.first, m.stop if i == len(clocks) - 1 else words.stop)
        is_marked = bool(not clock.is_bare or words.follows(r"\bat ") or whole.span != words.span)
        role = ("start", "end")[i] if clocks[1:] and not m.has(" or ") else None
        found += whole.found(_written(m, moment), is_marked=is_marked, role=role)
    return found


@rule("time", "<clocks>")
def _time(m: Match, clocks: Clocks) -> list[Found]:
    day = _day_said(m)
    on = today(m) if day in (None, date.max) or day is None else day
    return _found(m, clocks, [_moment(m, clock, on, _hour(words, clock, day)) for words, clock in clocks])


@rule("date-time", f"<day> [<part>] [,|-] [{_AT}] <clocks>")
def _day_first(m: Match, when: When, _: str | None, clocks: Clocks) -> list[Found] | None:
    words, clock = clocks[0]
    if clock.is_bare and not (
        clock.minutes or words.follows(r"(?:at|@|around|about|by|from|between) ?")
    ):  # "tomorrow for 2"
        return None
    return _on_day(m, settled(m, when).start, clocks)


@rule("date-time", "<clocks> [,] [on] <day> [<part>] [<zone>]")
def _time_first(m: Match, clocks: Clocks, when: When, _: str | None, zone: tzinfo | None) -> list[Found] | None:
    if clocks[0][1].is_bare and not m.follows(r"\b(?:at|around|by|from) |^"):  # "for 2 tomorrow"
        return None
    return _on_day(m, settled(m, when).start, [(words, c._replace(zone=c.zone or zone)) for words, c in clocks])


def _on_day(m: Match, day: date, clocks: Clocks) -> list[Found]:
    """The small hours of a night belong to the next day, unless they are the ones that have begun."""
    moments: list[datetime] = []
    for _, clock in clocks:
        hour = _hour(m, clock, day)
        hour += 24 * (hour < 5 and m.has(r"\b(to)?night"))
        hour -= 24 * (m.has("tonight") and m.context.now.hour < hour - 24)
        moment = _moment(m, clock, day, hour)
        moments.append(moment + DAY * bool(moments and moment < moments[0]))
    return _found(m, clocks, moments)


@rule("date-time", "<clocks>")
def _time_alone(m: Match, clocks: Clocks) -> list[Found] | None:
    """The next time that the clock shows it, or the last."""
    if clocks[0][1].is_bare and m.follows("for |on (?:the )?"):
        return None
    if _day_said(m) not in (None, today(m)):
        raise NoValue("not a day and a time together")
    clock, now = clocks[0][1], m.context.now.replace(second=0, microsecond=0)
    now = now.astimezone(clock.zone) if clock.zone and now.tzinfo else now
    since = _moment(m, clock, now.date(), _hour(m, clock, None) % 24).replace(tzinfo=None) - now.replace(tzinfo=None)
    days = -(since > timedelta()) if tense(m) == PAST else since < timedelta() and not _day_said(m)
    is_next_day = _hour(m, clock, None) >= 24 and not _day_said(m)
    return _on_day(m, now.date() + DAY * (days - is_next_day), clocks)


@rule("time", "<shift>")
@rule("date-time", "<shift>")
def _from_now(m: Match, shift: tuple[Length, int]) -> list[Found] | None:
    """Hours pass whatever the clocks do."""
    (length, way), now = shift, m.context.now.replace(microsecond=0)
    if not length.has_clock:
        return None
    moment = length.after(now.astimezone(UTC), way).astimezone(now.tzinfo) if now.tzinfo else length.after(now, way)
    return m.found(_written(m, moment), is_marked=True)


@rule("time", "[right] now")
@rule("date-time", "[right] now", "at present", "at this|the time|moment")
def _now(m: Match) -> list[Found]:
    return m.found(_written(m, m.context.now.replace(microsecond=0)))


@rule("date-time", "[the] end of [the] day [on] [<day>]", "[the] end of <day>")
def _end_of_day(m: Match, when: When | None) -> list[Found] | None:
    day = settled(m, when).start if when else today(m)
    return None if m.has(" on$") else _on_day(m, day, [(m, Clock(23, 59, 59, "24"))])


@rule("time", _ISO)
@rule("date-time", _ISO)
def _iso(m: Match, word: str) -> list[Found]:
    try:
        moment = datetime.fromisoformat(word.upper())
    except ValueError:
        raise Impossible("no such day or time") from None
    zone = moment.tzinfo or m.chart.longest("zone", m.stop) or m.context.now.tzinfo
    if isinstance(zone, NoValue):
        raise zone
    return m.found(_written(m, moment.replace(tzinfo=zone)), is_marked=True)


@rule("date-time", "<day>")
def _no_time(m: Match, when: When) -> None:
    settled(m, when)
    raise NoValue("not a day with a time")


_BEFORE = r"\b(?:hours?|hrs?|minutes?|mins?|half|quarter) (?:before|after|past|to) |\bpast "
_AFTER = r" ?(?:utc|gmt)\b|\+\d|:\d| [ap]m\b"
find_times = partial(scan, "time", before=_BEFORE, after=_AFTER)
find_moments = partial(
    scan, "date-time", before=rf"{_BEFORE}|{periods.BEFORE}|\bon (?:the )?\d\d? at ", after=f"{_AFTER}|{periods.AFTER}"
)
