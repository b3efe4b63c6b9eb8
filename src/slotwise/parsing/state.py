"""What a checkpoint keeps for the parser, as plain JSON: the schema that it was adapted to, and what records taught."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self, TypeVar

from ..formats.schemas.json_schema import read_tool
from ..formats.schemas.source import SchemaSource
from ..formats.schemas.tools import as_definition, as_object
from ..formats.source import report
from ..processing.filler import Filler
from ..processing.parsing_format import NO_INTENT, without_text
from ..processing.slots import SlotTexts, spoken_name
from ..schema import Choice, Intent, Schema, Slot, leaves
from .fields import PreparedIntent

ITEMS = "items"  # the list of line items, where the schema names none
_ORIGIN = "the model's schema"

Owner = TypeVar("Owner", Schema, Intent)


@dataclass
class ParserState:
    """A processor's `parsing` setting.

    Args:
        tools: The schema as tool definitions, if it says more than the processor's slots do.
        vectors: The packed sentence vectors of the utterances that were labelled with each intent, or `NO_INTENT`.
        intent_slots: The slots that were labelled with each intent.
        item_slots: The slots that were labelled with a `group`, and whether one item had several values of each.
        synonyms: For each slot, the words that were labelled with each `value`.
        breaks: Each slot's `Field.breaks`.
    """

    tools: list[dict[str, Any]] = field(default_factory=list)
    vectors: dict[str, list[str]] = field(default_factory=dict)
    intent_slots: dict[str, list[str]] = field(default_factory=dict)
    item_slots: dict[str, bool] = field(default_factory=dict)
    synonyms: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    breaks: dict[str, dict[str, float]] = field(default_factory=dict)

    @classmethod
    def of(cls, fill: Filler) -> Self:
        """The filler's state. A checkpoint's own code, if it is older, gives a processor with no such setting."""
        saved = getattr(fill.processor, "parsing", None)
        saved = (saved and without_text(saved, fill.embed)) or {}
        return cls(**{own.name: saved[own.name] for own in fields(cls) if own.name in saved})

    def set_schema(self, schema: Schema) -> None:
        """Keep the schema. One with no intents is one tool with no name."""
        unnamed = [] if schema.is_plain else [{"name": None, "parameters": as_object(schema)}]
        self.tools = list(map(as_definition, schema.intents.values())) or unnamed

    def schema(self, slots: SlotTexts | None) -> Schema:
        """The kept schema, with those of the processor's `slots`, and the learned intents and items, that it lacks."""
        saved = self._saved_schema()
        known = {slot.name: slot for same_name in saved.definitions().values() for slot in same_name}
        declared = _span_names(slot for same_name in saved.definitions().values() for slot in same_name)
        texts = {name: text for name, text in (slots or {}).items() if name not in declared}
        extra = {name: Slot(name, text["description"], tuple(text["examples"])) for name, text in texts.items()}
        intents = {name: self._with_labelled(intent, extra | known) for name, intent in saved.intents.items()}
        for name in sorted(set(self.vectors) - {NO_INTENT, *intents}):
            own = self._slots_of(name, extra | known, only_labelled=bool(saved.intents))
            intents[name] = Intent(name, slots=own, required=saved.required & frozenset(own))
        if not intents:
            return self._with_items(Schema(saved.slots | extra, saved.required, origin=_ORIGIN))
        return Schema(extra, intents={name: self._with_items(own) for name, own in intents.items()}, origin=_ORIGIN)

    def _saved_schema(self) -> Schema:
        """Warns only of slots that are never filled, as one whose `pattern` is past a limit. Saving gave the rest."""
        source = SchemaSource(Path(_ORIGIN))
        tools = [read_tool(source, **tool | {"name": tool["name"] or ""}, is_stored=True) for tool in self.tools]
        report(source, Counter({note: count for note, count in source.notes.items() if "is never filled" in note}))
        if tools and not tools[0].name:
            return Schema(tools[0].slots, tools[0].required)
        return Schema(intents={tool.name: tool for tool in tools})

    def _slots_of(self, intent: str, slots: dict[str, Slot], *, only_labelled: bool) -> dict[str, Slot]:
        """The slots that were labelled with the intent and, unless `only_labelled`, those that never were with any."""
        own, anyones = set(self.intent_slots.get(intent, ())), set().union(*self.intent_slots.values())

        def is_used(names: set[str]) -> bool:
            is_open = intent not in self.intent_slots or names.isdisjoint(anyones)
            return bool(names & own) or (is_open and not only_labelled)

        return {name: slot for name, slot in slots.items() if is_used(_span_names([slot]))}

    def _with_labelled(self, intent: Intent, slots: dict[str, Slot]) -> Intent:
        """The intent with those of the slots that were labelled with it, and that it lacks."""
        own = set(map(spoken_name, _span_names(intent.slots.values())))
        lacking = {n: slot for n, slot in slots.items() if own.isdisjoint(map(spoken_name, _span_names([slot])))}
        added = self._slots_of(intent.name, lacking, only_labelled=True)
        return replace(intent, slots=intent.slots | {n: slot for n, slot in added.items() if n not in intent.slots})

    def _with_items(self, owner: Owner) -> Owner:
        """Slots that were labelled in groups make one list of line items, unless the schema nests its slots."""
        grouped = {name: slot for name, slot in owner.slots.items() if name in self.item_slots}
        if not grouped or ITEMS in owner.slots or any(slot.slots for slot in owner.slots.values()):
            return owner
        grouped |= {n: replace(s, many=True) for n, s in grouped.items() if self.item_slots[n] and s.default is None}
        items = Slot(ITEMS, type="object", json_type="object", many=True, slots=grouped, required=owner.required)
        others = {name: slot for name, slot in owner.slots.items() if name not in grouped}
        items.required &= grouped.keys()
        return replace(owner, slots=others | {ITEMS: items}, required=owner.required.difference(grouped))

    def apply(self, intents: Iterable[PreparedIntent]) -> None:
        """Add to each intent and field what was learned under its name."""
        for intent in intents:
            if intent.name and intent.name in self.vectors:
                intent.example_vectors = self.vectors[intent.name]
                intent.counter_vectors = self.vectors.get(NO_INTENT, [])
            for leaf in intent.leaves:
                leaf.breaks = self.breaks.get(leaf.slot, {})
                if synonyms := self.synonyms.get(leaf.slot):
                    leaf.choices = _with_synonyms(leaf.choices, synonyms)


def _with_synonyms(choices: tuple[Choice, ...], synonyms: dict[str, list[str]]) -> tuple[Choice, ...]:
    known = {phrase.casefold() for choice in choices for phrase in choice.phrases}
    new = {value: tuple(words for words in own if words not in known) for value, own in synonyms.items()}
    return tuple(Choice(c.value, c.synonyms + new.get(str(c.value).casefold(), ())) for c in choices)


def _span_names(slots: Iterable[Slot]) -> set[str]:
    return {name for name, _ in leaves(slots)}
