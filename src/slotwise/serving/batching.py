"""Dynamic batching: requests that arrive together go through the model as one batch."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from itertools import islice
from typing import Any, NamedTuple

Work = Callable[[list[Any]], list[Any]]


class QueueFullError(Exception):
    pass


class _Request(NamedTuple):
    records: list[Any]
    answer: asyncio.Future[list[Any]]


class DynamicBatcher:
    """Runs `work` on all that is waiting whenever `worker` is free, so a lone request waits for nothing."""

    def __init__(self, work: Work, worker: Executor, *, most_waiting: int) -> None:
        self._work, self._worker, self._most_waiting = work, worker, most_waiting
        self._waiting: list[_Request] = []
        self._runner: asyncio.Task[None] | None = None

    async def __call__(self, records: list[Any]) -> list[Any]:
        if len(records) + sum(len(request.records) for request in self._waiting) > self._most_waiting:
            raise QueueFullError
        self._waiting.append(request := _Request(records, asyncio.get_running_loop().create_future()))
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run())
        return await request.answer

    async def _run(self) -> None:
        while requests := self._waiting:
            self._waiting = []
            await self._answer(requests)

    async def _answer(self, requests: list[_Request]) -> None:
        """If a batch fails, its halves are tried apart, so that only the request at fault gets the error."""
        records = [record for request in requests for record in request.records]
        try:
            results = iter(await asyncio.get_running_loop().run_in_executor(self._worker, self._work, records))
        except Exception as error:
            if len(requests) > 1:
                await self._answer(requests[: len(requests) // 2])
                await self._answer(requests[len(requests) // 2 :])
            elif not requests[0].answer.done():
                requests[0].answer.set_exception(error)
            return
        for request in requests:
            own = list(islice(results, len(request.records)))
            if not request.answer.done():  # or its client has gone
                request.answer.set_result(own)
