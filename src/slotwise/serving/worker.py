"""A second process, of low priority, for large requests. A thread would hold Python's lock, and cannot be stopped."""

import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from .answers import Models
from .requests import TokenError

DEADLINE = 30  # seconds for one request
_NICENESS = 5

Load = Callable[[], tuple[Any, Any, Any]]


class Worker:
    """`load` must pickle, and gives the arguments of `Models`. One thread at a time may call `answer`."""

    def __init__(self, load: Load) -> None:
        self._load, self._is_closed = load, False

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closed = True
        self._stop()

    def answer(self, route: str, body: bytes, token: str | None) -> bytes:
        """As `Models.answer`. Past `DEADLINE` it is a `ValueError`; if the process dies, a `ChildProcessError`."""
        if not self._process.is_alive():
            self._restart()
        try:
            self.wait_until_ready()
            self._pipe.send((route, body, token))
            answer = self._pipe.recv() if self._pipe.poll(DEADLINE) else None
        except (EOFError, OSError):
            self._restart()
            raise ChildProcessError("the process for large requests ended") from None
        if answer is None:
            self._restart()
            raise ValueError(f"the request took over {DEADLINE} seconds, which is the most: split it")
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would lose the threads of torch and ONNX Runtime
        self._pipe, theirs = context.Pipe()
        self._process, self._is_ready = context.Process(target=_work, args=(self._load, theirs)), False
        self._process.start()
        theirs.close()

    def wait_until_ready(self) -> None:
        try:
            self._is_ready = self._is_ready or self._pipe.recv()
        except EOFError:
            raise ChildProcessError("the process for large requests could not load the model") from None

    def _stop(self) -> None:
        self._process.kill()
        self._process.join()

    def _restart(self) -> None:
        self._stop()
        if not self._is_closed:
            self._start()


def _work(load: Load, pipe: Any) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # sent to the whole group; the server ends this process, last
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    os.environ.setdefault("OMP_NUM_THREADS", str(max((os.cpu_count() or 1) // 2, 1)))
    logging.disable(logging.WARNING)  # the server has given those of loading
    try:
        models = Models(*load())
    except (ValueError, OSError, ImportError):
        return  # the server meets the same error, and reports it
    _lower_priority()
    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            pipe.send(_answer(models, pipe.recv()))


def _answer(models: Models, request: tuple[str, bytes, str | None]) -> bytes | Exception:
    try:
        return models.answer(*request)
    except ValueError as error:
        return error if isinstance(error, TokenError) else ValueError(str(error))  # not every kind pickles
    except Exception as error:
        return RuntimeError("".join(traceback.format_exception(error)))


def _lower_priority() -> None:
    """On Linux, each thread has its own."""
    for thread in [int(path.name) for path in Path("/proc/self/task").glob("*")] or [0]:
        with suppress(AttributeError, OSError):  # on Windows; or the thread has ended, or is lower already
            os.setpriority(os.PRIO_PROCESS, thread, _NICENESS)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
