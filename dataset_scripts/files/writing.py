"""Write records to a file, whole or not at all, and say what its format could not hold."""

import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TextIO
from uuid import uuid4

from ...processing.record import Record, drop_overlaps
from ..errors import SlotwiseError
from .checks import checked_record, shown
from .columns import seq_files, write_conll
from .objects import write_json, write_jsonl
from .rasa import write_rasa
from .reading import ENDINGS
from .source import InputFile, StrPath, report
from .tables import write_table

DRAFTS = ".slotwise-*.tmp"  # what a process that is killed while writing leaves


class _Writer(NamedTuple):
    write: Callable[[Iterable[Record], TextIO, Counter[str]], None]
    lacks: tuple[str, ...] = ()


_ANY_BUT_JSON = ("blank", "overlap", "score")
WRITERS = {
    "jsonl": _Writer(write_jsonl),
    "json": _Writer(write_json),
    "rasa": _Writer(write_rasa, (*_ANY_BUT_JSON, "unlabelled", "domain")),
    "conll": _Writer(write_conll, (*_ANY_BUT_JSON, "unlabelled", "domain", "intent", "value")),
    "csv": _Writer(write_table, _ANY_BUT_JSON),
    "tsv": _Writer(partial(write_table, delimiter="\t"), _ANY_BUT_JSON),
}


def write(records: Iterable[Mapping[str, Any]], path: StrPath, *, format: str | None = None) -> int:
    """Write records, whole or not at all, and return how many were given. What a format cannot hold is logged.

    Args:
        records: A `Dataset` or any iterable of records. Only `text` is required.
        path: The file to write, or "-" for standard output.
        format: jsonl, json, rasa, conll, csv or tsv. By default, told from the file's ending.
    """
    writer = WRITERS[output_format(path, format)]
    notes: Counter[str] = Counter()
    count = 0

    def fitted() -> Iterator[Record]:
        nonlocal count
        for count, given in enumerate(records, 1):
            with InputFile(Path(path)).at(None, f"record {count}"):
                record = checked_record(given)
            if "blank" in writer.lacks and not record["text"].strip():
                notes["left out an utterance with no text"] += 1
            else:
                yield _fit(record, writer.lacks, notes) if writer.lacks else record

    with atomic_write(path) as file:
        writer.write(fitted(), file, notes)
    report(path, notes)
    return count


def output_format(path: StrPath, format: str | None = None) -> str:
    """The format that `write` will use. Call it before slow work, to fail early."""
    if format is not None and format not in WRITERS:
        raise SlotwiseError(f"cannot write the format {shown(format)}: choose from {', '.join(WRITERS)}")
    if found := format or ("jsonl" if str(path) == "-" else ENDINGS.get(Path(path).suffix.lower())):
        return found
    raise SlotwiseError(f"{path}: the ending names no format: use .jsonl, .json, .yml (Rasa), .conll, .csv or .tsv")


def _fit(record: Record, lacks: tuple[str, ...], notes: Counter[str]) -> Record:
    """Drop overlapping spans, and note all that the format lacks a place for."""
    spans = record["spans"] or []
    kept = drop_overlaps(spans)
    notes["left out a span that overlaps a longer one; JSONL keeps it"] += len(spans) - len(kept)
    if "unlabelled" in lacks and record["spans"] is None:
        notes["an utterance that is not labelled will be read back as having no slots"] += 1
    for key in lacks:
        if any(part.get(key) is not None for part in (record, *kept)):
            notes[f"this format has no place for the {key}; JSONL keeps it"] += 1
    return {**record, "spans": None if record["spans"] is None else kept}


@contextmanager
def atomic_write(path: StrPath) -> Iterator[TextIO]:
    """A UTF-8 text file that takes the place of `path` only if the block ends well. "-" is standard output."""
    if str(path) == "-":
        yield sys.stdout
        return
    if Path(path).is_dir():
        raise SlotwiseError(f"{path}: this is a folder: name a file")
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe is written to, never replaced
        with Path(path).open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = Path(path).resolve()
    draft = target.with_name(DRAFTS.replace("*", uuid4().hex))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(exist_ok=False)
    except OSError as error:
        raise SlotwiseError(f"{path}: cannot write here ({error.strerror}): choose another place") from None
    try:
        if target.exists():
            shutil.copymode(target, draft)
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def refuse_overwrite(input: StrPath | None, output: StrPath | None) -> None:
    """Raise if `output` is `input` under any name, or one of the files that are read with it."""
    if input is None or output is None or "-" in (str(input), str(output)):
        return
    source, target = Path(input), Path(output)
    if not (source.exists() and target.exists()):
        return
    together = seq_files(source) if source.is_dir() or source.suffix in (".in", ".out") else []
    is_inside = source.resolve() in target.resolve().parents and target.suffix.lower() in (".yml", ".yaml", ".json")
    if is_inside or any(path.exists() and path.samefile(target) for path in (source, *together)):
        raise SlotwiseError(f"{output}: this would overwrite the input: choose another output")
