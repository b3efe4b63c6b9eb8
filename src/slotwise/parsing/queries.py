"""Tools, slots and choices as the queries that a filler is asked. Training and parsing both word them here."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..processing.slots import SlotText, SlotTexts, spoken_name
from ..processing.words import split_words
from ..schema import Choice, Intent, Slot, leaves

# The most words of each part of a query, so that every query fits in a row. The starters were trained so.
_DESCRIPTION, _PARAMETERS, _EXAMPLE, _GLOSS = 100, 40, 24, 24
_SHOWN = 3  # examples of a tool, and choices of each of its slots

MOST_CHOICES = 24  # of a slot, that are asked for at once
SIDES = (Choice(True), Choice(False))


class Queries:
    """`slots` are for the filler. `meanings` holds, under the same names, what each stands for."""

    def __init__(self) -> None:
        self.slots: SlotTexts = {}
        self.meanings: dict[str, list[Any]] = {}

    def add_tool(
        self, intent: Intent, meaning: Any, *, waiting: Sequence[str] | None = None, text: SlotText | None = None
    ) -> str:
        """Ask for the clauses that call a tool or, given the slots that its last call is `waiting` for, that go on.

        `text` is the `tool_text`, if it was kept.
        """
        name = spoken_name(f"{'tool' if waiting is None else 'more of'}: {intent.name}")
        while name in self.slots:  # two tools whose names differ only in spelling
            name += " *"
        self.slots[name], self.meanings[name] = text or tool_text(intent, waiting), [meaning]
        return name

    def add_owner(self, intent: Intent, *, waiting: Sequence[str] | None = None) -> None:
        """Say which tool the slots belong to. This query has no answer."""
        name = spoken_name(f"{'values' if waiting is None else 'more values'} for: {intent.name}")
        self.slots[name] = {"description": _about(intent, waiting), "examples": []}

    def add_slot(self, name: str, slot: Slot, meaning: Any, *, is_required: bool = False, is_typed: bool = True) -> str:
        """Ask for a slot's values: of a closed list, those that none of the choices on offer stands for."""
        is_closed = slot.choices and not slot.open_choices and is_typed
        listed = [] if is_closed else [phrase for choice in slot.choices for phrase in choice.phrases]
        kind = ["list of" * slot.many, "other choice" if is_closed else slot.type * (slot.type != "string")]
        kind += [f"in {slot.unit}" if slot.unit else "", "required" * is_required]
        told = " ".join(filter(None, kind)) if is_typed else ""
        description = ": ".join(filter(None, [told, slot.short_description]))
        return self._add(spoken_name(name), description, [*slot.examples, *listed], meaning)

    def add_choice(self, name: str, slot: Slot, choice: Choice, meaning: Any) -> str:
        """Ask for the words that say or imply one choice, or one side of a boolean."""
        phrases = [] if slot.type == "boolean" else [spoken_name(str(choice.value)), *choice.phrases]
        query = spoken_name(f"{name} = {choice.value}")
        return self._add(query, _cut(slot.description, _GLOSS), filter(None, phrases), meaning)

    def _add(self, name: str, description: str, examples: Iterable[str], meaning: Any) -> str:
        """What is worded alike, as a slot of two kinds of line item is, shares one query."""
        self.slots.setdefault(name, {"description": description, "examples": list(examples)})
        self.meanings.setdefault(name, []).append(meaning)
        return name


def tool_text(intent: Intent, waiting: Sequence[str] | None = None) -> SlotText:
    takes = ", ".join(
        " ".join([spoken_name(name), " / ".join(sorted(spoken_name(str(c.value)) for c in slot.choices)[:_SHOWN])])
        for name, slot in sorted(leaves(intent.slots.values()), key=lambda leaf: leaf[0])
    )
    description = _about(intent, waiting) + (f" takes {_cut(takes, _PARAMETERS)}" if takes else "")
    return {"description": description, "examples": [_cut(one, _EXAMPLE) for one in sorted(intent.examples)[:_SHOWN]]}


def _about(intent: Intent, waiting: Sequence[str] | None) -> str:
    needs = f"needs {_cut(', '.join(sorted(map(spoken_name, waiting))), _EXAMPLE)}. " if waiting else ""
    return needs + _cut(intent.description, _DESCRIPTION)


def _cut(text: str, most: int) -> str:
    words = split_words(text) if len(text) > most else []
    return text[: words[most - 1][1]] if len(words) > most else text
