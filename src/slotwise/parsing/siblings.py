"""What slots of one object mean together: the two ends of a range, or the parts of one measure."""

import regex

from ..processing.slots import spoken_name
from .fields import Field
from .values import unit_of

_ENDS = {
    "start": "start|starts|starting|begin|from|since|after|earliest|first|min",
    "end": "end|ends|ending|to|until|till|before|latest|last|max",
}
_STAYS = {"start": "check ?in|pick ?up|depart(?:ure)?|outbound", "end": "check ?out|drop ?off|return"}


def relate(fields: list[Field]) -> None:
    """Slots belong together if their names differ only in a word for an end, or only in a unit."""
    for names in (_ENDS, _STAYS):
        pairs: dict[tuple[str, str], dict[str, Field]] = {}
        for field in (field for field in fields if field.type in ("date", "time", "date-time") and not field.many):
            for role, words in names.items():
                rest, count = regex.subn(rf"\b(?:{words})\b|^(?:{words})(?=date$)", "", spoken_name(field.name))
                if count:
                    pairs.setdefault((field.type, rest.strip()), {})[role] = field
        for pair in (pair for pair in pairs.values() if len(pair) == 2):
            pair["start"].role, pair["end"].role = "start", "end"
            if names is _ENDS and pair["start"].type == "date":  # "next week" is no check-in and check-out
                pair["start"].end = pair["end"]
    measures: dict[tuple[str, ...], list[Field]] = {}
    for field in (field for field in fields if field.unit):
        words_left = tuple(word for word in spoken_name(field.name).split() if not unit_of(word))
        measures.setdefault(words_left, []).append(field)
    for parts in measures.values():
        for field in parts:
            field.other_units = frozenset(part.unit for part in parts if part.unit and part.unit != field.unit)
