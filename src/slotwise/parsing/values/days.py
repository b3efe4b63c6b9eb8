"""The calendar behind dates and periods: stretches of days, which may recur."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from .base import Impossible
from .durations import Length
from .grammar import Match
from .locales import conventions
from .tense import FUTURE, PAST, tense

DAY = timedelta(1)
GRAINS = {"day": Length(0, 86_400), "week": Length(0, 604_800), "month": Length(1), "quarter": Length(3)}
GRAINS |= {"half": Length(6), "year": Length(12), "decade": Length(120)}


class Days(NamedTuple):
    """Both are included."""

    start: date
    end: date


class When(NamedTuple):
    """Days that recur each week, month or year. `within` gives those of the `cycle` that holds a date."""

    within: Callable[[date], Days]
    cycle: str | None = None
    grain: str = "day"
    weekday: int | None = None  # that it was said to fall on

    def near(self, anchor: date, way: int, *, strictly: bool = False) -> Days:
        """The first occurrence from `anchor` on, or the last one up to it."""
        for step in range(9 if self.cycle else 1):  # as far as the next 29 February
            try:
                days = self.within(GRAINS[self.cycle or "day"].after(anchor, step * way))
            except Impossible:
                raise
            except ValueError:
                continue
            first, last = days if way == FUTURE else days[::-1]
            if not self.cycle or way * ((first if strictly else last) - anchor).days >= strictly:
                if self.weekday not in (None, days.start.weekday()):
                    raise Impossible(f"{days.start} is not that day of the week")
                return days
        raise Impossible("no such day")

    def inside(self, whole: "When") -> "When":
        return self._replace(within=lambda day: self.within(whole.within(day).start), cycle=whole.cycle)


def fixed(start: date, end: date | None = None, grain: str = "day") -> When:
    return When(lambda _: Days(start, end or start), None, grain)


def recurring(cycle: str | None, day_in: Callable[[date], date]) -> When:
    return When(lambda day: Days(day_in(day), day_in(day)), cycle)


def today(m: Match) -> date:
    return m.context.now.date()


def around(m: Match, day: date, grain: str, steps: int = 0) -> Days:
    """The calendar's week, month or other grain that holds the day, or the one so many steps from it."""
    size = GRAINS[grain]
    if size.months:
        year, month = divmod((12 * day.year + day.month - 1) // size.months * size.months, 12)
        day = date(year, month + 1, 1)
    elif grain == "week":
        day -= DAY * ((day.weekday() - conventions(m.context.locale).first_weekday) % 7)
    return Days(size.after(day, steps), size.after(day, steps + 1) - DAY)


def settled(m: Match, when: When, way: int | None = None) -> Days:
    """The occurrence that is meant: the next one, unless the past is spoken of. A weekday is never today."""
    if when.cycle:
        way = way or tense(m, is_day=when.grain == "day") or _likelier_way(m, when)
    return when.near(today(m), way or FUTURE, strictly=when.cycle == "week" and when.grain == "day")


def _likelier_way(m: Match, when: When) -> int:
    """A month is this year's, unless another year's is within two months. A date is the next one."""
    if when.weekday is not None and when.cycle:  # "Monday the 21st" may be the one just past
        behind, ahead = (when._replace(weekday=None).near(today(m), way).start for way in (PAST, FUTURE))
        return PAST if behind.weekday() == when.weekday and today(m) - behind < ahead - today(m) else FUTURE
    if m.chart.goal != "period" or when.cycle != "year":
        return FUTURE
    last, coming = when.near(today(m), PAST), when.near(today(m), FUTURE)
    is_past = (last.end.year == today(m).year and when.grain != "day") or (today(m) - last.end).days <= 61
    return PAST if is_past and (coming.start - today(m)).days > 61 else FUTURE


def between(m: Match, first: When, last: When) -> tuple[Days, Days]:
    """Of a range's two ends, the one that says more is settled first, and the other is the nearest to it."""
    rank = ["week", "month", "quarter", "year", None].index
    is_past = (tense(m, is_day=False) or _likelier_way(m, first)) == PAST
    if rank(first.cycle) > rank(last.cycle) or (first.cycle == last.cycle and not (is_past and first.cycle == "week")):
        start = settled(m, first, PAST if is_past else FUTURE)
        return start, last.near(start.start, FUTURE, strictly=last.cycle == "week")
    end = settled(m, last)
    return first.near(end.start, PAST, strictly=first.cycle == "week"), end
