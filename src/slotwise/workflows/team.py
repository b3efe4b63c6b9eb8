"""Filling with the other processes of an `accelerate launch`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from accelerate import PartialState
from accelerate.utils import broadcast_object_list, gather_object

from ..loading.hardware import runs_on_cpu, take_share_of_cores
from ..processing.record import Record
from .fill import CHUNK_SIZE, fill_records


class Team:
    """The first process reads and writes, and hands every process a share of each chunk of utterances."""

    def __init__(self, device: str | None) -> None:
        take_share_of_cores()
        state = PartialState(cpu=runs_on_cpu(device))
        self.rank, self.size, self.device = state.process_index, state.num_processes, state.device

    @contextmanager
    def leading(self) -> Iterator[None]:
        """The first process's work. Once it is done, or has met bad input, the others stop."""
        try:
            yield
        except (ValueError, OSError):
            _announce(None)
            raise
        _announce(None)

    def fill_records(self, records: Iterable[Record], fill: Any) -> Iterator[Record]:
        def together(utterances: list[Any]) -> list[Any]:
            shares = self._fill_shares(_announce(utterances), fill)
            if errors := [share for share in shares if isinstance(share, ValueError)]:
                raise errors[0]
            return [shares[i % self.size][i // self.size] for i in range(len(utterances))]

        return fill_records(records, together, chunk_size=CHUNK_SIZE * self.size)

    def follow(self, fill: Any) -> None:
        """The other processes' work."""
        while utterances := _announce(None):
            self._fill_shares(utterances, fill)

    def _fill_shares(self, utterances: list[Any], fill: Any) -> list[Any]:
        try:
            share = fill(utterances[self.rank :: self.size])
        except ValueError as error:  # raised here, it would leave the others waiting
            share = error
        return gather_object([share])


def _announce(utterances: Any) -> Any:
    return broadcast_object_list([utterances])[0]
