"""What the constructions share: random choices from a domain's templates and values, and from the phrase tables."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import yaml

from ...formats.chunks import Chunk
from ...formats.records.snips import Intent
from ...processing.slots import spoken_name
from ..corpora.synthetic import fill_template, with_article_for

FOLDER = Path(__file__).parent
RETRACTED = "retracted"  # a slot that is never asked for

Chunks = list[Chunk]
T = TypeVar("T")

_CHOICE = re.compile(r"\(([^()]*)\)")
_NEGATION = re.compile(r"\b(no|not|never|without|except|instead|but|avoid|skip|hate|rather)\b|n'?t\b", re.IGNORECASE)
_NOT_A_NOUN = re.compile(
    r"(^|_)(from|to|by|at|when|where|who|without|near|via|avoid|cc|taken|modified|skip|going)($|_)"
)


class Unfit(Exception):
    """The domain has nothing that the construction needs."""


@cache
def table(name: str) -> Any:
    return yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes())


@dataclass
class Draft:
    """The state of one generated utterance: its domain, the slots to ask for or not, and the question before it."""

    domain: str
    intent: Intent
    rng: Random
    own_slots: dict[str, str] = field(default_factory=dict)  # always asked for, with their descriptions
    unknown: set[str] = field(default_factory=set)
    context: str | None = None
    expecting: list[str] = field(default_factory=list)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, options: Iterable[T]) -> T:
        return self.some(options, 1)[0]

    def some(self, options: Iterable[T], count: int) -> list[T]:
        listed = list(options)
        if len(listed) < count:
            raise Unfit
        return self.rng.sample(listed, count)

    def choose(self, pattern: str) -> str:
        """Settle each `(a|b)`."""
        return _CHOICE.sub(lambda match: self.rng.choice(match[1].split("|")), pattern)

    def write(self, pattern: str, **parts: str | Chunk | Chunks) -> Chunks:
        """The pattern with its choices settled and its `{parts}` put in."""
        chunks: Chunks = []
        for i, piece in enumerate(re.split(r"\{(\w+)\}", self.choose(pattern))):
            part = parts[piece] if i % 2 else piece
            for chunk in [Chunk(part)] if isinstance(part, str) else [part] if isinstance(part, Chunk) else part:
                if chunks and chunks[-1].slot is None and chunk.text:
                    chunks[-1] = Chunk(with_article_for(chunks[-1].text, chunk.text))
                if chunks and chunks[-1].slot is None and chunk.slot is None:
                    chunk = Chunk(chunks.pop().text + chunk.text)
                chunks += [chunk] if chunk.text else []
        return chunks

    def say(self, phrase: str, **parts: str | Chunk | Chunks) -> Chunks:
        """One of the phrases of this name."""
        return self.write(self.pick(table("phrases")[phrase].splitlines()), **parts)

    def text(self, phrase: str, **parts: str) -> str:
        return plain(self.say(phrase, **parts))

    def listed(self, items: list[Chunks], *, last: str = "( and | and |, and |, )") -> Chunks:
        chunks = items[0]
        for i, item in enumerate(items[1:], 2):
            chunks = self.write("{a}" + (last if i == len(items) else ", ") + "{b}", a=chunks, b=item)
        return chunks

    def host(self, *, having: str | None = None, lacking: Iterable[str] = ()) -> Chunks:
        """A filled template with no negation and no closing mark, which has one slot once and lacks others."""
        unwanted, fitting = set(lacking), []
        for template in self.intent.templates:
            slots = [chunk.slot for chunk in template.chunks if chunk.slot]
            wanted = slots.count(having) == 1 if having else slots
            if wanted and unwanted.isdisjoint(slots) and not _NEGATION.search(plain(template.chunks)):
                fitting.append(template)
        *chunks, last = fill_template(self.pick(fitting), self.intent, self.rng)
        return self.write("{a}{b}", a=chunks, b=last if last.slot else last.text.rstrip(".?! "))

    def values(self, slot: str, count: int, *, unlike: Chunks | None = None) -> list[str]:
        said = {chunk.text for chunk in unlike or []}
        return self.some((value for value in self.intent.slots[slot].values if value not in said), count)

    def value(self, slot: str) -> Chunk:
        return Chunk(self.values(slot, 1)[0], slot)

    def kind(self, slot: str) -> str | None:
        """The shared entity that the slot takes, such as "date"."""
        entity = self.intent.slots[slot].entity
        return entity.removeprefix("common/") if entity.startswith("common/") else None

    def twins(self, slot: str) -> list[str]:
        """The other slots that take the same values."""
        slots = self.intent.slots
        return [other for other in slots if other != slot and slots[other].entity == slots[slot].entity]

    def nouns(self) -> list[str]:
        """The slots whose names can follow "the"."""
        return [slot for slot in self.intent.slots if not _NOT_A_NOUN.search(slot)]

    def ask(self, slot: str, description: str | None = None) -> str:
        """Always ask for this slot: one of the domain's, or a new one with a description."""
        self.own_slots[slot] = self.intent.slots[slot].description if description is None else description
        return slot

    def add(self, slot: str, description: str) -> str:
        """Ask for a new slot, and no longer for those of the domain that its name resembles."""
        words = set(spoken_name(slot).split())
        self.unknown |= {other for other in self.intent.slots if words & set(spoken_name(other).split())}
        return self.ask(slot, description)


def plain(chunks: Chunks) -> str:
    return "".join(chunk.text for chunk in chunks)


def slots_of(chunks: Chunks) -> list[str]:
    return [chunk.slot for chunk in chunks if chunk.slot]


def around(chunks: Chunks, slot: str) -> tuple[Chunks, Chunk, Chunks]:
    """What stands before the slot's value, the value, and what follows."""
    i = [chunk.slot for chunk in chunks].index(slot)
    return chunks[:i], chunks[i], chunks[i + 1 :]


def without_ending(chunks: Chunks, words: str) -> Chunks | None:
    """The chunks less their last words, or `None` unless those match the pattern `words`."""
    if not chunks or chunks[-1].slot or not (match := re.search(rf"\b({words}) $", chunks[-1].text, re.IGNORECASE)):
        return None
    return [*chunks[:-1], Chunk(chunks[-1].text[: match.start()])]
