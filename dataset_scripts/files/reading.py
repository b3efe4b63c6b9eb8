"""Read utterances from a file in any of the formats, chosen by its ending and shape."""

import logging
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ...processing.record import Record
from ..errors import SlotwiseError
from .checks import MAX_SLOTS, make_record, shown
from .columns import looks_like_conll, read_conll, read_seq, seq_files
from .objects import dialogflow_files, read_json, read_jsonl
from .rasa import read_rasa
from .snips import read_snips
from .source import InputFile, OnError, StrPath, decoded, report
from .tables import read_table, text_columns

if TYPE_CHECKING:
    from datasets import Dataset

logger = logging.getLogger(__name__)

_JSON_LIST = re.compile(r"\s*\[\s*\{")
_JSON_OBJECT = re.compile(r'\s*\{\s*".*\}\s*')
_JSON_LINES = re.compile(r"\s*\{.*\}[ \t]*\n\s*\{")


def _read_text(source: InputFile) -> Iterator[Record]:
    for number, line in source.lines():
        if line.strip():
            source.notes["read a line of JSON as an utterance; see --format jsonl"] += bool(
                _JSON_OBJECT.fullmatch(line)
            )
            with source.at(number, skippable=True):
                yield make_record(decoded(line))


READERS: dict[str, Callable[[InputFile], Iterator[Record]]] = {
    "text": _read_text,
    "csv": read_table,
    "tsv": partial(read_table, delimiters="\t,;|"),
    "jsonl": read_jsonl,
    "json": read_json,
    "rasa": read_rasa,
    "snips": read_snips,
    "conll": read_conll,
    "seq": read_seq,
}

ENDINGS = {
    **{f".{name}": name for name in ("csv", "tsv", "jsonl", "json")},
    **dict.fromkeys((".yml", ".yaml"), "rasa"),
    **dict.fromkeys((".conll", ".bio", ".iob", ".iob2", ".bmes", ".bioes"), "conll"),
    ".ndjson": "jsonl",
}


def read(path: StrPath, *, format: str | None = None, text_column: str | None = None) -> "Dataset":
    """Read a file of utterances, labelled or not, as a `Dataset` of records.

    Args:
        path: A file, the folder of a Rasa project, Dialogflow agent or `seq.in`, or "-" for standard input.
        format: text, csv, tsv, jsonl, json, rasa, snips, conll or seq. By default, told from the ending and shape.
        text_column: The column or JSON key that holds the text, where its name does not say so.
    """
    from ..features import to_dataset  # here, so that streaming a file does not import `datasets`

    return to_dataset(iter_records(path, format=format, text_column=text_column))


def iter_records(
    path: StrPath, *, format: str | None = None, text_column: str | None = None, on_error: OnError | None = None
) -> Iterator[Record]:
    """Like `read`, a record at a time. `on_error` takes the error of a bad line or row, and reading goes on."""
    return read_source(InputFile(Path(path), text_column, on_error), format)


def read_source(source: InputFile, format: str | None = None) -> Iterator[Record]:
    if format is not None and format not in READERS:
        raise SlotwiseError(f"unknown format {shown(format)}: choose from {', '.join(READERS)}")
    slots: set[str] = set()
    record = None
    for record in READERS[format or detect_format(source)](source):
        slots.update(span["slot"] for span in record["spans"] or [])
        if len(slots) > MAX_SLOTS:
            raise source.error(None, f"over {MAX_SLOTS:,} slot names: check that values are not given as slots")
        yield record
    report(source, source.notes)
    if record is None:
        logger.warning("%s: found no utterances", source)


def detect_format(source: InputFile) -> str:
    path, by_ending = source.path, ENDINGS.get(source.path.suffix.lower())
    if path.is_dir():
        return "seq" if seq_files(path)[0].is_file() else "json" if dialogflow_files(path) else "rasa"
    if str(path) == "-" or not path.is_file():  # a pipe can be read only once, so its shape is unknown
        return by_ending or ("csv" if source.text_column else "text")
    if path.suffix in (".in", ".out") and all(file.is_file() for file in seq_files(path)[:2]):
        return "seq"
    if by_ending == "rasa":
        return "snips" if re.search(r"(?m)^type *: *[\"']?(intent|entity)\b", source.text()) else "rasa"
    if by_ending in ("json", "jsonl"):
        head = source.head()
        return "json" if _JSON_LIST.match(head) else "jsonl" if _JSON_LINES.match(head) else by_ending
    return by_ending or _format_by_shape(source)


def _format_by_shape(source: InputFile) -> str:
    head = [line for line in source.head().split("\n") if line.strip()][:200] or [""]
    if _JSON_OBJECT.fullmatch(head[0]):
        return "jsonl"
    if looks_like_conll(head):
        return "conll"
    has_header = "\t" in head[0] and text_columns(head[0].split("\t"), None)
    return "csv" if has_header or source.text_column else "text"
