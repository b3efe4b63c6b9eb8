"""From the chosen mentions to a call's arguments, what it lacks, and its spans."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple, NotRequired

import regex

from ..processing.record import Span
from .fields import Field
from .items import Item
from .mentions import Mention
from .selection import OUTRANKED
from .turns import Earlier

Items = Sequence[Item]


class ParsedSpan(Span):
    """In place of its `value`, it may have the `error` that kept it out of its call."""

    error: NotRequired[str]
    call: NotRequired[int]


class Arguments(NamedTuple):
    """`chance` is the model's own, that no argument is wrong or left out."""

    values: dict[str, Any]
    missing: list[str]
    spans: list[ParsedSpan]
    chance: float

    @property
    def said(self) -> list[tuple[str, Any]]:
        return [(span["slot"], span["value"]) for span in self.spans if "value" in span]


def assemble(
    text: str, root: Field, places: list[list[Mention]], items: Items, earlier: Earlier, chance: float
) -> Arguments:
    mentions = [place[0] for place in places if not place[0].field.kind]
    grouped = list(dict.fromkeys(mention for _, own in items for mention in own))
    for number, (_, own) in enumerate(items, 1):
        for mention in own:
            mention.group = mention.group or number
    strays = [p[0] for p in places if p[0].field.kind and not any(map(p[0].overlaps, grouped))]
    for mention in strays:
        mention.error = mention.error or "it belongs to no one item"
    values = _object(root, mentions, items, earlier.arguments, earlier.waiting)
    spans = [_span(text, mention) for mention in sorted(mentions + grouped + strays, key=lambda m: m.start)]
    return Arguments(values, list(root.missing(values)), spans, chance)


def _object(
    parent: Field, mentions: list[Mention], items: Items, earlier: Mapping[str, Any], waiting: Sequence[str] = ()
) -> dict[str, Any]:
    """Each field takes what was said, or else what it had, or else its default."""
    values = {}
    for field in parent.fields:
        if said := _said(field, mentions, items, earlier.get(field.name), waiting):
            values[field.name] = said if field.many else said[0]
        elif field.name in earlier:
            values[field.name] = deepcopy(earlier[field.name])
        elif field.default is not None or field.defaults_to_null:
            values[field.name] = deepcopy(field.default)
    return values


def _said(field: Field, mentions: list[Mention], items: Items, earlier: Any, waiting: Sequence[str]) -> list[Any]:
    if field.type != "object":
        own = _settled(field, [mention for mention in mentions if mention.field is field and not mention.error])
        values = [mention.value for mention in own]
        if field.limits.unique_items or (field.kind and field.choices):
            values = [value for i, value in enumerate(values) if value not in values[:i]]
    elif field.many:
        own = [mention for kind, described in items if kind is field for mention in described]
        values = _items(field, [described for kind, described in items if kind is field], earlier or [], waiting)
    else:
        leaves = set(field.leaves())
        is_said = any(m.field in leaves and not m.error for m in (*mentions, *(m for _, ms in items for m in ms)))
        return [_object(field, mentions, items, earlier or {}, waiting)] if is_said else []
    if field.many and values and (error := field.limits.violation(values)):
        for mention in own:
            mention.error = error
        return []
    return values


def _items(kind: Field, said: list[list[Mention]], earlier: list[Any], waiting: Sequence[str]) -> list[Any]:
    """Items join those of the earlier call. But one alone that gives what an earlier one lacked completes that."""
    items = deepcopy(earlier) if said else []
    for name in waiting if len(said) == 1 else ():
        place = regex.search(rf"{regex.escape(kind.name)}\[(\d{{1,4}})\]\.(.+)", name)
        if place and int(place[1]) < len(items) and any(m.field.slot == place[2] for m in said[0]):
            items[int(place[1])] = _object(kind, said[0], (), items[int(place[1])])
            return items
    return items + [_object(kind, described, (), {}) for described in said]


def _settled(field: Field, own: list[Mention]) -> list[Mention]:
    """All the mentions for a list, and otherwise the likeliest."""
    if field.many or not own:
        return own
    chosen = max(own, key=lambda mention: round(mention.score, 4))
    for mention in own:
        mention.error = None if mention.value == chosen.value else OUTRANKED
    return [chosen]


def _span(text: str, mention: Mention) -> ParsedSpan:
    start, end = mention.start, mention.end
    span: ParsedSpan = {"start": start, "end": end, "slot": mention.field.slot, "word": text[start:end]}
    span.update({"error": mention.error} if mention.error else {"value": mention.value})
    span.update({"group": mention.group} if mention.group else {})
    return {**span, "score": round(mention.score, 4)}
