"""Single days: the rule `day`. The type `date` is in `periods.py`, since it must know a period to refuse one."""

import re
from contextlib import suppress
from datetime import date

from .base import Impossible, NoValue
from .days import DAY, GRAINS, When, around, fixed, recurring, settled, today
from .durations import Length
from .grammar import Chart, Match, alias, lexicon, rule, table
from .locales import conventions
from .tense import FUTURE, PAST, tense

_WEEKDAYS = table("""
    0|monday|mon; 1|tuesday|tue|tues; 2|wednesday|wed|weds; 3|thursday|thu|thur|thurs; 4|friday|fri; 5|saturday|sat
    6|sunday|sun
""")
_MONTHS = table("""
    1|january|jan; 2|february|feb; 3|march|mar; 4|april|apr; 5|may; 6|june|jun; 7|july|jul; 8|august|aug
    9|september|sep|sept; 10|october|oct; 11|november|nov; 12|december|dec
""")
WEEKDAY, MONTH = ("|".join(filter(str.isalpha, names)) for names in (_WEEKDAYS, _MONTHS))
_HOLIDAYS = table("""
    jan 1|new year's day|new years day; dec 31|new year's eve|new years eve; feb 14|valentine's day|valentines day
    mar 17|st patrick's day|st. patrick's day|saint patrick's day; oct 31|halloween; dec 24|christmas eve|xmas eve
    dec 25|christmas|christmas day|xmas; dec 26|boxing day; apr 22|earth day; jun 19|juneteenth
    may 1|may day|international workers' day
""")
_US_HOLIDAYS = table("""
    jul 4|independence day; last monday of may|memorial day; first monday of september|labor day; nov 11|veterans day
    fourth thursday of november|thanksgiving|thanksgiving day; second sunday of may|mother's day|mothers day
    third sunday of june|father's day|fathers day; third monday of january|martin luther king day|mlk day
""")
_NEAR = table("""
    0|today|tonight|now|right now|later today|earlier today|this morning|this afternoon|this evening|current date
    1|tomorrow|tmrw|tmr|tomorow; -1|yesterday|last night
""")
_CLOCK = r" ?(?:[ap]\.?m\b|o'? ?clock|h\b)"
_YEARS_AHEAD = 20  # the furthest that two digits reach, unless the future is spoken of

lexicon("near", {words: int(days) for words, days in _NEAR.items() if words != days})
lexicon("step", {"this": 0, "current": 0, "next": 1, "coming": 1, "this coming": 1, "upcoming": 1, "following": 1})
rule("step", "last|past|previous|prior", "this past")(lambda m: -1)
lexicon("holiday", {name: day for name, day in (_HOLIDAYS | _US_HOLIDAYS).items() if name != day})
lexicon("easter", {"easter": 0, "easter day": 0, "easter sunday": 0, "good friday": -2, "easter monday": 1})
rule("easter", "=palm sunday", "=ash wednesday")(lambda m, word: -7 if word == "palm" else -46)
rule("weekday", rf"={WEEKDAY} [\.]")(lambda m, name: None if m.has(r"day\.") else int(_WEEKDAYS[name]))
rule("month_name", rf"={MONTH} [\.]")(lambda m, name: None if m.has(r"(\w{5}|may|june|july)\.") else int(_MONTHS[name]))
rule("nth", "<ordinal>")(lambda m, n: n or None)
rule("nth", "last|final")(lambda m: -1)
rule("nth", "penultimate", "next [-] to [-] last")(lambda m: -2)
rule("nth", "<ordinal> [-] [to|from] [-] last")(lambda m, n: -n)


@rule("day_number", r"=\d\d?", "<small>", "<ordinal>")
def _day_number(m: Match, number: str | int) -> int | None:
    return int(number) if 0 < int(number) < 100 and not m.precedes(f"{_CLOCK}| thousand") else None


@rule("year", r"=[12]\d{3}")
def _year(m: Match, digits: str) -> int | None:
    return (
        None
        if m.precedes(_CLOCK) or not 1500 < int(digits) < 2300 or m.chart.phrases("unit_name", m.stop)
        else int(digits)
    )


rule("year", "two thousand [and] [<small>]")(lambda m, rest: None if m.has(r"\band$") else 2000 + (rest or 0))
rule("year", "=nineteen|twenty [=oh] <small>")(
    lambda m, century, oh, rest: (1900 if century == "nineteen" else 2000) + rest if (rest < 10) == bool(oh) else None
)


@rule("year", r"' =\d\d")
def short_year(m: Match, digits: str) -> int:
    latest = today(m).year + {PAST: 0, FUTURE: 60}.get(tense(m), _YEARS_AHEAD)
    return latest - (latest - int(digits)) % 100


def _on(month: int, day: int, year: int | None = None) -> When:
    return recurring("year" if year is None else None, lambda on: date(on.year if year is None else year, month, day))


@rule("yearly", "<month_name> [-|/] [the] <day_number>")
def _month_first(m: Match, month: int, day: int) -> When | None:
    return None if m.has(r"^may (one|second|first)$") and not m.is_last else _on(month, day)


@rule("yearly", r"[the] <day_number> [day] [of|-|/|\.] <month_name>")
def _day_first(m: Match, day: int, month: int) -> When | None:
    is_count = m.precedes(r" \d\d?(?:st|nd|rd|th)") or (
        m.follows("for ") and m.precedes(rf" \d\d?\b(?!{_CLOCK}|[:.]\d)")
    )
    return None if is_count and not m.has(r"\d(st|nd|rd|th)") else _on(month, day)  # "for 2 March 5"


@rule("yearly", r"=\d\d?/\d\d?")
@rule("dated", r"=\d{1,4}([-/.])\d\d?\1\d{1,4}")
def _numeric(m: Match, word: str) -> When | None:
    """In the locale's order, or else in the only one that fits."""
    numbers, order = re.split("[-/.]", word), conventions(m.context.locale).date_order
    is_year_first = len(numbers[0]) > 2 or (order[0] == "y" and len(numbers[-1]) <= 2)
    year = numbers.pop(0 if is_year_first else -1) if numbers[2:] else ""
    if len(year) % 2 or len(numbers[1]) > 2:
        return None
    month, day = map(int, numbers)
    if not (year and is_year_first) and (month > 12 or (order.index("d") < order.index("m") and day <= 12)):
        month, day = day, month
    return _on(month, day, short_year(m, year) if len(year) == 2 else int(year) if year else None)


@rule("yearly", "<holiday>")
def _holiday(m: Match, words: str) -> When:
    if words in _US_HOLIDAYS and conventions(m.context.locale).country != "US":
        raise NoValue("its day in that country is not known")
    return Chart(words, m.context, m.chart.goal).longest("plain_day", 0)


@rule("yearly", "<easter>")
def _easter(m: Match, days: int) -> When:
    from dateutil.easter import easter

    return recurring("year", lambda within: easter(within.year) + days * DAY)


def _of_month(number: int) -> When:
    return recurring("month", lambda within: within.replace(day=number))


rule("monthly", "[the] <ordinal> [day]")(lambda m, number: _of_month(number) if number < 40 else None)
rule("bare_day", "[the] <day_number>")(lambda m, number: _of_month(number))


@rule("weekly", "<weekday>")
def _weekly(m: Match, weekday: int) -> When:
    """Its weeks begin on Monday in any locale: "Sunday this week" is not yet past."""
    return recurring("week", lambda within: within + (weekday - within.weekday()) * DAY)


rule("which_year", "[,|-|/|of|in] [the] [year] <year>")(lambda m, year: year)
rule("which_year", "[,|of] <step> year")(lambda m, step: today(m).year + step)


@rule("dated", "<yearly> <which_year>")
def in_year(m: Match, when: When, year: int) -> When:
    return when.inside(fixed(date(year, 1, 1)))


@rule("dated", r"<yearly> [=,|-|/] =\d\d")
def _in_short_year(m: Match, when: When, joint: str | None, digits: str) -> When | None:
    """`17-Jan-24` and `14 June 58`, but not "Jan 17-24" or "5 March 10 am"."""
    is_year = m.has(r"^(\d+([-/])[a-z]+\2|[a-z]+([-/])\d+\3)\d\d$") or (
        m.is_last
        and joint in (None, ",")
        and (int(digits) > 31 or m.has(r"^\d+ ?[a-z]+ ?\d\d$"))
        and not m.precedes(r" to \d|-")
    )
    return in_year(m, when, short_year(m, digits)) if is_year and not m.precedes(_CLOCK) else None


rule("dated", "<year> [,|-|/] <yearly>", "<step> year [,|on] <yearly>")(
    lambda m, year, when: in_year(m, when, year if year > 1 else today(m).year + year)
)
rule("dated", r"=(19|20)\d\d[01]\d[0-3]\d")(lambda m, word: _on(int(word[4:6]), int(word[6:]), int(word[:4])))
rule("dated", "<month_name> -|/ <year> -|/ <day_number>")(lambda m, month, year, day: _on(month, day, year))
rule("dated", "<day_number> -|/ <year> -|/ <month_name>")(lambda m, day, year, month: _on(month, day, year))
rule("yearly", r"\d\d?\.\d\d?", r"\d\d - \d\d")(  # only as a whole answer, since it may be a number or a range
    lambda m: _numeric(m, m.text) if m.chart.goal == "date" and m.chart.text.strip(" .") == m.text else None
)
rule("near_day", "<near>")(lambda m, days: fixed(today(m) + days * DAY))
alias("dated", "<near_day>")
alias("calendar_day", "<dated>", "<yearly>", "<monthly>")
alias("plain_day", "<calendar_day>", "<weekly>")


@rule("plain_day", "[the] <step> <weekly>", "[the] <step> <yearly>")
def stepped(m: Match, step: int, when: When) -> When:
    """`next Friday` is the first one after today, but on a Thursday it is not tomorrow. `this Friday` may be today."""
    if not step and when.cycle == "year":
        return in_year(m, when, today(m).year)
    is_weekday = when.cycle == "week" and m.has(r"^(next|last) ") and 0 <= today(m).weekday() + step < 7
    anchor = today(m) + step * is_weekday * DAY
    return fixed(*when.near(anchor, step or tense(m) or FUTURE, strictly=bool(step)), when.grain)


rule("which_week", "[the] <step> week")(lambda m, step: fixed(today(m) + 7 * step * DAY))
rule("which_month", "<step> month")(lambda m, step: fixed(*around(m, today(m), "month", step)))
rule("plain_day", "<weekly> [,|of|in] <which_week>", "<monthly> [in] <which_month>", "<bare_day> of <which_month>")(
    lambda m, day, whole: day.inside(whole)
)
rule("plain_day", "<which_week> [,] [on] <weekly>", "<which_month> [,] [on] <monthly>")(
    lambda m, whole, day: day.inside(whole)
)
rule("plain_day", "[the] <weekly> after next")(lambda m, day: fixed(settled(m, day, FUTURE).start + 7 * DAY))
rule("plain_day", "[the] <weekly> before last")(lambda m, day: fixed(settled(m, day, PAST).start - 7 * DAY))


@rule("plain_day", r"[this|next|last] <weekday> [,|-|\(] <calendar_day> [\)]")
def _with_weekday(m: Match, weekday: int, when: When) -> When | None:
    return when._replace(weekday=weekday) if m.has(r"\(") == m.has(r"\)") else None


rule("plain_day", r"<calendar_day> \( <weekday> \)", "<dated> [,] <weekday>")(
    lambda m, when, weekday: None if m.has(r"^\D*,") else when._replace(weekday=weekday)
)


@rule("plain_day", r"<weekday> \d\d?\.\d", r"<weekday> \d\d? - \d\d?")
def _weekday_and_digits(m: Match, weekday: int) -> When | None:
    """`Friday 7.6` is a date if that is a Friday."""
    when = _numeric(m, re.sub(r"^\D+| ", "", m.text))
    with suppress(NoValue):
        if when and not m.precedes(_CLOCK):
            return fixed(*settled(m, when._replace(weekday=weekday), tense(m) or FUTURE))
    return None


@rule("plain_day", r"<weekday> [the] =\d\d")
def _weekday_and_number(m: Match, weekday: int, digits: str) -> When | None:
    is_day = 12 < int(digits) < 32 and m.is_last
    return _of_month(int(digits))._replace(weekday=weekday) if is_day else None


alias("day", "<plain_day>")
alias("span", "<length>")
rule("span", "[the] =day|night|week")(
    lambda m, grain: GRAINS[grain.replace("night", "day")] if m.has("^the|^day") else None
)
rule("shift", "in <length> ['] [s] [time]", "<length> later|hence", "[in] <length> from now")(
    lambda m, length: (length, 1)
)
rule("shift", "<length> ago|back")(lambda m, length: (length, -1))
rule("day", "<shift>")(lambda m, shift: fixed(shift[0].after(m.context.now, shift[1]).date()))


@rule("day", "[in] <span> =after|before|from|on <plain_day>")
def _shifted(m: Match, length: Length, way: str, base: When) -> When | None:
    is_two_values = way in ("from", "on") and (m.follows("for ") or m.has(r"\bnight"))  # "for 3 days from Friday"
    if is_two_values or length.has_clock or (way == "on" and not m.has("week|fortnight")) or m.has("^the week (af|be)"):
        return None
    return fixed(length.after(settled(m, base).start, -1 if way == "before" else 1))


rule("day", "<weekly> week", "<near_day> week")(
    lambda m, day: fixed(settled(m, day, FUTURE).start + 7 * DAY) if m.is_last else None
)
rule("day", "<length> <near_day>", "<length> <weekly>")(  # "a week tomorrow"
    lambda m, length, base: _shifted(m, length, "on", base) if m.is_last else None
)


@rule("day", "[the] [first] <weekly> =after|before|following <calendar_day>")
def _beside(m: Match, weekly: When, way: str, base: When) -> When:
    return fixed(*weekly.near(settled(m, base).start, PAST if way == "before" else FUTURE, strictly=True))


@rule("day", "<weekly> [,] <shift>")
def _weekday_in_week(m: Match, weekly: When, shift: tuple[Length, int]) -> When:
    return weekly.inside(fixed(shift[0].after(today(m), shift[1])))


@rule("nth_day", "[the] <nth> <weekday> of|in", "[the] <nth> [=day] of")
def _nth_day(m: Match, nth: int, weekday: int | str | None) -> tuple[int, int | None]:
    return nth, weekday if isinstance(weekday, int) else None


rule("nth_day", "[the] <nth> <weekday>")(
    lambda m, nth, weekday: (nth, weekday) if m.precedes(" (?:this|next) month") else None
)
rule("nth_day", "[the] end of")(lambda m: (-1, None))
rule("nth_day", "[the] start|beginning of")(lambda m: (1, None))


@rule("plain_day", "<nth_day> <whole>")
def _in_period(m: Match, which: tuple[int, int | None], whole: When) -> When | None:
    """`the first Monday of June`, `the last day of next month`."""
    nth, weekday = which
    if whole.grain != "month" and not m.part(0).has("day|end|start|beginning") and weekday is None:
        return None
    if whole.grain == "week" and weekday is None:
        raise NoValue("a week may begin or end on several days")

    def day_in(within: date) -> date:
        start, end = whole.within(within)
        edge, way = (start, 1) if nth > 0 else (end, -1)
        days = abs(nth) - 1 if weekday is None else way * (weekday - edge.weekday()) % 7 + 7 * (abs(nth) - 1)
        if days > (end - start).days:
            raise Impossible("no such day")
        return edge + way * days * DAY

    return recurring(whole.cycle, day_in)
