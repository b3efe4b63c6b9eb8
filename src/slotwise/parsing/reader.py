"""Every way to read a stretch of the text as a field's value, scored by the model and by the schema."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

import regex

from ..processing.schema import spoken_name
from .choices import ChoiceList
from .english import FUNCTION_WORDS, content_words, is_same_word, stem, tokens
from .fields import Field, Intent
from .meanings import Meanings
from .numerals import unit_after
from .readings import EVIDENT, Reading, either
from .values import TYPES, Found, find_values, read_value

Candidate = Mapping[str, Any]

# How likely a reading is before the model has its say.
_EXPECTED, _NAMED, _INSTEAD, _REQUIRED = 0.5, 0.45, 0.29, 0.2
_ECHO, _DOUBTFUL_EDGE = 0.35, 0.05  # what is left of a span's chance where it repeats the schema's words
_LEAST_LIKELY, _SYNONYMOUS = 0.2, 0.75
_VAGUE = regex.compile(r"(?i)(?:a )?(?:first|second|third|half|quarter|single|pair)")  # more often no number
_NEXT_WORDS = regex.compile(r"(?: \p{L}+){0,2} (?:\p{L}{2,}s|people)\b")
_MODAL = regex.compile(r"(?i)(?:can|may|will|might) (?:i|you|we)\b")
_QUOTED = regex.compile(r"""(?<!\w)(?:'(.{1,300}?)'|"(.{1,300}?)"|“(.{1,300}?)”|‘(.{1,300}?)’)(?!\w)""")
_FLAG_WORDS = set(content_words("include show use enable need needs allow return get only flag status wants"))
_ANSWER = regex.compile(r"(?i)\W{1,3}(?:(?:is|to) )?(?:(off|false|no(?! \w))|yes|on|true)\b")
_FRACTION = regex.compile(r"(?i)decimal|fraction|between 0(?:\.0)? and 1\b|0 to 1\b")


class Reader:
    """The readings of one text. `asked` are the fields that it was expected to fill."""

    def __init__(
        self, text: str, intent: Intent, candidates: Sequence[Candidate], *, now: datetime, asked: set[Field]
    ) -> None:
        self.text, self.intent, self.now, self.asked = text, intent, now, asked
        self._candidates: dict[str, list[Candidate]] = {}
        for candidate in candidates:
            self._candidates.setdefault(candidate["entity_group"], []).append(candidate)
        self._found: dict[Any, list[Any]] = {}
        self._words = [(start, end, stem(text[start:end])) for start, end in tokens(text) if text[start].isalnum()]
        self._quoted = [match.span(match.lastindex or 0) for match in _QUOTED.finditer(text)]

    def __call__(self, lists: Mapping[Field, ChoiceList], meanings: Meanings) -> list[Reading]:
        readings = [reading for field in self.intent.leaves for reading in self._of(field, lists.get(field))]
        evident = [reading for reading in readings if reading.is_evident]
        readings = [r for r in readings if not any(r.is_inside(other) for other in evident)]
        return readings + self._by_meaning(readings, evident, lists, meanings)

    def _by_meaning(
        self, readings: list[Reading], evident: list[Reading], lists: Mapping[Field, ChoiceList], meanings: Meanings
    ) -> list[Reading]:
        """Choices for the model's spans that spell none and, if they are nearer, for the words of any of its spans."""
        settled = {r.field for r in evident if not (r.field.many or r.field.kind)}
        fields = [f for f in self.intent.leaves if f in lists and lists[f].vectors is not None and f not in settled]
        likely = [c for own in self._candidates.values() for c in own if c["score"] >= _LEAST_LIKELY]
        loose = [
            Reading(field, start, end, None, EVIDENT)
            for field in fields
            for start, end, word in self._words
            if self.asked or any(c["start"] <= start < c["end"] for c in likely)
            if len(word) > 2 and word.isalpha() and word not in self.intent.words and word not in field.words
            if self.text[start:end].lower() not in FUNCTION_WORDS
        ]
        unspelt = [r for r in readings if r.value is None and r.field in fields] + loose
        unspelt = [reading for reading in unspelt if not any(map(reading.overlaps, evident))]
        phrases = sorted({self.text[r.start : r.end] for r in unspelt})
        vectors = dict(zip(phrases, meanings.embed(phrases), strict=True)) if phrases else {}
        meant = []
        for r in unspelt:
            nearest = lists[r.field].nearest(vectors[self.text[r.start : r.end]])
            if nearest and (r.error or nearest[1] >= _SYNONYMOUS):
                meant.append(Reading(r.field, r.start, r.end, nearest[0], r.score * nearest[1], is_best=r.is_best))
        return meant

    def _of(self, field: Field, choices: ChoiceList | None) -> list[Reading]:
        candidates = self._candidates.get(spoken_name(field.slot), [])
        if field.type == "string" and choices is None:
            readings = self._free_text(field, candidates)
        else:
            readings = list(self._listed(field, choices, candidates)) if choices else []
            readings += self._typed(field, candidates)
            readings += self._flags(field, candidates) if field.type == "boolean" else []
            readings += list(self._others(field, candidates, readings))
        for reading in readings:
            reading.error = reading.error or field.complaint(reading.value) or self._measure(reading)
        if any(reading.is_best and reading.error for reading in readings):  # the slot was said, but not there
            for reading in readings:
                reading.score = either(reading.score, _INSTEAD * (reading.score > 0 and not reading.error))
        return readings

    def _supported(self, field: Field, found: Any, candidates: Sequence[Candidate], *priors: float) -> Reading:
        """The model's chance for any span of the slot that covers some of this one counts for it."""
        near = [c for c in candidates if c["start"] < found.end and found.start < c["end"]]
        score = either(sum(c["score"] for c in near), *priors)
        return Reading(field, found.start, found.end, found.value, score, is_best=any(c["best"] for c in near))

    def _free_text(self, field: Field, candidates: Sequence[Candidate]) -> list[Reading]:
        """Of spans that overlap, the likeliest. One that reaches into quotation marks is what they hold."""
        chances: dict[tuple[int, int], float] = {}
        for c in candidates:
            quoted = [(start, end) for start, end in self._quoted if start < c["end"] and c["start"] < end]
            for place in quoted or [(c["start"], c["end"])]:
                chances[place] = chances.get(place, 0) + c["score"] * (1 if quoted else self._fit(field, *place))
        kept: list[Reading] = []
        is_due = field.required or field in self.asked
        for start, end in sorted(chances, key=lambda place: -round(chances[place], 5)):
            found = Found(start, end, self.text[start:end])
            if any(other.overlaps(found) and not other.error for other in kept):
                continue
            reading = self._supported(field, found, candidates, _REQUIRED * is_due)
            reading.error, said = field.complaint(found.value), set(content_words(found.value))
            if (start, end) in self._quoted:
                reading.score = either(reading.score, _REQUIRED, self._named(field, found))
            elif not any(c["best"] and (c["start"], c["end"]) == (start, end) for c in candidates) and not said:
                continue  # the "and" between two values
            elif said and said <= self.intent.words | set(field.words) and field not in self.asked:
                reading.score *= _ECHO
            kept.append(reading)
        return kept

    def _fit(self, field: Field, start: int, end: int) -> float:
        """A span is doubtful where an article or an echo of the schema stands at its edge, as in "Thai cuisine".

        So is one value of a list that reads like several.
        """
        words = self.text[start:end].split()
        if field.many and any(word == "and" or word.endswith(",") for word in words[:-1]):
            return _DOUBTFUL_EDGE
        edges = {stem(word) for word in (words[0], words[-1]) if word.islower()} if len(words) > 1 else set()
        return 1 if edges.isdisjoint({"a", "an", "the", *field.words, *self.intent.words}) else _DOUBTFUL_EDGE

    def _listed(self, field: Field, choices: ChoiceList, candidates: Sequence[Candidate]) -> Iterator[Reading]:
        if choices not in self._found:
            self._found[choices] = list(choices.find(self.text))
        for match in self._found[choices]:
            said = self.text[match.start : match.end]
            if said.lower() in FUNCTION_WORDS and _MODAL.match(self.text, match.start):
                continue
            is_common = said.lower() in FUNCTION_WORDS or len(said) == 1 or said.isdigit()
            is_evident = not is_common if match.is_exact else len(said) >= 7
            prior = (EVIDENT if match.is_exact else _NAMED) if is_evident else _REQUIRED * (1 + field.required / 2)
            reading = self._supported(field, match, candidates, prior, *self._hints(field, match))
            reading.is_evident = is_evident and not field.counts
            yield reading

    def _typed(self, field: Field, candidates: Sequence[Candidate]) -> Iterator[Reading]:
        if field.type not in self._found:
            self._found[field.type] = list(find_values(field.type, self.text, self.now))
        for found in self._found[field.type]:
            if field.type == "boolean" and not (field in self.asked and found.start <= self._words[0][0]):
                continue  # only the first word of an answer is its yes or no
            is_count = field.counts and (field.kind is not None or self._is_before_noun(found))
            is_due = field.required and not TYPES[field.type].sign
            priors = [EVIDENT * found.has_sign, _NAMED * is_count, _REQUIRED * is_due, *self._hints(field, found)]
            is_vague = field not in self.asked and _VAGUE.fullmatch(self.text, found.start, found.end)
            reading = self._supported(field, found, candidates, *([] if is_vague else priors))
            reading.value, reading.error, reading.is_evident = self._value(field, found), found.error, found.has_sign
            yield reading

    def _value(self, field: Field, found: Found) -> Any:
        is_share = field.type == "number" and (field.limits.get("maximum") == 1 or _FRACTION.search(field.description))
        if is_share and not found.error and unit_after(self.text, found.end) == "percent":
            return round(found.value / 100, 12)
        return field.shaped(found.value)

    def _is_before_noun(self, found: Found) -> bool:
        """As in "two coffees", but not "2 tomorrow" or "two at noon"."""
        words = _NEXT_WORDS.match(self.text, found.end)
        return bool(words and FUNCTION_WORDS.isdisjoint(words[0].lower().split()))

    def _hints(self, field: Field, found: Any) -> tuple[float, float]:
        return _EXPECTED * (field in self.asked), self._named(field, found)

    def _named(self, field: Field, found: Any) -> float:
        """The slot's name beside a value, as in "radius of 4" and "3 nights", is evidence for it."""
        first, next_ = (bisect_left(self._words, (place,)) for place in (found.start, found.end))
        before = [word for _, end, word in self._words[max(0, first - 3) : first] if found.start - end <= 30]
        after = [word for start, _, word in self._words[next_ : next_ + 1] if start - found.end <= 2]
        while before and before[-1] in {"of", "is", "to", "at", "as", "the", "a"} - set(field.words):
            before.pop()
        return _NAMED * any(is_same_word(word, own) for word in before[-1:] + after for own in field.words)

    def _flags(self, field: Field, candidates: Sequence[Candidate]) -> Iterator[Reading]:
        """A yes-or-no slot is true where the text says its name: "with parking"."""
        own = [word for word in field.words if word not in _FLAG_WORDS] or field.words
        for i in range(len(self._words) - len(own) + 1 if own else 0):
            said = self._words[i : i + len(own)]
            if all(is_same_word(word, mine) for (_, _, word), mine in zip(said, own, strict=True)):
                found = Found(said[0][0], said[-1][1], True)
                answer = _ANSWER.match(self.text, found.end)
                found = found._replace(end=answer.end(), value=not answer[1]) if answer else found
                reading = self._supported(field, found, candidates, EVIDENT)
                reading.is_evident = bool(answer)
                yield reading

    def _others(self, field: Field, candidates: Sequence[Candidate], known: list[Reading]) -> Iterator[Reading]:
        """The model's spans in which nothing was found. They convert whole, or say why not."""
        for candidate in candidates:
            start, end, score = candidate["start"], candidate["end"], candidate["score"]
            reading = Reading(field, start, end, None, score, is_best=candidate["best"])
            if not (candidate["best"] or score >= _LEAST_LIKELY) or any(map(reading.overlaps, known)):
                continue
            if field.type != "string":
                found = read_value(field.type, self.text, start, end, self.now)
                reading.value, reading.error = self._value(field, found), found.error
            yield reading

    def _measure(self, reading: Reading) -> str | None:
        """The 12 of "12 inch pizza" is no count."""
        field = reading.field
        if field.counts and (unit := unit_after(self.text, reading.end)):
            said = content_words(unit) + content_words(self.text[reading.end : reading.end + 20])[:1]
            if set(said).isdisjoint(field.words + content_words(field.description)):
                return "a measure, not a count"
        return None
