"""Filling a stream of records."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from ..processing.filling import utterance_of
from ..processing.record import Record, entity_spans

CHUNK_SIZE = 1024


def fill_records(
    records: Iterable[Record], fill: Callable[[list[Any]], list[Any]], *, chunk_size: int = CHUNK_SIZE
) -> Iterator[Record]:
    """The records in order, with the spans that `fill` finds and all their other keys. It holds one chunk at a time."""
    records = iter(records)
    while chunk := list(islice(records, chunk_size)):
        for record, entities in zip(chunk, fill(list(map(utterance_of, chunk))), strict=True):
            yield {**record, "spans": entity_spans(entities)}
