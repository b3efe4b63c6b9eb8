"""From the chosen readings to a parse's `values`, `missing` and `spans`."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from .fields import Field
from .items import Item
from .limits import broken_limit
from .readings import Reading
from .selection import OUTRANKED, REPLACED

Items = Sequence[Item]


def assemble(text: str, root: Field, places: list[list[Reading]], items: Items) -> dict[str, Any]:
    readings = [place[0] for place in places if not place[0].field.kind]
    grouped = list(dict.fromkeys(reading for _, own in items for reading in own))
    for number, (_, own) in enumerate(items, 1):
        for reading in own:
            reading.group = reading.group or number
    strays = [p[0] for p in places if p[0].field.kind and not any(map(p[0].overlaps, grouped))]
    for reading in strays:
        reading.error = reading.error or "it belongs to no one item"
    values = _object(root, readings, items)
    spans = [_span(text, reading) for reading in sorted(readings + grouped + strays, key=lambda r: r.start)]
    return {"values": values, "missing": list(_missing(root, values, "")), "spans": spans}


def _object(parent: Field, readings: list[Reading], items: Items) -> dict[str, Any]:
    values = {}
    for field in parent.fields:
        if said := _said(field, readings, items):
            values[field.name] = said if field.many else said[0]
        elif field.default:
            values[field.name] = deepcopy(field.default[0])
    return values


def _said(field: Field, readings: list[Reading], items: Items) -> list[Any]:
    if field.type != "object":
        own = _settled(field, [reading for reading in readings if reading.field is field and not reading.error])
        values = [reading.value for reading in own]
        if field.unique or (field.kind and field.choices):
            values = [value for i, value in enumerate(values) if value not in values[:i]]
    elif field.many:
        own = [reading for kind, described in items if kind is field for reading in described]
        values = [_object(field, described, ()) for kind, described in items if kind is field]
    else:
        leaves = set(field.leaves())
        is_said = any(r.field in leaves and not r.error for r in (*readings, *(r for _, rs in items for r in rs)))
        return [_object(field, readings, items)] if is_said else []
    if field.many and values and (complaint := broken_limit(field.limits, values)):
        for reading in own:
            reading.error = complaint
        return []
    return values


def _settled(field: Field, own: list[Reading]) -> list[Reading]:
    """Without those that were corrected; and of what is left, the likeliest, unless the field is a list."""
    for reading in own:
        earlier = reading.replaces
        while earlier is not None:
            earlier.error = REPLACED if earlier in own else earlier.error
            earlier = earlier.replaces
    own = [reading for reading in own if not reading.error]
    if field.many or not own:
        return own
    chosen = max(own, key=lambda reading: (reading.replaces is not None, round(reading.score, 4)))
    for reading in own:
        reading.error = None if reading.value == chosen.value else OUTRANKED
    return [chosen]


def _missing(parent: Field, values: dict[str, Any], prefix: str) -> Iterator[str]:
    for field in parent.fields:
        value, name = values.get(field.name), prefix + field.name
        if field.name not in values:
            yield from [name] if field.required else []
        elif field.fields and isinstance(value, dict):
            yield from _missing(field, value, f"{name}.")
        elif field.fields and isinstance(value, list):
            for i, item in enumerate(value):
                yield from _missing(field, item, f"{name}[{i}].")


def _span(text: str, reading: Reading) -> dict[str, Any]:
    start, end = reading.start, reading.end
    span = {"start": start, "end": end, "slot": reading.field.slot, "word": text[start:end]}
    span |= {"error": reading.error} if reading.error else {"value": reading.value}
    return span | ({"group": reading.group} if reading.group else {}) | {"score": round(reading.score, 4)}
