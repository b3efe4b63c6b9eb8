"""The words that give a labelled call: each argument's span, the call's clause, and whether it goes on from another."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import regex

from ..processing.filler import Filler
from ..processing.record import Span, drop_overlaps
from ..processing.slots import spoken_name
from ..processing.words import split_words
from .arguments import ArgumentFinder
from .choices import ChoiceList
from .fields import Field, PreparedIntent
from .finder import Candidate
from .queries import SIDES, Queries
from .selection import THRESHOLD
from .turns import Turn
from .values import Context, find_values, read_value

_LEAST_IMPLIED = 0.02  # the model's chance for words to stand for a choice that they do not spell
_ISO_DAY = regex.compile(r"\b[12]\d{3}-\d\d-\d\d")
_DAYS_BEFORE = (*range(15), *range(-1, -8, -1), 21, 28, 30, 31, -14, -30)  # when a logged date may have been said


class Argument(NamedTuple):
    """One value of a call. `group` numbers its line item."""

    field: Field
    value: Any
    group: int | None = None


@dataclass
class AlignedCall:
    """`spans` are `None` if nobody labelled them. `unknown` are the slots that have a value which no words give."""

    intent: PreparedIntent
    spans: list[Span] | None = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    continues: bool = False
    clause: tuple[int, int] | None = None

    def as_labelled(self) -> dict[str, Any]:
        """As a corpus's `LabelledCall`."""
        start, end = self.clause or (0, 0)
        place = {"name": self.intent.name, "start": start, "end": end, "continues": self.continues}
        return place | {"spans": self.spans, "unknown": self.unknown}


class Aligner:
    """Aligns one turn's calls. The filler only settles ties, and finds the words that imply a choice."""

    def __init__(self, turn: Turn, fill: Filler) -> None:
        self.turn, self.text, self._fill, self._asks = turn, turn.text, fill, fill.processor.calls is not None
        self._known: dict[PreparedIntent, dict[Field, list[Candidate]]] = {}

    def __call__(self, calls: Sequence[Mapping[str, Any]], spans: Sequence[Any] | None) -> list[AlignedCall]:
        """The calls' clauses are `None` if the text cannot be cut into one for each.

        `spans` are used as they are, if there are any. A call with no `arguments` then teaches only its tool.
        """
        aligned = [AlignedCall(self.turn.prepared.named[call["name"] or ""]) for call in calls]
        for i, (call, own) in enumerate(zip(calls, aligned, strict=True)):
            arguments = call.get("arguments")
            if spans is not None:
                self._take(own, [span for span in spans if span.get("call", _first_taker(span, aligned)) == i])
            elif arguments is None:
                own.spans = None
            else:
                self._find(
                    own, arguments, [span for other in aligned[:i] for span in other.spans or ()], calls[i + 1 :]
                )
            own.continues = self._continues(own, arguments)
        self._cut(aligned)
        return aligned

    def _finder(self, intent: PreparedIntent) -> ArgumentFinder:
        return ArgumentFinder(self.turn, intent, 0, len(self.text), continues=intent in self.turn.earlier)

    def _take(self, call: AlignedCall, given: Sequence[Any]) -> None:
        leaves, finder = {spoken_name(leaf.slot): leaf for leaf in call.intent.leaves}, self._finder(call.intent)
        spans: list[Span] = []
        for span in given:
            if leaf := leaves.get(spoken_name(span["slot"])):
                place = Candidate(span["start"], span["end"], 1)
                spelt = sorted(filter(place.overlaps, _spelt(finder, leaf)), key=lambda found: found.start - found.end)
                own = _span(Argument(leaf, span.get("value", spelt[0].value if spelt else None)), place)
                if "error" in span or (leaf.type == "boolean" and own["value"] is None):
                    call.unknown.append(leaf.slot)
                else:
                    spans.append(own)
        call.spans = drop_overlaps(spans)
        call.unknown = sorted(set(call.unknown) - {span["slot"] for span in spans})

    def _find(self, call: AlignedCall, given: Any, others: list[Span], later: Sequence[Mapping[str, Any]]) -> None:
        """An argument needs no words if it is a default, or the earlier call's. `others` are other calls' spans."""
        finder, earlier = self._finder(call.intent), self.turn.earlier.get(call.intent)
        kept = list(arguments_of(call.intent.root, earlier.arguments)) if earlier else []
        whole = {leaf: [Candidate(0, len(self.text), 1)] for leaf in call.intent.leaves if leaf.type != "string"}
        read = finder.mentions(whole)
        wanted = [
            (own, self._places(finder, own, read), own in kept or _is_default(own))
            for own in arguments_of(call.intent.root, given)
        ]
        wanted.sort(key=lambda row: (not row[1], row[2], not row[0].field.end, len(row[1])))  # the surest first
        coming = [own.value for other in later for own in self._arguments(other)]
        spans: list[Span] = []
        ends: list[Argument] = []  # of periods, which their start's words give
        for argument, found, needs_no_words in (row for row in wanted if row[0] not in ends):
            leaf, places = argument.field, _free(found, spans, others)
            if not places and not needs_no_words:
                places = _free(self._implied(finder, argument), spans, others)[:1]
            if needs_no_words and leaf.type != "string":  # the same number may well be something else
                places = [place for place in places if self._score(call.intent, leaf, place) >= THRESHOLD]
            if len(places) > 1 and argument.value not in coming:
                places = [max(places, key=partial(self._score, call.intent, leaf))]
            if places:
                spans.append(_span(argument, places[0]))
                partners = (m.partner for m in read if m.field is leaf and m.start == places[0].start and m.partner)
                ends += [Argument(partner.field, partner.value, argument.group) for partner in partners]
            elif not needs_no_words:
                call.unknown.append(leaf.slot)
        call.spans = sorted(spans, key=lambda span: span["start"])

    def _arguments(self, call: Mapping[str, Any]) -> Iterator[Argument]:
        return arguments_of(self.turn.prepared.named[call["name"] or ""].root, call.get("arguments"))

    def _places(self, finder: ArgumentFinder, argument: Argument, read: Sequence[Any]) -> list[Candidate]:
        """Where the text spells the value, or a value reader finds it, in text order."""
        leaf, value, _ = argument
        found: list[Any] = [own for own in _spelt(finder, leaf) if _is_same(own.value, value)]
        if leaf.type == "boolean":
            found = [m for m in read if m.field is leaf and leaf in finder.asked and m.value is value]
        elif leaf.type != "string":
            rewritten = read_value(leaf.type, str(value), Context(self.turn.now, unit=leaf.unit))  # 19:00 as 19:00:00
            forms = [value, *([] if rewritten.error else [leaf.shaped(rewritten.value)])]
            mentions = (own for m in read for own in (m, m.partner) if own and own.field is leaf)
            found += [own for own in mentions if any(_is_same(own.value, form) for form in forms)]
        if not found and leaf.type != "boolean" and (words := str(value).strip()):
            matches = regex.finditer(rf"(?i)(?<!\w|\d[.,:]){regex.escape(words)}(?!\w|[.,:]\d)", self.text)
            found = [Candidate(*match.span(), 1) for match in matches]
            found = found or (list(ChoiceList([(value, [words])]).find(self.text)) if leaf.type == "string" else [])
        return sorted({Candidate(own.start, own.end, 1) for own in found}, key=lambda own: (own.start, -own.end))

    def _implied(self, finder: ArgumentFinder, argument: Argument) -> list[Candidate]:
        """The likeliest words for a choice, when the filler is asked for it alone, or for any choice of its slot."""
        leaf, choice = argument.field, _choice(argument)
        if choice is None or not self._asks:
            return []
        queries = Queries()
        name = queries.add_choice(leaf.slot, leaf, choice, None)
        queries.add_owner(finder.intent, waiting=finder.earlier.waiting if finder.earlier else None)
        asked = {"text": self.text, "slots": queries.slots, "context": self.turn.context}
        [alone] = self._fill.candidates([asked | {"expecting": [name] if leaf in finder.asked else None}])
        scores: Counter[tuple[int, int]] = Counter()
        for own in [*_candidates(alone, name), *self._likely(finder.intent).get(leaf, ())]:
            scores[own.start, own.end] += own.score  # type: ignore[assignment]
        return [Candidate(*place, score) for place, score in scores.most_common() if score >= _LEAST_IMPLIED]

    def _likely(self, intent: PreparedIntent) -> dict[Field, list[Candidate]]:
        if intent not in self._known:
            finder, has_context = self._finder(intent), bool(self._fill.processor.context_size)
            [found] = self._fill.candidates([finder.query(of_calls=self._asks, has_context=has_context, vector=None)])
            self._known[intent] = finder.candidates(found)
        return self._known[intent]

    def _score(self, intent: PreparedIntent, leaf: Field, place: Candidate) -> float:
        return round(sum(own.score for own in self._likely(intent).get(leaf, ()) if own.overlaps(place)), 3)

    def _continues(self, call: AlignedCall, arguments: Any) -> bool:
        """It does if it keeps a value that it does not say, and not if it loses them. Else, if the earlier was open."""
        if (earlier := self.turn.earlier.get(call.intent)) is None:
            return False
        said, root = {span["slot"] for span in call.spans or ()}, call.intent.root
        unsaid = [
            own
            for own in arguments_of(root, earlier.arguments)
            if not _is_default(own) and (own.field.kind or own.field.slot not in said)
        ]
        if unsaid and arguments is not None:
            return any(own in unsaid for own in arguments_of(root, arguments))
        if earlier.waiting:
            return True
        if not self._asks or not call.intent.name:
            return False
        queries = Queries()
        new, more = (queries.add_tool(call.intent, None, waiting=waiting) for waiting in (None, earlier.waiting))
        found = self._clauses(queries)
        return sum(own.score for own in _candidates(found, more)) > sum(own.score for own in _candidates(found, new))

    def _clauses(self, queries: Queries) -> list[Any]:
        asked = {"text": self.text, "slots": queries.slots, "context": self.turn.context}
        return self._fill.candidates([asked])[0] if self._asks else []

    def _cut(self, calls: list[AlignedCall]) -> None:
        """A clause holds the values that its call alone has, and ends where the filler most expects one to.

        Two calls of one tool need such values each, or one may be a retry of the other.
        """
        if len(calls) < 2:
            for call in calls:
                call.clause = (0, len(self.text))
            return
        queries = Queries()
        names = {intent: queries.add_tool(intent, None) for intent in dict.fromkeys(call.intent for call in calls)}
        found = self._clauses(queries)
        uses = Counter(span["start"] for call in calls for span in call.spans or ())
        cores: dict[int, Candidate] = {}
        for i, call in enumerate(calls):
            if own := [span for span in call.spans or () if uses[span["start"]] == 1]:
                cores[i] = Candidate(own[0]["start"], own[-1]["end"], 1)
        for i in (i for i in range(len(calls)) if i not in cores):
            free = [c for c in _candidates(found, names[calls[i].intent]) if not any(map(c.overlaps, cores.values()))]
            if not free or sum(call.intent is calls[i].intent for call in calls) > 1:
                return
            cores[i] = max(free, key=lambda candidate: candidate.score)
        order, words, edges = sorted(cores, key=cores.__getitem__), split_words(self.text), [0]
        for left, right in pairwise(cores[i] for i in order):
            if left.overlaps(right):
                return
            starts = [start for start, _ in words if left.end <= start < right.start] + [right.start]
            start = max(starts, key=lambda at: (_edge_score(found, "start", at), self.text[at].isalnum()))
            ends = [left.end] + [end for _, end in words if left.end < end <= start]
            edges += [max(ends, key=lambda at: _edge_score(found, "end", at)), start]
        for i, start, end in zip(order, edges[::2], [*edges[1::2], len(self.text)], strict=True):
            calls[i].clause = (start, end)


def arguments_of(parent: Field, values: Any, group: int | None = None) -> Iterator[Argument]:
    """Each value in an object's `values` that is not null and that one of its fields takes."""
    for own in parent.fields if isinstance(values, Mapping) else ():
        given = values.get(own.name)
        for i, value in enumerate(given if isinstance(given, list) else [given], 1):
            if own.type == "object":
                yield from arguments_of(own, value, 1000 * parent.fields.index(own) + i if own.many else group)
            elif value is not None and value != "":
                yield Argument(own, value, group)


def likely_now(text: str, calls: Sequence[Mapping[str, Any]], locale: str | None) -> datetime | None:
    """For a log that has no times: a day on which the text's dates, such as "tomorrow", are most of the calls'."""
    days = set(_ISO_DAY.findall(str([call.get("arguments") for call in calls])))
    best, most = None, 0
    for day in (day for day in sorted(days) if not read_value("date", day, Context(datetime.now())).error):
        for before in _DAYS_BEFORE:
            context = Context(datetime.combine(date.fromisoformat(day) - timedelta(before), time()), locale)
            found = [own.value for type in ("date", "period") for own in find_values(type, text, context)]
            if (count := len(days.intersection(_ISO_DAY.findall(str(found))))) > most:
                best, most = context.now, count
            if not found or most == len(days):
                return best
    return best


def _first_taker(span: Span, calls: Sequence[AlignedCall]) -> int:
    name = spoken_name(span["slot"])
    return next((i for i, c in enumerate(calls) if any(spoken_name(leaf.slot) == name for leaf in c.intent.leaves)), 0)


def _spelt(finder: ArgumentFinder, leaf: Field) -> list[Any]:
    return finder.spelt(leaf) if leaf.choices else []


def _choice(argument: Argument) -> Any:
    """The choice, or side of a boolean, that has a query of its own."""
    leaf = argument.field
    choices = SIDES if leaf.type == "boolean" else () if leaf.open_choices else leaf.choices
    return next((choice for choice in choices if _is_same(choice.value, argument.value)), None)


def _span(argument: Argument, place: Candidate) -> Span:
    leaf, choice = argument.field, _choice(argument)
    value = choice and (str(choice.value).lower() if leaf.type == "boolean" else str(choice.value))
    return Span(start=place.start, end=place.end, slot=leaf.slot, value=value, group=argument.group)


def _is_same(one: Any, other: Any) -> bool:
    return one == other or str(one).casefold() == str(other).casefold()


def _is_default(argument: Argument) -> bool:
    default = argument.field.default
    return argument.value in (default if isinstance(default, list) else [default])


def _free(places: Sequence[Candidate], own: Sequence[Span], others: Sequence[Span]) -> list[Candidate]:
    """The places that no span has, or else those that are a span of another call, which two calls may share."""
    taken, shared = ([Candidate(span["start"], span["end"], 1) for span in spans] for spans in (own, others))
    places = [place for place in places if not any(map(place.overlaps, taken))]
    unshared = [place for place in places if not any(map(place.overlaps, shared))]
    return unshared or [place for place in places if any(place[:2] == other[:2] for other in shared)]


def _candidates(entities: Sequence[Any], name: str) -> list[Candidate]:
    return [Candidate(own["start"], own["end"], own["score"]) for own in entities if own["entity_group"] == name]


def _edge_score(entities: Sequence[Any], edge: str, at: int) -> float:
    return round(sum(own["score"] for own in entities if own[edge] == at), 2)
