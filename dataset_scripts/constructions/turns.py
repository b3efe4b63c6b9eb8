"""Whole turns that no template holds: answers, stated values, requests for tools and small talk."""

import re
from string import ascii_uppercase, digits

from ...formats.chunks import Chunk
from ...processing.slots import spoken_name
from .draft import RETRACTED, Chunks, Draft, Unfit, plain, slots_of, table
from .quantities import amount, count, counters, measures

_NUMERIC = {"count", "number", "time", "money", "duration", "percent"}
_RIVALS = {"time": "time of day", "quantity": "how many", "age": "age in years", "floor": "storey", "rating": "score"}


def _code(draft: Draft) -> Chunk:
    """A code or an address, in a slot of its own."""
    things = table("things")
    kind = draft.pick([things["codes"][0]] * 3 + things["codes"])
    name = draft.pick(name for name in kind["names"] if name not in draft.own_slots)
    signs = {"#": digits, "^": ascii_uppercase, "~": things["words"]}
    text = re.sub("[#^~]", lambda sign: draft.pick(signs[sign[0]]), draft.choose(draft.pick(kind["formats"])))
    coded = {slot for slot, known in draft.intent.slots.items() if re.search(r"\d{3}|@", "".join(known.values))}
    draft.unknown |= coded
    return Chunk(text, draft.add(name, f"the user's {spoken_name(name)}"))


def _named_values(draft: Draft, most: int, *, codes: float) -> list[Chunk]:
    values = [_code(draft) for _ in range(most) if draft.chance(codes)]
    slots = [slot for slot in draft.nouns() if slot not in draft.unknown]
    values += map(draft.value, draft.some(slots, most - len(values)))
    return draft.some(values, len(values))


def _name(value: Chunk) -> str:
    return spoken_name(value.slot or "")


def stated(draft: Draft) -> Chunks:
    """Values said with their slots' names, which are no part of them."""
    values = _named_values(draft, draft.pick([1, 1, 2, 2, 3]), codes=0.5)
    if draft.chance(0.3):
        _code(draft)  # asked for, and not said
    chunks = draft.listed([draft.say("stated", name=_name(value), a=value) for value in values])
    if draft.chance(0.2):
        return draft.say(
            "sequel", host=draft.host(lacking=[*draft.unknown, *(v.slot or "" for v in values)]), more=chunks
        )
    return draft.say("lead_in", host=chunks) if draft.chance(0.3) else chunks


def terse(draft: Draft) -> Chunks:
    """Values side by side, with no word to say which is which."""
    values = _named_values(draft, draft.pick([1, 2, 2, 2, 3]), codes=0.25)
    own = [draft.ask(slot) for slot in slots_of(values) if slot in draft.intent.slots]
    if len(values) - len(own) > 1 or any(draft.twins(slot) or draft.kind(slot) in ("count", "number") for slot in own):
        raise Unfit
    chunks = values[:1]
    for value in values[1:]:
        chunks = draft.write("{a}( | | |, | and ){b}", a=chunks, b=value)
    return chunks


def tool_request(draft: Draft) -> Chunks:
    """A formal request. As in a tool's arguments, a number is the value without its unit."""
    arguments = []
    if any(draft.domain in group["domains"] for group in table("things")["measures"]):
        for name, scale in measures(draft, 3).items():
            if match := re.fullmatch(r"([-+]?[\d.,]+)( .+)?", amount(draft, scale)):
                unit = match[2] or ""
                slot = draft.add(name, f"the {spoken_name(name)}" + (unit and f" in{unit}"))
                arguments.append(draft.say("argument", name=spoken_name(name), a=[Chunk(match[1], slot), Chunk(unit)]))
    elif draft.chance(0.6):
        raise Unfit
    values = _named_values(draft, draft.pick([0, 1] if arguments else [2, 3]), codes=0.15)
    if any(re.match(r"[\d.]+ \D+$", value.text) for value in values):  # it would keep its unit
        raise Unfit
    arguments += [draft.say("argument", name=_name(value), a=value) for value in values]
    host = draft.host(lacking=[*draft.unknown, *(value.slot or "" for value in values)])
    more = draft.listed(draft.some(arguments, len(arguments)))
    return draft.say("tool", task=spoken_name(draft.domain), host=host, more=more)


def small_talk(draft: Draft) -> Chunks:
    """A turn with no value, although it may name a slot."""
    if draft.chance(0.5):
        slot = _code(draft).slot if draft.chance(0.3) else draft.ask(draft.pick(draft.nouns()))
        return draft.say("no_value", name=spoken_name(slot or ""))
    return draft.say(draft.pick(["small_talk"] * 4 + ["chatter_before", "chatter_after"]))


def _put_question(draft: Draft, question: Chunks, *slots: str) -> None:
    draft.context = plain(draft.say("acknowledgement", more=question) if draft.chance(0.3) else question)
    draft.expecting = list(slots)


def _ask_about(draft: Draft, slot: str) -> None:
    description = draft.own_slots[slot]
    if re.match("(how|who|where|when|what|which) ", description) and (slot not in draft.nouns() or draft.chance(0.7)):
        _put_question(draft, draft.say("question_by_description", name=description), slot)
    elif slot in draft.nouns() or slot not in draft.intent.slots:
        _put_question(draft, draft.say("question", name=spoken_name(slot)), slot)
    else:
        raise Unfit


def answer(draft: Draft) -> Chunks:
    """A reply to a question about a slot, which most often has a twin that would take the same value."""
    slots = list(draft.intent.slots)
    slot = draft.ask(draft.pick([slot for slot in slots if draft.twins(slot)] if draft.chance(0.6) else slots))
    for twin in draft.twins(slot):
        draft.ask(twin)
    _ask_about(draft, slot)
    value, way = draft.value(slot), draft.rng.random()
    if way < 0.5:
        return draft.say("answer", a=value)
    if way < 0.62:
        return draft.say("sequel", host=draft.say("answer", a=value), more=draft.host(lacking=[slot]))
    if way < 0.78:  # the question is ignored
        return draft.host(lacking=[slot, *draft.twins(slot)] if draft.chance(0.5) else [slot])
    if way < 0.85:
        return draft.say("no_answer")
    if slot not in draft.nouns():
        raise Unfit
    if way < 0.93:
        old = Chunk(draft.values(slot, 1, unlike=[value])[0], RETRACTED)
        _put_question(draft, draft.say("offer", name=spoken_name(slot), old=old), slot)
        return draft.say("refusal", a=value) if draft.chance(0.7) else draft.say("no_answer")
    other = draft.ask(draft.pick(other for other in draft.nouns() if other not in draft.own_slots))
    _put_question(draft, draft.say("question_of_two", name=spoken_name(slot), other=spoken_name(other)), slot, other)
    return draft.listed([[value], [draft.value(other)]])


def bare_number(draft: Draft) -> Chunks:
    """A number or a code that only the question gives a slot."""
    if draft.domain in table("things")["counted"]:
        slot, _, many = counters(draft)[0]
        draft.ask("time", _RIVALS["time"])
        _put_question(draft, draft.say("how_many", name=many), slot)
        return draft.say("answer", a=Chunk(count(draft)[1], slot))
    if draft.chance(0.15):
        value = [_code(draft) for _ in range(3)][-1]
        _ask_about(draft, value.slot or "")
        return draft.say("answer", a=value)
    slots = [draft.ask(slot) for slot in draft.intent.slots if draft.kind(slot) in _NUMERIC]
    if not slots:
        raise Unfit
    slots += [draft.ask(rival, _RIVALS[rival]) for rival in draft.some(_RIVALS, 2) if rival not in draft.intent.slots]
    slot = draft.pick(slots)
    _ask_about(draft, slot)
    number, text = count(draft)
    if number > 12:
        raise Unfit
    return draft.say("answer", a=Chunk(text, slot))
