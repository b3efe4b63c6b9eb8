"""Augmenting a record's calls. An example asks either for its tools, or for the arguments of one of its calls."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from ....parsing.queries import MOST_CHOICES, SIDES, Queries
from ....parsing.values import stated_unit, unit_of
from ....processing.record import Span
from ....processing.slots import spoken_name
from ....schema import Choice, Slot
from ...sources import Example, TrainingData
from .requests import Call, Request, Value
from .settings import Augmentation
from .style import Style, stems
from .wording import Wording

_NOBODYS = "?"  # the slot of a span that no query on offer stands for
_SIZES = (1, 1, 1, 2, 3, 4, 6, 8, 12, 12, 16)  # how many tools to offer
_STRANGERS = 4  # the most of them from other domains
_WRITTEN_AS = {"money": "number", "duration": "integer", "integer": "number", "number": "integer"}  # or else as strings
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
_OPPOSITES = ("without {}", "no {}", "exclude {}", "excluded {}", "{} to avoid", "{} to leave off", "omit {}", "not {}")
_OPPOSES = re.compile(r"(?i)\b(without|no|not|don.?t|exclu|avoid|leave|left|omit|skip|remov|hold|ignor|except|minus)")

Place = tuple[str, str]  # a domain, and a tool of it


class CallAugmenter:
    """Varies the records of a source that has `tools`, as `Augmenter` does those of any other.

    A user's own tools are asked for as they are declared, since no other wording of them will be.
    """

    pool = ()
    asks_tools = True  # or else for arguments, of a record that has any

    def __init__(self, source: TrainingData, settings: Augmentation) -> None:
        self.source, self.settings, self.domains = source, settings, sorted(source.tools)
        self.as_declared = source.name is None
        self.openings: defaultdict[str, list[Any]] = defaultdict(list)  # each domain's records that start a dialogue
        self.calling: defaultdict[tuple[str, str], list[Any]] = defaultdict(list)  # and those that call each tool
        self.said: defaultdict[tuple[str, str], list[str]] = defaultdict(list)  # each tool's clauses
        self.values: defaultdict[tuple[str, ...], list[tuple[str, str | None]]] = defaultdict(list)
        for record in cast(list[Any], source.train):
            request, domain = Request.of(record), record["domain"]
            opening = [] if request.previous or record.get("unknown_tools") else [record]
            self.openings[domain] += opening
            for call in request.calls:
                self.calling[domain, call.name] += opening
                self.said[domain, call.name] += [] if call.continues else [request.words(call)]
                for value in call.values or ():
                    self.values[self._kind(domain, call.name, value.slot)].append((request.words(value), value.value))
        tools = [own[0] for tools in source.tools.values() for own in tools.values()]
        self.slots = [slot for tool in tools for slot in tool.slots.values()]
        verbs = Counter(word for tool in tools for word in (tool.description or spoken_name(tool.name)).split()[:1])
        self.verbs = {word.lower() for word in verbs if not word.endswith("s")} - {"a", "the", "how", "what", "this"}

    def _kind(self, domain: str, tool: str, slot: str) -> tuple[str, ...]:
        """Slots of one kind can take each other's values."""
        own = self.source.tools[domain][tool][0].slots[slot]
        return domain, slot, own.type, own.unit or "", *(str(choice.value) for choice in own.choices)

    def with_arguments(self, record: Any) -> list[str]:
        """The tools that a record calls, if they have slots and their values are labelled."""
        called = [call["name"] for call in record["calls"] if call["spans"] is not None]
        return [name for name in called if self.source.tools[record["domain"]][name][0].slots]

    def topic(self, record: Any, rng: random.Random) -> tuple[str | None, str | None]:
        """What records must have in common to share a wording: their domain and, for arguments, a tool."""
        called = [] if self.asks_tools else self.with_arguments(record)
        return record["domain"], rng.choice(called) if called else None

    def vary(self, record: Any, pools: Any, wording: Wording) -> Example:
        settings, rng = self.settings, wording.rng
        request, tools = self._request(record, rng), self.source.tools
        domain = record["domain"] if record["domain"] in tools else wording("domain").choice(self.domains)
        if not request.previous:
            self._restate(request, domain, set(record.get("unknown_tools") or ()), rng)
        said = [(call, value) for call in request.calls for value in call.values or () if value.end - value.start < 20]
        if said and rng.random() < settings.correct_values:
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
        calls = [call for call in request.calls if call.values is not None and tools[domain][call.name][0].slots]
        if self.asks_tools or not calls:
            example = self._tools(request, domain, record.get("unknown_tools") or (), wording)
        else:
            call = rng.choice([call for call in calls if call.name == wording.tool] or calls)
            example = self._arguments(request, domain, call, wording)
        context = request.context if rng.random() < settings.show_context else None
        return cast(Example, {"text": request.text, "intent": None, "domain": None, "context": context, **example})

    def _other_value(
        self, request: Request, domain: str, call: Call, value: Value, rng: random.Random
    ) -> tuple[str, str | None] | None:
        """The words and the choice of a short value that the slot has elsewhere, unless it is this one."""
        words, choice = rng.choice(self.values[self._kind(domain, call.name, value.slot)] or [("", None)])
        is_other = words.lower() != request.words(value).lower() and (choice is None or choice != value.value)
        return (words, choice) if is_other and 0 < len(words) < 20 else None

    def _request(self, record: Any, rng: random.Random) -> Request:
        """The record, with some values swapped for others of their kind."""
        request = Request.of(record)
        places = Counter(value.start for value in request.values)
        for call in request.calls:
            for value in call.values or ():
                if places[value.start] > 1 or rng.random() >= self.settings.swap_values:
                    continue
                words, known = request.words(value), self.values[self._kind(record["domain"], call.name, value.slot)]
                new, choice = rng.choice(known)
                if value.value is None and re.search(r"\d", new):
                    new = re.sub(r"(?<=\d)\d(?!\w)|\b[1-9]\b", lambda _: str(rng.randint(1, 9)), new)
                if value.value is None or (_spells(words, value.value) and _spells(new, choice)):
                    value.value = choice
                    request.edit(value.start, value.end, new)
        return request

    def _restate(self, request: Request, domain: str, unknown: set[str], rng: random.Random) -> None:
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
            return
        if said and is_single and rng.random() < settings.repeat_calls:
            self._repeat(request, domain, *rng.choice(said), rng)
        if self.asks_tools:
            self._maybe_forbid(request, rng)
        while self.openings[domain] and len(request.text) < 300 and rng.random() < settings.join_requests:
            twins = self.calling[domain, request.calls[0].name] if request.calls and rng.random() < 0.35 else []
            other = self._request(rng.choice(twins or self.openings[domain]), rng)
            self._maybe_forbid(other, rng)
            if unknown.isdisjoint(call.name for call in other.calls) and other.text != request.text:
                request.join(other, rng)
        if self.asks_tools and rng.random() < settings.split_turns:  # a new subject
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

    def _offered(self, request: Request, domain: str, unknown: Sequence[str], wording: Wording) -> list[Place]:
        """The tools to ask for: those that are called, unless one is dropped, then their twins, then any others."""
        tools, rng = self.source.tools[domain], wording.rng
        called = list(dict.fromkeys(call.name for call in request.calls))
        dropped = rng.choice(called) if called and rng.random() < self.settings.drop_tools else None
        kept = [name for name in dict.fromkeys([*called, *request.previous]) if name != dropped]
        others = [name for name in tools if name not in (*called, *request.previous, *unknown)]
        words = stems(" ".join(called) or request.text)
        others.sort(key=lambda name: wording("rank", name).random() - 0.5 * bool(words & stems(name)))
        size = max(_SIZES[-1] if self.as_declared else rng.choice(_SIZES), len(kept))
        own = size if self.as_declared or rng.random() < 0.7 else rng.randint(0, size)
        offered = [(domain, name) for name in [*kept, *others][: max(own, len(kept))]]
        taken, drawn = stems(request.text).union(*map(stems, called)), wording("strangers")
        for _ in range(_STRANGERS):
            name = drawn.choice(list(self.source.tools[other := drawn.choice(self.domains)]))
            if len(offered) < size and other != domain and name not in tools and taken.isdisjoint(stems(name)):
                offered.append((other, name))
        return list(dict.fromkeys(offered)) or [(domain, name) for name in [*others, *called][:1]]

    def _tools(self, request: Request, domain: str, unknown: Sequence[str], wording: Wording) -> dict[str, Any]:
        """Every word is in a span: a call's clause, or a stretch that asks for none of the tools on offer."""
        queries, names, style = Queries(), {}, Style(self.settings, wording, self.as_declared)
        exemplified = wording.has(self.settings.show_examples, "exemplified")
        for owner, name in self._offered(request, domain, unknown, wording):
            rng = wording("tool", name)
            tool = style.tool(rng.choice(self.source.tools[owner][name]))
            if exemplified:
                said = self.said[owner, name]
                drawn = rng.sample(said, min(len(said), rng.randint(1, 3)))
                tool.examples = tuple(one for one in drawn if not _is_within(one, request.text))
            names[owner, name, False] = queries.add_tool(tool, None)
            if owner == domain and name in request.previous:
                names[owner, name, True] = queries.add_tool(tool, None, waiting=request.previous[name])
        spans: list[Span] = []
        start = 0
        for call in [*request.calls, Call("", len(request.text), len(request.text), False, None, [])]:
            slot = names.get((domain, call.name, call.continues), _NOBODYS)
            for first, last, label in ((start, call.start, _NOBODYS), (call.start, call.end, slot)):
                if spans and label == _NOBODYS == spans[-1]["slot"]:
                    spans[-1]["end"] = last
                elif request.text[first:last].strip():
                    spans.append({"start": first, "end": last, "slot": label})
            start = call.end
        for span in spans[-1:]:  # a closing mark is never read
            span["end"] = min(span["end"], len(request.text.rstrip(".?! ")))
        spans = [span for span in spans if span["start"] < span["end"]]
        return {"spans": spans, "slots": queries.slots, "in_clauses": True}

    def _arguments(self, request: Request, domain: str, call: Call, wording: Wording) -> dict[str, Any]:
        settings, wordings, rng = self.settings, self.source.tools[domain][call.name], wording.rng
        style, worded = Style(settings, wording, self.as_declared), wording("tool", call.name).choice(wordings)
        slots = dict(zip(wordings[0].slots, worded.slots.values(), strict=True))
        slots = {name: slot for name, slot in slots.items() if name not in call.unknown}
        if wording.has(settings.exclude_values, "opposite"):
            slots |= self._opposite(request, domain, call, slots, wording)
        values, strangers = call.values or [], wording("strangers")
        is_whole = len({other.name for other in request.calls}) == 1 < len(request.calls) and rng.random() < 0.25
        if is_whole and not any(other.unknown for other in request.calls):  # as for line items, which have no clauses
            values = list({value.start: value for value in request.values}.values())
        if len(slots) > 1 and rng.random() < settings.drop_slots:
            slots = {name: slots[name] for name in rng.sample(list(slots), rng.randint(1, len(slots) - 1))}
        taken = stems(request.text).union(*map(stems, wordings[0].slots))
        for other in strangers.choices(self.slots, k=strangers.randint(1, 4) * wording.has(settings.add_slots, "more")):
            is_apart = other.type == "string" or all(other.type != slot.type for slot in worded.slots.values())
            if is_apart and taken.isdisjoint(stems(other.name)) and len(stems(other.name)) > 1:
                slots[other.name] = other

        queries = Queries()
        labels: dict[tuple[str, str | None], str] = {}
        names = style.slot_names({name: slot.name for name, slot in slots.items()}, self._aliases(domain), call.name)
        for name, slot in slots.items():
            said = [value for value in values if value.slot == name]
            slot = self._slot(style.slot(slot), request, said, (domain, call.name, name), wording)
            slot = replace(slot, unit=_unit(slot, names[name]))
            is_required = name in wordings[0].required and not style.is_optional
            if slot.type != "boolean":
                labels[name, None] = queries.add_slot(names[name], slot, None, is_required=is_required)
            for choice in SIDES if slot.type == "boolean" else slot.choices:
                value = str(choice.value).lower() if slot.type == "boolean" else str(choice.value)
                labels[name, value] = queries.add_choice(names[name], slot, choice, None)
        waiting = [names[name] for name in request.previous.get(call.name, ()) if name in names]
        if call.continues and request.context and rng.random() < 0.5:  # as when a program names what it asked for
            waiting = [names[value.slot] for value in values[:1] if value.slot in names and waiting] or waiting
        if not queries.slots or (call.name if self.as_declared else rng.random() < 0.9):
            queries.add_owner(style.tool(worded), waiting=waiting if call.continues else None)
        spans = [
            {
                "start": v.start,
                "end": v.end,
                "slot": labels.get((v.slot, v.value), labels.get((v.slot, None), _NOBODYS)),
            }
            for v in values
        ]
        expected = [query for (name, _), query in labels.items() if call.continues and names[name] in waiting]
        is_only = len(request.calls) == 1
        end = rng.randint(call.start + 1, call.end) if is_only and rng.random() < 0.05 else call.end
        focus = None if values is not call.values and values else (call.start, end)
        return {"spans": spans, "slots": queries.slots, "expecting": expected, "focus": focus}

    def _opposite(
        self, request: Request, domain: str, call: Call, slots: dict[str, Slot], wording: Wording
    ) -> dict[str, Slot]:
        """One more slot, for what one of the lists must not hold. The call may then name values for either."""
        lists = [name for name, slot in slots.items() if slot.many and slot.type == "string"]
        if not lists or any(_OPPOSES.search(f"{spoken_name(n)} {s.description}") for n, s in slots.items() if s.many):
            return {}
        drawn, rng = wording("opposite slot"), wording.rng
        name = drawn.choice(lists)
        opposite = drawn.choice(_OPPOSITES).format(spoken_name(slots[name].name))
        taken = {value.value for value in request.values} - {None}
        known = {choice or words: (words, choice) for words, choice in self.values[self._kind(domain, call.name, name)]}
        others = [(words, c) for words, c in known.values() if c not in taken and len(words) < 25]
        others = [other for other in rng.sample(others, len(others)) if other[0].lower() not in request.text.lower()]
        for is_wanted in rng.choice([(), (True,), (False,), (False,), (True, False), (True, False), (False, True)]):
            count = rng.choice([1, 1, 2, 3])
            request.add_list(call, name if is_wanted else opposite, others[:count], is_wanted=is_wanted, rng=rng)
            others = others[count:]
        description = drawn.choice(["", "What to leave out", "Those that are not wanted"])
        return {opposite: replace(slots[name], name=opposite, description=description)}

    def _aliases(self, domain: str) -> dict[str, list[str]]:
        return self.source.aliases.get(domain, {})

    def _slot(
        self, slot: Slot, request: Request, said: list[Value], place: tuple[str, str, str], wording: Wording
    ) -> Slot:
        """The slot as another developer might have declared it."""
        settings, chosen, rng = self.settings, {value.value for value in said}, wording("slot", place[2])
        is_own = place[2] in self.source.tools[place[0]][place[1]][0].slots
        known = self.values[self._kind(*place)] if is_own else []
        if slot.choices:
            dropped = wording.rng.choice(said).value if said and wording.rng.random() < settings.drop_choices else None
            choices = [choice for choice in slot.choices if str(choice.value) != dropped]
            choices.sort(key=lambda choice: (str(choice.value) not in chosen, wording("rank", choice.value).random()))
            slot = replace(slot, choices=tuple(choices[:MOST_CHOICES]) or slot.choices)
            if rng.random() < settings.show_examples:
                synonyms = [(words, value) for words, value in known if len(words) < 20 and rng.random() < 0.5]
                listed = (Choice(c.value, tuple(w for w, v in synonyms if v == str(c.value))) for c in slot.choices)
                return replace(slot, choices=tuple(listed))
            is_spelt = all(_spells(request.words(value), value.value) for value in said)
            if is_spelt and not self.as_declared and rng.random() < 0.15:
                drawn = rng.sample(slot.choices, min(len(slot.choices), rng.randint(0, 3)))
                shown = ", ".join(spoken_name(str(choice.value)) for choice in drawn)
                return replace(slot, choices=(), description=slot.description + f", e.g. {shown}" * bool(shown))
        elif slot.type != "boolean" and rng.random() < settings.show_examples:
            short = [words for words, _ in known if len(words) < 40]
            slot = replace(slot, examples=tuple(dict.fromkeys(rng.sample(short, min(len(short), 3)))))
        if slot.type not in ("string", "boolean") and wording.has(settings.drop_types, "untyped", place[2]):
            return replace(slot, type=rng.choice([_WRITTEN_AS.get(slot.type, "string"), "string"]), unit=None)
        return slot


def _unit(slot: Slot, name: str) -> str | None:
    """The unit as a `Parser` words it, which also reads one from a number's name or description."""
    if slot.type not in ("integer", "number"):
        return None
    return (unit_of(slot.unit) or slot.unit.lower()) if slot.unit else stated_unit(spoken_name(name), slot.description)


def _spells(words: str, choice: str | None) -> bool:
    return choice is not None and spoken_name(words) == spoken_name(choice)


def _is_within(example: str, text: str) -> bool:
    """Whether the text is that example, with some values swapped."""
    own = set(example.lower().split())
    return len(own & set(text.lower().split())) > 0.7 * len(own)
