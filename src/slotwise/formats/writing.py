"""Write records to a file, whole or not at all, and say what its format could not hold."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ..errors import SlotwiseError
from ..processing.record import Record, Span, drop_overlaps
from .checks import shown
from .extras import CORE_KEYS
from .labelled import given_records
from .outputs import atomic_write
from .records import ENDINGS, FORMATS, WRITERS
from .source import InputFile, StrPath, report

_MARKED_KEYS = ("start", "end", "slot", "word", "value", "group")
_OURS = (*CORE_KEYS, *Span.__annotations__)


def write(records: Iterable[Mapping[str, Any]], path: StrPath, *, format: str | None = None) -> int:
    """Write records, whole or not at all, and return how many were given. What a format cannot hold is logged.

    Args:
        records: A `Dataset` or any iterable of records. Only `text`, or `tokens`, is required.
        path: The file to write, or "-" for standard output.
        format: jsonl, json, rasa, conll, csv or tsv. By default, told from the file's ending.
    """
    format = output_format(path, format)
    lacks = FORMATS[format].lacks
    notes: Counter[str] = Counter()
    count = 0

    def fitted() -> Iterator[Record]:
        nonlocal count
        for record in given_records(InputFile(Path(path), notes=notes), records, "record"):
            count += 1
            if lacks is None:
                yield record
            elif record["text"].strip():
                yield _fit(record, lacks, notes)
            else:
                notes["left out an utterance with no text"] += 1

    with atomic_write(path) as file:
        WRITERS[format](fitted(), file, notes)
    report(path, notes)
    return count


def output_format(path: StrPath, format: str | None = None) -> str:
    """The format that `write` will use. Call it before slow work, to fail early."""
    if format is not None and format not in WRITERS:
        raise SlotwiseError(f"cannot write the format {shown(format)}: choose from {', '.join(WRITERS)}")
    if (found := format or ("jsonl" if str(path) == "-" else ENDINGS.get(Path(path).suffix.lower()))) in WRITERS:
        return str(found)
    raise SlotwiseError(f"{path}: the ending names no format: use .jsonl, .json, .yml (Rasa), .conll, .csv or .tsv")


def _fit(record: Record, lacks: tuple[str, ...], notes: Counter[str]) -> Record:
    """Drop overlapping spans, and note all that the format lacks a place for."""
    spans = record["spans"] or []
    spans = list({(span["start"], span["end"], span["slot"]): span for span in spans}.values())  # calls may share one
    kept = drop_overlaps(spans)
    notes["left out a span that overlaps a longer one; JSONL keeps it"] += len(spans) - len(kept)
    if "unlabelled" in lacks and record["spans"] is None:
        notes["an utterance that is not labelled will be read back as having no slots"] += 1
    lost = [key for key, value in record.items() if value is not None and _is_lost(key, lacks)]
    lost += [key for span in kept for key in span if key in lacks or key not in _MARKED_KEYS]
    for key in dict.fromkeys(lost):
        notes[f"this format has no place for the {key if key in _OURS else f'key {shown(key)}'}; JSONL keeps it"] += 1
    if "extras" in lacks and record["intent"]:  # the spans are those of all calls, and Rasa names several intents so
        calls: Any = record.get("calls") or []
        if len(names := dict.fromkeys(call["name"] or "" for call in calls)) > 1:
            record = {**record, "intent": "+".join(names)}
    return {**record, "spans": None if record["spans"] is None else kept}


def _is_lost(key: str, lacks: tuple[str, ...]) -> bool:
    return key in lacks if key in CORE_KEYS else "extras" in lacks
