"""Filling a stream of records."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from ..processing.filler import utterance_of
from ..processing.record import Record, entity_spans

FillBatch = Callable[[list[Any]], list[Any]]  # a `Filler` with its options bound
Transform = Callable[[Iterator[Any]], Iterator[Any]]  # gives one result for each record, in order and lazily

CHUNK_SIZE = 1024


def fill_records(records: Iterable[Record], fill: FillBatch, *, own_slots: bool = False) -> Iterator[Record]:
    """The records in order, with the spans that `fill` finds and all their other keys. It holds one chunk at a time.

    With `own_slots`, a record's `slots` are those to fill; in a file, that key may hold another tool's labels.
    """
    records = iter(records)
    while chunk := list(islice(records, CHUNK_SIZE)):
        queries = [utterance_of(record) | ({"slots": record.get("slots")} if own_slots else {}) for record in chunk]
        for record, entities in zip(chunk, fill(queries), strict=True):
            yield {**record, "spans": entity_spans(entities)}
