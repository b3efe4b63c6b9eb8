"""Augmenting one record: which slots are asked for, how they are named and described, and the text."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from string import ascii_lowercase
from typing import Any, cast

from ....formats.chunks import Chunk
from ....processing.record import Record, drop_overlaps
from ....processing.slots import SlotText, SlotTexts, schema_key, spoken_name
from ...sources import Example, TrainingData
from .declarations import Asked, coarsen, typed
from .settings import Augmentation
from .slots import KnownSlot, examples_for, unrelated
from .transforms import as_in_code, chunks_of, drop_marks, echo, misspell, restyle, reword
from .wording import Wording

_CROWD, _DESCRIBED_CROWD = 50, 16
_BLANKS = ("field {}", "slot {}", "arg{}", "param {}", "x{}", "input {}", "col {}", "q{}")
_BARE_ANSWER = 3  # carrier words, at most


class Augmenter:
    """Varies one source's records. `pools` are the slots of every source, to crowd a schema with."""

    def __init__(self, source: TrainingData, settings: Augmentation, related: Mapping[str, list[str]]) -> None:
        self.source, self.settings = source, settings
        self.related, self.inventions = related, list(related)
        values: defaultdict[tuple[str | None, str], list[str]] = defaultdict(list)
        vocabulary: set[str] = set()
        for record in source.train:
            for text, slot in chunks_of(record):
                if slot is None:
                    vocabulary.update(word for word in text.lower().split() if word.isalpha() and len(word) > 3)
                else:
                    values[schema_key(record), slot].append(text)
        self._sharing: dict[Any, bool] = {}
        self.vocabulary = sorted(vocabulary)
        self.known = {(key, slot): self._new_slot(key, slot, seen) for (key, slot), seen in values.items()}
        self.pool = [known for (key, slot), known in self.known.items() if slot in source.schemas[key]]

    def has_roles(self, record: Record) -> bool:
        """Whether two of its slots have so many values in common that only context can tell them apart."""
        slots = {span["slot"] for span in drop_overlaps(record["spans"] or [])}
        return any(self._share_values(schema_key(record), *pair) for pair in combinations(sorted(slots), 2))

    def _share_values(self, *pair: Any) -> bool:
        if pair not in self._sharing:
            a, b = (set(self.known[pair[0], slot].distinct) for slot in pair[1:])
            self._sharing[pair] = 2 * len(a & b) > min(len(a), len(b))
        return self._sharing[pair]

    def topic(self, record: Record, rng: random.Random) -> tuple[str | None, None]:
        """What records must have in common to share a wording: their schema, and no tool."""
        return schema_key(record), None

    def vary(self, record: Example, pools: Sequence[Sequence[KnownSlot]], wording: Wording) -> Example:
        """An example made of the record, with each augmentation applied at its probability."""
        settings, key, chunks, rng = self.settings, schema_key(record), chunks_of(record), wording.rng
        for i, (_, slot) in enumerate(chunks):
            if slot is not None and rng.random() < settings.swap_values:
                chunks[i] = Chunk(rng.choice(self.known[key, slot].distinct), slot)
        described = wording.has(settings.show_descriptions, "described")
        exemplified = wording.has(settings.show_examples, "exemplified")
        dialogue = self._dialogue(record, chunks, rng)
        most = settings.max_slots and settings.max_slots // (1 + (described or exemplified))
        asked = self._asked(record, chunks, dialogue.get("expecting", []), most, wording)
        may_coarsen = settings.coarsen_slots and asked and not dialogue and not record.get("unknown")
        if may_coarsen and wording.has(settings.coarsen_slots, "coarse"):
            chunks, asked = coarsen(chunks, asked, wording("any time"))  # a crowd would bring back the exact slots
        elif not asked or (settings.crowd_slots and wording.has(settings.crowd_slots, "crowded")):
            crowd, largest = wording("crowd"), _DESCRIBED_CROWD if described or exemplified else _CROWD
            asked |= self._crowd(record, chunks, asked, pools, crowd.randint(9, largest) if asked else most or 8, crowd)
        names = self._names(asked, wording)
        if settings.code_names and wording.has(settings.code_names, "coded"):
            coded = as_in_code(list(names.values()), key or "", wording)
            names = dict(zip(names, coded, strict=True)) if len(set(coded)) == len(coded) else names
        if rng.random() < settings.echo_names and not record.get("own_slots"):
            echo(chunks, names, rng)
        chunks = [self._swap_carriers(chunk, rng) for chunk in chunks]
        if rng.random() < settings.restyle:
            chunks = restyle(chunks, rng)

        if described:
            names |= self._blank_names(asked, names, wording)
        slots = {
            names[slot]: self._slot(known, chunks, described, exemplified, wording("text", slot))
            for slot, known in asked.items()
        }
        for slot in asked if self.inventions else ():
            if rng.random() < settings.invent_slots:
                self._invent(slot, chunks, names, slots, rng)
        if expecting := [names[slot] for slot in dialogue.pop("expecting", []) if names.get(slot) in slots]:
            dialogue["expecting"] = expecting
        example = {**_labelled(self._add_noise(chunks, rng), names), "slots": slots, **dialogue}
        if settings.show_types and len(slots) <= _DESCRIBED_CROWD and wording.has(settings.show_types, "typed"):
            by_name = {names[slot]: known for slot, known in asked.items()}
            typed(example, by_name, wording, unlisted=settings.drop_choices)
        return cast(Example, example)

    def _new_slot(self, key: str | None, slot: str, values: Sequence[str] = ()) -> KnownSlot:
        declared = self.source.schemas[key].get(slot, {"description": "", "examples": []})
        aliases = self.source.aliases.get(key or "", {}).get(slot, [])
        descriptions = self.source.descriptions.get(key or "", {}).get(slot, [])
        return KnownSlot(slot, declared["description"], values, declared["examples"], aliases, descriptions)

    def _known(self, key: str | None, slot: str) -> KnownSlot:
        return self.known.get((key, slot)) or self._new_slot(key, slot)

    def _dialogue(self, record: Record, chunks: list[Chunk], rng: random.Random) -> dict[str, Any]:
        """The record's context, what it expects, both or neither."""
        given = {name: value for name in ("context", "expecting") if (value := record.get(name))}
        if not given or not self.settings.show_context:
            return {}
        carriers = sum(len(text.split()) for text, slot in chunks if slot is None)
        bare = record["spans"] and "expecting" in given and carriers <= _BARE_ANSWER
        if not bare and rng.random() >= self.settings.show_context:
            return {}
        if len(given) == 2 and rng.random() < 0.65:
            del given["context" if rng.random() < 0.55 else "expecting"]
        return given

    def _asked(
        self, record: Example, chunks: list[Chunk], expected: list[str], most: int | None, wording: Wording
    ) -> Asked:
        key, present = schema_key(record), {chunk.slot for chunk in chunks if chunk.slot}
        unknown = record.get("unknown") or []
        slots = [slot for slot in self.source.schemas[key] if slot not in unknown]
        asked = {slot: self._known(key, slot) for slot in expected if slot in slots}
        for own in record.get("own_slots") or []:
            asked[own["name"]] = replace(self._known(key, own["name"]), description=own["description"], fixed=True)
        wording("order").shuffle(slots)
        if wording.rng.random() < self.settings.drop_slots and slots:
            slots = slots[: wording.rng.randint(1, len(slots))]
        slots = sorted((slot for slot in slots if slot not in asked), key=lambda slot: slot not in present)
        room = max(most - len(asked) if most else len(slots), len(present - set(asked)))
        asked |= {slot: self._known(key, slot) for slot in slots[:room]}
        if (rng := wording("others")).random() < self.settings.add_slots and self.pool:
            for other in rng.choices(self.pool, k=rng.randint(1, 3)):
                # A slot that shares a word of its name, or a value, with a present one may well be right too.
                if not any(other.words & self._known(key, slot).words for slot in (*asked, *present, *unknown)) and all(
                    other.folded.isdisjoint(self.known[key, slot].folded) for slot in present
                ):
                    asked[other.name] = other
        return asked

    def _crowd(
        self,
        record: Example,
        chunks: list[Chunk],
        asked: Asked,
        pools: Sequence[Sequence[KnownSlot]],
        size: int,
        rng: random.Random,
    ) -> Asked:
        """The rest of the domain's slots, and then unrelated ones, until there are `size`."""
        key, present = schema_key(record), [chunk.slot for chunk in chunks if chunk.slot]
        domain = {slot: self._known(key, slot) for slot in (*present, *self.source.schemas[key])}
        left_out = {*asked, *(record.get("unknown") or [])}
        more = [known for slot, known in domain.items() if slot in self.source.schemas[key] and slot not in left_out]
        taken = [*domain.values(), *asked.values()]
        more += unrelated(pools, taken, chunks, size, rng, coined=self.settings.coin_names)
        return {known.name: known for known in more[: max(size - len(asked), 0)]}

    def _names(self, asked: Asked, wording: Wording) -> dict[str, str]:
        names = {slot: spoken_name(slot) for slot in asked}
        for slot, known in asked.items():
            if (rng := wording("name", slot)).random() < self.settings.reword_names and not known.fixed:
                aliased = known.aliases and rng.random() < 0.8
                name = spoken_name(rng.choice(known.aliases)) if aliased else reword(names[slot], rng)
                if name not in names.values():
                    names[slot] = name
        return names

    def _blank_names(self, asked: Asked, names: dict[str, str], wording: Wording) -> dict[str, str]:
        """Names that mean nothing, for the slots that have a description."""
        if wording.has(self.settings.reword_names, "lettered"):
            blanks = list(ascii_lowercase)
        elif wording.has(self.settings.blank_names, "numbered"):
            blanks = list(map(wording("blank").choice(_BLANKS).format, range(1, 27)))
        else:
            return {}
        given: dict[str, str] = {}
        for slot in sorted(slot for slot, known in asked.items() if known.description):
            free = (b for b in wording("blank", slot).sample(blanks, 26) if b not in (*names.values(), *given.values()))
            given[slot] = next(free, names[slot])
        return given

    def _slot(
        self, known: KnownSlot, chunks: list[Chunk], described: bool, exemplified: bool, rng: random.Random
    ) -> SlotText:
        match, mislead, examples = self.settings.match_examples, self.settings.mislead_examples, []
        if exemplified and rng.random() < 0.8:
            if match or mislead:
                examples = examples_for(known, chunks, match=match, mislead=mislead, rng=rng)
            elif known.values:
                examples = rng.choices(known.values, k=rng.randint(1, 3))
        description = known.description if described else ""
        if described and known.descriptions:
            description = rng.choice([description, *known.descriptions])
        return {"description": description, "examples": examples}

    def _add_noise(self, chunks: list[Chunk], rng: random.Random) -> list[Chunk]:
        """Add typos and drop punctuation. This comes last, so that example values keep the right spelling."""
        for _ in range(rng.choice([1, 1, 2]) if rng.random() < self.settings.add_typos else 0):
            chunks = misspell(chunks, rng)
        return drop_marks(chunks) if rng.random() < self.settings.drop_marks else chunks

    def _invent(
        self, slot: str, chunks: list[Chunk], names: dict[str, str], slots: SlotTexts, rng: random.Random
    ) -> None:
        """Rename a slot to a random word, and make its values related words. Half the time the old slot stays too."""
        word = rng.choice(self.inventions)
        name = spoken_name(word) if rng.random() < 0.6 else reword(spoken_name(word), rng)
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


def _labelled(chunks: list[Chunk], names: dict[str, str]) -> dict[str, Any]:
    spans, start = [], 0
    for text, slot in chunks:
        if slot is not None:
            spans.append({"start": start, "end": start + len(text), "slot": names.get(slot, "?"), "label": slot})
        start += len(text)
    return {"text": "".join(chunk.text for chunk in chunks), "spans": spans, "intent": None, "domain": None}
