"""The filler's likely spans, read as values: a string's words, a choice, or what a value reader finds there."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from .choices import ChoiceList
from .fields import Field, PreparedIntent
from .mentions import Mention
from .selection import THRESHOLD
from .value_finder import BETWEEN, ONLY_JOINED, QUOTED, ValueFinder
from .values import TYPES, Context, Found

_TWO_VALUES = "it may be one value or two"


class Candidate(NamedTuple):
    """A likely span of a field. `value` is the choice that the filler was asked for, if it was for one."""

    start: int
    end: int
    score: float
    value: Any = None

    def overlaps(self, other: Any) -> bool:
        return self.start < other.end and other.start < self.end


class MentionFinder(ValueFinder):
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
        super().__init__(text, intent, context, asked)
        self._lists, self._spelt = lists, spelt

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
        for quote in QUOTED.finditer(self.text, max(start - 301, 0), end + 301):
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
        is_answer = field in self.asked and not (a.error or b.unit) and ONLY_JOINED.fullmatch(gap)
        is_range = not a.role and (gap == "-" or (gap == " and " and BETWEEN.match(self.text, 0, a.start)))
        return not b.error and a.value != b.value and bool(gap == " or " or is_range or is_answer)

    def _periods(self, start: Field, end: Field, candidates: Sequence[Candidate]) -> Iterator[Mention]:
        for found in self._find_periods(start, end):
            mention, last = self._supported(start, found, candidates), found.value["end"]
            mention.value = found.value["start"]
            mention.partner = Mention(end, found.start, found.end, last, mention.score, end.violation(last))
            yield mention
