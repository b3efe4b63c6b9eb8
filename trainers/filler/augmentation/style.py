"""How a developer might have written an assistant's tools down."""

import re
from dataclasses import replace
from functools import lru_cache

from ....processing.slots import spoken_name
from ....schema import Intent, Slot
from .settings import Augmentation
from .transforms import as_in_code, reword
from .wording import Wording


class Style:
    """That of one schema, as a developer describes all its tools or none. `as_declared` leaves the tools alone."""

    def __init__(self, settings: Augmentation, wording: Wording, as_declared: bool) -> None:
        self.settings, self.wording, self.as_declared, rng = settings, wording, as_declared, wording("style")
        self.describes_tools = rng.random() >= settings.drop_descriptions
        self.describes_slots = rng.random() >= settings.drop_descriptions
        self.is_blank = self.describes_tools and rng.random() < settings.blank_names / 2
        self.has_slots, self.is_optional = rng.random() < 0.85, rng.random() < 0.15 and not as_declared

    def tool(self, tool: Intent) -> Intent:
        if self.as_declared:
            return replace(tool)
        rng = self.wording("style", tool.name)
        name = f"function {rng.randrange(100)}" if self.is_blank and tool.description else tool.name
        description = tool.description if self.describes_tools or len(stems(name)) < 2 else ""
        if tool.description and not self.describes_tools and rng.random() < 0.3:
            name, description = " ".join(re.findall(r"[a-z]{3,}", tool.description.lower())[:4]) or name, ""
        return Intent(name, description, slots=tool.slots if self.has_slots else {})

    def slot(self, slot: Slot) -> Slot:
        return slot if self.describes_slots or len(slot.name) < 5 else replace(slot, description="")

    def slot_names(self, given: dict[str, str], aliases: dict[str, list[str]], tool: str) -> dict[str, str]:
        names = {key: spoken_name(name) for key, name in given.items()}
        for key, name in names.items():
            rng = self.wording("name", key)
            if key in aliases and rng.random() < 0.7:
                names[key] = spoken_name(rng.choice(aliases[key]))
            elif rng.random() < self.settings.reword_names / 3:
                names[key] = reword(name, rng)
        if self.wording.has(self.settings.code_names, "coded"):
            names = dict(zip(names, as_in_code(list(names.values()), tool, self.wording), strict=True))
        return names if len(set(names.values())) == len(names) else given


@lru_cache(maxsize=16_384)
def stems(text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in re.findall(r"[a-z]{4,}", spoken_name(text)))
