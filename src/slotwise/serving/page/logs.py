"""The logs that the page has loaded."""

import logging
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from ...errors import SlotwiseError
from ...formats.checks import shown
from ...formats.names import folded
from ...formats.reading import detect_format, iter_records
from ...formats.source import InputFile
from ...formats.writing import write
from .tools import Tools

logger = logging.getLogger(__name__)

_SHOWN = 8


@dataclass(frozen=True)
class Logs:
    """`path` holds them as JSON Lines, so no later step needs to know how the user's file was read.

    The tools of a chat log are in `tools` and not in its records, where they would override the page's schema.
    """

    name: str
    path: Path
    count: int
    first: list[str]
    tools: Tools

    @classmethod
    def load(cls, given: Path, path: Path, *, name: str, column: str | None) -> "Logs":
        """After an error, `path` is as it was."""
        if column and not _may_have(InputFile(given), column):
            logger.warning(f"{given}: read a line as an utterance, since no column is {shown(column)}")
            column = None
        tools = Tools()
        records = (tools.take(record) for record in iter_records(given, text_column=column) if record["text"].strip())
        if not (first := list(islice(records, _SHOWN))):
            raise SlotwiseError(f"{given} holds no utterances: choose another file")
        return cls(name, path, write(chain(first, records), path), [record["text"] for record in first], tools)


def _may_have(source: InputFile, column: str) -> bool:
    """Given a column, the reader takes plain text for a table, which is right only if its first line names it."""
    cells = folded(source.first_lines[0].translate(dict.fromkeys(map(ord, ';\t|"'), ","))).split(",")
    return detect_format(source) != "text" or folded(column) in map(str.strip, cells)
