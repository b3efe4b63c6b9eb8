"""A schema's slots and intents, with what the parser works out about them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import regex

from ..processing.slots import SlotText, spoken_name
from ..schema import Intent, Slot
from .english import content_words
from .queries import tool_text
from .values import is_canonical

_COUNTING = set(content_words("quantity qty count number num many"))
_FORMATS = ("date", "time", "date-time", "duration", "email", "url")
_CLOCK = regex.compile(r"(?:(?<day>\d{4}-\d\d-\d\d)[T ])?(?<time>\d\d:\d\d)(?<seconds>:\d\d)?(?<zone>Z|[-+]\d\d:\d\d|)")
_JSON: dict[str, Any] = {"string": str, "integer": int, "number": int | float, "boolean": bool, "object": Mapping}


@dataclass(eq=False)
class Field(Slot):
    """A `Slot` at its place in one intent. `slot` is the name that its spans carry, and `fields` are its own slots."""

    slot: str = ""
    is_required: bool = False
    defaults_to_null: bool = False
    fields: list["Field"] = field(default_factory=list)
    kind: "Field | None" = None  # the list of line items that it describes
    other_units: frozenset[str] = frozenset()  # those of the other parts of its measure: hours, for `minutes`
    role: str | None = None  # "start" or "end", in a pair of slots that are a range
    end: "Field | None" = None  # the other slot that a period fills
    breaks: dict[str, float] = field(default_factory=dict)  # how much each of `items.cues` says that it opens an item

    __eq__, __hash__ = object.__eq__, object.__hash__  # each has its own place, whatever it says

    def leaves(self) -> Iterator["Field"]:
        for child in self.fields:
            yield from child.leaves() if child.type == "object" else [child]

    @cached_property
    def counts(self) -> bool:
        """Whether it says how many there are of a line item."""
        is_numeric = self.type in ("integer", "number") or any(str(c.value) == "1" for c in self.choices)
        words = set(content_words(self.name))
        return bool(self.kind and is_numeric and not self.many and (words & _COUNTING or words == {"amount"}))

    def shaped(self, value: Any) -> Any:
        """Money, a quantity or a period as the JSON type that the schema declares."""
        if not isinstance(value, dict) or self.json_type == "object":
            return value
        if self.json_type == "string":
            return ("/" if self.type == "period" else " ").join(str(v) for v in value.values() if v is not None)
        return value.get("amount")

    def violation(self, value: Any) -> str | None:
        """Why it cannot take the value, if it cannot."""
        if self.json_type == "integer" and isinstance(value, float):
            return "not a whole number"
        if self.choices and not self.open_choices and not any(value == choice.value for choice in self.choices):
            return "not one of the choices"
        return self.limits.violation(value)

    def tidied(self, value: Any) -> Any:
        """Another model's value as the parser writes it: a time has seconds, and null for "not given" is left out."""
        if isinstance(value, list):
            return list(map(self.tidied, value))
        if isinstance(value, Mapping):
            known = {own.name: own for own in self.fields}
            return {
                name: known[name].tidied(own) if name in known else own
                for name, own in value.items()
                if own is not None or name not in known or known[name].nullable
            }
        is_time = self.type in ("time", "date-time") and not self.choices and isinstance(value, str)
        if is_time and (clock := _CLOCK.fullmatch(value)):
            return "T".join(filter(None, [clock["day"], clock["time"]])) + (clock["seconds"] or ":00") + clock["zone"]
        return value

    def accepts(self, value: Any, *, is_item: bool = False) -> bool:
        """Whether a value that comes from outside is of its type and within its limits. Required ones may be absent."""
        if value is None:
            return self.nullable and not is_item
        if self.many and not is_item:
            is_list = isinstance(value, list) and all(self.accepts(item, is_item=True) for item in value)
            return is_list and not self.limits.violation(value)
        if self.type == "object" and isinstance(value, Mapping):
            known = {own.name: own for own in self.fields}
            return all(name in known and known[name].accepts(own) for name, own in value.items())
        if self.type in _FORMATS and isinstance(value, str) and not self.choices and not is_canonical(self.type, value):
            return False
        is_typed = isinstance(value, _JSON[self.json_type]) and isinstance(value, bool) == (self.json_type == "boolean")
        return (is_typed or self.has_mixed_choices) and not self.violation(value)

    def missing(self, values: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
        """The required fields of this object, and of the objects in it, that `values` lacks."""
        for own in self.fields:
            value, name = values.get(own.name), prefix + own.name
            if own.name not in values:
                yield from [name] if own.is_required else []
            elif own.fields and isinstance(value, dict):
                yield from own.missing(value, f"{name}.")
            elif own.fields and isinstance(value, list):
                for i, item in enumerate(value):
                    yield from own.missing(item if isinstance(item, dict) else {}, f"{name}[{i}].")


@dataclass(eq=False)
class PreparedIntent(Intent):
    """An `Intent` whose slots are the fields of `root`. Its name is empty if the schema has no intents."""

    root: Field = field(kw_only=True)
    example_vectors: list[str] = field(default_factory=list)  # packed, of the utterances that were labelled with it
    counter_vectors: list[str] = field(default_factory=list)  # and of those labelled with no intent

    __eq__, __hash__ = object.__eq__, object.__hash__  # each has its own place, whatever it says

    @property
    def has_examples(self) -> bool:
        return bool(self.examples or self.example_vectors)

    @cached_property
    def leaves(self) -> list[Field]:
        return list(self.root.leaves())

    @cached_property
    def as_query(self) -> SlotText:
        return tool_text(self)

    def asked(self, expecting: list[str]) -> set[Field]:
        """The fields that these names from `missing` stand for."""
        names = {spoken_name(name.rpartition("].")[2]) for name in expecting}
        return {leaf for leaf in self.leaves if not names.isdisjoint(_spoken_names(leaf))}


def _spoken_names(leaf: Field) -> list[str]:
    return [
        spoken_name(name) for name in (leaf.slot, leaf.slot.partition(".")[0], leaf.kind and leaf.kind.slot) if name
    ]
