"""A dataset of augmented examples, drawn from several sources by a seed."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import cycle
from statistics import fmean
from typing import NamedTuple, cast

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors
from torch.utils.data import Dataset

from ....errors import SlotwiseError
from ....processing.record import Record
from ....processing.slots import schema_key
from ...sources import Example, TrainingData
from .augmenter import Augmenter
from .calls import CallAugmenter
from .settings import Augmentation
from .wording import Wording

_NEAREST = 3
_MOST_OF_A_DOMAIN = 80  # or the largest domains would be nearest most often


class Pick(NamedTuple):
    """An augmenter's place, and a row of its source. Picks of one `group` share a wording, and are about `tool`."""

    which: int
    row: int
    group: int | None = None
    tool: str | None = None


class AugmentedRecords(Dataset):
    """`size` examples, each a function of `seed` and its index alone, so that ranks and resumed runs agree.

    With `share_wordings` it `is_shuffled` already, by groups, and should be read in order.

    Args:
        sources: Each with its share of the examples and how to vary its records.
        related: What `related_words` gives, for `invent_slots`.
        taught: Whether each example lists all its slots as "taught", for a trainer with a teacher.
        unlabelled: Texts that only a teacher can label, each an example beyond the `size`.
    """

    def __init__(
        self,
        sources: Sequence[tuple[TrainingData, float, Augmentation]],
        *,
        size: int,
        seed: int,
        related: Mapping[str, list[str]] | None = None,
        taught: bool = False,
        unlabelled: Sequence[str] = (),
    ) -> None:
        self.augmenters: list[Augmenter | CallAugmenter] = []
        self.seed, self.taught, self.is_shuffled = seed, taught, any(own.share_wordings > 1 for *_, own in sources)
        rng, total = random.Random(seed), sum(weight for _, weight, _ in sources)
        groups: list[list[Pick]] = []
        due = 0.0
        for source, weight, settings in sources:
            whole = CallAugmenter(source, settings) if source.tools else Augmenter(source, settings, related or {})
            for augmenter, share in _passes(whole):
                before, due = round(due), due + size * weight * share / total
                drawn, left = _groups(augmenter, rng), round(due) - before
                while left > 0:
                    rows, tool = next(drawn)
                    number = len(groups) if settings.share_wordings > 1 else None
                    groups.append([Pick(len(self.augmenters), row, number, tool) for row in rows[:left]])
                    left -= len(rows)
                self.augmenters.append(augmenter)
        if self.is_shuffled:
            rng.shuffle(groups)
        self.picks = [pick for group in groups for pick in group]
        self.pools = [augmenter.pool for augmenter in self.augmenters if augmenter.pool]
        self.unlabelled = _nearest_domains(unlabelled, [a.source for a in self.augmenters], rng) if unlabelled else []

    def __len__(self) -> int:
        return len(self.picks) + len(self.unlabelled)

    def __getitem__(self, index: int) -> Example:
        rng = random.Random(f"{self.seed}/{index}")
        if index < len(self.picks):
            which, row, group, tool = self.picks[index]
            wording = Wording(rng, None if group is None else f"{self.seed}/{group}", tool)
            record = cast(Example, self.augmenters[which].source.train[row])
            example = self.augmenters[which].vary(record, self.pools, wording)
        else:
            which, record = self.unlabelled[index - len(self.picks)]
            example = self.augmenters[which].vary(record, self.pools, Wording(rng))
            example["spans"] = None
        return {**example, "taught": list(example["slots"])} if self.taught else example


def _passes(augmenter: Augmenter | CallAugmenter) -> list[tuple[Augmenter | CallAugmenter, float]]:
    """The augmenter with its share; or of calls, one that asks for tools and one that asks for arguments."""
    if isinstance(augmenter, Augmenter):
        return [(augmenter, 1)]
    tools = augmenter.settings.ask_tools if any(map(augmenter.with_arguments, augmenter.source.train)) else 1
    arguments = copy(augmenter)
    arguments.asks_tools = False
    return [(augmenter, tools), (arguments, 1 - tools)]


def _groups(augmenter: Augmenter | CallAugmenter, rng: random.Random) -> Iterator[tuple[list[int], str | None]]:
    """Rows without end, in groups of one domain. Those that are asked for arguments are also of one tool."""
    records, size, order = augmenter.source.train, augmenter.settings.share_wordings, _order(augmenter, rng)
    if size == 1:
        yield from (([row], None) for row in cycle(order))
    size *= 1 + (isinstance(augmenter, CallAugmenter) and augmenter.asks_tools)  # as tools have the longest queries
    while order:
        topics: defaultdict[tuple[str | None, str | None], list[int]] = defaultdict(list)
        for row in rng.sample(order, len(order)):
            topics[augmenter.topic(records[row], rng)].append(row)
        groups = []
        for (_, tool), rows in topics.items():
            parts = max(round(len(rows) / size), 1)
            groups += [(rows[first::parts], tool) for first in range(parts)]
        yield from rng.sample(groups, len(groups))


def _order(augmenter: Augmenter | CallAugmenter, rng: random.Random) -> list[int]:
    """The rows of a source to draw, shuffled."""
    records, settings = augmenter.source.train, augmenter.settings
    rows = [i for i, r in enumerate(records) if settings.takes(r["text"])]
    if records and not rows:
        raise SlotwiseError(f"every utterance of a corpus has over {settings.max_words} words: raise max_words")
    if isinstance(augmenter, CallAugmenter):
        rows = [i for i in rows if augmenter.asks_tools or augmenter.with_arguments(records[i])] or rows
        return rng.sample(rows, len(rows))
    order = [i for i in rows if records[i]["spans"]]
    slotless = [i for i in rows if not records[i]["spans"]]
    if settings.max_slotless < 1 and order:
        slotless = rng.sample(slotless, min(len(slotless), int(settings.max_slotless * len(order))))
    if settings.balance_slots:
        order = _balanced(order, records, settings.balance_slots, rng)
    if settings.role_repeats > 1:
        order += [i for i in order if augmenter.has_roles(records[i])] * (settings.role_repeats - 1)
    order += slotless
    rng.shuffle(order)
    return order


def _balanced(rows: list[int], records: Sequence[Record], power: float, rng: random.Random) -> list[int]:
    """As many rows, drawn by the mean inverse frequency of their slots, to the `power`."""
    slots = [sorted({span["slot"] for span in records[i]["spans"] or []}) for i in rows]
    counts = Counter(slot for own in slots for slot in own)
    return rng.choices(rows, [fmean(1 / counts[slot] for slot in own) ** power for own in slots], k=len(rows))


def _nearest_domains(
    texts: Sequence[str], sources: Sequence[TrainingData], rng: random.Random
) -> list[tuple[int, Example]]:
    """For each unlabelled text, a source's index and a record in the domain of a training utterance with like words."""
    said: defaultdict[tuple[int, str | None], list[str]] = defaultdict(list)
    for which, source in enumerate(sources):
        for record in source.train:
            if not source.tools and source.schemas[schema_key(record)]:
                said[which, schema_key(record)].append(record["text"])
    candidates = [
        (domain, t) for domain, own in said.items() for t in rng.sample(own, min(len(own), _MOST_OF_A_DOMAIN))
    ]
    words = TfidfVectorizer(sublinear_tf=True, token_pattern=r"\w+", stop_words="english")
    index = NearestNeighbors(n_neighbors=min(_NEAREST, len(candidates)), metric="cosine")
    index.fit(words.fit_transform(text for _, text in candidates))
    chosen = [candidates[rng.choice(row)][0] for row in index.kneighbors(words.transform(texts), return_distance=False)]
    return [
        (which, {"text": t, "spans": [], "intent": None, "domain": key})
        for t, (which, key) in zip(texts, chosen, strict=True)
    ]
