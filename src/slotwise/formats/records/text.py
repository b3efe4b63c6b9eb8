"""Plain text, an utterance a line."""

from collections.abc import Iterator

from ...processing.record import Record
from ..checks import make_record
from ..source import InputFile, decoded
from .objects import JSON_OBJECT


def read_text(source: InputFile) -> Iterator[Record]:
    for number, line in source.lines():
        if line.strip():
            source.notes["read a line of JSON as an utterance; see --format jsonl"] += bool(JSON_OBJECT.fullmatch(line))
            with source.at(number, skippable=True):
                yield make_record(decoded(line))
