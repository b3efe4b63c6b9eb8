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
from ..processing.slots import spoken_name
from .choices import ChoiceList
from .fields import Field, PreparedIntent
from .mentions import Mention

Item = tuple[Field, list[Mention]]  # its kind, and what was said of it

# A new item costs 1, and so does a word that could have opened one. Saved models' learned costs are on this scale.
_AT_COUNT, _AT_JOINT = -0.6, -0.2  # added where a count, or "and", begins the item
_MISFIT, _ODD = 2.5, 0.3  # a value that the item cannot take; one that it can, but that is said again or late
_TIE = 0.01  # between cuts of one cost: for likelier values, and for fewer missing ones
_LONGEST = 25  # elements in an item
_CUE_WORDS = 3
_ARTICLE = regex.compile(r"(?i)\b(?:an?|another)\b(?! (?:little|bit|lot|few)\b)")
_JOINT = regex.compile(r"(?i)(?:[,;.]|\b(?:and|plus|also|then))(?: the| some)? *$")
_REFERENCE = regex.compile(r"(?i)\b(?:on|in|of|for|to) (?:the|that|those|these|this|my|each|both) $")
_REFUSAL = regex.compile(
    r"(?i)(?:\b(?:no|not|without|except|minus|avoid|exclude|omit|remove|skip|hold|(?:leave|take) (?:out|off))"
    r"|n['’]t (?:want|need))(?: an?| any| the)? $"
)
_BACK_REFERENCE = regex.compile(r"(?i)\b(?:the (?:first|former)\b|both\b(?![^,.;]* and ))[^.;]*")
_GENERIC = regex.compile(r"\b(?:orders?|ordered|items?|lines?|list|entry|entries)\b")


@dataclass
class _Element:
    """A value, with its mention in each kind that has it; a noun that names kinds; or an article."""

    start: int
    end: int
    role: str
    mentions: dict[Field, Mention | None] = field(default_factory=dict)
    bond: float = 0.0  # the learned cost of being in one item with the value before it


def kinds_of(intent: PreparedIntent) -> dict[Field, ChoiceList]:
    """Its lists of line items, each with its nouns."""
    kinds = dict.fromkeys(leaf.kind for leaf in intent.leaves if leaf.kind)
    return {kind: ChoiceList([(kind.name, nouns_of(kind))]) for kind in kinds}


def cues(text: str, earlier: Mention, mention: Mention) -> list[str]:
    """What may tell that a value opens an item: its slot alone, the slot before it, and the words between the two."""
    between = regex.findall(r"\p{L}+|[,;.]", text[earlier.end : mention.start].lower())
    features = {word_feature(word) if word.isalpha() else word for word in between[-_CUE_WORDS:]}
    return ["", f"after {earlier.field.slot}", *sorted(features)]


def nouns_of(kind: Field) -> list[str]:
    """What one of these items is called: the list's name, titles and examples, and nouns that its description lists."""
    listed = [part.strip() for part in regex.split(r"[,;:/()]|\bor\b", kind.description)]
    names = [spoken_name(name) for name in (kind.name, *kind.examples)] + [p for p in listed if p.count(" ") < 3]
    return sorted({regex.sub(r"^an? ", "", " ".join(_GENERIC.sub("", name.lower()).split())) for name in names} - {""})


def group(text: str, places: list[list[Mention]], nouns: dict[Field, ChoiceList], asked: set[Field]) -> list[Item]:
    """The items, in text order. `places` are all of the text's, in items or not."""
    elements = _elements(text, places, nouns)
    best: list[tuple[float, int, Field | None]] = [(0.0, 0, None)]  # for each prefix: cost, last cut, last kind
    for last, element in enumerate(elements):
        best.append((best[last][0] + {"article": 0, "value": _MISFIT}.get(element.role, 1), last, None))
        for first in range(max(0, last - _LONGEST), last + 1):
            opening = 1 + _AT_COUNT * (elements[first].role in ("count", "article"))
            opening += _AT_JOINT * bool(_JOINT.search(text, max(0, elements[first].start - 12), elements[first].start))
            for kind in nouns:
                cost = best[first][0] + opening + _cost(kind, elements[first : last + 1], asked)
                if cost <= best[-1][0] + 1e-9 and (cost < best[-1][0] - 1e-9 or first > best[-1][1]):
                    best[-1] = (cost, first, kind)
    items, stop = [], len(elements)
    while stop:
        _, first, chosen = best[stop]
        items += [(chosen, list(_mentions(chosen, elements[first:stop])))] if chosen else []
        stop = first
    items = _without_back_references(text, items[::-1])
    return _shared_out(items, [element for element in elements if element.role == "noun"])


def _without_back_references(text: str, items: list[Item]) -> list[Item]:
    """After several items, "both large" and "the first with ham" are not of the last one, so no item takes them."""
    for reference in _BACK_REFERENCE.finditer(text):
        earlier = [own for _, own in items if not own or own[0].start < reference.start()]
        if len(earlier) > 1 and _count(earlier[-1]) < 2:
            kept = [(kind, own, [m for m in own if m.start not in range(*reference.span())]) for kind, own in items]
            items = [(kind, left) for kind, own, left in kept if left or not own]
    return items


def _shared_out(items: list[Item], nouns: list[_Element]) -> list[Item]:
    """In "two large pizzas, one with ham and one with olives", the later items make up the first, and share it."""
    for i, (kind, whole) in enumerate(items):
        parts = [own for _, own in next(groupby(items[i:], key=itemgetter(0)))[1]][1:]
        totals = list(accumulate(map(_count, parts)))
        if _count(whole) not in totals[1:] or not all(map(_count, parts)):
            continue
        parts = parts[: totals.index(_count(whole)) + 1]
        if not any(parts[0][0].start <= noun.start <= parts[-1][-1].end for noun in nouns) and _is_bare(whole, parts):
            shared = [mention for mention in whole if not mention.field.counts]
            rest = _shared_out(items[i + 1 + len(parts) :], nouns)
            return [*items[:i], *((kind, shared + own) for own in parts), *rest]
    return items


def _count(mentions: list[Mention]) -> int:
    return next((r.value for r in reversed(mentions) if r.field.counts and isinstance(r.value, int)), 0)


def _is_bare(whole: list[Mention], parts: list[list[Mention]]) -> bool:
    """Whether the whole leaves unsaid all that its parts say, as "two colas, one lemonade and one tea" does not."""
    return {r.field for r in whole if not r.field.counts}.isdisjoint(r.field for own in parts for r in own)


def _elements(text: str, places: list[list[Mention]], nouns: dict[Field, ChoiceList]) -> list[_Element]:
    elements, taken, earlier = [], [], None
    for place in places:
        first = place[0]
        if first.field.counts and _ARTICLE.fullmatch(text, first.start, first.end):
            continue
        taken += [] if first.error else [first]
        if first.field.kind and not first.error:
            mentions: dict[Field, Mention | None] = {r.field.kind: r for r in place if r.field.kind}
            breaks, role = first.field.breaks, "count" if first.field.counts else "value"
            bond = sum(breaks.get(cue, 0) for cue in cues(text, earlier, first)) if earlier and breaks else 0
            elements.append(_Element(first.start, first.end, role, mentions, bond))
            earlier = first
    named = [(m.start, m.end, kind) for kind, own in nouns.items() for m in own.find(text, typos=False)]
    found: list[_Element] = []
    for start, end, kind in sorted(named, key=lambda noun: (noun[0] - noun[1], noun[0])):
        other = next((m for m in found if m.start < end and start < m.end), None)
        if other is None and not any(cue.search(text, max(0, start - 20), start) for cue in (_REFERENCE, _REFUSAL)):
            found.append(other := _Element(start, end, "noun"))
        if other and (other.start, other.end) == (start, end):
            other.mentions[kind] = None
    found += [_Element(*match.span(), "article") for match in _ARTICLE.finditer(text)]
    elements += [element for element in found if not any(mention.overlaps(element) for mention in taken)]
    return sorted(elements, key=lambda element: element.start)


def _cost(kind: Field, elements: Sequence[_Element], asked: set[Field]) -> float:
    cost, has_content, has_noun, has_new_article = 0.0, False, False, False
    values: dict[Field, object] = {}
    for i, element in enumerate(elements):
        mention = element.mentions.get(kind)
        if element.role == "article":
            cost += i > 0 and not has_content and elements[i - 1].role == "count"
            has_new_article = has_noun
        elif kind not in element.mentions:
            cost += _MISFIT
        elif mention is None:
            cost += (_MISFIT if has_new_article else 1 - _TIE) * has_noun
            has_content = has_noun = True
            has_new_article = False
        else:
            own = mention.field
            cost += element.bond * bool(values)
            if own.counts and has_content and elements[0].role == "article":
                values.setdefault(own, 1)
            if own in values and not own.many:
                cost += _ODD if values[own] == mention.value else _MISFIT
            elif own.counts and has_content:
                cost += _ODD
            values[own] = mention.value
            cost += _TIE * (1 - mention.score)
            has_content = has_content or not own.counts or own in asked
    lacking = sum(own.is_required and own not in values and not own.counts for own in kind.fields)
    return cost + _TIE * lacking if has_content else float("inf")


def _mentions(kind: Field, elements: Sequence[_Element]) -> Iterator[Mention]:
    """An item's mentions. One that begins with "a" and has no other count is one."""
    mentions = [mention for element in elements if (mention := element.mentions.get(kind))]
    count = next((own for own in kind.fields if own.counts), None)
    if count and elements[0].role == "article" and not any(mention.field is count for mention in mentions):
        one = "1" if count.json_type == "string" else 1
        yield Mention(count, elements[0].start, elements[0].end, one, 1.0, count.violation(one))
    yield from mentions
