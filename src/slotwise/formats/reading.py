"""Read utterances from a file in any of the formats, chosen by its ending and shape."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import SlotwiseError
from ..processing.record import Record
from .checks import MAX_SLOTS, escaped, shown
from .records import ENDINGS, FORMATS
from .source import InputFile, OnError, StrPath, report

if TYPE_CHECKING:
    from datasets import Dataset

logger = logging.getLogger(__name__)

# Rasa's, Snips', MASSIVE's, LUIS's and XML's marks, and a run of tags.
_MARKS = re.compile(r"\]\([\w .:-]{1,99}\)|\]\{\s*\"|\[\w+ : [^\[\]]+\]|\{@\w[^{}=]*=|</[A-Z_]{3,}>|\sO\s+B-\w|\w/B-\w")


def read(path: StrPath, *, format: str | None = None, text_column: str | None = None) -> "Dataset":
    """Read a file of utterances, labelled or not, as a `Dataset` of records.

    Args:
        path: A file, the folder of a Rasa project, Dialogflow agent, Wit app or `seq.in`, or "-" for standard input.
        format: One of those that `slotwise convert --help` lists. By default, told from the ending and shape.
        text_column: The column or JSON key that holds the text, where its name does not say so.
    """
    from .features import to_dataset  # here, so that streaming a file does not import `datasets`

    return to_dataset(iter_records(path, format=format, text_column=text_column))


def iter_records(
    path: StrPath,
    *,
    format: str | None = None,
    text_column: str | None = None,
    on_error: OnError | None = None,
    last_turns: bool = False,
) -> Iterator[Record]:
    """Like `read`, a record at a time. `on_error` takes the error of a bad line or row, and reading goes on."""
    return read_source(InputFile(Path(path), text_column, on_error, last_turns=last_turns), format)


def read_source(source: InputFile, format: str | None = None) -> Iterator[Record]:
    if format is not None and format not in FORMATS:
        raise SlotwiseError(f"unknown format {shown(format)}: choose from {', '.join(FORMATS)}")
    skipped, on_error = 0, source.on_error

    def skip(error: SlotwiseError) -> None:
        nonlocal skipped
        skipped += 1
        if on_error:
            on_error(error)

    slots: set[str] = set()
    record = None
    for record in FORMATS[format or detect_format(source)].read(replace(source, on_error=on_error and skip)):
        slots.update(span["slot"] for span in record["spans"] or [])
        if len(slots) > MAX_SLOTS:
            raise source.error(None, f"over {MAX_SLOTS:,} slot names: check that values are not given as slots")
        if record["spans"] is None and _MARKS.search(record["text"]):
            source.notes['read marks such as [text](slot) as plain text; see --format, or a CSV\'s "annotated"'] += 1
        yield record
    report(source, source.notes)
    if record is None and skipped:  # an error, so that no output is replaced by an empty one
        raise source.error(None, "not one utterance could be read: check the file and --format")
    if record is None:
        logger.warning("%s: found no utterances", escaped(str(source)))


def detect_format(source: InputFile) -> str:
    by_ending = "rasa" if source.path.is_dir() else ENDINGS.get(source.path.suffix.lower())
    fitting = (name for name, format in reversed(FORMATS.items()) if format.fits and format.fits(source, by_ending))
    return next(fitting, by_ending or "text")
