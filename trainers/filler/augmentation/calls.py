"""Augmenting a record's calls. An example asks either for its tools, or for the arguments of one of its calls."""

import random
import re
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
from .restating import Restater, spells
from .settings import Augmentation
from .style import Style, stems
from .wording import Wording

_NOBODYS = "?"  # the slot of a span that no query on offer stands for
_SIZES = (1, 1, 1, 2, 3, 4, 6, 8, 12, 12, 16)  # how many tools to offer
_STRANGERS = 4  # the most of them from other domains
_WRITTEN_AS = {"money": "number", "duration": "integer", "integer": "number", "number": "integer"}  # or else as strings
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
        self.restater = Restater(source, settings)
        tools = [own[0] for tools in source.tools.values() for own in tools.values()]
        self.slots = [slot for tool in tools for slot in tool.slots.values()]

    def with_arguments(self, record: Any) -> list[str]:
        """The tools that a record calls, if they have slots and their values are labelled."""
        return [call.name for call in self._with_arguments(Request.of(record), record["domain"])]

    def _with_arguments(self, request: Request, domain: str) -> list[Call]:
        return [
            call for call in request.calls if call.values is not None and self.source.tools[domain][call.name][0].slots
        ]

    def topic(self, record: Any, rng: random.Random) -> tuple[str | None, str | None]:
        """What records must have in common to share a wording: their domain and, for arguments, a tool."""
        called = [] if self.asks_tools else self.with_arguments(record)
        return record["domain"], rng.choice(called) if called else None

    def vary(self, record: Any, pools: Any, wording: Wording) -> Example:
        settings, rng = self.settings, wording.rng
        request, tools = self.restater.request_of(record, rng), self.source.tools
        domain = record["domain"] if record["domain"] in tools else wording("domain").choice(self.domains)
        unknown = record.get("unknown_tools") or ()
        self.restater.vary(request, domain, set(unknown), rng, asks_tools=self.asks_tools)
        calls = self._with_arguments(request, domain)
        if self.asks_tools or not calls:
            example = self._tools(request, domain, unknown, wording)
        else:
            call = rng.choice([call for call in calls if call.name == wording.tool] or calls)
            example = self._arguments(request, domain, call, wording)
        context = request.context if rng.random() < settings.show_context else None
        return cast(Example, {"text": request.text, "intent": None, "domain": None, "context": context, **example})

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
                said = self.restater.said[owner, name]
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
        known = {choice or words: (words, choice) for words, choice in self.restater.known(domain, call.name, name)}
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
        known = self.restater.known(*place) if is_own else []
        if slot.choices:
            dropped = wording.rng.choice(said).value if said and wording.rng.random() < settings.drop_choices else None
            choices = [choice for choice in slot.choices if str(choice.value) != dropped]
            choices.sort(key=lambda choice: (str(choice.value) not in chosen, wording("rank", choice.value).random()))
            slot = replace(slot, choices=tuple(choices[:MOST_CHOICES]) or slot.choices)
            if rng.random() < settings.show_examples:
                synonyms = [(words, value) for words, value in known if len(words) < 20 and rng.random() < 0.5]
                listed = (Choice(c.value, tuple(w for w, v in synonyms if v == str(c.value))) for c in slot.choices)
                return replace(slot, choices=tuple(listed))
            is_spelt = all(spells(request.words(value), value.value) for value in said)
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


def _is_within(example: str, text: str) -> bool:
    """Whether the text is that example, with some values swapped."""
    own = set(example.lower().split())
    return len(own & set(text.lower().split())) > 0.7 * len(own)
