"""Every way to read a stretch of the text as a field's value, scored by the model and by the schema."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from ...processing.batching import Entity
from ...processing.slots import spoken_name
from ..choices import ChoiceList
from ..english import FUNCTION_WORDS, content_words, stem, tokens
from ..fields import Field, PreparedIntent
from ..mentions import Mention
from ..sentence_encoder import SentenceEncoder
from ..value_finder import BETWEEN, ONLY_JOINED, QUOTED, ValueFinder
from ..values import TYPES, Context, Found
from .cues import is_same_word, negation_before
from .meanings import meant_by
from .selection import EVIDENT, either

# How likely a mention is before the model has its say.
_EXPECTED, _NAMED, _INSTEAD, _REQUIRED = 0.5, 0.45, 0.29, 0.2
_ECHO, _DOUBTFUL_EDGE = 0.35, 0.05  # what is left of a span's chance where it repeats the schema's words
_LEAST_LIKELY, _SYNONYMOUS = 0.2, 0.75
_VAGUE = regex.compile(r"(?i)(?:a )?(?:first|second|third|half|quarter|single|pair)")  # more often no number
_NEXT_WORDS = regex.compile(r"(?: \p{L}+){0,2} (?:\p{L}{2,}s|people)\b")
_MODAL = regex.compile(r"(?i)(?:can|may|will|might) (?:i|you|we)\b")
_FLAG_WORDS = set(content_words("include show use enable need needs allow return get only flag status wants"))
_UNWANTED = r"(?:(?:is|are|wo)n['’]t|(?:is |are |will )?not) (?:be |really )?(?:needed|necessary|required|wanted)"
_ANSWER = regex.compile(rf"(?i)\W{{1,3}}(?:(?:is|to) )?(?:(off|false|no(?! \w)|{_UNWANTED})|yes|on|true)\b")
_DENIED = regex.compile(r"(?i) (?:\w+n['’]t|(?:is|are|does|do|will) not)\b")
_NEGATIVE = regex.compile(r"(?i)(?:\b(?:not|no|never|without)|n['’]t)\b(?:(?!\b(?:and|but|with)\b)[^,.;])*$")
_ALSO = regex.compile(r"(?i) \p{L}+ (?:and|plus) ")


class MentionFinder(ValueFinder):
    """Finds a text's mentions, given the filler's `entities`. `asked` are the fields that it was expected to fill."""

    def __init__(
        self, text: str, intent: PreparedIntent, entities: Sequence[Entity], context: Context, asked: set[Field]
    ) -> None:
        super().__init__(text, intent, context, asked)
        by_name: dict[str, list[Entity]] = {}
        for entity in entities:
            by_name.setdefault(entity["entity_group"], []).append(entity)
        self._candidates = {
            field: [
                Mention(field, e["start"], e["end"], None, e["score"], is_best=e["best"])
                for e in by_name.get(spoken_name(field.slot), [])
            ]
            for field in intent.leaves
        }
        self._words = [(start, end, stem(text[start:end])) for start, end in tokens(text) if text[start].isalnum()]
        self._quoted = [match.span(match.lastindex or 0) for match in QUOTED.finditer(text)]

    def __call__(self, lists: Mapping[Field, ChoiceList], encoder: SentenceEncoder) -> list[Mention]:
        mentions = [mention for field in self.intent.leaves for mention in self._of(field, lists.get(field))]
        evident = [mention for mention in mentions if mention.is_evident]
        mentions = [r for r in mentions if not any(r.is_inside(other) for other in evident)]
        return mentions + self._by_meaning(mentions, evident, lists, encoder)

    def _by_meaning(
        self,
        mentions: list[Mention],
        evident: list[Mention],
        lists: Mapping[Field, ChoiceList],
        encoder: SentenceEncoder,
    ) -> list[Mention]:
        """Choices for the model's spans that spell none and, if they are nearer, for the words of any of its spans."""
        settled = {r.field for r in evident if not (r.field.many or r.field.kind)}
        fields = [f for f in self.intent.leaves if f in lists and lists[f].vectors is not None and f not in settled]
        likely = [c for own in self._candidates.values() for c in own if c.score >= _LEAST_LIKELY]
        loose = [
            Mention(field, start, end, None, EVIDENT)
            for field in fields
            for start, end, word in self._words
            if self.asked or any(c.start <= start < c.end for c in likely)
            if len(word) > 2 and word.isalpha() and word not in self.intent.words and word not in field.words
            if self.text[start:end].lower() not in FUNCTION_WORDS
        ]
        unspelt = [r for r in mentions if r.value is None and r.field in fields] + loose
        unspelt = [mention for mention in unspelt if not any(map(mention.overlaps, evident))]
        phrases = sorted({self.text[r.start : r.end] for r in unspelt})
        vectors = dict(zip(phrases, encoder.embed(phrases), strict=True)) if phrases else {}
        meant = []
        for r in unspelt:
            nearest = meant_by(lists[r.field], self.text[r.start : r.end], vectors[self.text[r.start : r.end]])
            if nearest and (r.error or nearest[1] >= _SYNONYMOUS):
                meant.append(Mention(r.field, r.start, r.end, nearest[0], r.score * nearest[1], is_best=r.is_best))
        return meant

    def _of(self, field: Field, choices: ChoiceList | None) -> list[Mention]:
        candidates = self._candidates[field]
        if field.type == "string" and (choices is None or field.open_choices):
            mentions = list(self._listed(field, choices, candidates)) if choices else []
            mentions += [m for m in self._free_text(field, candidates) if not any(map(m.overlaps, mentions))]
        else:
            mentions = list(self._listed(field, choices, candidates)) if choices else []
            mentions += self._typed(field, candidates)
            mentions += self._periods(field, field.end, candidates) if field.end else []
            if field.type == "boolean" and not any(mention.is_answer for mention in mentions):
                mentions += self._flags(field, candidates)
            mentions += list(self._others(field, candidates, mentions))
        for mention in mentions:
            mention.error = mention.error or field.violation(mention.value)
        if any(mention.is_best and mention.error for mention in mentions):  # the slot was said, but not there
            for mention in mentions:
                mention.score = either(mention.score, _INSTEAD * (mention.score > 0 and not mention.error))
        return mentions

    def _supported(self, field: Field, found: Found, candidates: Sequence[Mention], *priors: float) -> Mention:
        """The model's chance for any span of the slot that covers some of this one counts for it."""
        near = [c for c in candidates if c.overlaps(found)]
        score = either(sum(c.score for c in near), *priors)
        return Mention(field, found.start, found.end, found.value, score, is_best=any(c.is_best for c in near))

    def _free_text(self, field: Field, candidates: Sequence[Mention]) -> list[Mention]:
        """Of spans that overlap, the likeliest. One that reaches into quotation marks is what they hold."""
        chances: dict[tuple[int, int], float] = {}
        for c in candidates:
            quoted = [(start, end) for start, end in self._quoted if start < c.end and c.start < end]
            for place in quoted or [(c.start, c.end)]:
                chances[place] = chances.get(place, 0) + c.score * (1 if quoted else self._fit(field, *place))
        kept: list[Mention] = []
        is_due = field.is_required or field in self.asked
        for start, end in sorted(chances, key=lambda place: -round(chances[place], 5)):
            found = Found(start, end, self.text[start:end])
            if any(other.overlaps(found) and not other.error for other in kept):
                continue
            mention = self._supported(field, found, candidates, _REQUIRED * is_due)
            mention.error, said = field.violation(found.value), set(content_words(found.value))
            if (start, end) in self._quoted:
                mention.score = either(mention.score, _REQUIRED, self._named(field, found))
            elif not any(c.is_best and (c.start, c.end) == (start, end) for c in candidates) and not said:
                continue  # the "and" between two values
            elif said and said <= self.intent.words | set(field.words) and field not in self.asked:
                mention.score *= _ECHO
            kept.append(mention)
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

    def _listed(self, field: Field, choices: ChoiceList, candidates: Sequence[Mention]) -> Iterator[Mention]:
        if choices not in self._found:
            self._found[choices] = list(choices.find(self.text))
        for match in self._found[choices]:
            said = self.text[match.start : match.end]
            if said.lower() in FUNCTION_WORDS and _MODAL.match(self.text, match.start):
                continue
            is_common = said.lower() in FUNCTION_WORDS or len(said) == 1 or said.isdigit()
            is_evident = not is_common if match.is_marked else len(said) >= 6
            prior = (EVIDENT if match.is_marked else _NAMED) if is_evident else _REQUIRED * (1 + field.is_required / 2)
            mention = self._supported(field, match, candidates, prior, *self._hints(field, match))
            mention.is_evident = is_evident and not field.counts
            yield mention

    def _typed(self, field: Field, candidates: Sequence[Mention]) -> Iterator[Mention]:
        is_asked, all_found = field in self.asked, self._find(field, field.type)
        unjoined = self._unjoined(field, all_found) if not (field.many or field.kind) else set()
        for found in all_found:
            if found.role and field.role and found.role != field.role:
                continue
            if field.type == "boolean" and not is_asked and not _is_pointed_to(found, candidates):
                continue
            is_count = field.counts and (field.kind is not None or self._is_before_noun(found))
            is_due = field.is_required and field.type in ("integer", "number")
            is_own = bool((found.role and field.role) or (found.unit and field.unit))
            priors = [EVIDENT * found.is_marked, _NAMED * (is_count or is_own), _REQUIRED * is_due]
            is_vague = not is_asked and not found.unit and _VAGUE.fullmatch(self.text, found.start, found.end)
            mention = self._supported(
                field, found, candidates, *([] if is_vague else [*priors, *self._hints(field, found)])
            )
            mention.value, mention.is_evident = self._value(field, found), found.is_marked
            mention.error = (
                found.error
                or self._measure(field, found)
                or ("it may be one value or two" if found.start in unjoined else None)
            )
            mention.is_answer = is_asked
            yield mention

    def _unjoined(self, field: Field, found: list[Found]) -> set[int]:
        """The starts of values side by side, as in "2 or 3" or "2 adults and 1 child", with no other slot for one."""
        if any(other.type == field.type for other in self.intent.leaves if other is not field):
            return set()

        def are_joined(a: Found, b: Found) -> bool:
            if b.error:
                return False
            gap = self.text[a.end : b.start].lower()
            if field.counts and _ALSO.fullmatch(gap):
                return not (a.error or b.unit or self._named(field, a) or self._named(field, b))
            is_answer = field in self.asked and not (a.error or b.unit)
            is_range = not a.role and (gap == "-" or (gap == " and " and BETWEEN.match(self.text, 0, a.start)))
            return a.value != b.value and bool(gap == " or " or is_range or (is_answer and ONLY_JOINED.fullmatch(gap)))

        return {one.start for a, b in pairwise(found) if are_joined(a, b) for one in (a, b)}

    def _periods(self, start: Field, end: Field, candidates: Sequence[Mention]) -> Iterator[Mention]:
        for found in self._find_periods(start, end):
            both = [*candidates, *self._candidates[end]]
            mention = self._supported(start, found, both, EVIDENT * found.is_marked, _EXPECTED * (start in self.asked))
            mention.value, mention.is_evident, last = found.value["start"], found.is_marked, found.value["end"]
            mention.partner = Mention(end, found.start, found.end, last, mention.score, end.violation(last))
            yield mention

    def _is_before_noun(self, found: Found) -> bool:
        """As in "two coffees", but not "2 tomorrow" or "two at noon"."""
        words = _NEXT_WORDS.match(self.text, found.end)
        return bool(words and FUNCTION_WORDS.isdisjoint(words[0].lower().split()))

    def _hints(self, field: Field, found: Found) -> tuple[float, float]:
        return _EXPECTED * (field in self.asked), self._named(field, found)

    def _named(self, field: Field, found: Found) -> float:
        """The slot's name beside a value, as in "radius of 4" and "3 nights", is evidence for it."""
        first, next_ = (bisect_left(self._words, (place,)) for place in (found.start, found.end))
        before = [word for _, end, word in self._words[max(0, first - 3) : first] if found.start - end <= 30]
        after = [word for start, _, word in self._words[next_ : next_ + 1] if start - found.end <= 2]
        while before and before[-1] in {"of", "is", "to", "at", "as", "the", "a"} - set(field.words):
            before.pop()
        return _NAMED * any(is_same_word(word, own) for word in before[-1:] + after for own in field.words)

    def _flags(self, field: Field, candidates: Sequence[Mention]) -> Iterator[Mention]:
        """A yes-or-no slot is true where the text says its name: "with parking"."""
        own = [word for word in field.words if word not in _FLAG_WORDS] or field.words
        for i in range(len(self._words) - len(own) + 1 if own else 0):
            said = self._words[i : i + len(own)]
            if all(is_same_word(word, mine) for (_, _, word), mine in zip(said, own, strict=True)):
                found = Found(said[0][0], said[-1][1], True)
                answer = _ANSWER.match(self.text, found.end)
                found = found._replace(end=answer.end(), value=not answer[1]) if answer else found
                mention = self._supported(field, found, candidates, EVIDENT)
                mention.is_evident = bool(answer)
                is_near = negation_before(self.text, found.start, removals=True, bare_no=True) is not None
                is_far = not is_near and _NEGATIVE.search(self.text, max(0, found.start - 60), found.start)
                if not answer and (is_far or _DENIED.match(self.text, found.end)):
                    mention.error = "neither yes nor no"
                yield mention

    def _others(self, field: Field, candidates: Sequence[Mention], known: list[Mention]) -> Iterator[Mention]:
        """The model's spans in which nothing was found, to say why they give no value."""
        error = None if field.type == "string" else f"not {TYPES[field.type].noun}"
        for candidate in candidates:
            if (candidate.is_best or candidate.score >= _LEAST_LIKELY) and not any(map(candidate.overlaps, known)):
                yield replace(candidate, error=error)

    def _measure(self, field: Field, found: Found) -> str | None:
        """The 12 of "12 inch pizza" is no count, nor is the 20 of "$20 cards"."""
        if field.counts and found.unit and not field.unit:
            said = content_words(found.unit) + content_words(self.text[found.end : found.end + 20])[:1]
            if set(said).isdisjoint(field.words + content_words(field.description)):
                return "a measure, not a count"
        return None


def _is_pointed_to(found: Found, candidates: Sequence[Mention]) -> bool:
    return any((c.start, c.end) == found[:2] and (c.is_best or c.score >= _LEAST_LIKELY) for c in candidates)
