"""From the chosen mentions to a parse's `values`, `missing` and `spans`."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, NotRequired

from ..processing.record import Span
from .fields import Field
from .items import Item
from .mentions import Mention
from .selection import OUTRANKED, REPLACED

Items = Sequence[Item]


class ParsedSpan(Span):
    """In place of its `value`, it may have the `error` that kept it out of the parse's values."""

    error: NotRequired[str]


def assemble(text: str, root: Field, places: list[list[Mention]], items: Items) -> dict[str, Any]:
    mentions = [place[0] for place in places if not place[0].field.kind]
    grouped = list(dict.fromkeys(mention for _, own in items for mention in own))
    for number, (_, own) in enumerate(items, 1):
        for mention in own:
            mention.group = mention.group or number
    strays = [p[0] for p in places if p[0].field.kind and not any(map(p[0].overlaps, grouped))]
    for mention in strays:
        mention.error = mention.error or "it belongs to no one item"
    values = _object(root, mentions, items)
    spans = [_span(text, mention) for mention in sorted(mentions + grouped + strays, key=lambda r: r.start)]
    return {"values": values, "missing": list(_missing(root, values, "")), "spans": spans}


def _object(parent: Field, mentions: list[Mention], items: Items) -> dict[str, Any]:
    values = {}
    for field in parent.fields:
        if said := _said(field, mentions, items):
            values[field.name] = said if field.many else said[0]
        elif field.default is not None or field.defaults_to_null:
            values[field.name] = deepcopy(field.default)
    return values


def _said(field: Field, mentions: list[Mention], items: Items) -> list[Any]:
    if field.type != "object":
        own = _settled(field, [mention for mention in mentions if mention.field is field and not mention.error])
        values = [mention.value for mention in own]
        if field.limits.unique_items or (field.kind and field.choices):
            values = [value for i, value in enumerate(values) if value not in values[:i]]
    elif field.many:
        own = [mention for kind, described in items if kind is field for mention in described]
        values = [_object(field, described, ()) for kind, described in items if kind is field]
    else:
        leaves = set(field.leaves())
        is_said = any(r.field in leaves and not r.error for r in (*mentions, *(r for _, rs in items for r in rs)))
        return [_object(field, mentions, items)] if is_said else []
    if field.many and values and (error := field.limits.violation(values)):
        for mention in own:
            mention.error = error
        return []
    return values


def _settled(field: Field, own: list[Mention]) -> list[Mention]:
    """The mentions that were not corrected: all of them for a list, and otherwise the likeliest."""
    for mention in own:
        earlier = mention.replaces
        while earlier is not None:
            earlier.error = REPLACED if earlier in own else earlier.error
            earlier = earlier.replaces
    own = [mention for mention in own if not mention.error]
    if field.many or not own:
        return own
    chosen = max(own, key=lambda mention: (mention.replaces is not None, round(mention.score, 4)))
    for mention in own:
        mention.error = None if mention.value == chosen.value else OUTRANKED
    return [chosen]


def _missing(parent: Field, values: dict[str, Any], prefix: str) -> Iterator[str]:
    for field in parent.fields:
        value, name = values.get(field.name), prefix + field.name
        if field.name not in values:
            yield from [name] if field.is_required else []
        elif field.fields and isinstance(value, dict):
            yield from _missing(field, value, f"{name}.")
        elif field.fields and isinstance(value, list):
            for i, item in enumerate(value):
                yield from _missing(field, item, f"{name}[{i}].")


def _span(text: str, mention: Mention) -> ParsedSpan:
    start, end = mention.start, mention.end
    span: ParsedSpan = {"start": start, "end": end, "slot": mention.field.slot, "word": text[start:end]}
    span.update({"error": mention.error} if mention.error else {"value": mention.value})
    span.update({"group": mention.group} if mention.group else {})
    return {**span, "score": round(mention.score, 4)}
