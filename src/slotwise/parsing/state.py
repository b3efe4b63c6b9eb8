"""What a checkpoint keeps for the parser, as plain JSON: the schema that it was adapted to, and what records taught."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Self

from ..formats.source import InputFile
from ..formats.tools import Tool, own_object, plain_slots
from ..processing.filler import Filler
from ..processing.parsing_format import NO_INTENT, without_text
from ..processing.slots import SlotTexts
from .fields import Intent

ITEMS = "items"  # the list of line items, where the schema names none


@dataclass
class ParserState:
    """
    Args:
        tools: The schema, if it says more than the processor's slots do.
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
        saved = without_text(fill.processor.parsing, fill.embed) or {}
        return cls(**{own.name: saved[own.name] for own in fields(cls) if own.name in saved})

    def schema(self, slots: SlotTexts | None) -> list[Tool]:
        """The saved tools, with the `slots`, items and intents that they lack."""
        tools = [Tool(**tool) for tool in self.tools] or [Tool(None, {})]
        declared = {name for tool in tools for name, _ in plain_slots(tool.parameters)}
        rest = {name: slot for name, slot in (slots or {}).items() if name not in declared}
        extra = own_object(InputFile(Path("the model's schema")), rest)["properties"]
        new = sorted(set(self.vectors) - {NO_INTENT, *(tool.name for tool in tools)})
        if tools[0].name is None:
            whole = _with_properties(tools[0].parameters, _properties(tools[0]) | extra)
            tools = [Tool(name, self._used(name, whole)) for name in new] or [Tool(None, whole)]
        else:
            whole = {"properties": extra | {name: own for tool in tools for name, own in _properties(tool).items()}}
            tools = [self._extended(tool, extra) for tool in tools]
            tools += [Tool(name, self._used(name, whole, strictly=True)) for name in new]
        return [tool._replace(parameters=self._with_items(tool.parameters)) for tool in tools if tool.name or slots]

    def _used(self, intent: str, whole: dict[str, Any], *, strictly: bool = False) -> dict[str, Any]:
        """The part of `whole` that was labelled with the intent and, unless `strictly`, the part that never was."""
        own, anyones = set(self.intent_slots.get(intent, ())), set().union(*self.intent_slots.values())

        def is_used(slots: set[str]) -> bool:
            is_open = intent not in self.intent_slots or slots.isdisjoint(anyones)
            return bool(slots & own) or (is_open and not strictly)

        kept = {name: part for name, part in whole["properties"].items() if is_used(_slots_in(name, part))}
        return _with_properties(whole, kept)

    def _extended(self, tool: Tool, extra: Mapping[str, Any]) -> Tool:
        added = {name: extra[name] for name in self.intent_slots.get(tool.name or "", ()) if name in extra}
        return tool._replace(parameters=tool.parameters | {"properties": _properties(tool) | added})

    def _with_items(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """Slots that were labelled in groups make one list of line items, unless the schema nests its slots."""
        properties = parameters["properties"]
        grouped = {name: own for name, own in properties.items() if name in self.item_slots}
        if not grouped or ITEMS in properties or any(_slots_in(*part) != {part[0]} for part in properties.items()):
            return parameters
        for name, own in grouped.items():
            if self.item_slots[name] and "items" not in own and "default" not in own:
                grouped[name] = {"type": "array", "items": own}
        item = _with_properties({"type": "object", "required": parameters.get("required")}, grouped)
        others = {name: own for name, own in properties.items() if name not in grouped}
        return _with_properties(parameters, others | {ITEMS: {"type": "array", "items": item}})

    def teach(self, intents: Iterable[Intent]) -> None:
        """Add to each intent and slot of a schema what was learned of its namesake."""
        for intent in intents:
            if intent.name and intent.name in self.vectors:
                intent.example_vectors = self.vectors[intent.name]
                intent.counter_vectors = self.vectors.get(NO_INTENT, [])
            for leaf in intent.leaves:
                leaf.breaks = self.breaks.get(leaf.slot, {})
                if synonyms := self.synonyms.get(leaf.slot):
                    known = {phrase.casefold() for _, phrases in leaf.choices for phrase in phrases}
                    for value, phrases in leaf.choices:
                        phrases += [words for words in synonyms.get(str(value).casefold(), []) if words not in known]


def _properties(tool: Tool) -> dict[str, Any]:
    return tool.parameters.get("properties") or {}


def _with_properties(parameters: Mapping[str, Any], properties: dict[str, Any]) -> dict[str, Any]:
    required = [name for name in parameters.get("required") or [] if name in properties]
    return {**parameters, "properties": properties, "required": required}


def _slots_in(name: str, schema: Any) -> set[str]:
    return {slot for slot, _ in plain_slots({"properties": {name: schema}})}
