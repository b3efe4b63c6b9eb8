"""Saying a record's request in other ways: with other values, corrected, forbidden, repeated or joined to others."""

import random
import re
from collections import Counter, defaultdict
from typing import Any, cast

from ....processing.slots import spoken_name
from ...sources import TrainingData
from .requests import Call, Request, Value
from .settings import Augmentation
from .style import stems

_AND = (" and ", " and ", " and ", ", and ", " and also ", ", and then ", " as well as ")
_AGAIN = (
    ", another ",
    " and another one ",
    ". Do the same ",
    ". Then again ",
    ". Now ",
    "; the second ",
    ". Repeat it ",
)


class Restater:
    """Draws on the values and the requests of a source that has `tools`."""

    def __init__(self, source: TrainingData, settings: Augmentation) -> None:
        self.source, self.settings = source, settings
        self.openings: defaultdict[str, list[Any]] = defaultdict(list)  # each domain's records that start a dialogue
        self.calling: defaultdict[tuple[str, str], list[Any]] = defaultdict(list)  # and those that call each tool
        self.said: defaultdict[tuple[str, str], list[str]] = defaultdict(list)  # each tool's clauses
        self._values: defaultdict[tuple[str, ...], list[tuple[str, str | None]]] = defaultdict(list)
        for record in cast(list[Any], source.train):
            request, domain = Request.of(record), record["domain"]
            opening = [] if request.previous or record.get("unknown_tools") else [record]
            self.openings[domain] += opening
            for call in request.calls:
                self.calling[domain, call.name] += opening
                self.said[domain, call.name] += [] if call.continues else [request.words(call)]
                for value in call.values or ():
                    self.known(domain, call.name, value.slot).append((request.words(value), value.value))
        tools = [own[0] for tools in source.tools.values() for own in tools.values()]
        verbs = Counter(word for tool in tools for word in (tool.description or spoken_name(tool.name)).split()[:1])
        self.verbs = {word.lower() for word in verbs if not word.endswith("s")} - {"a", "the", "how", "what", "this"}

    def known(self, domain: str, tool: str, slot: str) -> list[tuple[str, str | None]]:
        """The words and the choice of each value of this slot, and of those that are declared like it."""
        own = self.source.tools[domain][tool][0].slots[slot]
        return self._values[domain, slot, own.type, own.unit or "", *(str(choice.value) for choice in own.choices)]

    def vary(self, request: Request, domain: str, unknown: set[str], rng: random.Random, *, asks_tools: bool) -> None:
        """Edit the request in place. `unknown` tools are those of which its labels say nothing."""
        settings, tools = self.settings, self.source.tools
        if not request.previous:
            self._restate(request, domain, unknown, rng, asks_tools=asks_tools)
        said = [(call, value) for call in request.calls for value in call.values or () if value.end - value.start < 20]
        is_answer = any(request.previous.get(call.name) for call, _ in said)
        if said and rng.random() < settings.correct_values * (1 + is_answer):
            call, value = rng.choice(said)
            if other := self._other_value(request, domain, call, value, rng):
                request.correct(value, other[0], rng)
        for call in request.calls if rng.random() < settings.enclose_values else ():
            for name, slot in tools[domain][call.name][0].slots.items():
                own = [value for value in call.values or () if value.slot == name and value.value is None]
                if own[1:] or (own and slot.type == "string" and rng.random() < 0.5):
                    request.enclose(own, rng.choice(["[]", "[]", "()"] if own[1:] else ["''", '""']))
        if rng.random() < settings.add_typos:
            request.misspell(rng)
        if rng.random() < settings.drop_marks:
            request.drop_marks()

    def _other_value(
        self, request: Request, domain: str, call: Call, value: Value, rng: random.Random
    ) -> tuple[str, str | None] | None:
        """The words and the choice of a short value that the slot has elsewhere, unless it is this one."""
        words, choice = rng.choice(self.known(domain, call.name, value.slot) or [("", None)])
        is_other = words.lower() != request.words(value).lower() and (choice is None or choice != value.value)
        return (words, choice) if is_other and 0 < len(words) < 20 else None

    def request_of(self, record: Any, rng: random.Random) -> Request:
        """The record, with some values swapped for others of their kind."""
        request = Request.of(record)
        places = Counter(value.start for value in request.values)
        for call in request.calls:
            for value in call.values or ():
                if places[value.start] > 1 or rng.random() >= self.settings.swap_values:
                    continue
                words, known = request.words(value), self.known(record["domain"], call.name, value.slot)
                new, choice = rng.choice(known)
                if value.value is None and re.search(r"\d", new):
                    new = re.sub(r"(?<=\d)\d(?!\w)|\b[1-9]\b", lambda _: str(rng.randint(1, 9)), new)
                if value.value is None or (spells(words, value.value) and spells(new, choice)):
                    value.value = choice
                    request.edit(value.start, value.end, new)
        return request

    def _restate(
        self, request: Request, domain: str, unknown: set[str], rng: random.Random, *, asks_tools: bool
    ) -> None:
        """Make a first turn into a prohibition, a later turn, or one of several requests."""
        settings, tools = self.settings, self.source.tools[domain]
        is_single = len(request.calls) == 1 and request.calls[0].values is not None
        while is_single and rng.random() < settings.add_values:
            self._add_value(request, domain, rng)
        said = [(call, value) for call in request.calls for value in call.values or ()]
        if said and rng.random() < settings.split_turns:
            call, value = rng.choice(said)
            slots = tools[call.name][0].slots
            own = slots[value.slot]
            is_clear = bool(own.choices) or sum(slot.type == own.type for slot in slots.values()) == 1
            request.reply(call, value, is_answer=rng.random() < 0.5, is_clear=is_clear, rng=rng)
            if is_clear and request.previous[call.name]:  # the call may lack more than this answer gives
                request.previous[call.name] += [name for name in slots if name != value.slot and rng.random() < 0.3]
            return
        if said and is_single and rng.random() < settings.repeat_calls:
            self._repeat(request, domain, *rng.choice(said), rng)
        if asks_tools:
            self._maybe_forbid(request, rng)
        while self.openings[domain] and len(request.text) < 300 and rng.random() < settings.join_requests:
            twins = self.calling[domain, request.calls[0].name] if request.calls and rng.random() < 0.35 else []
            other = self.request_of(rng.choice(twins or self.openings[domain]), rng)
            self._maybe_forbid(other, rng)
            if unknown.isdisjoint(call.name for call in other.calls) and other.text != request.text:
                request.join(other, rng)
        if asks_tools and rng.random() < settings.split_turns:  # a new subject
            name = rng.choice([*tools, *(call.name for call in request.calls)])
            is_again = any(call.name == name for call in request.calls)
            missing = [] if is_again else [slot for slot in sorted(tools[name][0].required) if rng.random() < 0.3]
            request.previous = {name: missing} if name not in unknown else {}

    def _add_value(self, request: Request, domain: str, rng: random.Random) -> None:
        (call,) = request.calls
        taken = {*call.unknown, *(value.slot for value in request.values)}
        slots = [slot for name, slot in self.source.tools[domain][call.name][0].slots.items() if name not in taken]
        slots = [slot for slot in slots if stems(slot.name).isdisjoint(stems(request.text))]
        if slots and request.text[call.end :] in ("", ".", "?", "!"):
            (slot,) = rng.choices(slots, [1 + 2 * (slot.type == "boolean") for slot in slots])
            if slot.type == "boolean":
                request.add_flag(call, slot.name, rng)
            elif other := self._other_value(request, domain, call, Value(0, 0, slot.name), rng):
                request.add_value(call, slot.name, *other, rng)

    def _repeat(self, request: Request, domain: str, call: Call, value: Value, rng: random.Random) -> None:
        """Call the tool once or twice more: by one more value, or by the end of its clause with other values."""
        slots, values = self.source.tools[domain][call.name][0].slots, sorted(request.values, key=lambda v: v.start)
        said = [value] if rng.random() < 0.4 else values[min(values.index(value), rng.randrange(len(values))) :]
        is_inside = call.start <= said[0].start and said[-1].end <= call.end and said[-1].end - said[0].start < 120
        is_plain = not any(slots[own.slot].many or [v.slot for v in values].count(own.slot) > 1 for own in said)
        is_open = re.match(" (and|or|to) ", request.text[said[-1].end :]) or slots[said[0].slot].type == "boolean"
        if not is_inside or not is_plain or is_open:
            return
        least = max([call.start, *(own.end for own in values if own.end <= said[0].start)])
        before = [least + space.end() for space in re.finditer(" ", request.text[least : said[0].start])]
        start = rng.choice([said[0].start, *before[-4:]])
        is_short = start == said[0].start and not said[1:]
        last = rng.choice(_AND if is_short or said[-1] is not values[-1] else _AND + _AGAIN)
        for joint in rng.choice([[last], [last], [", " if last in _AND else last, last]]):
            others = [self._other_value(request, domain, call, own, rng) for own in said]
            if others[0] is None or others[0][0].lower() in request.text.lower():
                return
            kept = [other or (request.words(own), own.value) for own, other in zip(said, others, strict=True)]
            start, said = request.repeat(start, said, kept, joint)

    def _maybe_forbid(self, request: Request, rng: random.Random) -> None:
        is_order = len(request.calls) == 1 and request.text.partition(" ")[0].lower() in self.verbs
        if is_order and not re.search(r"[.?!] ", request.text) and rng.random() < self.settings.forbid_requests:
            request.forbid(rng)


def spells(words: str, choice: str | None) -> bool:
    return choice is not None and spoken_name(words) == spoken_name(choice)
