"""Varied examples from few domains, so that the filler learns to read slots' names rather than remember them."""

import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import combinations
from string import ascii_lowercase
from typing import Any

from torch.utils.data import Dataset

from ...dataset_scripts.errors import SlotwiseError
from ...dataset_scripts.files.chunks import Chunk
from ...processing.record import Record, drop_overlaps
from ...processing.schema import Schema, Slot, schema_key, spoken_name
from ..recipe import setting
from ..sources import TrainingData

_VAGUE_NOUNS = ("name", "type", "kind", "description", "value", "info", "category", "detail", "choice")


@dataclass
class Augmentation:
    """The probability of each change. All are off by default, as in the paper."""

    swap_values: float = setting(0.0, "Replace a value with another of its slot.")
    reword_names: float = setting(0.0, "Call a slot by an alias, or add a word to its name or take one out.")
    show_descriptions: float = setting(0.0, "Give an utterance's slots their descriptions.")
    show_examples: float = setting(0.0, "Give an utterance's slots example values.")
    add_slots: float = setting(0.0, "Also ask for up to three slots of other domains.")
    drop_slots: float = setting(0.0, "Ask for only some slots, leaving values that belong to none.")
    echo_names: float = setting(0.0, "Put a slot's name among the carrier words, or a carrier word in a slot's name.")
    swap_carriers: float = setting(0.0, "Replace a carrier word with a random word.")
    invent_slots: float = setting(0.0, "Turn a slot into a word of the encoder's, and its values into related words.")
    restyle: float = setting(0.0, "Change an utterance's letter case, and add a comma.")
    role_repeats: int = setting(1, "How many times as often to draw utterances with two slots that share values.")
    max_slotless: float = setting(1.0, "Under 1, draw at most this many slot-free utterances for each other.")
    max_slots: int | None = setting(None, "To save time, ask no absent slot beyond this many; half, if described.")

    def __post_init__(self) -> None:
        for name in (f.name for f in fields(Augmentation) if f.type is float):
            if not 0 <= getattr(self, name) <= 1:
                raise SlotwiseError(f"{name} is a probability: give a number from 0 to 1")


class _Sampler:
    """Draws one source's records and varies them."""

    def __init__(self, source: TrainingData, settings: Augmentation, related: Mapping[str, list[str]]) -> None:
        self.source, self.settings = source, settings
        self.related, self.inventions = related, list(related)
        self.values: defaultdict[tuple[str | None, str], list[str]] = defaultdict(list)
        vocabulary: set[str] = set()
        for record in source.train:
            for text, slot in _chunks(record):
                if slot is None:
                    vocabulary.update(word for word in text.lower().split() if word.isalpha() and len(word) > 3)
                else:
                    self.values[schema_key(record), slot].append(text)
        self.vocabulary = sorted(vocabulary)
        self.distinct = {slot: sorted(set(values)) for slot, values in self.values.items()}
        self.all_slots = list(self.values)

    def has_roles(self, record: Record) -> bool:
        """Whether two of its slots have so many values in common that only context can tell them apart."""
        slots = {span["slot"] for span in drop_overlaps(record["spans"] or [])}
        values = [set(self.distinct[schema_key(record), slot]) for slot in slots]
        return any(2 * len(a & b) > min(len(a), len(b)) for a, b in combinations(values, 2))

    def vary(self, record: Record, rng: random.Random) -> dict[str, Any]:
        key, chunks = schema_key(record), _chunks(record)
        for i, (_, slot) in enumerate(chunks):
            if slot is not None and rng.random() < self.settings.swap_values:
                chunks[i] = Chunk(rng.choice(self.distinct[key, slot]), slot)
        described = rng.random() < self.settings.show_descriptions
        exemplified = rng.random() < self.settings.show_examples
        most = self.settings.max_slots and self.settings.max_slots // (1 + (described or exemplified))
        asked = self._asked(key, {chunk.slot for chunk in chunks if chunk.slot}, most, rng)
        names = self._names(asked, rng)
        if rng.random() < self.settings.echo_names:
            _echo(chunks, names, rng)
        chunks = [self._swap_carriers(chunk, rng) for chunk in chunks]
        if rng.random() < self.settings.restyle:
            chunks = _restyle(chunks, rng)

        if described and rng.random() < self.settings.reword_names:  # names that mean nothing
            told = [slot for slot, domain in asked.items() if self.source.schemas[domain][slot]["description"]]
            letters = [letter for letter in rng.sample(ascii_lowercase, 26) if letter not in names.values()]
            names |= zip(told, letters, strict=False)
        slots = {names[slot]: self._slot(domain, slot, described, exemplified, rng) for slot, domain in asked.items()}
        for slot in asked if self.inventions else ():
            if rng.random() < self.settings.invent_slots:
                self._invent(slot, chunks, names, slots, rng)
        spans, start = [], 0
        for text, slot in chunks:
            if slot is not None:
                spans.append({"start": start, "end": start + len(text), "slot": names.get(slot, "?"), "label": slot})
            start += len(text)
        return {"text": "".join(chunk.text for chunk in chunks), "spans": spans, "slots": slots}

    def _asked(self, key: str | None, present: set[str], most: int | None, rng: random.Random) -> dict[str, str | None]:
        """The slots to ask for, each with the domain that it comes from."""
        slots = list(self.source.schemas[key])
        rng.shuffle(slots)
        if rng.random() < self.settings.drop_slots:
            slots = slots[: rng.randint(1, len(slots))]
        slots.sort(key=lambda slot: slot not in present)
        asked: dict[str, str | None] = dict.fromkeys(slots[: max(most or len(slots), len(present))], key)
        if rng.random() < self.settings.add_slots:
            for domain, slot in rng.choices(self.all_slots, k=rng.randint(1, 3)):
                # A slot that shares a word of its name, or a value, with a present one may well be right too.
                words, values = set(spoken_name(slot).split()), set(self.distinct[domain, slot])
                if not any(words & set(spoken_name(other).split()) for other in (*asked, *present)) and all(
                    values.isdisjoint(self.distinct[key, other]) for other in present
                ):
                    asked[slot] = domain
        return asked

    def _names(self, asked: dict[str, str | None], rng: random.Random) -> dict[str, str]:
        names = {slot: spoken_name(slot) for slot in asked}
        for slot, domain in asked.items():
            if rng.random() < self.settings.reword_names:
                aliases = self.source.aliases.get(domain or "", {}).get(slot)
                name = spoken_name(rng.choice(aliases)) if aliases and rng.random() < 0.8 else _reword(names[slot], rng)
                if name not in names.values():
                    names[slot] = name
        return names

    def _slot(self, domain: str | None, slot: str, described: bool, exemplified: bool, rng: random.Random) -> Slot:
        values = self.values.get((domain, slot), []) if exemplified and rng.random() < 0.8 else []
        description = self.source.schemas[domain][slot]["description"] if described else ""
        return {"description": description, "examples": rng.choices(values, k=rng.randint(1, 3)) if values else []}

    def _invent(self, slot: str, chunks: list[Chunk], names: dict[str, str], slots: Schema, rng: random.Random) -> None:
        """Only meaning links the new name to its values. Half the time the old slot stays, as a decoy."""
        word = rng.choice(self.inventions)
        name = spoken_name(word) if rng.random() < 0.6 else _reword(spoken_name(word), rng)
        if name in slots or name in names:
            return
        if rng.random() < 0.5:
            del slots[names[slot]]
        slots[name], names[name] = {"description": "", "examples": []}, name
        for i in (i for i, chunk in enumerate(chunks) if chunk.slot == slot):
            chunks[i] = Chunk(" ".join(rng.choices(self.related[word], k=rng.choice([1, 1, 1, 2]))), name)

    def _swap_carriers(self, chunk: Chunk, rng: random.Random) -> Chunk:
        if chunk.slot is not None or not self.vocabulary:
            return chunk
        words = chunk.text.split(" ")
        for i, word in enumerate(words):
            if len(word) > 3 and word.isalpha() and rng.random() < self.settings.swap_carriers:
                words[i] = rng.choice(self.vocabulary)
        return Chunk(" ".join(words), None)


def _chunks(record: Record) -> list[Chunk]:
    """The text as carrier, value, carrier, ..., carrier. Carriers may be empty."""
    text, chunks, start = record["text"], [], 0
    for span in drop_overlaps(record["spans"] or []):
        chunks += [Chunk(text[start : span["start"]], None), Chunk(text[span["start"] : span["end"]], span["slot"])]
        start = span["end"]
    return [*chunks, Chunk(text[start:], None)]


def _reword(name: str, rng: random.Random) -> str:
    words = name.split()
    if len(words) > 1 and rng.random() < 0.5:
        if words[-1] in _VAGUE_NOUNS:
            return rng.choice([" ".join(words[:-1]), " ".join([words[-1], "of", *words[:-1]])])
        return " ".join(words[1:])
    return " ".join([*words, rng.choice(_VAGUE_NOUNS)])


def _echo(chunks: list[Chunk], names: dict[str, str], rng: random.Random) -> None:
    """Make a slot's name and a carrier share a word, which is still no value."""
    slot = rng.choice(list(names))
    carriers = [word for text, owner in chunks if owner is None for word in text.lower().split() if len(word) > 3]
    carriers = [word for word in carriers if word.isalpha()]
    if carriers and rng.random() < 0.5:
        name = f"{rng.choice(carriers)} {names[slot]}"
        if name not in names.values():
            names[slot] = name
        return
    word = rng.choice(names[slot].split())
    own = [i for i, chunk in enumerate(chunks) if chunk.slot == slot]
    if own and rng.random() < 0.6:  # "the city paris", or "the paris city"
        i, before = rng.choice(own), rng.random() < 0.5
        j = i - 1 if before else i + 1
        chunks[j] = Chunk(f"{chunks[j].text} {word} " if before else f" {word} {chunks[j].text}", None)
    elif carriers:
        replaced = rng.choice(carriers)
        for i, (text, owner) in enumerate(chunks):
            if owner is None:
                chunks[i] = Chunk(" ".join(word if w.lower() == replaced else w for w in text.split(" ")), None)


def _restyle(chunks: list[Chunk], rng: random.Random) -> list[Chunk]:
    cases: list[Callable[[str], str]] = [str.lower, str.upper, str.title, str]
    case = rng.choice(cases)
    chunks = [Chunk(case(text), slot) for text, slot in chunks]
    after_value = [i for i in range(2, len(chunks) - 1, 2) if chunks[i].text.startswith(" ")]
    if after_value:
        i = rng.choice(after_value)
        chunks[i] = Chunk("," + chunks[i].text, None)
    return chunks


class AugmentedRecords(Dataset):
    """`size` examples, each a function of `seed` and its index alone, so that ranks and resumed runs agree.

    Args:
        sources: Each with its share of the examples and how to vary its records.
        related: What `related_words` gives, for `invent_slots`.
    """

    def __init__(
        self,
        sources: Sequence[tuple[TrainingData, float, Augmentation]],
        *,
        size: int,
        seed: int,
        related: Mapping[str, list[str]] | None = None,
    ) -> None:
        self.samplers = [_Sampler(source, settings, related or {}) for source, _, settings in sources]
        self.seed = seed
        rng, total = random.Random(seed), sum(weight for _, weight, _ in sources)
        self.picks: list[tuple[int, int]] = []
        for which, (source, weight, settings) in enumerate(sources):
            order = [i for i, record in enumerate(source.train) if record["spans"]]
            slotless = [i for i, record in enumerate(source.train) if not record["spans"]]
            if settings.max_slotless < 1:
                slotless = rng.sample(slotless, min(len(slotless), int(settings.max_slotless * len(order))))
            if settings.role_repeats > 1:
                order += [i for i in order if self.samplers[which].has_roles(source.train[i])] * (
                    settings.role_repeats - 1
                )
            order += slotless
            rng.shuffle(order)
            self.picks += [(which, order[i % len(order)]) for i in range(round(size * weight / total))]

    def __len__(self) -> int:
        return len(self.picks)

    def __getitem__(self, index: int) -> dict[str, Any]:
        which, row = self.picks[index]
        sampler = self.samplers[which]
        return sampler.vary(sampler.source.train[row], random.Random(f"{self.seed}/{index}"))
