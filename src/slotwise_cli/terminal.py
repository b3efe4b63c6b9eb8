"""What any command owes its terminal: users' text is only ever shown, and a signal ends it cleanly."""

import json
import logging
import re
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """Control characters, which a terminal would obey, become spaces, so offsets still hold."""
    return _UNPRINTABLE.sub(" ", text)


def printable_json(value: Any) -> str:
    """`json` escapes only the first 32 of the control characters."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))


class _Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """End on SIGTERM and SIGHUP as on Ctrl+C, which removes drafts and temporary files on the way out."""

    def stop(number: int, frame: Any) -> None:
        raise _Stopped(number)

    with ExitStack() as restore:
        for number in (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)):
            if threading.current_thread() is threading.main_thread() and signal.getsignal(number) == signal.SIG_DFL:
                restore.callback(signal.signal, number, signal.signal(number, stop))
        yield


@contextmanager
def printable_warnings() -> Iterator[None]:
    """Warnings quote users' text, whichever handler prints them."""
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
