"""Filling in the several processes of an `accelerate launch`: the main one reads and writes, and all fill."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from accelerate import PartialState
from accelerate.utils import broadcast_object_list, gather_object

from ..loading.hardware import runs_on_cpu, take_share_of_cores
from ..processing.record import Record
from .fill import CHUNK_SIZE, FillBatch, fill_records


def init_process_group(device: str | None) -> tuple[int, torch.device]:
    """Connect to the other processes, and return this one's rank and device."""
    take_share_of_cores()
    state = PartialState(cpu=runs_on_cpu(device))
    return state.process_index, state.device


@contextmanager
def sharded(fill: FillBatch) -> Iterator[Callable[[Iterable[Record]], Iterator[Record]]]:
    """In the main process: a `fill_records` that splits each chunk among all. The workers stop when the block ends."""
    size = PartialState().num_processes

    def fill_chunk(utterances: list[Any]) -> list[Any]:
        shards = _gather_shards(_broadcast(utterances), fill)
        if errors := [shard for shard in shards if isinstance(shard, ValueError)]:
            raise errors[0]
        return [shards[i % size][i // size] for i in range(len(utterances))]

    try:
        yield partial(fill_records, fill=fill_chunk, chunk_size=CHUNK_SIZE * size)
    except (ValueError, OSError):
        _broadcast(None)
        raise
    _broadcast(None)


def run_worker(fill: FillBatch) -> None:
    """In any other process: fill a shard of each chunk, until the main process has no more."""
    while utterances := _broadcast(None):
        _gather_shards(utterances, fill)


def _gather_shards(utterances: list[Any], fill: FillBatch) -> list[Any]:
    state = PartialState()
    try:
        return gather_object([fill(utterances[state.process_index :: state.num_processes])])
    except ValueError as error:  # raised here, it would leave the others waiting
        return gather_object([error])


def _broadcast(utterances: Any) -> Any:
    return broadcast_object_list([utterances])[0]
