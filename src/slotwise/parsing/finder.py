"""The filler's likely spans, read as values: a string's words, a choice, or what a value reader finds there."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import regex

from ..processing.slots import spoken_name
from .choices import ChoiceList
from .fields import Field, PreparedIntent
from .mentions import Mention
from .selection import THRESHOLD
from .values import TYPES, Context, Found, find_values, names_a_length, names_the_past

_QUOTED = regex.compile(r"""(?<!\w)(?:'(.{1,300}?)'|"(.{1,300}?)"|“(.{1,300}?)”|‘(.{1,300}?)’)(?!\w)""")
_ONLY_JOINED = regex.compile(r"(?i) ?(?:and|or|in|of|out of|over|to|-)? ?")
_BETWEEN = regex.compile(r"(?ir)\bbetween \W?$")
_FRACTION = regex.compile(r"(?i)decimal|fraction|between 0(?:\.0)? and 1\b|0 to 1\b")
_TWO_VALUES = "it may be one value or two"


class Candidate(NamedTuple):
    """A likely span of a field. `value` is the choice that the filler was asked for, if it was for one."""

    start: int
    end: int
    score: float
    value: Any = None

    def overlaps(self, other: Any) -> bool:
        return self.start < other.end and other.start < self.end


class MentionFinder:
    """Finds a text's mentions. `asked` are the fields that it answers a question for, and `spelt` finds choices."""

    def __init__(
        self,
        text: str,
        intent: PreparedIntent,
        context: Context,
        asked: set[Field],
        lists: Mapping[Field, ChoiceList],
        spelt: Callable[[Field], list[Found]],
    ) -> None:
        self.text, self.intent, self.context, self.asked = text, intent, context, asked
        self._lists, self._spelt = lists, spelt
        self._found: dict[Any, list[Found]] = {}

    def __call__(self, candidates: Mapping[Field, Sequence[Candidate]]) -> list[Mention]:
        mentions: list[Mention] = []
        for field in self.intent.leaves:
            own = sorted(candidates.get(field, ()), key=lambda c: (-round(c.score, 5), c.start, c.end, str(c.value)))
            typed = list(self._typed(field, own)) if own or field in self.asked else []
            if field.end and (both := [*own, *candidates.get(field.end, ())]):
                typed += self._periods(field, field.end, both)
            rest = [candidate for candidate in own if not any(map(candidate.overlaps, typed))]
            mentions += typed + self._gathered(field, rest)
        for mention in mentions:
            mention.error = mention.error or mention.field.violation(mention.value)
        return mentions

    def _gathered(self, field: Field, candidates: Sequence[Candidate]) -> list[Mention]:
        """Of candidates that overlap, the likeliest. The others count for it, as they are mostly other edges."""
        found: list[Mention] = []
        for candidate in candidates:
            start, end, value = self._reading(field, candidate)
            if (known := next((mention for mention in found if candidate.overlaps(mention)), None)) is None:
                is_read = value is not None or field.type == "string"
                error = None if is_read else f"not {TYPES[field.type].noun}"
                found.append(known := Mention(field, start, end, value, 0, error, certainty=0))
            known.score = min(known.score + candidate.score, 1)
            known.certainty = min(known.certainty + candidate.score * (value == known.value), 1)
        return found

    def _reading(self, field: Field, candidate: Candidate) -> tuple[int, int, Any]:
        """Words that spell a choice are that choice, and words within quotation marks are all that those hold."""
        start, end, _, value = candidate
        spelt = [found for found in self._spelt(field) if candidate.overlaps(found)] if field.choices else []
        if value is not None:  # "not too large" may well be small
            spelt = [found for found in spelt if found.value == value or found.start <= start < end <= found.end]
        if spelt:
            longest = max(spelt, key=lambda found: (found.end - found.start, found.value == value))
            return longest.start, longest.end, longest.value
        if value is not None and field.choices and self._lists[field].is_another(self.text[start:end], value):
            value = None
        if value is not None or field.type != "string":
            return start, end, value
        for quote in _QUOTED.finditer(self.text, max(start - 301, 0), end + 301):
            if quote.start() <= start and end <= quote.end() and not field.many:
                start, end = quote.span(quote.lastindex or 0)
        return start, end, self.text[start:end]

    def _supported(self, field: Field, found: Found, candidates: Sequence[Candidate]) -> Mention:
        """Any span of the slot that covers some of a value counts for it. An answer of the asked type needs none."""
        score = min(sum(candidate.score for candidate in candidates if candidate.overlaps(found)), 1)
        score = max(score, THRESHOLD * (field in self.asked))
        return Mention(field, found.start, found.end, found.value, score, found.error, certainty=score)

    def _typed(self, field: Field, candidates: Sequence[Candidate]) -> Iterator[Mention]:
        """The value readers' finds. A boolean is read so only in an answer, or if the model was asked for no side."""
        if field.type == "boolean" and field in self.asked:
            answers = self._find(field, field.type)
            whole = [candidate._replace(start=0, end=len(self.text)) for candidate in candidates]
            return (self._supported(field, found, whole) for found in answers)
        if field.type == "boolean" and any(candidate.value is not None for candidate in candidates):
            return iter(())
        all_found = [f for f in self._find(field, field.type) if not (f.role and field.role and f.role != field.role)]
        mentions = [self._supported(field, found, candidates) for found in all_found]
        for found, mention in zip(all_found, mentions, strict=True):
            mention.value = self._value(field, found)
        if not (field.many or field.kind) and sum(other.type == field.type for other in self.intent.leaves) == 1:
            for (a, first), (b, second) in pairwise(zip(all_found, mentions, strict=True)):
                if self._are_rivals(field, a, b):
                    first.error, second.error = first.error or _TWO_VALUES, _TWO_VALUES
        return (mention for mention in mentions if mention.score)

    def _are_rivals(self, field: Field, a: Found, b: Found) -> bool:
        """Whether two values stand side by side, as in "2 or 3", where only one slot could take either."""
        gap = self.text[a.end : b.start].lower()
        is_answer = field in self.asked and not (a.error or b.unit) and _ONLY_JOINED.fullmatch(gap)
        is_range = not a.role and (gap == "-" or (gap == " and " and _BETWEEN.match(self.text, 0, a.start)))
        return not b.error and a.value != b.value and bool(gap == " or " or is_range or is_answer)

    def _periods(self, start: Field, end: Field, candidates: Sequence[Candidate]) -> Iterator[Mention]:
        for found in self._find_periods(start, end):
            mention, last = self._supported(start, found, candidates), found.value["end"]
            mention.value = found.value["start"]
            mention.partner = Mention(end, found.start, found.end, last, mention.score, end.violation(last))
            yield mention

    def _find(self, field: Field, type: str) -> list[Found]:
        name = spoken_name(field.name)
        context = self.context._replace(
            is_past=type in ("date", "date-time", "period") and names_the_past(f"{name} {field.description}"),
            is_length=type in ("integer", "number") and names_a_length(f"{name} {field.description}"),
            question=f"{self.context.question or ''} {name}" if field in self.asked else None,
            unit=field.unit,
            other_units=field.other_units,
        )
        if (type, context) not in self._found:
            self._found[type, context] = find_values(type, self.text, context)
        return self._found[type, context]

    def _find_periods(self, start: Field, end: Field) -> Iterator[Found]:
        """The phrases, such as "last month", that give both a start and an end."""
        if (start in self.asked) != (end in self.asked):
            return
        days = [found.start for found in self._find(start, "date") if found.role]
        for found in self._find(start, "period"):
            has_days = bisect_left(days, found.start) < bisect_left(days, found.end)
            if not (found.error or has_days or found.value["start"] == found.value["end"]):
                yield found

    def _value(self, field: Field, found: Found) -> Any:
        is_share = field.type == "number" and (field.limits.maximum == 1 or _FRACTION.search(field.description))
        if is_share and not found.error and found.unit == "percent" != field.unit:
            return round(found.value / 100, 12)
        return field.shaped(found.value)
