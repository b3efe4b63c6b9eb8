"""Constructions that edit or extend a domain's own templates."""

import re
from statistics import median

from ...formats.chunks import Chunk
from ...processing.slots import spoken_name
from .draft import RETRACTED, Chunks, Draft, Unfit, around, plain, slots_of, table, without_ending

_LISTED_KINDS = {
    None,
    "person",
    "contact",
    "city",
    "country",
    "region",
    "company",
    "colour",
    "language",
    "email",
    "date",
    "day",
}
_VERBS = {"action", "command", "operation", "task", "state", "change", "side", "deed", "job", "reply"}
_GENERAL = {"date", "day", "time", "hour", "year", "city", "country", "region", "amount", "price"}
_DETERMINERS = "an?|the|my|our|your|some|any|this|that|one|something|anything"
_ROLE_WORDS = "from|to|until|till|by|before|after|since|every|between|and|for|of|than|through|starting"


def _things(draft: Draft) -> list[str]:
    """Slots whose values are short names of things, which can be listed and ruled out."""
    return [
        slot
        for slot in draft.nouns()
        if draft.kind(slot) in _LISTED_KINDS
        and slot not in _VERBS
        and median(len(value.split()) for value in draft.intent.slots[slot].values) <= 2
        and (draft.kind(slot) or not _is_numeric(draft.intent.slots[slot].values))
    ]


def _is_numeric(values: list[str]) -> bool:
    return 3 * sum(bool(re.search(r"\d", value)) for value in values) > len(values)


def _touches_a_value(before: Chunks, after: Chunks) -> bool:
    return any(len(side) > 1 and not side[0].text.strip() for side in (before[::-1], after))


def _replace(draft: Draft, before: Chunks, middle: Chunks, after: Chunks) -> Chunks:
    return draft.write("{a}{b}{c}", a=before, b=middle, c=after)


def listing(draft: Draft) -> Chunks:
    slot = draft.pick(_things(draft))
    host = draft.host(having=slot)
    before, value, after = around(host, slot)
    if set(draft.twins(slot)) & set(slots_of(host)) or _touches_a_value(before, after):
        raise Unfit
    items = [value, *(Chunk(text, slot) for text in draft.values(slot, draft.pick([1, 1, 2, 2, 2, 3]), unlike=host))]
    if any(re.search(r"\b(and|or)\b|[,&]", item.text) for item in items):
        raise Unfit
    if draft.chance(0.1):
        return draft.say("afterthought", host=host, b=items[1])
    if len(items) > 2 and draft.chance(0.3):  # as speech recognition writes it
        middle = draft.listed([[item] for item in items], last="( | | and )")
        middle = [Chunk(" ") if chunk == Chunk(", ") else chunk for chunk in middle]
    else:
        middle = draft.say("list", first=draft.listed([[item] for item in items[:-1]], last=", "), last=items[-1])
    return _replace(draft, before, middle, after)


def exclusion(draft: Draft) -> Chunks:
    """A request that rules values out. They go to a sibling slot or, if none is asked for, to no slot."""
    slot = draft.ask(draft.pick(slot for slot in _things(draft) if not draft.twins(slot)))
    name, sibling = spoken_name(slot), RETRACTED
    if draft.chance(0.65):
        sibling = draft.ask(draft.text("excluded_name", name=slot), draft.text("excluded_description", name=name))
    host, way = draft.host(having=slot), draft.rng.random()
    others = draft.values(slot, draft.pick([1, 1, 1, 2]), unlike=host)
    ruled_out = draft.listed([[Chunk(text, sibling)] for text in others], last="( or | or | and )")
    if way < 0.1:
        return host
    if way < 0.18:
        return draft.say("afterthought", host=host, b=Chunk(others[0], slot))
    if way < 0.5:
        return draft.say("exclusion_beside", host=host, b=ruled_out)
    if way < 0.65:
        return draft.say("exclusion_beside", host=draft.host(lacking=[slot]), b=ruled_out)
    before, _, after = around(host, slot)
    if way < 0.72 or _touches_a_value(before, after) or not before:
        return draft.say("exclusion_alone", name=name, b=ruled_out)
    before = without_ending(before, _DETERMINERS) or before
    return _replace(draft, before, draft.say("exclusion_instead", name=name, b=ruled_out), after)


def correction(draft: Draft) -> Chunks:
    """A request in which a value is corrected. Only the one that the speaker settles on is the slot's."""
    slots = draft.intent.slots
    slot = draft.ask(draft.pick(slot for slot in slots if draft.kind(slot) or slot in _things(draft)))
    host = draft.host(having=slot)
    before, value, after = around(host, slot)
    old, way = Chunk(draft.values(slot, 1, unlike=host)[0], RETRACTED), draft.rng.random()
    if way < 0.45:
        preposition = re.search(r"\b(to|at|on|in|for|from|with|by) $", plain(before))
        again = [Chunk(preposition[0]), value] if preposition and draft.chance(0.3) else [value]
        return _replace(draft, before, draft.say("correction_inside", old=old, a=again), after)
    if set(draft.twins(slot)) & set(slots_of(host)):  # nothing would say which of the two is meant
        raise Unfit
    if way < 0.85:
        return draft.say("correction_after", host=_replace(draft, before, [old], after), a=value)
    return draft.say("correction_before", host=host, old=old)


def narrower(draft: Draft) -> Chunks:
    """A general slot beside narrower ones, which get a value only if the text says so."""
    general = [slot for slot in draft.intent.slots if slot in _GENERAL and draft.kind(slot)]
    slot = draft.ask(draft.pick(general if draft.chance(0.8) else _things(draft)))
    if draft.twins(slot):
        raise Unfit
    kind = draft.kind(slot)
    fitting = [one for one in table("things")["siblings"] if kind in one.get("entities", [kind])]
    siblings = draft.some(fitting, draft.rng.randint(1, min(4, len(fitting))))
    names = [
        draft.ask(plain(draft.write(one["names"], name=slot)), one["description"].format(name=spoken_name(slot)))
        for one in siblings
    ]
    host = draft.host(having=slot)
    before, _, after = around(host, slot)
    if kind and without_ending(before, _ROLE_WORDS):
        raise Unfit
    if draft.chance(0.5):
        return host
    sibling, other = siblings[0], Chunk(draft.values(slot, 1, unlike=host)[0], names[0])
    if "scale" in sibling:
        other = Chunk(draft.pick(draft.pick(table("things")["scales"][sibling["scale"]]["values"])), names[0])
    if "beside" in sibling:
        return draft.write("{host}, " + draft.pick(sibling["beside"]), host=host, b=other)
    opening = without_ending(before, "on|at|in") or (before if kind == "day" and before and not after else None)
    if opening is None:
        raise Unfit
    return _replace(draft, opening, draft.write(draft.pick(sibling["instead"]), b=other), after)


def role(draft: Draft) -> Chunks:
    """A value with a role goes to the role's slot, although a general one is on offer."""
    general = table("things")["general"]
    slot = draft.pick(slot for slot in draft.intent.slots if draft.twins(slot) and draft.kind(slot) in general)
    host, name = draft.host(having=slot), draft.choose(general[draft.kind(slot)])
    carriers = plain([chunk for chunk in host if not chunk.slot]).split()
    if any(re.fullmatch(general[draft.kind(slot)], other) for other in draft.intent.slots) or len(carriers) < 2:
        raise Unfit
    for asked in [slot, *draft.twins(slot), *slots_of(host)]:
        draft.ask(asked)
    draft.ask(name, f"any other {spoken_name(name)} that is mentioned")
    return host


def graded(draft: Draft) -> Chunks:
    """A measure said in words, such as "heavy" for a weight, with other measures on offer."""
    grades = draft.some(table("things")["grades"], draft.rng.randint(2, 5))
    names = [draft.pick(grade["names"].split("|")) for grade in grades]
    if any(name in draft.intent.slots for name in names):
        raise Unfit
    for grade, name in zip(grades, names, strict=True):
        draft.add(name, f"the {spoken_name(name)} that is wanted")
        alike = set("|".join(grade.values()).split("|"))
        draft.unknown |= {slot for slot, own in draft.intent.slots.items() if alike & {slot, *own.values}}

    def value(k: int, kinds: str) -> Chunk:
        return Chunk(draft.pick(grades[k][draft.pick(kinds.split())].split("|")), names[k])

    if draft.chance(0.1):
        return draft.say("graded_alone", a=value(0, "words phrases"))
    if draft.chance(0.35):
        return draft.say("graded", host=draft.host(lacking=draft.unknown), a=value(0, "words phrases"))
    slot = draft.ask(draft.pick(slot for slot in _things(draft) if not draft.kind(slot) and slot not in draft.unknown))
    before, thing, after = around(draft.host(having=slot, lacking=draft.unknown), slot)
    if not without_ending(before, "an?|the|some|any") or re.match(rf"({_DETERMINERS}) |[A-Z]", thing.text):
        raise Unfit
    host = _replace(draft, before, [value(0, "words"), Chunk(" "), thing], after)
    return draft.say("graded", host=host, a=value(1, "words phrases phrases")) if draft.chance(0.4) else host


def chatty(draft: Draft) -> Chunks:
    """One or two requests among talk that holds no value."""
    chunks = draft.host()
    if draft.chance(0.5):
        chunks = draft.say("sequel", host=chunks, more=draft.host(lacking=slots_of(chunks)))
    for _ in range(draft.pick([0, 1, 1, 1, 2])):
        chunks = draft.say("joiner", host=draft.say("chatter_before"), more=chunks)
    return draft.say("joiner", host=chunks, more=draft.say("chatter_after")) if draft.chance(0.6) else chunks
