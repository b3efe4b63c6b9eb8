"""Line items: which values belong to which thing that was asked for.

The text is cut into items at the least cost. A new item costs little where a count or "a" begins it; a second size,
a second count or a value that the kind of item lacks costs more. `adapt` learns further costs of keeping two
values together.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from operator import itemgetter

import regex

from ..processing.parsing_format import word_feature
from ..processing.schema import spoken_name
from .choices import ChoiceList
from .english import negation_before
from .fields import Field, Intent
from .readings import EVIDENT, Reading

Item = tuple[Field, list[Reading]]  # its kind, and what was said of it

_NEW, _AT_COUNT, _AT_JOINT = 1.0, -0.6, -0.2
_CLASH, _FOREIGN, _STRAY, _REPEAT, _LATE = 3.0, 2.5, 1.1, 0.5, 0.3
_LONGEST = 25  # mentions in an item
_CUE_WORDS = 3
_ARTICLE = regex.compile(r"(?i)\b(?:an?|another)\b(?! (?:little|bit|lot|few)\b)")
_JOINT = regex.compile(r"(?i)(?:[,;.]|\b(?:and|plus|also|then))(?: the| some)? *$")
_REFERENCE = regex.compile(r"(?i)\b(?:on|in|of|for|to) (?:the|that|those|these|this|my|each|both) $")
_GENERIC = regex.compile(r"\b(?:orders?|ordered|items?|lines?|list|entry|entries)\b")


@dataclass
class _Mention:
    """A value, with its reading in each kind that has it; a noun that names kinds; or an article."""

    start: int
    end: int
    role: str
    readings: dict[Field, Reading | None] = field(default_factory=dict)
    bond: float = 0.0  # the learned cost of being in one item with the value before it


def kinds_of(intent: Intent) -> dict[Field, ChoiceList]:
    """Its lists of line items, each with its nouns."""
    kinds = dict.fromkeys(leaf.kind for leaf in intent.leaves if leaf.kind)
    return {kind: ChoiceList([(kind.name, nouns_of(kind))]) for kind in kinds}


def cues(text: str, earlier: Reading, reading: Reading) -> list[str]:
    """What may tell that a value opens an item: its slot alone, the slot before it, and the words between the two."""
    between = regex.findall(r"\p{L}+|[,;.]", text[earlier.end : reading.start].lower())
    features = {word_feature(word) if word.isalpha() else word for word in between[-_CUE_WORDS:]}
    return ["", f"after {earlier.field.slot}", *sorted(features)]


def nouns_of(kind: Field) -> list[str]:
    """What one of these items is called: the list's name, titles and examples, and nouns that its description lists."""
    listed = [part.strip() for part in regex.split(r"[,;:/()]|\bor\b", kind.description)]
    names = [spoken_name(name) for name in (kind.name, *kind.examples)] + [p for p in listed if p.count(" ") < 3]
    return sorted({regex.sub(r"^an? ", "", " ".join(_GENERIC.sub("", name.lower()).split())) for name in names} - {""})


def group(text: str, places: list[list[Reading]], nouns: dict[Field, ChoiceList], asked: set[Field]) -> list[Item]:
    """The items, in text order. `places` are all of the text's, in items or not."""
    mentions = _mentions(text, places, nouns)
    best: list[tuple[float, int, Field | None]] = [(0.0, 0, None)]  # for each prefix: cost, last cut, last kind
    for last, mention in enumerate(mentions):
        best.append((best[last][0] + {"article": 0, "value": _FOREIGN}.get(mention.role, _STRAY), last, None))
        for first in range(max(0, last - _LONGEST), last + 1):
            opening = _NEW + _AT_COUNT * (mentions[first].role in ("count", "article"))
            opening += _AT_JOINT * bool(_JOINT.search(text, max(0, mentions[first].start - 12), mentions[first].start))
            for kind in nouns:
                cost = best[first][0] + opening + _cost(kind, mentions[first : last + 1], asked)
                if cost <= best[-1][0] + 1e-9 and (cost < best[-1][0] - 1e-9 or first > best[-1][1]):
                    best[-1] = (cost, first, kind)
    items, stop = [], len(mentions)
    while stop:
        _, first, chosen = best[stop]
        items += [(chosen, list(_readings(chosen, mentions[first:stop])))] if chosen else []
        stop = first
    return _shared_out(items[::-1], [mention for mention in mentions if mention.role == "noun"])


def _shared_out(items: list[Item], nouns: list[_Mention]) -> list[Item]:
    """In "two large pizzas, one with ham and one with olives", the later items make up the first, and share it."""
    for i, (kind, whole) in enumerate(items):
        parts = [own for _, own in next(groupby(items[i:], key=itemgetter(0)))[1]][1:]
        totals = list(accumulate(map(_count, parts)))
        if _count(whole) not in totals[1:] or not all(map(_count, parts)):
            continue
        parts = parts[: totals.index(_count(whole)) + 1]
        if not any(parts[0][0].start <= noun.start <= parts[-1][-1].end for noun in nouns) and _is_bare(whole, parts):
            shared = [reading for reading in whole if not reading.field.counts]
            rest = _shared_out(items[i + 1 + len(parts) :], nouns)
            return [*items[:i], *((kind, shared + own) for own in parts), *rest]
    return items


def _count(readings: list[Reading]) -> int:
    return next((r.value for r in reversed(readings) if r.field.counts and isinstance(r.value, int)), 0)


def _is_bare(whole: list[Reading], parts: list[list[Reading]]) -> bool:
    """Whether the whole leaves unsaid all that its parts say, as "two colas, one lemonade and one tea" does not."""
    return {r.field for r in whole if not r.field.counts}.isdisjoint(r.field for own in parts for r in own)


def _mentions(text: str, places: list[list[Reading]], nouns: dict[Field, ChoiceList]) -> list[_Mention]:
    mentions, taken, earlier = [], [], None
    for place in places:
        first = place[0]
        if first.field.counts and first.field.kind and _ARTICLE.fullmatch(text, first.start, first.end):
            continue
        taken += [] if first.error else [first]
        if first.field.kind and not first.error:
            readings: dict[Field, Reading | None] = {r.field.kind: r for r in place if r.field.kind}
            breaks, role = first.field.breaks, "count" if first.field.counts else "value"
            bond = sum(breaks.get(cue, 0) for cue in cues(text, earlier, first)) if earlier and breaks else 0
            mentions.append(_Mention(first.start, first.end, role, readings, bond))
            earlier = first
    named = [(m.start, m.end, kind) for kind, own in nouns.items() for m in own.find(text, typos=False)]
    found: list[_Mention] = []
    for start, end, kind in sorted(named, key=lambda noun: (noun[0] - noun[1], noun[0])):
        other = next((m for m in found if m.start < end and start < m.end), None)
        is_refused = negation_before(text, start, removals=True, bare_no=True) is not None
        if other is None and not is_refused and not _REFERENCE.search(text, max(0, start - 12), start):
            found.append(other := _Mention(start, end, "noun"))
        if other and (other.start, other.end) == (start, end):
            other.readings[kind] = None
    found += [_Mention(*match.span(), "article") for match in _ARTICLE.finditer(text)]
    mentions += [mention for mention in found if not any(reading.overlaps(mention) for reading in taken)]
    return sorted(mentions, key=lambda mention: mention.start)


def _cost(kind: Field, mentions: Sequence[_Mention], asked: set[Field]) -> float:
    cost, has_content, has_noun, has_new_article = 0.0, False, False, False
    values: dict[Field, object] = {}
    for i, mention in enumerate(mentions):
        reading = mention.readings.get(kind)
        if mention.role == "article":
            cost += _STRAY * (i > 0 and not has_content and mentions[i - 1].role == "count")
            has_new_article = has_noun
        elif kind not in mention.readings:
            cost += _FOREIGN
        elif reading is None:
            cost += (_CLASH if has_new_article else _NEW + _AT_JOINT / 2) * has_noun
            has_content = has_noun = True
            has_new_article = False
        else:
            own = reading.field
            cost += mention.bond * bool(values)
            if own.counts and has_content and mentions[0].role == "article":
                values.setdefault(own, 1)
            if own in values and not own.many and not reading.replaces:
                cost += _REPEAT if values[own] == reading.value else _CLASH
            elif own.counts and has_content and not reading.replaces:
                cost += _LATE
            values[own] = reading.value
            cost += (1 - reading.score) / 100
            has_content = has_content or not own.counts or own in asked
    lacking = sum(own.required and own not in values and not own.counts for own in kind.fields)
    return cost + lacking / 20 if has_content else float("inf")


def _readings(kind: Field, mentions: Sequence[_Mention]) -> Iterator[Reading]:
    """An item's readings. One that begins with "a" and has no other count is one."""
    readings = [reading for mention in mentions if (reading := mention.readings.get(kind))]
    count = next((own for own in kind.fields if own.counts), None)
    if count and mentions[0].role == "article" and not any(reading.field is count for reading in readings):
        one = "1" if count.json_type == "string" else 1
        yield Reading(count, mentions[0].start, mentions[0].end, one, EVIDENT, count.complaint(one))
    yield from readings
