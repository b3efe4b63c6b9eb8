"""Records in the several processes of an `accelerate launch`: the main one reads and writes, and all work."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import torch
from accelerate import PartialState
from accelerate.utils import broadcast_object_list, gather_object

from ..loading.hardware import runs_on_cpu, take_share_of_cores
from .fill import CHUNK_SIZE, Transform


def init_process_group(device: str | None) -> tuple[int, torch.device]:
    """Connect to the other processes, and return this one's rank and device."""
    take_share_of_cores()
    state = PartialState(cpu=runs_on_cpu(device))
    return state.process_index, state.device


@contextmanager
def sharded(transform: Transform) -> Iterator[Transform]:
    """In the main process: the transform, with each chunk split among all. The workers stop when the block ends."""
    size = PartialState().num_processes

    def transform_in_shards(records: Iterator[Any]) -> Iterator[Any]:
        while chunk := list(islice(records, CHUNK_SIZE * size)):
            shards = _gather_shards(broadcast(chunk), transform)
            if errors := [shard for shard in shards if isinstance(shard, ValueError)]:
                raise errors[0]
            yield from (shards[i % size][i // size] for i in range(len(chunk)))

    try:
        yield transform_in_shards
    except (ValueError, OSError):
        broadcast(None)
        raise
    broadcast(None)


def run_worker(transform: Transform) -> None:
    """In any other process: transform a shard of each chunk, until the main process has no more."""
    while chunk := broadcast(None):
        _gather_shards(chunk, transform)


def _gather_shards(chunk: list[Any], transform: Transform) -> list[Any]:
    state = PartialState()
    try:
        return gather_object([list(transform(iter(chunk[state.process_index :: state.num_processes])))])
    except ValueError as error:  # raised here, it would leave the others waiting
        return gather_object([error])


def broadcast(value: Any) -> Any:
    """The main process's value."""
    return broadcast_object_list([value])[0]
