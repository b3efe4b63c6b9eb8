"""Other ways to declare the slots of an utterance: coarser, or with the types and choices that a `Parser` gives."""

import random
import re
from collections.abc import Mapping
from typing import Any

from ....formats.chunks import Chunk
from ....parsing.queries import Queries
from ....processing.slots import spoken_name
from ....schema import Choice, Slot
from .slots import KnownSlot
from .wording import Wording

Asked = dict[str, KnownSlot]

_TEMPORAL = ("date", "day", "time", "weekday")
_FOR_ANY_TIME = ("time", "time", "date", "when", "date and time")
_VAGUE_HEADS = ("name", "type", "number", "id", "count", "kind", "level")


def coarsen(chunks: list[Chunk], asked: Asked, rng: random.Random) -> tuple[list[Chunk], Asked]:
    """Slots whose names end alike become one, as "pickup city" and "dropoff city" do; so may all days and times."""
    any_time = rng.choice(_FOR_ANY_TIME) if rng.random() < 0.7 else None

    def general(slot: str) -> str:
        head = spoken_name(slot).split()[-1]
        is_kept = head in _VAGUE_HEADS or len(head) < 3 or (slot in asked and asked[slot].fixed)
        return slot if is_kept else any_time if any_time and head in _TEMPORAL else head

    merged = {
        general(slot): known if general(slot) == slot else KnownSlot(general(slot)) for slot, known in asked.items()
    }
    if len(set(map(spoken_name, merged))) < len(merged):
        return chunks, asked
    coarse: list[Chunk] = []
    for text, slot in chunks:
        slot = general(slot) if slot and general(slot) in merged else slot
        if slot and slot == any_time and coarse[-2:-1] and coarse[-2].slot == slot and coarse[-1].text == " ":
            text = coarse[-2].text + coarse.pop().text + text
            coarse.pop()
        coarse.append(Chunk(text, slot))
    return coarse, merged


def typed(example: Any, known: Mapping[str, KnownSlot], wording: Wording, *, unlisted: float) -> None:
    """Give the example's slots the types that their values show, and make closed lists of some, in place.

    With the probability `unlisted`, the lists lack the values that are said.
    """
    text, spans, queries, labels = example["text"], example["spans"], Queries(), {}
    said = {text[span["start"] : span["end"]].lower() for span in spans}
    lacking = said if wording.rng.random() < unlisted else set()
    lists: list[tuple[set[str], list[str]]] = []  # slots that share values share their choices
    for name, texts in example["slots"].items():
        own, rng = known.get(name, KnownSlot(name)), wording("type", name)
        given = [text[s["start"] : s["end"]].lower() for s in spans if s["slot"] == name]
        slot = Slot(name, texts["description"], tuple(texts["examples"]), type=_type(own), many=len(given) > 1)
        slot.many |= rng.random() < 0.15 and slot.type == "string"
        short = own.short
        if slot.type == "string" and len(short) > 2 and all(len(words) < 20 and spoken_name(words) for words in given):
            listed = next((choices for values, choices in lists if not values.isdisjoint(own.folded)), None)
            if listed is None:
                listed = [*rng.sample(short, min(len(short), rng.randint(2, 8))), *sorted(said & own.folded)]
                lists.append((own.folded, listed := listed if rng.random() < 0.5 else []))
            values = [value for value in dict.fromkeys([*listed, *given]) if listed and value not in lacking]
            slot.choices = tuple(map(Choice, values))
            slot.examples = () if listed else slot.examples
        is_required = wording.has(0.2 + 0.2 * bool(given), "required", name)
        labels[name] = [queries.add_slot(name, slot, None, is_required=is_required)]
        for choice in slot.choices:
            labels[name].append(query := queries.add_choice(name, slot, choice, None))
            for span in spans:
                if span["slot"] == name and text[span["start"] : span["end"]].lower() == choice.value:
                    span["slot"] = query
    example["slots"] = queries.slots
    if "expecting" in example:
        example["expecting"] = [query for name in example["expecting"] for query in labels[name]]


def _type(slot: KnownSlot) -> str:
    head, values = spoken_name(slot.name).split()[-1], slot.distinct[:20]
    if head in ("date", "time", "duration", "email", "phone"):
        return head
    for type, form in (("integer", r"\d{1,4}"), ("number", r"-?\d+\.\d+"), ("money", r"[$£€]\d.*")):
        if 3 * sum(bool(re.fullmatch(form, value)) for value in values) > len(values):
            return type
    return "string"
