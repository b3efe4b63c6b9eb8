"""Filling a stream of records, alone or with the other processes of an `accelerate launch`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from accelerate import PartialState
from accelerate.utils import broadcast_object_list, gather_object

from ..loading.hardware import is_one_of_several, runs_on_cpu, take_share_of_cores
from ..processing.record import Record, entity_spans

_TEXTS_PER_PROCESS = 1024


class Team:
    """The first process reads and writes, and hands every process a share of each chunk of texts."""

    def __init__(self, device: str | None) -> None:
        self.rank, self.size, self.device = 0, 1, device
        if is_one_of_several():
            take_share_of_cores()
            state = PartialState(cpu=runs_on_cpu(device))
            self.rank, self.size, self.device = state.process_index, state.num_processes, state.device

    @contextmanager
    def leading(self) -> Iterator[None]:
        """The first process's work. Once it is done, or has met bad input, the others stop."""
        try:
            yield
        except (ValueError, OSError):
            self._announce(None)
            raise
        self._announce(None)

    def fill(self, records: Iterable[Record], fill: Any) -> Iterator[Record]:
        """The records in order, with the spans that `fill(texts)` finds. It holds one chunk at a time."""
        records = iter(records)
        while chunk := list(islice(records, _TEXTS_PER_PROCESS * self.size)):
            shares = self._fill_shares(self._announce([record["text"] for record in chunk]), fill)
            if errors := [share for share in shares if isinstance(share, ValueError)]:
                raise errors[0]
            for i, record in enumerate(chunk):
                yield {**record, "spans": entity_spans(shares[i % self.size][i // self.size])}

    def follow(self, fill: Any) -> None:
        """The other processes' work."""
        while texts := self._announce(None):
            self._fill_shares(texts, fill)

    def _announce(self, texts: Any) -> Any:
        return broadcast_object_list([texts])[0] if self.size > 1 else texts

    def _fill_shares(self, texts: list[str], fill: Any) -> list[Any]:
        try:
            share = fill(texts[self.rank :: self.size])
        except ValueError as error:  # raised here, it would leave the others waiting
            share = error
        return gather_object([share]) if self.size > 1 else [share]
