"""A request with its calls, and the edits of its text that keep them right."""

import random
import re
from dataclasses import dataclass, field, replace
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
_RULED_OUT = (", not {}", ", not {}", " not {}", " instead of {}", " rather than {}", " (not {})")
_AFTERTHOUGHTS = (
    ", actually make that ",
    ", no, make it ",
    ". Sorry, I meant ",
    ", wait, better ",
    " please, oh, change that to ",
)
_NAMED = (
    *(", {slot} {}", " with {slot} {}", " with a {slot} of {}", ", the {slot} is {}", ", {} as the {slot}"),
    *(", {slot}={}", " and {slot} = {}", ", and a {slot} of {}"),
)
_FLAGS = {
    "true": (", [with {}]", " [with {}]", ", [{} on]", ", [{}: yes]", ", [include {}]", ", we [need {}]", ", [{}] too"),
    "false": (
        *(", [no {}]", " [without {}]", ", [{} off]", ", [{}: no]", ", [{} is not needed]", ", I [don't want {}]"),
        *(", [skip the {}]", ", we [won't need {}]", ", [{} = false]", ", [{} won't be necessary]"),
    ),
    None: (", I don't mind about {}", ", {} makes no difference", ", {} is not important", ", don't care about {}"),
}
_UNWANTED = (
    *(", no ", " no ", " but no ", " without ", " but without ", " and no ", ", except ", " but not ", ", leave out "),
    *(", skip the ", " minus the ", ", I don't want ", " and I do not want any ", ", avoid ", ", hold the "),
    *(", nothing with ", " excluding ", ". Don't add ", ", I can't stand ", ", anything but ", ", drop the "),
)
_WANTED = (
    " with ",
    " with ",
    ", add ",
    " and with ",
    ", plus ",
    ", but do include ",
    ", I want ",
    " and also ",
    ", extra ",
)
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

    def new_value(self, slot: str, choice: str | None) -> Value:
        """One more value of this call, which has no place in the text yet."""
        self.values = [*(self.values or ()), value := Value(0, 0, slot, choice)]
        return value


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
        """Say another value as well: first, and take it back at once or at the end; or rule it out."""
        start, end, words, way = value.start, value.end, self.words(value), rng.random()
        if way < 0.2:
            self._extend(end, rng.choice(_RULED_OUT).format(mistake))
        elif way < 0.5 and len(self.calls) == 1 and self.calls[0].start <= start < end < self.calls[0].end:
            self.edit(start, end, mistake)
            self._append(self.calls[0], rng.choice(_AFTERTHOUGHTS), words, "", value)
        else:
            clauses = [call for call in self.calls if call.start == start]
            self.edit(start, start, f"not {mistake}, " if way > 0.9 else mistake + rng.choice(_CORRECTIONS))
            for call in clauses:
                call.start = start

    def add_value(self, call: Call, slot: str, words: str, choice: str | None, rng: random.Random) -> None:
        """End the call with one more value, beside its slot's name."""
        before, after = rng.choice(_NAMED).replace("{slot}", spoken_name(slot)).split("{}")
        self._append(call, before, words, after, call.new_value(slot, choice))

    def add_list(
        self, call: Call, slot: str, said: list[tuple[str, str | None]], *, is_wanted: bool, rng: random.Random
    ) -> None:
        """End the call with values that are wanted, or are not. Each is its words and its choice."""
        last = rng.choice([" and ", " and ", ", ", " "] if is_wanted else [" or ", " or ", " and ", ", ", " and no "])
        joints = [rng.choice(_WANTED if is_wanted else _UNWANTED), *[rng.choice([", ", " "])] * (len(said) - 2), last]
        for joint, (words, choice) in zip(joints, said, strict=False):
            self._append(call, joint, words, "", call.new_value(slot, choice))

    def add_flag(self, call: Call, slot: str, rng: random.Random) -> None:
        """End the call by naming a boolean slot: as wanted, as unwanted, or as all the same."""
        side = rng.choice(["true", "true", "false", "false", "false", None])
        name = re.sub(r"^(is|has|with|include|use|allow|enable|needs?) ", "", spoken_name(slot))
        said = rng.choice(_FLAGS[side]).format(name)
        if side is None:
            self._append(call, said, "", "", Value(0, 0, slot))
        else:
            before, words, after = re.split(r"[\[\]]", said)
            self._append(call, before, words, after, call.new_value(slot, side))

    def repeat(
        self, start: int, said: list[Value], others: list[tuple[str, str | None]], joint: str
    ) -> tuple[int, list[Value]]:
        """Ask for the last call again: by its words from `start` to the last of `said`, with `others` for those.

        The calls share all their other values. Returns the same of the new call: its start, and its own values.
        """
        call, end, text, new = self.calls[-1], said[-1].end, joint, []
        for value, (words, choice) in zip(said, others, strict=True):
            text += self.text[start : value.start]
            new.append(Value(end + len(text), end + len(text + words), value.slot, choice))
            text, start = text + words, value.end
        self._extend(end, text)
        shared = [replace(value) for value in call.values or () if value not in said]
        values = sorted([*shared, *new], key=lambda value: value.start)
        self.calls.append(replace(call, start=end + len(joint), values=values))
        call.end = end
        return end + len(joint), new

    def _extend(self, at: int, new: str) -> None:
        """Put words in after a value, within its clause."""
        clauses = [call for call in self.calls if call.end == at]
        self.edit(at, at, new)
        for call in clauses:
            call.end += len(new)

    def _append(self, call: Call, before: str, words: str, after: str, value: Value) -> None:
        """End a clause with `words`, which become `value`."""
        at = max([len(self.text[: call.end].rstrip(".?! ")), *(own.end for own in self.values if own.end <= call.end)])
        self._extend(at, before + words + after)
        value.start, value.end = at + len(before), at + len(before + words)

    def enclose(self, values: list[Value], marks: str) -> None:
        """Put values that stand in a row between two marks: brackets, or quotation marks."""
        start, end = values[0].start, values[-1].end
        is_row = all(self.text[a.end : b.start] in (", ", " ", " and ", ", and ") for a, b in pairwise(values))
        is_shared = sum(start <= value.start < end for value in self.values) > len(values)
        if is_row and not is_shared and self.text[start - 1 : start] == " ":
            self._extend(end, marks[1])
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
