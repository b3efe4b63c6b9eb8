"""The types `period` and `date`: the calendar's weeks, months and years, stretches from today, and ranges."""

import re
from datetime import date
from fractions import Fraction
from functools import partial

from .base import Found, NoValue
from .dates import MONTH, WEEKDAY, in_year, short_year, stepped
from .days import DAY, GRAINS, Days, When, around, between, fixed, settled, today
from .durations import Length
from .grammar import Match, alias, rule, scan
from .numerals import ORDINAL
from .tense import FUTURE, PAST, tense

_GRAIN = "week|month|quarter|year|decade"
_TO = "to|until|till|til|through|thru|-|~|/|and"


def _part_of_year(m: Match, grain: str, number: int) -> When | None:
    month = GRAINS[grain].months * (number - 1) + 1
    return When(lambda within: around(m, date(within.year, month, 1), grain), "year", grain) if 0 < month < 13 else None


def _calendar(m: Match, grain: str, steps: int = 0, day: date | None = None) -> When:
    return fixed(*around(m, day or today(m), grain, steps), grain)


def _iso_weeks(first: int, last: int) -> When:
    """Negative numbers count from the year's end."""

    def within(day: date) -> Days:
        weeks = date(day.year, 12, 28).isocalendar().week
        start, end = (n if n > 0 else weeks + 1 + n for n in (first, last))
        return Days(date.fromisocalendar(day.year, start, 1), date.fromisocalendar(day.year, end, 7))

    return When(within, "year", "week")


rule("part_of_year", "<month_name>")(
    lambda m, month: (
        None
        if m.has("^may") and m.precedes(r" (?:i|you|we|be|not|have|work|need|want|also)\b")
        else _part_of_year(m, "month", month)
    )
)
rule("part_of_year", "=q|h =1|2|3|4")(lambda m, q, n: _part_of_year(m, "quarter" if q == "q" else "half", int(n)))
rule("part_of_year", "[the] <ordinal> quarter")(lambda m, n: _part_of_year(m, "quarter", n))
rule("part_of_year", r"week|wk [number] =\d\d?")(lambda m, n: _iso_weeks(int(n), int(n)) if int(n) else None)
alias("whole", "<part_of_year>")
rule("whole", "<part_of_year> <which_year>")(in_year)
rule("whole", "<year> [,|-|/] <part_of_year>")(lambda m, year, part: in_year(m, part, year))
rule("whole", "<step> <part_of_year>")(stepped)
rule("whole", "[the] [calendar] [year|cy] <year>")(lambda m, year: _calendar(m, "year", 0, date(year, 1, 1)))
rule("whole", f"[the] <step> [calendar] ={_GRAIN}")(lambda m, step, grain: _calendar(m, grain, step))
rule("whole", "the =month|quarter|year")(
    lambda m, grain: When(partial(around, m, grain=grain), grain, grain) if m.follows("of |in ") and m.is_last else None
)
rule("whole", "the week")(lambda m: _calendar(m, "week") if m.follows("of |in ") and m.is_last else None)
rule("whole", f"[the] ={_GRAIN} after next")(lambda m, grain: _calendar(m, grain, 2))
rule("whole", f"[the] ={_GRAIN} before last")(lambda m, grain: _calendar(m, grain, -2))
rule("whole", "the month of <part_of_year>")(lambda m, month: month)


@rule("whole", r"\d\d?/\d{4}|\d{4}/\d\d?", r"\d\d? - \d{4}", r"\d{4} - \d\d")
def _numbered_month(m: Match) -> When | None:
    month, year = sorted(map(int, re.findall(r"\d+", m.text)))
    return _calendar(m, "month", 0, date(year, month, 1)) if 0 < month < 13 and 1500 < year < 2300 else None


@rule("stretch", r"[the] ['] =(1[5-9]|2[0-2])?\d0 ['] s")
def _decade(m: Match, digits: str) -> When:
    return _calendar(m, "decade", 0, date(int(digits) if digits[2:] else short_year(m, digits), 1, 1))


@rule("stretch", f"the =last|next ={_GRAIN}", f"[the] =past ={_GRAIN}|fortnight")
def _rolling_one(m: Match, way: str, grain: str) -> When | None:
    """`the past month` ends today, and `last month` is the calendar's."""
    if grain in ("quarter", "decade"):
        return _calendar(m, grain, 1 if way == "next" else -1)
    return _rolling(m, way, GRAINS.get(grain, Length(0, 14 * 86_400)))


@rule("stretch", "[the] =last|past|previous|next|coming|upcoming <length>", "=within [the] [next] <length>")
def _rolling(m: Match, way: str, length: Length) -> When:
    now = today(m)
    if length.has_clock:
        raise NoValue("a period is whole days")
    if way in ("last", "past", "previous"):
        return fixed(length.after(now, -1), now, "days")
    return fixed(now if way == "within" else now + DAY, length.after(now), "days")


@rule("stretch", "<count> =last|past|previous|next|coming|upcoming =days|weeks|months|years")
def _rolling_reversed(m: Match, count: Fraction, way: str, grain: str) -> When:
    return _rolling(m, way, Length(*(int(count) * size for size in GRAINS[grain[:-1]][:2])))  # type: ignore[arg-type]


@rule("stretch", "[the] =last|past|previous|next|coming <count> quarters")
def _quarters(m: Match, way: str, count: Fraction) -> When:
    steps = (1, int(count)) if way in ("next", "coming") else (-int(count), -1)
    return fixed(around(m, today(m), "quarter", steps[0]).start, around(m, today(m), "quarter", steps[1]).end, "days")


@rule("stretch", "[the] [<step>] =weekend", "[the] <step> =working|work|business week")
def _part_of_week(m: Match, step: int | None, part: str) -> When:
    if not step or m.has("coming weekend"):
        step = -(tense(m, is_day=False) == PAST and today(m).weekday() < 5 and part == "weekend")
    monday = today(m) + (7 * step - today(m).weekday()) * DAY
    first, last = (5, 6) if part == "weekend" else (0, 4)
    return fixed(monday + first * DAY, monday + last * DAY, "days")


rule("stretch", "[the] rest|remainder|remaining of <whole>")(lambda m, whole: _so_far(m, whole, is_rest=True))
rule("stretch", f"=earlier|later this ={_GRAIN}")(
    lambda m, way, grain: _so_far(m, _calendar(m, grain), is_rest=way == "later")
)
rule("stretch", "<whole> so far", "so far [in] <whole>")(lambda m, whole: _so_far(m, whole))
rule("stretch", f"[this] ={_GRAIN} [-] to [-] date")(lambda m, grain: _so_far(m, _calendar(m, grain)))
rule("stretch", "=ytd|qtd|mtd")(
    lambda m, word: _so_far(m, _calendar(m, {"y": "year", "q": "quarter", "m": "month"}[word[0]]))
)


def _so_far(m: Match, whole: When, *, is_rest: bool = False) -> When:
    start, end = whole.near(today(m), FUTURE)
    if not start <= today(m) <= end:
        raise NoValue("today is not in it")
    return fixed(today(m), end, "days") if is_rest else fixed(start, today(m), "days")


@rule("stretch", "[the] <nth> [<count>] =(day|week|month|quarter)s?|half of|in <whole>")
def _nth_part(m: Match, nth: int, count: Fraction | None, grain: str, whole: When) -> When | None:
    """`the first two weeks of May` are its first 14 days. A year's weeks are ISO 8601's."""
    size, times = GRAINS[grain.removesuffix("s")], int(count or 1)
    if (grain, count) == ("day", None) or (count and abs(nth) > 1) or (grain == "half" and whole.grain != "year"):
        return None
    if grain.startswith("week") and whole.grain == "year":
        return _iso_weeks(*sorted((nth, nth * times))).inside(whole)

    def within(day: date) -> Days:
        start, end = whole.within(day)
        first = size.after(start, nth - 1) if nth > 0 else size.after(end + DAY, nth * times)
        if not start <= first <= end:
            raise NoValue("no such period")
        return Days(first, min(end, size.after(first, times) - DAY))

    return When(within, whole.cycle, "days")


@rule("stretch", "[the] week of <day>")
def _week_of(m: Match, day: When) -> When:
    return _calendar(m, "week", 0, settled(m, day).start)


@rule("stretch", "[the] week starting|beginning|commencing [on|from] <day>", "w / c <day>")
def _week_from(m: Match, day: When) -> When:
    if day.cycle and not m.has(WEEKDAY) and settled(m, day).start.weekday() not in (5, 6, 0):
        raise NoValue(f"no week begins on {settled(m, day).start}: say the weekday or the year")
    return _lasting(m, GRAINS["week"], day)


rule("stretch", "[the] <ordinal> century")(
    lambda m, n: fixed(date(100 * n - 100, 1, 1), date(100 * n - 1, 12, 31), "days")
)
alias("named_period", "<stretch>", "<whole>")


@rule("named_period", "early|earlier|late|later|mid|middle|fiscal|financial|tax|school|fy [-|of|in] <whole>")
@rule("named_period", "spring|summer|autumn|fall|winter [of] <whole>")
def _vague(m: Match, _: When) -> None:
    raise NoValue("it has no certain first and last day")


@rule("range", "[for] <length> [,] starting|beginning|commencing [on|from] <day>", "for <length> [,] from <day>")
def _lasting(m: Match, length: Length, first: When) -> When:
    start = settled(m, first).start
    return fixed(start, length.after(start) - DAY * (not m.has(r"\bnight")), "days")


rule("range", "from|starting [on|from] <day> [,] for <length>")(lambda m, first, length: _lasting(m, length, first))
rule("range", "since <end>")(lambda m, first: fixed(settled(m, first, PAST).start, today(m), "days"))
alias("end", "<day>", "<named_period>")


@rule("ends", f"<end> {_TO} <end>", f"<bare_day> {_TO} <end>", f"<end> {_TO} <bare_day> [<which_year>]")
def _ends(m: Match, first: When, last: When, year: int | None = None) -> tuple[tuple[Match, Days], ...] | None:
    """`3 to 7 May`: one end takes what it leaves unsaid from the other."""
    words = m.part(0), m.part(1)
    if words[0].precedes(" and") and not m.follows("between ") and m.chart.goal == "period":
        return None
    if (words[0].precedes("/") and first.cycle) or (m.has(r"^\d{4}-\D+\d?$|^[a-z]+-\d{4}$") and not m.has("now|today")):
        return None
    for own, other, one, two in ((first, last, *words), (last, first, *words[::-1])):
        is_bare = own.cycle == "month" and not one.has(ORDINAL)
        if is_bare and (
            other.grain != "day" or not two.has(rf"\b({MONTH}|month)\b") or (own is last and not m.is_last)
        ):
            return None
    if year:
        first = in_year(m, first, year) if first.cycle == "year" else first
    return tuple(zip(words, between(m, first, last), strict=True))


@rule("ends", f"<bare_day> {_TO} <bare_day> [in] <which_month>")
def _ends_in_month(m: Match, first: When, last: When, month: When) -> tuple[tuple[Match, Days], ...]:
    return tuple((m.part(i), settled(m, day.inside(month))) for i, day in enumerate((first, last)))


@rule("range", "[from|between] <ends> [inclusive]")
def _range(m: Match, ends: tuple[tuple[Match, Days], ...]) -> When:
    (opening, first), (words, last) = ends
    if opening.has("^(the )?end of"):
        raise NoValue("it has no certain first day")
    is_year = (last.end - last.start).days > 360
    is_open = words.follows(r"(?:until|till?|and) ") or (is_year and not words.follows(r"(?:through|thru) "))
    if last.start < last.end and is_open and not m.has("inclusive$"):
        raise NoValue(f'"{words.text}" may be included or not: say "through"')
    if last.end < first.start:
        raise NoValue("it ends before it starts")
    return fixed(first.start, last.end, "days")


@rule("period", "<range>", "<named_period>", "<day>")
def _period(m: Match, when: When) -> list[Found] | None:
    if m.has(rf"^(the )?({ORDINAL}|\d+)$") and not m.is_last:  # "the first flight", "2000 units"
        return None
    if when.grain == "day" and m.has(r"^(the )?(start|beginning|end) of|(week|month|year)s? (ago|later|from now)$"):
        raise NoValue("it has no certain first and last day")
    start, end = settled(m, when)
    if when.cycle and start > today(m) and m.follows("from ") and not tense(m, is_day=False):
        raise NoValue("it may be the last one, or the start of a time ahead: say the year")
    return m.found({"start": start.isoformat(), "end": end.isoformat()}, is_marked=_is_marked(m))


def _is_marked(m: Match) -> bool:
    if m.has(r"^(may|march|\d{4}|jan|mar|sat|sun|wed|august|april|june)\.?$"):
        return bool(m.follows(r"\b(?:in|for|during|of|on) "))
    return not m.has(rf"^(the )?({ORDINAL}|\d+|\d+/\d+|(right )?now|{_GRAIN}|\d0s)$")


@rule("date", "<day>")
def _date(m: Match, when: When) -> list[Found]:
    if m.has(rf"^(the )?({ORDINAL})$") and m.precedes(rf" (?:{_UNIT}|century|business|working|last)\b"):
        raise NoValue("not a date")
    is_over = bool(m.precedes(r"(?: night)?(?: at| by)? midnight") or m.follows(r"midnight(?: on)? "))
    return m.found((settled(m, when).start + DAY * is_over).isoformat(), is_marked=_is_marked(m))


@rule("date", r"=\d{4}-\d\d-\d\dt.*")
def _date_of_iso(m: Match, word: str) -> list[Found]:
    return m.found(date.fromisoformat(word[:10]).isoformat(), is_marked=True)


@rule("date", "<ends>")
def _two_dates(m: Match, ends: tuple[tuple[Match, Days], ...]) -> list[Found] | None:
    (first, start), (last, end) = ends
    if start.start < start.end or end.start < end.end or first.precedes("/"):
        return None
    is_a_move = re.search(r"\b(?:move|change|reschedule|shift|push|switch|bring|postpone)\b[^.;]*$", m.before)
    is_range = start.start <= end.end and not is_a_move and (not first.precedes(" and") or m.follows("between "))
    if not is_range and not (m.has(MONTH) and not (first.has(MONTH) and last.has(MONTH)) and not m.has(WEEKDAY)):
        return None
    roles = ("start", "end") if is_range else (None, None)
    return [
        words.found(days.start.isoformat(), is_marked=_is_marked(words), role=role)[0]
        for (words, days), role in zip(ends, roles, strict=True)
    ]


@rule("date", "<named_period>")
def _not_a_day(m: Match, _: When) -> None:
    if m.is_last or not m.has(r"^\d+$"):
        raise NoValue("a period, not a day")


_UNIT = rf"(?:day|night|eve|weekday|weekend|fortnight|half|part|rest|middle|{_GRAIN}|{WEEKDAY})s?"
BEFORE = (
    rf"\b(?:(?:every|each|other|next|last|black|cyber|{ORDINAL}) |(?:business|working|few|several) {_UNIT} from "
    rf"|{_UNIT} (?:of|after|before|following|preceding|prior to) (?:the )?)"
)
AFTER = (
    rf" of (?!course)\w+| (?:after|before) (?:next|last|that|the \w+)\b|,? (?:next|last) (?:{_GRAIN})\b"
    rf"| (?:in )?(?:{MONTH})\b(?<!may)| (?:since|ago|week(?:end)?\b)| (?:in )?(?:19|20)\d\d\b(?! ?h)"
    r"| or (?:the )?\d\d?(?:st|nd|rd|th)?$"
)
_OPEN = r"\b(?:before|after|until|till|by|(?:start|begin|end)(?:s|n?ing)?(?: in| on| from)?|day|than) "
find_dates = partial(scan, "date", before=BEFORE, after=AFTER, gap=" (?:on |of |in )?")
find_periods = partial(
    scan,
    "period",
    before=f"{BEFORE}|{_OPEN}",
    after=rf"{AFTER}| (?:onwards?|or (?:later|earlier))",
    gap=rf" ?(?:{_TO}|on|of|in|or|'s)? ?(?:the )?",
)
