"""The slots of the training data, and the sampling of negative slots and example values from them."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile

from ....formats.chunks import Chunk
from ....processing.slots import spoken_name

# Names that would fit a value of almost any domain.
_VAGUE = {
    *("name", "type", "kind", "item", "value", "category", "quality", "feature", "topic", "subject", "action", "text"),
    *("person", "location", "place", "thing", "object", "query", "data", "content", "keyword", "number", "input"),
}


@dataclass
class KnownSlot:
    """
    Args:
        values: Those in the training data, with repeats.
        listed: The examples in its schema.
        fixed: Whether it is always asked for, under a name that no rewording may blur.
    """

    name: str
    description: str = ""
    values: Sequence[str] = ()
    listed: Sequence[str] = ()
    aliases: Sequence[str] = ()
    descriptions: Sequence[str] = ()
    fixed: bool = False

    @cached_property
    def words(self) -> set[str]:
        return set(spoken_name(self.name).split())

    @cached_property
    def distinct(self) -> list[str]:
        return sorted(set(self.values))

    @cached_property
    def folded(self) -> set[str]:
        return {value.lower() for value in (*self.values, *self.listed)}

    @cached_property
    def short(self) -> list[str]:
        """The values that could be the choices of a closed list."""
        return sorted(value for value in self.folded if len(value) < 20 and spoken_name(value))


def unrelated(
    pools: Sequence[Sequence[KnownSlot]],
    taken: Collection[KnownSlot],
    chunks: list[Chunk],
    count: int,
    rng: random.Random,
    *,
    coined: float,
) -> list[KnownSlot]:
    """Up to `count` slots that share no word of a name with those `taken`, and no value with the utterance's slots."""
    present = {chunk.slot for chunk in chunks}
    said = [word.strip(",.?!") for chunk in chunks for word in chunk.text.lower().split()]
    values = {*said, *map(" ".join, pairwise(said))}
    values = values.union(*(slot.folded for slot in taken if slot.name in present))
    words = {word for slot in taken for word in slot.words}
    words |= {word for slot in taken if slot.name in present for name in slot.aliases for word in name.split()}
    found: dict[str, KnownSlot] = {}
    for _ in takewhile(lambda _: len(found) < count, range(6 * count if pools else 0)):
        slot = _coin(pools, rng) if coined and rng.random() < coined else rng.choice(rng.choice(pools))
        if not slot.words <= _VAGUE and slot.words.isdisjoint(words) and slot.folded.isdisjoint(values):
            found[spoken_name(slot.name)] = slot
    return list(found.values())


def _coin(pools: Sequence[Sequence[KnownSlot]], rng: random.Random) -> KnownSlot:
    first, second = map(rng.choice, rng.choices(pools, list(map(len, pools)), k=2))
    words = dict.fromkeys([spoken_name(first.name).split()[0], spoken_name(second.name).split()[-1]])
    coined = replace(second, name=" ".join(words), aliases=())
    vars(coined).update(folded=second.folded, distinct=second.distinct, short=second.short)  # which are slow to make
    return coined


def examples_for(
    slot: KnownSlot, chunks: list[Chunk], *, match: float, mislead: float, rng: random.Random
) -> list[str]:
    """Sample a slot's example values, at times with the one that is said, or with a misleading one."""
    own = [text for text, owner in chunks if owner == slot.name]
    said = [text for text, owner in chunks if owner and (owner == slot.name or text.lower() in slot.folded)]
    known = [*slot.distinct, *slot.listed]
    others = sorted(set(rng.sample(known, min(len(known), 12))) - set(said))
    examples = rng.sample(others, min(len(others), rng.choice([1, 2, 2, 3, 3, 5])))
    if rng.random() < mislead:
        carriers = [word for text, owner in chunks if not owner for word in text.split() if word.isalpha()]
        words = rng.choice(own).split() if own else []
        if len(words) > 1 and rng.random() < 0.7:
            cut = rng.randrange(1, len(words))
            examples.append(" ".join(rng.choice([words[:cut], words[cut:]])))
            said = []
        elif carriers:
            examples.append(rng.choice(carriers))
    examples += [text for text in said if rng.random() < match]
    return rng.sample(examples, len(examples))
