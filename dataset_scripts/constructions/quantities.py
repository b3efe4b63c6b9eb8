"""Constructions with numbers: ranges, signs and units, counted things and line items."""

import re
from typing import Any

from ...formats.chunks import Chunk
from ...processing.slots import spoken_name
from .draft import RETRACTED, Chunks, Draft, Unfit, around, table, without_ending

_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_PERIODS = {"time", "date", "day", "year"}
_BOUNDS = "under|over|below|above|up to|than|about|around|at least|at most|within|only|just|max|an?|the"
_LOW, _HIGH = re.compile("^(min|start|from|first|check_in)"), re.compile("^(max|end|to|last|check_out)")


def _numbers(draft: Draft, scale: dict[str, Any], count: int, *, signed: bool = True) -> list[float]:
    low, high, step = scale["numbers"]
    low = low if signed else max(low, step)
    step = 1 if step < 1 < high and draft.chance(0.5) else step
    low = round(low) if step == 1 else low
    return sorted(round(low + i * step, 2) for i in draft.rng.sample(range(int((high - low) / step) + 1), count))


def _written(form: str, number: float) -> str:
    whole = int(number)
    digits = f"{whole:,}" if abs(whole) > 2100 else str(whole) if whole == number else str(number)
    ending = "th" if 10 < whole < 14 else {1: "st", 2: "nd", 3: "rd"}.get(whole % 10, "th")
    return re.sub(r"^([$£€])-", r"-\1", form.format(n=digits, th=f"{whole}{ending}"))


def amount(draft: Draft, scale: dict[str, Any]) -> str:
    """A value on a scale, with its sign and unit."""
    [number] = _numbers(draft, scale, 1)
    text = _written(draft.choose(draft.pick(scale["formats"])), number)
    if text.startswith("-"):
        return draft.choose("(-|-|-|-|minus |negative )") + text[1:]
    return f"+{text}" if scale["numbers"][0] < 0 < number and draft.chance(0.15) else text


def count(draft: Draft) -> tuple[int, str]:
    number = draft.pick([1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10, 12, draft.rng.randint(9, 60)])
    return number, _WORDS[number] if number < len(_WORDS) and draft.chance(0.5) else str(number)


def _ends(draft: Draft, scale: dict[str, Any], *, short: bool) -> list[str]:
    """A lower and a higher value. If `short`, they may share a unit, as in "5 to 9 kg" and "May 3-6"."""
    if "values" in scale:
        values = draft.pick(scale["values"])
        return sorted(draft.some(values, 2), key=values.index)
    form, (low, high) = draft.choose(draft.pick(scale["formats"])), _numbers(draft, scale, 2, signed=False)
    forms, bare = [form, form], "{th}" if "{th}" in form else "{n}"
    if short and ":" not in form and draft.chance(0.7 if form.startswith("{") else 0.4):
        forms[not form.startswith("{")] = bare
    return [_written(forms[0], low), _written(forms[1], high)]


def _range(draft: Draft, scale: dict[str, Any], slots: list[str], phrase: str) -> Chunks:
    phrase = draft.pick([phrase] * 4 + ["hyphen"] * 4 + [f"{phrase}_low", f"{phrase}_high"])
    low, high = map(Chunk, _ends(draft, scale, short=phrase == "hyphen"), slots)
    if phrase in ("range", "period") and draft.chance(0.3):
        low, high = map(Chunk, _ends(draft, scale, short=True), slots)
        return draft.write("(between {low} and|from {low} to|{low} to) {high}", low=low, high=high)
    return draft.say(phrase, low=low, high=high)


def _bounds(draft: Draft, name: str, phrase: str) -> list[str]:
    slots = draft.text(f"{phrase}_names", name=name).split()
    descriptions = [draft.text(f"{end}_description", name=spoken_name(name)) for end in ("low", "high")]
    return list(map(draft.add, slots, descriptions))


def ranged(draft: Draft) -> Chunks:
    """A range where a template has one value, or beside a template if the domain has slots for both ends."""
    scales = table("things")["scales"]
    slot = draft.pick(slot for slot in draft.intent.slots if draft.kind(slot) in scales)
    kind, twins = draft.kind(slot), draft.twins(slot)
    phrase = "period" if kind in _PERIODS else "range"
    if twins:
        slots = [draft.ask(draft.pick(filter(end.match, [slot, *twins]))) for end in (_LOW, _HIGH)]
        more = _range(draft, scales[kind], slots, phrase)
        return draft.say("beside", host=draft.host(lacking=slots), more=more)
    if slot not in draft.nouns() or _HIGH.match(slot):
        raise Unfit
    before, _, after = around(draft.host(having=slot), slot)
    middle = _range(draft, scales[kind], _bounds(draft, slot, phrase), phrase)
    if phrase == "range":
        before = without_ending(before, _BOUNDS) or before
    elif opening := without_ending(before, "on|at|in|by|for|from|around|before|after|until|since"):
        before = opening
    elif before and after:
        raise Unfit
    return draft.write("{a}{b}{c}", a=before, b=middle, c=after)


def measures(draft: Draft, most: int) -> dict[str, Any]:
    """The scales of some quantities that suit the domain."""
    scales = draft.pick(group["slots"] for group in table("things")["measures"] if draft.domain in group["domains"])
    return {name: scales[name] for name in draft.some(scales, draft.rng.randint(1, most))}


def attach(draft: Draft, more: Chunks, phrase: str | None = None) -> Chunks:
    """The words by themselves, or beside a template that has no number and no slot that is not to be asked."""
    numeric = {name for name, slot in draft.intent.slots.items() if re.search(r"\d", "".join(slot.values))}
    draft.unknown |= numeric
    if draft.chance(0.5):
        return draft.say("beside", host=draft.host(lacking=[*draft.unknown, *draft.own_slots]), more=more)
    return draft.say(phrase, more=more) if phrase else more


def measured_range(draft: Draft) -> Chunks:
    [(name, scale)] = measures(draft, 1).items()
    more = _range(draft, scale, _bounds(draft, name, "range"), "range")
    pattern = "({name} {a}|{name} {a}|the {name} should be {a}|a {name} of {a}|{a} in {name}|keep the {name} {a}|{a})"
    return attach(draft, draft.write(pattern, name=spoken_name(name), a=more))


def measured(draft: Draft) -> Chunks:
    """A request that states quantities, whose signs and units belong to the values."""
    scales = measures(draft, 3)
    for name in scales:
        draft.add(name, f"the {spoken_name(name)}, with any unit")
    said = list(scales)[: draft.pick([1, 2, 3])]
    parts = [draft.say("measured", name=spoken_name(name), a=Chunk(amount(draft, scales[name]), name)) for name in said]
    return attach(draft, draft.listed(parts))


def counters(draft: Draft) -> list[tuple[str, str, str]]:
    """Two or more slots that count things, each with its thing's singular and plural."""
    nouns = table("things")["counted"].get(draft.domain, [])
    pattern, slots = draft.text("count_name", name="{name}"), []
    for noun in draft.some(nouns, draft.pick([2, 3, 3, 4])):
        one, _, many = noun.partition("/")
        many = many or f"{one}s"
        name = pattern.format(name=(one if pattern.startswith("{name}_") else many).replace(" ", "_"))
        slots.append((draft.add(name, draft.text("count_description", name=many)), one, many))
    return slots


def counted(draft: Draft) -> Chunks:
    parts = []
    for slot, one, many in counters(draft)[: draft.pick([1, 2, 2, 2, 3, 3])]:
        number, text = count(draft)
        pattern = "{n} {noun}" if draft.chance(0.9) else "({many}: {n}|{n} more {noun}|just {n} {noun}|{many} x {n})"
        parts.append(draft.write(pattern, n=Chunk(text, slot), noun=one if number == 1 else many, many=many))
    return attach(draft, draft.listed(parts, last="( and | and |, | with | plus | )"), "counted")


def line_items(draft: Draft) -> Chunks:
    """Several things ordered at once, each with its own count, qualities and extras."""
    menu = draft.pick(menu for domain, menu in table("things")["orders"].items() if domain == draft.domain)
    quantity = draft.add(draft.choose("(quantity|quantity|number|count|amount|how_many)"), "how many of an item")
    draft.unknown |= {"qty", "quantity", "servings", "without", "substitute"} & set(draft.intent.slots)
    extras, slots = menu["extras"], []
    if extras:
        wanted = draft.ask(extras) if isinstance(extras, str) else draft.add("extra", "something to add to an item")
        extras = draft.intent.slots[extras].values if isinstance(extras, str) else extras
        unwanted = draft.text("excluded_name", name=wanted)
        slots = [wanted, draft.ask(unwanted, "something to leave off an item") if draft.chance(0.8) else RETRACTED]
    items = []
    for name in draft.values(draft.ask(menu["item"]), draft.pick([1, 2, 2, 2, 3])):
        item = _item(draft, Chunk(name, menu["item"]), menu["before"], quantity)
        options = draft.some(extras, 4) if extras else []
        for phrase, slot in zip(["order_with", "order_without"], slots, strict=False):
            if draft.chance(0.35):
                chosen = [[Chunk(options.pop().removeprefix("a "), slot)] for _ in range(draft.pick([1, 1, 2]))]
                listed = draft.listed(chosen, last=" and " if phrase == "order_with" else "( or | and )")
                item = draft.write("{a}( | |, ){b}", a=item, b=draft.say(phrase, b=listed))
        items.append(item)
    return draft.say("order", more=draft.listed(items, last="( and | and |, and | plus |, | and also |, then )"))


def _item(draft: Draft, item: Chunk, qualities: list[str], quantity: str) -> Chunks:
    number, text = count(draft)
    if number > 1 and not item.text.endswith(("s", "h", "x", "y")) and draft.chance(0.7):
        item = Chunk(f"{item.text}s", item.slot)
    chunks = [item]
    for slot in reversed(qualities):
        if draft.chance(0.7 if slot == qualities[0] else 0.3):
            chunks = [draft.value(draft.ask(slot)), Chunk(" "), *chunks]
    if number == 1 and not item.text.endswith("s") and draft.chance(0.6):
        return draft.write("a {a}", a=chunks)
    if number > 1 and draft.chance(0.1):
        text = draft.choose("(a couple|a dozen|half a dozen|a pair)")
        chunks = [Chunk("" if "dozen" in text else "of "), *chunks]
    return draft.write(
        "{n} x {a}" if text.isdigit() and draft.chance(0.1) else "{n} {a}", n=Chunk(text, quantity), a=chunks
    )
