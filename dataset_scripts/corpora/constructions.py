"""The synthetic domains again, in the constructions that people use and plain templates lack.

They come from the domains' training templates and the model-written phrases in `dataset_scripts/constructions/`. A
record's `intent` names its construction. The sentences are often odd in meaning, as any value may meet any template.

- Lists have one span for each item, and so have values side by side.
- Ranges have one span for each end, in siblings such as `min_price` and `max_price`.
- What is ruled out goes to a sibling such as `excluded_topping`, or else to no slot.
- In a correction, only the settled value is the slot's. The other has the slot `retracted`, which is never asked for.
- A plain date goes to `date`, and to `recurring_date` or `date_from` only if the text says so.
- A count is the number without its noun. "A" is no count.
- Signs and units belong to the value, but in a request for a tool a unit that is a word of its own does not.
- A measure said in words, such as "heavy" for `weight`, stands apart from the noun that follows it.
- A bare answer goes to the slot that was asked for. Any other reply keeps its own labels.
- A slot's name is no value.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from ...formats.chunks import join_chunks
from ...formats.records.snips import Intent
from ...processing.slots import spoken_name
from ..constructions import edits, quantities, turns
from ..constructions.draft import FOLDER, Chunks, Draft, Unfit, slots_of
from .builder import CorpusRecord
from .synthetic import Synthetic, read_domains, training_templates

SHARES: dict[Callable[[Draft], Chunks], int] = {  # of a hundred utterances
    edits.listing: 9,
    edits.exclusion: 8,
    edits.correction: 9,
    edits.narrower: 7,
    edits.role: 3,
    edits.graded: 9,
    edits.chatty: 4,
    quantities.ranged: 6,
    quantities.measured_range: 3,
    quantities.measured: 4,
    quantities.counted: 6,
    quantities.line_items: 5,
    turns.stated: 5,
    turns.terse: 4,
    turns.tool_request: 4,
    turns.small_talk: 3,
    turns.answer: 7,
    turns.bare_number: 4,
}
SIZE = 40_000


class Constructions(Synthetic):
    """A record's `intent` is its construction, such as "correction"."""

    about = replace(Synthetic.about, title="Slotwise constructions")
    extra_columns = ("context", "expecting", "unknown", "own_slots")
    splits = {"train": "train"}

    def inputs(self) -> list[Path]:
        return [*super().inputs(), *sorted(path for path in FOLDER.iterdir() if path.is_file())]

    def read(self, split: str) -> Iterator[CorpusRecord]:
        return generate(SIZE)


def generate(size: int) -> Iterator[CorpusRecord]:
    """`size` utterances. Each construction has its own seed, so a change to one leaves the others as they are."""
    domains = [
        (domain, intent._replace(templates=training_templates(intent, Random(domain))))
        for domain, intent in read_domains().items()
    ]
    for construct, share in SHARES.items():
        rng = Random(construct.__name__)
        for _ in range(size * share // 100):
            yield _draw(construct, domains, rng)


def _draw(construct: Callable[[Draft], Chunks], domains: list[tuple[str, Intent]], rng: Random) -> CorpusRecord:
    while True:
        draft = Draft(*rng.choice(domains), rng)
        with suppress(Unfit):
            return _record(draft, construct(draft), construct.__name__)


def _record(draft: Draft, chunks: Chunks, construction: str) -> CorpusRecord:
    unknown = draft.unknown - set(draft.own_slots)
    names = {*draft.own_slots, *draft.intent.slots} - unknown
    if unknown & set(slots_of(chunks)) or len(set(map(spoken_name, names))) < len(names):
        raise Unfit
    return {
        **join_chunks(chunks, domain=draft.domain),
        "intent": construction,
        "context": draft.context,
        "expecting": draft.expecting,
        "unknown": sorted(unknown),
        "own_slots": [{"name": name, "description": description} for name, description in draft.own_slots.items()],
    }
