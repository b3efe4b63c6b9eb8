"""A file being read: its text, the place of an error in it, and the warnings about it."""

import io
import json
import logging
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import IO, Any, TextIO

from ..errors import InputError, SlotwiseError, needing
from ..processing.atomic import StrPath as StrPath
from ..processing.record import Record
from .checks import as_text, escaped

logger = logging.getLogger(__name__)

OnError = Callable[[SlotwiseError], None]

MAX_LINE = 10_000_000
_NOT_UTF8 = 'this is not UTF-8 text: save the file as UTF-8 (in Excel, as "CSV UTF-8"), with no null characters'
_UNDECODED = re.compile("[\0\udc80-\udcff]")
_TOO_LONG = "\udc80too-long"  # stands for a line that is over the limit
_NOT_TEXT = {
    **dict.fromkeys((".zip", ".gz", ".tgz"), "this is an archive: unpack it"),
    **dict.fromkeys((".xls", ".ods", ".numbers"), "this kind of spreadsheet is not read: save it as .xlsx or CSV"),
    ".spacy": "spaCy's binary files are not read: write each Doc.to_json() on a line of a .jsonl file",
}


@dataclass
class InputFile:
    """A path and how to read it. `notes` counts the warnings to give, and `values` holds each slot's listed values."""

    path: Path
    text_column: str | None = None
    on_error: OnError | None = None
    notes: Counter[str] = field(default_factory=Counter)
    values: dict[str, list[str]] = field(default_factory=dict)
    unread: dict[str, str] = field(default_factory=dict)  # keys that look like labels, and why each was not read
    line: int | None = None  # the one being read
    last_turns: bool = False  # whether a chat that ends with the user's message is one utterance, and not a log

    def __str__(self) -> str:
        return "standard input" if str(self.path) == "-" else str(self.path)

    def error(self, line: int | None, cause: object) -> InputError:
        if isinstance(cause, json.JSONDecodeError):
            cause = f"invalid JSON at column {cause.colno} ({cause.msg.removesuffix(' at')}): correct it"
        return InputError(escaped(f"{self}{f':{line}' if line else ''}: {' '.join(str(cause).split())}"))

    @contextmanager
    def at(self, line: int | None, part: str = "", *, skippable: bool = False) -> Iterator[None]:
        """Give a `ValueError` its place. If the rest can be read without this line, `on_error` may take it."""
        self.line = line
        try:
            yield
        except InputError:
            raise
        except (ValueError, RecursionError) as error:
            cause = error if isinstance(error, ValueError) else "this is nested too deeply: flatten it"
            placed = self.error(line, f"{part}: {cause}" if part else cause)
            if not (skippable and self.on_error):
                raise placed from None
            self.on_error(placed)

    def each(
        self, items: Iterable[Any], name: str, read: Callable[[Any], Iterable[Record]], *, noun: str = "item"
    ) -> Iterator[Record]:
        """Read items that have no line of their own. An error gives the number of the item, and `name`, the list's."""
        for number, item in enumerate(items, 1):
            with self.at(None, f"{noun} {number}{name and ' of '}{name}", skippable=True):
                yield from read(item)

    def add_values(self, slot: Any, values: Iterable[Any]) -> None:
        """Keep values that the file lists for a slot, apart from any utterance."""
        name = as_text(slot, "the name of a list of values")
        self.values.setdefault(name, []).extend(as_text(value, "a listed value") for value in values)

    def each_line(self, read: Callable[[str], Iterable[Record]]) -> Iterator[Record]:
        """Yield the records that `read` makes of each line that is not blank."""
        for number, line in self.lines():
            if line.strip():
                with self.at(number, skippable=True):
                    yield from read(decoded(line))

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines without their ends. Pass each to `decoded`, so that a bad or endless one costs no other."""
        with self._open() as file:
            parts = iter(lambda: file.readline(MAX_LINE + 1), "")
            for number, line in enumerate(parts, 1):
                if number == 1 and "\0" in line:
                    raise self._not_text(number)
                if len(line := line.removesuffix("\n")) <= MAX_LINE:
                    yield number, line
                else:
                    yield number, _TOO_LONG
                    any(part.endswith("\n") for part in parts)  # reads to its end

    @cached_property
    def head(self) -> str:
        """Enough of the start to tell the file's shape. A pipe can be read only once, so its shape is unknown."""
        if str(self.path) == "-" or not self.path.is_file():
            return ""
        with self._open() as file:
            return file.read(100_000)

    @property
    def first_lines(self) -> list[str]:
        return [line for line in self.head.split("\n") if line.strip()][:200] or [""]

    def text(self, *, checked: bool = True) -> str:
        with self._open() as file:
            text = file.read()
        if checked and (bad := _UNDECODED.search(text)):
            raise self._not_text(line_of(text, bad.start()))
        return text

    def binary(self) -> IO[bytes]:
        if str(self.path) == "-":
            return io.BytesIO(sys.stdin.buffer.read())
        try:
            return self.path.open("rb")
        except OSError as error:
            raise self.error(None, f"{error.strerror}: check the path") from None

    def _not_text(self, line: int) -> SlotwiseError:
        cause = _NOT_TEXT.get(self.path.suffix.lower())
        return self.error(None if cause else line, cause or _NOT_UTF8)

    def _open(self) -> AbstractContextManager[TextIO]:
        if str(self.path) == "-":
            if isinstance(sys.stdin, io.TextIOWrapper):
                sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
            return nullcontext(sys.stdin)
        return io.TextIOWrapper(self.binary(), encoding="utf-8-sig", errors="surrogateescape")


def line_fault(line: str) -> str | None:
    if not _UNDECODED.search(line):
        return None
    return f"the line has over {MAX_LINE:,} characters: split it" if _TOO_LONG in line else _NOT_UTF8


def decoded(line: str) -> str:
    if fault := line_fault(line):
        raise SlotwiseError(fault)
    return line


@contextmanager
def library_errors(source: InputFile, kind: str) -> Iterator[None]:
    """Turn whatever a library raises on a file that it cannot read into an `InputError`."""
    try:
        with needing(f"reading {kind}"):
            yield
    except SlotwiseError:
        raise
    except Exception as error:
        raise source.error(None, f"this is not {kind}, or is damaged ({str(error)[:80]}): save it again") from None


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def report(place: object, notes: Counter[str]) -> None:
    """Log one warning for each kind of thing that was changed or left out, with how often."""
    for note, count in (+notes).items():
        logger.warning("%s (%s)", escaped(f"{place}: {note}"), "once" if count == 1 else f"{count:,} times")
