"""A file being read: its text, the place of an error in it, and what its reader has to say about it."""

import io
import logging
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from ..errors import SlotwiseError

logger = logging.getLogger(__name__)

StrPath = str | os.PathLike[str]
OnError = Callable[[SlotwiseError], None]

MAX_LINE = 10_000_000
NOT_UTF8 = "this is not UTF-8 text: save the file as UTF-8"
UNDECODED = re.compile("[\0\udc80-\udcff]")


@dataclass
class InputFile:
    """A path and how to read it. Readers add to `notes`, and to `values` the values listed for a slot."""

    path: Path
    text_column: str | None = None
    on_error: OnError | None = None
    notes: Counter[str] = field(default_factory=Counter)
    values: dict[str, list[str]] = field(default_factory=dict)

    def __str__(self) -> str:
        return "standard input" if str(self.path) == "-" else str(self.path)

    def error(self, line: int | None, cause: object) -> SlotwiseError:
        return SlotwiseError(f"{self}{f':{line}' if line else ''}: {' '.join(str(cause).split())}")

    @contextmanager
    def at(self, line: int | None, part: str = "", *, skippable: bool = False) -> Iterator[None]:
        """Give a `ValueError` its place. If the rest can be read without this line, `on_error` may take it."""
        try:
            yield
        except SlotwiseError:
            raise
        except (ValueError, RecursionError) as error:
            cause = error if isinstance(error, ValueError) else "this is nested too deeply: flatten it"
            placed = self.error(line, f"{part}: {cause}" if part else cause)
            if not (skippable and self.on_error):
                raise placed from None
            self.on_error(placed)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines without their ends. Pass each to `decoded`, so that a bad byte costs only its line."""
        with self._open() as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
                if number == 1 and "\0" in line:
                    raise self.error(number, NOT_UTF8)
                if len(line := line.removesuffix("\n")) > MAX_LINE:
                    raise self.error(number, f"the line has over {MAX_LINE:,} characters: put one utterance on a line")
                yield number, line

    def head(self) -> str:
        """Enough of the start to tell the file's shape."""
        with self._open() as file:
            return file.read(100_000)

    def text(self) -> str:
        with self._open() as file:
            text = file.read()
        if bad := UNDECODED.search(text):
            raise self.error(line_of(text, bad.start()), NOT_UTF8)
        return text

    def _open(self) -> AbstractContextManager[TextIO]:
        if str(self.path) == "-":
            if isinstance(sys.stdin, io.TextIOWrapper):
                sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
            return nullcontext(sys.stdin)
        try:
            return self.path.open(encoding="utf-8-sig", errors="surrogateescape")
        except OSError as error:
            raise self.error(None, f"{error.strerror}: check the path") from None


def decoded(line: str) -> str:
    if UNDECODED.search(line):
        raise ValueError(NOT_UTF8)
    return line


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def report(place: object, notes: Counter[str]) -> None:
    """One warning for each kind of thing that was changed or left out, with how often."""
    for note, count in (+notes).items():
        logger.warning("%s: %s (%s)", place, note, "once" if count == 1 else f"{count:,} times")
