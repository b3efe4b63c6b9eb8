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
from ....schema import Choice, Intent, Slot
from ...sources import Example, TrainingData
from .requests import Call, Request, Value
from .settings import Augmentation
from .transforms import as_in_code, reword

_NOBODYS = "?"  # the slot of a span that no query on offer stands for
_SIZES = (1, 1, 1, 2, 3, 4, 6, 8, 12, 12, 16)  # how many tools to offer
_WRITTEN_AS = {"money": "number", "duration": "integer", "integer": "number", "number": "integer"}  # or else as strings


class CallAugmenter:
    """Varies the records of a source that has `tools`, as `Augmenter` does those of any other.

    A user's own tools are asked for as they are declared, since no other wording of them will be.
    """

    pool = ()

    def __init__(self, source: TrainingData, settings: Augmentation) -> None:
        self.source, self.settings, self.domains = source, settings, sorted(source.tools)
        self.as_declared = source.name is None
        self.openings: defaultdict[str, list[Any]] = defaultdict(list)  # each domain's records that start a dialogue
        self.said: defaultdict[tuple[str, str], list[str]] = defaultdict(list)  # each tool's clauses
        self.values: defaultdict[tuple[str, ...], list[tuple[str, str | None]]] = defaultdict(list)
        for record in cast(list[Any], source.train):
            request, domain = Request.of(record), record["domain"]
            self.openings[domain] += [] if request.previous or record.get("unknown_tools") else [record]
            for call in request.calls:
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

    def vary(self, record: Any, pools: Any, rng: random.Random) -> Example:
        settings, request = self.settings, self._request(record, rng)
        domain = record["domain"] if record["domain"] in self.source.tools else rng.choice(self.domains)
        labelled = [call for call in request.calls if call.values is not None]
        has_slots = [call for call in labelled if self.source.tools[domain][call.name][0].slots]
        asks_tools = not has_slots or rng.random() < settings.ask_tools
        if not request.previous:
            self._restate(request, domain, has_slots, set(record.get("unknown_tools") or ()), rng)
        said = [(call, value) for call in request.calls for value in call.values or () if value.end - value.start < 20]
        if said and rng.random() < settings.correct_values:
            call, value = rng.choice(said)
            mistake, choice = rng.choice(self.values[self._kind(domain, call.name, value.slot)])
            if len(mistake) < 20 and mistake != request.words(value) and (choice is None or choice != value.value):
                request.correct(value, mistake, rng)
        for call in request.calls if rng.random() < settings.enclose_values else ():
            for name, slot in self.source.tools[domain][call.name][0].slots.items():
                own = [value for value in call.values or () if value.slot == name and value.value is None]
                if own[1:] or (own and slot.type == "string" and rng.random() < 0.5):
                    request.enclose(own, rng.choice(["[]", "[]", "()"] if own[1:] else ["''", '""']))
        if rng.random() < settings.add_typos:
            request.misspell(rng)
        if rng.random() < settings.drop_marks:
            request.drop_marks()
        calls = [c for c in request.calls if c.values is not None and self.source.tools[domain][c.name][0].slots]
        if asks_tools or not calls:
            example = self._tools(request, domain, record.get("unknown_tools") or (), rng)
        else:
            example = self._arguments(request, domain, rng.choice(calls), rng)
        context = request.context if rng.random() < settings.show_context else None
        return cast(Example, {"text": request.text, "intent": None, "domain": None, "context": context, **example})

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

    def _restate(self, request: Request, domain: str, calls: list[Call], unknown: set[str], rng: random.Random) -> None:
        """Make a first turn into a prohibition, a later turn, or one of several requests."""
        settings, tools = self.settings, self.source.tools[domain]
        said = [(call, value) for call in calls for value in call.values or ()]
        if said and rng.random() < settings.split_turns:
            call, value = rng.choice(said)
            slots = tools[call.name][0].slots
            own = slots[value.slot]
            is_clear = bool(own.choices) or sum(slot.type == own.type for slot in slots.values()) == 1
            request.reply(call, value, is_answer=rng.random() < 0.5, is_clear=is_clear, rng=rng)
            return
        self._maybe_forbid(request, rng)
        while self.openings[domain] and len(request.text) < 300 and rng.random() < settings.join_requests:
            other = self._request(rng.choice(self.openings[domain]), rng)
            self._maybe_forbid(other, rng)
            if unknown.isdisjoint(call.name for call in other.calls) and other.text != request.text:
                request.join(other, rng)
        if rng.random() < settings.split_turns:  # a new subject
            name = rng.choice([*tools, *(call.name for call in request.calls)])
            is_again = any(call.name == name for call in request.calls)
            missing = [] if is_again else [slot for slot in sorted(tools[name][0].required) if rng.random() < 0.3]
            request.previous = {name: missing} if name not in unknown else {}

    def _maybe_forbid(self, request: Request, rng: random.Random) -> None:
        is_order = len(request.calls) == 1 and request.text.partition(" ")[0].lower() in self.verbs
        if is_order and not re.search(r"[.?!] ", request.text) and rng.random() < self.settings.forbid_requests:
            request.forbid(rng)

    def _tools(self, request: Request, domain: str, unknown: Sequence[str], rng: random.Random) -> dict[str, Any]:
        """Every word is in a span: a call's clause, or a stretch that asks for none of the tools on offer."""
        settings, tools = self.settings, self.source.tools[domain]
        called = list(dict.fromkeys(call.name for call in request.calls))
        dropped = rng.choice(called) if called and rng.random() < settings.drop_tools else None
        kept = [name for name in dict.fromkeys([*called, *request.previous]) if name != dropped]
        others = [name for name in tools if name not in (*called, *request.previous, *unknown)]
        words = _words(" ".join(called) or request.text)
        others.sort(key=lambda name: rng.random() - 0.5 * bool(words & _words(name)))  # twins come first
        size = max(_SIZES[-1] if self.as_declared else rng.choice(_SIZES), len(kept))
        own = size if self.as_declared or rng.random() < 0.7 else rng.randint(0, size)
        offered = [(domain, name) for name in [*kept, *others][: max(own, len(kept))]]
        taken = _words(request.text).union(*map(_words, called))
        for other in rng.choices(self.domains, k=3 * size):
            name = rng.choice(list(self.source.tools[other]))
            if len(offered) < size and other != domain and name not in tools and taken.isdisjoint(_words(name)):
                offered.append((other, name))
        offered = list(dict.fromkeys(offered)) or [(domain, name) for name in [*others, *called][:1]]
        rng.shuffle(offered)  # or else "function 0" would always be the one that is called

        queries, names, style = Queries(), {}, _Style(settings, rng, self.as_declared)
        exemplified = rng.random() < settings.show_examples
        for number, (owner, name) in enumerate(offered):
            tool = style.tool(rng.choice(self.source.tools[owner][name]), number)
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
        return {"spans": [span for span in spans if span["start"] < span["end"]], "slots": queries.slots}

    def _arguments(self, request: Request, domain: str, call: Call, rng: random.Random) -> dict[str, Any]:
        settings, wordings = self.settings, self.source.tools[domain][call.name]
        style, worded, values = _Style(settings, rng, self.as_declared), rng.choice(wordings), call.values or []
        is_whole = len({other.name for other in request.calls}) == 1 < len(request.calls) and rng.random() < 0.15
        if is_whole and not any(other.unknown for other in request.calls):  # as for line items, which have no clauses
            values = list({value.start: value for value in request.values}.values())
        slots = dict(zip(wordings[0].slots, worded.slots.values(), strict=True))
        slots = {name: slot for name, slot in slots.items() if name not in call.unknown}
        if len(slots) > 1 and rng.random() < settings.drop_slots:
            slots = {name: slots[name] for name in rng.sample(list(slots), rng.randint(1, len(slots) - 1))}
        taken = _words(request.text).union(*map(_words, wordings[0].slots))
        for other in rng.choices(self.slots, k=rng.randint(1, 4)) if rng.random() < settings.add_slots else ():
            is_apart = other.type == "string" or all(other.type != slot.type for slot in worded.slots.values())
            if is_apart and taken.isdisjoint(_words(other.name)) and len(_words(other.name)) > 1:
                slots[other.name] = other

        queries = Queries()
        labels: dict[tuple[str, str | None], str] = {}
        names = style.slot_names({name: slot.name for name, slot in slots.items()}, self._aliases(domain), call.name)
        for name, slot in slots.items():
            said = [value for value in values if value.slot == name]
            slot = self._slot(style.slot(slot), request, said, (domain, call.name, name), rng)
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
            queries.add_owner(style.tool(worded, 0), waiting=waiting if call.continues else None)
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

    def _aliases(self, domain: str) -> dict[str, list[str]]:
        return self.source.aliases.get(domain, {})

    def _slot(
        self, slot: Slot, request: Request, said: list[Value], place: tuple[str, str, str], rng: random.Random
    ) -> Slot:
        """The slot as another developer might have declared it."""
        settings, chosen = self.settings, {value.value for value in said}
        is_own = place[2] in self.source.tools[place[0]][place[1]][0].slots
        known = self.values[self._kind(*place)] if is_own else []
        if slot.choices:
            dropped = rng.choice(said).value if said and rng.random() < settings.drop_choices else None
            choices = [choice for choice in slot.choices if str(choice.value) != dropped]
            choices.sort(key=lambda choice: (str(choice.value) not in chosen, rng.random()))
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
        if slot.type not in ("string", "boolean") and rng.random() < settings.drop_types:
            return replace(slot, type=rng.choice([_WRITTEN_AS.get(slot.type, "string"), "string"]), unit=None)
        return slot


class _Style:
    """How one example's tools are written down: a developer describes all of them, or none."""

    def __init__(self, settings: Augmentation, rng: random.Random, as_declared: bool) -> None:
        self.settings, self.rng, self.as_declared = settings, rng, as_declared
        self.describes_tools = rng.random() >= settings.drop_descriptions
        self.describes_slots = rng.random() >= settings.drop_descriptions
        self.is_blank = self.describes_tools and rng.random() < settings.blank_names / 2
        self.has_slots, self.is_optional = rng.random() < 0.85, rng.random() < 0.15 and not as_declared

    def tool(self, tool: Intent, number: int) -> Intent:
        if self.as_declared:
            return replace(tool)
        name = f"function {number}" if self.is_blank and tool.description else tool.name
        description = tool.description if self.describes_tools or len(_words(name)) < 2 else ""
        if tool.description and not self.describes_tools and self.rng.random() < 0.3:
            name, description = " ".join(re.findall(r"[a-z]{3,}", tool.description.lower())[:4]) or name, ""
        return Intent(name, description, slots=tool.slots if self.has_slots else {})

    def slot(self, slot: Slot) -> Slot:
        return slot if self.describes_slots or len(slot.name) < 5 else replace(slot, description="")

    def slot_names(self, given: dict[str, str], aliases: dict[str, list[str]], tool: str) -> dict[str, str]:
        names, rng = {key: spoken_name(name) for key, name in given.items()}, self.rng
        for key, name in names.items():
            if key in aliases and rng.random() < 0.7:
                names[key] = spoken_name(rng.choice(aliases[key]))
            elif rng.random() < self.settings.reword_names / 3:
                names[key] = reword(name, rng)
        if rng.random() < self.settings.code_names:
            names = dict(zip(names, as_in_code(list(names.values()), tool, rng), strict=True))
        return names if len(set(names.values())) == len(names) else given


def _unit(slot: Slot, name: str) -> str | None:
    """The unit as a `Parser` words it, which also reads one from a number's name or description."""
    if slot.type not in ("integer", "number"):
        return None
    return (unit_of(slot.unit) or slot.unit.lower()) if slot.unit else stated_unit(spoken_name(name), slot.description)


def _words(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z]{4,}", spoken_name(text))}


def _spells(words: str, choice: str | None) -> bool:
    return choice is not None and spoken_name(words) == spoken_name(choice)


def _is_within(example: str, text: str) -> bool:
    """Whether the text is that example, with some values swapped."""
    own = set(example.lower().split())
    return len(own & set(text.lower().split())) > 0.7 * len(own)
