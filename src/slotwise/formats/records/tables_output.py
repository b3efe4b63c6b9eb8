"""Writing CSV and TSV."""

import csv
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterable
from typing import Any, TextIO

from ...processing.record import Record
from ..extras import CORE_KEYS, set_aside, without
from ..markup import plain, quoted, stand_in, to_markup
from .tables import FORMULA, SLOT, slot_cells

_COLUMNS = ("text", "intent", "domain", "annotated")
_NUMBER = re.compile(r"[+-][0-9]+(?:\.[0-9]+)?")


def _to_cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text."""
    return f"'{text}" if FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _cell(value: Any, notes: Counter[str]) -> str:
    """Text as it is, and anything else as JSON."""
    value = value if isinstance(value, str | int | float | list | tuple | dict | None) else plain(value)
    text = "" if value is None else value if isinstance(value, str) else quoted(value)
    written = re.sub("[\0\ud800-\udfff]", "\ufffd", text.replace("\r", " "))
    notes["wrote a carriage return as a space, or a null character as U+FFFD"] += written != text
    return written


def _row(record: Record, notes: Counter[str]) -> dict[str, str]:
    text, spans = _cell(record["text"], notes), record["spans"]
    marked = "" if spans is None else to_markup(stand_in(text), spans)
    row = {"text": text, "intent": record["intent"], "domain": record["domain"], "annotated": marked}
    for key, value in without(record, *CORE_KEYS).items():
        is_ours = key == "annotated" or key.startswith(SLOT)
        row[set_aside(key, record, notes) if is_ours else _cell(key, notes)] = value
    return {name: _to_cell(_cell(value, notes)) for name, value in (row | slot_cells({**record, "text": text})).items()}


def write_table(records: Iterable[Record], file: TextIO, notes: Counter[str], delimiter: str = ",") -> None:
    """A row an utterance, and a column for each other key and each slot. Rows wait on disk until all are known."""
    names = dict.fromkeys(_COLUMNS)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as rows:
        for record in records:
            names.update(dict.fromkeys(row := _row(record, notes)))
            print(json.dumps(row), file=rows)
        rows.seek(0)
        header = sorted(names, key=lambda name: name.startswith(SLOT))
        writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerow(map(_to_cell, header))
        writer.writerows([row.get(name, "") for name in header] for row in map(json.loads, rows))
