"""A request with its calls, and the edits of its text that keep them right."""

import random
import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Self

from ....formats.chunks import Chunk
from ....processing.slots import spoken_name
from .transforms import misspell

_JOINTS = (" and ", " and ", ", and ", ", then ", " and also ", ", ", ". ", ". Also, ", ". Then ", "; ", " plus ")
_PROHIBITIONS = (
    *("don't ", "do not ", "please don't ", "never ", "dont ", "no need to ", "I don't want you to ", "you must not "),
    *("whatever you do, don't ", "I didn't ask you to ", "I decided not to ", "what happens if I ", "let's not "),
)
_ANSWERS = ("{}", "{}", "{}", "{} please", "it's {}", "um, {}", "{}, I think", "let's say {}", "that would be {}.")
_CHANGES = ("make that {}", "actually {}", "no, {}", "sorry, I meant {}", "{} instead", "change it to {}", "and {}?")
_CORRECTIONS = (", no wait, ", ", sorry, ", ", I mean ", ", no, ", ", actually make that ", " no ", ", or rather ")
_NAMED_CHANGES = ("change the {slot} to {}", "the {slot} should be {}", "with {slot} {}", "{slot}: {}")


@dataclass
class Value:
    start: int
    end: int
    slot: str
    value: str | None = None


@dataclass
class Call:
    name: str
    start: int
    end: int
    continues: bool
    values: list[Value] | None
    unknown: list[str]


@dataclass
class Request:
    """`previous` has the slots that each call of the turn before still lacks."""

    text: str
    calls: list[Call]
    context: str | None = None
    previous: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, record: Any) -> Self:
        calls = []
        for call in record["calls"]:
            values = call["spans"] and [Value(s["start"], s["end"], s["slot"], s.get("value")) for s in call["spans"]]
            values = None if values is None else list(values)
            calls.append(Call(call["name"], call["start"], call["end"], call["continues"], values, call["unknown"]))
        previous = {call["name"]: call["missing"] for call in record.get("previous") or ()}
        return cls(record["text"], calls, record.get("context"), previous)

    @property
    def values(self) -> list[Value]:
        return [value for call in self.calls for value in call.values or ()]

    @property
    def parts(self) -> list[Call | Value]:
        return [*self.calls, *self.values]

    def words(self, part: Call | Value) -> str:
        return self.text[part.start : part.end]

    def edit(self, start: int, end: int, new: str) -> None:
        """Replace a stretch that crosses no value's edge. What is put in at an edge stays outside the value."""
        shift = len(new) - (end - start)
        self.text = self.text[:start] + new + self.text[end:]
        for part in self.parts:
            part.start += shift * (part.start >= end)
            part.end += shift * (part.end >= end and part.end > start)

    def join(self, other: "Request", rng: random.Random) -> None:
        """Say the other request after this one."""
        joint, least = rng.choice(_JOINTS), max((value.end for value in self.values), default=0)
        kept = max(len(self.text.rstrip(".?! ")), least)
        is_sentence = joint.startswith(".") and kept < len(self.text)
        joint = joint[1:] if is_sentence else joint
        self.text = self.text if is_sentence else self.text[:kept]
        for call in self.calls:
            call.end = min(call.end, len(self.text))
        other.edit(0, 0, self.text + joint)
        self.text, self.calls = other.text, self.calls + other.calls

    def forbid(self, rng: random.Random) -> None:
        """Turn an order into its prohibition."""
        self.text, self.calls = rng.choice(_PROHIBITIONS) + self.text[:1].lower() + self.text[1:], []

    def reply(self, call: Call, value: Value, *, is_answer: bool, is_clear: bool, rng: random.Random) -> None:
        """Become a turn that only gives one value of the call: an answer, or a change, which may name its slot."""
        forms = _ANSWERS if is_answer else _CHANGES if is_clear and rng.random() < 0.7 else _NAMED_CHANGES
        before, after = rng.choice(forms).replace("{slot}", spoken_name(value.slot)).split("{}")
        words = self.words(value)
        self.text, self.previous = before + words + after, {call.name: [value.slot] * is_answer}
        said = Value(len(before), len(before) + len(words), value.slot, value.value)
        self.calls = [Call(call.name, 0, len(self.text), True, [said], [])]

    def correct(self, value: Value, mistake: str, rng: random.Random) -> None:
        """Say another value first, and take it back."""
        clauses, start = [call for call in self.calls if call.start == value.start], value.start
        self.edit(start, start, mistake + rng.choice(_CORRECTIONS))
        for call in clauses:
            call.start = start

    def enclose(self, values: list[Value], marks: str) -> None:
        """Put values that stand in a row between two marks: brackets, or quotation marks."""
        start, end = values[0].start, values[-1].end
        is_row = all(self.text[a.end : b.start] in (", ", " ", " and ", ", and ") for a, b in pairwise(values))
        is_shared = sum(start <= value.start < end for value in self.values) > len(values)
        if is_row and not is_shared and self.text[start - 1 : start] == " ":
            clauses = [call for call in self.calls if call.end == end]
            self.edit(end, end, marks[1])
            for call in clauses:
                call.end += 1
            self.edit(start, start, marks[0])
            for a, b in pairwise(values):
                self.edit(a.end, b.start, ", ")

    def misspell(self, rng: random.Random) -> None:
        edges = {edge for part in self.parts for edge in (part.start, part.end)}
        words = [m for m in re.finditer("[a-z]{5,}", self.text) if edges.isdisjoint(range(m.start() + 1, m.end()))]
        if words:
            word = rng.choice(words)
            self.edit(*word.span(), misspell([Chunk(word[0])], rng)[0].text)

    def drop_marks(self) -> None:
        """As a transcript of speech has it: in lower case, with no punctuation outside the values."""
        for mark in reversed(list(re.finditer(r"[,.;:?!]+(?= |$)", self.text))):
            if not any(value.start < mark.end() and mark.start() < value.end for value in self.values):
                self.edit(*mark.span(), "")
        self.text = "".join(letter.lower()[0] for letter in self.text)
