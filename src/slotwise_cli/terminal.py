"""Printing without control characters, and ending cleanly on a signal."""

import logging
import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with a space for each control character, which a terminal would obey, so offsets still hold."""
    return _UNPRINTABLE.sub(" ", text)


def say(message: str) -> None:
    """Print a line to standard error, with no control characters."""
    print(printable(message), file=sys.stderr)


class _Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """End on SIGTERM and SIGHUP as on Ctrl+C, which removes temporary files on the way out."""

    def stop(number: int, frame: Any) -> None:
        raise _Stopped(number)

    with ExitStack() as restore:
        for number in (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)):
            if threading.current_thread() is threading.main_thread() and signal.getsignal(number) == signal.SIG_DFL:
                restore.callback(signal.signal, number, signal.signal(number, stop))
        yield


@contextmanager
def printable_warnings() -> Iterator[None]:
    """Make Slotwise's warnings, which quote users' text, `printable`, whichever handler prints them."""
    stock = logging.getLogRecordFactory()

    def make(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = stock(*args, **kwargs)
        if str(record.name).startswith("slotwise"):
            record.msg, record.args = printable(record.getMessage()), ()
        return record

    logging.setLogRecordFactory(make)
    try:
        yield
    finally:
        logging.setLogRecordFactory(stock)
