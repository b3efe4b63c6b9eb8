"""The typed `Schema` that every outside form is read into, and that every writer starts from."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from ..processing.slots import SlotTexts, spoken_name
from .limits import Limits

# Each value type, and the JSON type of its values. `parsing.values` finds them in a text.
JSON_TYPES = {
    **{name: name for name in ("string", "integer", "number", "boolean", "object")},
    **dict.fromkeys(("date", "time", "date-time", "duration", "phone", "email", "url"), "string"),
    **dict.fromkeys(("period", "money", "quantity"), "object"),
}
_WORD = re.compile(r"\w+|\S")
_MOST_WORDS, _WORDS_KEPT = 200, 100  # of a description in a prompt


@dataclass(frozen=True)
class Choice:
    value: str | int | float | bool
    synonyms: tuple[str, ...] = ()

    @property
    def phrases(self) -> list[str]:
        return [str(self.value), *self.synonyms]


@dataclass
class Slot:
    """A value to fill, an object of `slots`, or with `many`, a list of either. An object with no slots is never filled.

    Args:
        json_type: Differs from that of `type` where, say, a sum of money is wanted as a bare number.
        open_choices: Whether text that is none of the `choices` is a value too.
        nullable: Whether null is a value. If it is also required, null is its default.
        required: The names of those of its `slots` that need a value.
        from_entity: The `entity`, and any `role` and `group`, that Rasa fills it from, where its name does not say.
        count, sample: How often `discover` found it, and an utterance in which it did.
    """

    name: str
    description: str = ""
    examples: tuple[str, ...] = ()
    type: str = "string"
    json_type: str = "string"
    unit: str | None = None
    many: bool = False
    choices: tuple[Choice, ...] = ()
    open_choices: bool = False
    limits: Limits = field(default_factory=Limits)
    default: Any = None
    nullable: bool = False
    slots: dict[str, "Slot"] = field(default_factory=dict)
    required: frozenset[str] = frozenset()
    from_entity: dict[str, str] = field(default_factory=dict)
    count: int | None = field(default=None, compare=False)
    sample: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)

    @property
    def is_fillable(self) -> bool:
        return self.type != "object" or bool(self.slots)

    @property
    def has_mixed_choices(self) -> bool:
        """Whether its choices are of several JSON types, as "auto" and 2 are."""
        return self.json_type == "string" and not all(isinstance(choice.value, str) for choice in self.choices)

    @property
    def short_description(self) -> str:
        """The description, or its start if the whole might not fit in a filler's prompt."""
        words = list(islice(_WORD.finditer(self.description), _MOST_WORDS + 1))
        return self.description[: words[_WORDS_KEPT - 1].end()] if len(words) > _MOST_WORDS else self.description


@dataclass
class Intent:
    """Something that can be asked for, such as a tool. `examples` are whole utterances."""

    name: str
    description: str = ""
    examples: tuple[str, ...] = ()
    slots: dict[str, Slot] = field(default_factory=dict)
    required: frozenset[str] = frozenset()
    count: int | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)


@dataclass(eq=False)
class Schema:
    """Slots, intents or both. Two schemas are equal if they ask for the same, in whatever order.

    Args:
        slots: Those declared apart from any intent. Each intent holds all that it takes, declared here or not.
        required: Empty if there are intents, which have their own.
        origin: What messages call it.
        quoted: Its examples that are utterances or values of a labelled file or of logs. No model holds them.
        runners: For each intent that was read from a Python object, what calls it with a mapping of JSON arguments.
    """

    slots: dict[str, Slot] = field(default_factory=dict)
    required: frozenset[str] = frozenset()
    intents: dict[str, Intent] = field(default_factory=dict)
    origin: str = "the schema"
    quoted: frozenset[str] = frozenset()
    runners: dict[str, Callable[[Any], Any]] = field(default_factory=dict)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Schema) and self._content() == other._content()

    def _content(self) -> tuple[object, ...]:
        return self.intents, self.slots_without_intent(), self.required

    def slots_without_intent(self) -> dict[str, Slot]:
        taken = {name for intent in self.intents.values() for name in intent.slots}
        return {name: slot for name, slot in self.slots.items() if name not in taken}

    def definitions(self) -> dict[str, list[Slot]]:
        """The different slots of each name: the declared one, then those of intents."""
        found = {name: [slot] for name, slot in self.slots.items()}
        for slot in (slot for intent in self.intents.values() for slot in intent.slots.values()):
            if slot not in found.setdefault(slot.name, []):
                found[slot.name].append(slot)
        return found

    def without_utterances(self) -> "Schema":
        """A copy with no `sample` of the logs, and no example that is `quoted`."""
        schema = deepcopy(replace(self, quoted=frozenset(), runners={}))
        intents = list(schema.intents.values())
        slots = [*schema.slots.values(), *(slot for intent in intents for slot in intent.slots.values())]
        for slot in slots:
            slot.sample = None
        entries: list[Slot | Intent] = [*slots, *intents]
        for entry in entries:
            entry.examples = tuple(text for text in entry.examples if text not in self.quoted)
        return schema

    @property
    def is_plain(self) -> bool:
        """Whether it says no more than a filler reads: names, descriptions and examples."""
        is_text = all(slot == Slot(name, slot.description, slot.examples) for name, slot in self.slots.items())
        return is_text and not self.intents and not self.required

    def slot_texts(self) -> SlotTexts:
        """What a filler reads. Choices become examples, and slots whose names differ only in spelling become one."""
        texts: SlotTexts = {}
        spellings: dict[str, str] = {}
        for name, slot in leaves(slot for same_name in self.definitions().values() for slot in same_name):
            if slot.is_fillable:
                name = spellings.setdefault(spoken_name(name), name)
                text = texts.setdefault(name, {"description": slot.short_description, "examples": []})
                phrases = [phrase for choice in slot.choices for phrase in choice.phrases if phrase.strip()]
                text["examples"] = list(dict.fromkeys([*text["examples"], *phrases, *slot.examples]))
        return texts


def leaves(slots: Iterable[Slot], prefix: str = "") -> Iterator[tuple[str, Slot]]:
    """The innermost slots, with the names that their spans carry: `who.name` in an object, and `size` in a list."""
    for slot in slots:
        if slot.slots:
            yield from leaves(slot.slots.values(), "" if slot.many else f"{prefix}{slot.name}.")
        else:
            yield prefix + slot.name, slot
