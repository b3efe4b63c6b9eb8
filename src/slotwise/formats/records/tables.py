"""CSV and TSV, and the rows of any table."""

import csv
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import Any, NamedTuple, TextIO

from ...errors import SlotwiseError
from ...processing.record import Record
from ..checks import MAX_CHARACTERS, make_record
from ..extras import CORE_KEYS, set_aside, without
from ..labels import is_spans, take_labels, with_rest
from ..markup import parse_markup, plain, quoted, stand_in, to_markup
from ..names import choose_text_column, folded, text_columns
from ..source import InputFile, decoded

Row = tuple[int, list[Any]]

FORMULA = re.compile(r"'*\s*[=+\-@]|'*\t")
SLOT = "slot:"

_COLUMNS = ("text", "intent", "domain", "annotated")
_NUMBER = re.compile(r"[+-][0-9]+(?:\.[0-9]+)?")
_INTENT_NAMES = ("intent", "intent name", "label", "category")
_OWN_NAMES = ("context", "expecting", "entities")
_ONE_COLUMN = "\x1f"  # a delimiter that no file uses, so that commas stay in the text
_QUOTED = r' *+"(?:[^"]++|"")*+"'
_BAD_QUOTES = 'a quoted cell does not end at its closing quote: close it, and write a quote inside it as ""'
_TOO_LONG = f"a cell has over {MAX_CHARACTERS:,} characters: close its quote, or split it"


class _Layout(NamedTuple):
    delimiter: str
    line: int  # of the header if there is one, else of the first full row
    cells: list[str]
    has_header: bool


class _Fault(NamedTuple):
    """A row that does not parse. If it ran over several lines, it may have swallowed other rows."""

    cause: str
    is_one_line: bool


def _rows(lines: Iterable[str], delimiter: str, *, strict: bool = False) -> Iterator[tuple[int, list[str] | _Fault]]:
    """Each row that is not blank, with the line on which it starts."""
    raw: list[str] = []

    def feed() -> Iterator[str]:
        for line in lines:
            raw.append(line)
            yield f"{line}\n"

    # The csv module's own strictness would refuse a space after a closing quote.
    cell = f'(?:{_QUOTED} *+|(?! *")[^{delimiter}]*+)'
    well_quoted = re.compile(f"{cell}(?:[{delimiter}]{cell})*+")
    reader = csv.reader(feed(), delimiter=delimiter, skipinitialspace=True)
    while True:
        line = reader.line_num + 1
        raw.clear()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield line, _Fault(_TOO_LONG, len(raw) == 1)
            continue
        if strict and '"' in (row := "\n".join(raw)) and not well_quoted.fullmatch(row):
            yield line, _Fault(_BAD_QUOTES, len(raw) == 1)
        elif "".join(cells).strip():
            yield line, cells


def _filled(cells: list[str]) -> int:
    return sum(map(bool, map(str.strip, filter(None, cells))))


def find_header(rows: list[Row], wanted: str | None) -> Row | None:
    """The fullest row near the top that names the text column, if what is above it can be a title.

    `csv.Sniffer` tells a header by its cells' types and lengths, so it misses most headers over free text.
    """
    named = [i for i, (_, cells) in enumerate(rows[:10]) if text_columns(cells, wanted)]
    if not named:
        return None
    # A row that starts with a number is data, even under pandas' header with its blank first cell.
    best = max(named, key=lambda i: (not rows[i][1][0].strip().isdecimal(), _filled(rows[i][1])))
    line, cells = rows[best]
    if best == 0 or wanted or (len(cells) == 1 and best < 4):
        return rows[best]
    above_line, above = rows[best - 1]
    return rows[best] if above_line < line - 1 or _filled(above) < _filled(cells) else None


def _layout(head: list[str], delimiters: str, wanted: str | None) -> _Layout:
    """Find the delimiter and header: prefer one that gives a header, then one that gives most rows the same width."""

    def split(delimiter: str) -> list[Row]:
        return [(line, cells) for line, cells in _rows(head, delimiter) if isinstance(cells, list)]

    lines = split(_ONE_COLUMN)
    name = find_header(lines, wanted)
    options = [((bool(name), 0), _Layout(_ONE_COLUMN, *(name or (1, [""])), bool(name)))]
    for delimiter in delimiters:
        rows = split(delimiter)
        if not (full := [row for row in rows if len(row[1]) > 1]):
            continue
        header = found if (found := find_header(rows, wanted)) in full else None
        width, count = Counter(len(cells) for _, cells in full).most_common(1)[0]
        # Under a title such as "Messages", rows that all split alike are a table, not one column of that name.
        is_regular = not wanted and name is not None and 1 < count == sum(line > name[0] for line, _ in rows)
        if 2 * len(full) > len(rows) or header == rows[0] or (header and len(rows) < 10):
            first = header or next(row for row in full if len(row[1]) == width)
            rank = (bool(header) or (is_regular and f"{delimiter} " not in head[first[0] - 1]), count)
            options.append((rank, _Layout(delimiter, *first, bool(header))))
    return max(options, key=lambda option: option[0])[1]


def is_table(source: InputFile, by_ending: str | None) -> bool:
    header = source.first_lines[0]
    has_header = "\t" in header and text_columns(header.split("\t"), None)
    return by_ending is None and bool(has_header or source.text_column)


def read_table(source: InputFile, delimiters: str = ",;\t|") -> Iterator[Record]:
    lines = (line for _, line in source.lines())
    head, wanted = list(islice(lines, 200)), source.text_column
    if not head:
        return
    sample = [line[: 3 * MAX_CHARACTERS] for line in head]
    layout = _layout(sample, delimiters, wanted)
    if not layout.has_header and wanted and wanted.isdecimal():
        layout = _layout(sample, delimiters, None)
    table = Table(source, layout.line, layout.cells, has_header=layout.has_header)
    for line, cells in _rows(chain(head, lines), layout.delimiter, strict=True):
        with source.at(line, skippable=not isinstance(cells, _Fault) or cells.is_one_line):
            if isinstance(cells, _Fault):
                raise SlotwiseError(cells.cause)
            yield from table.records(line, cells)


def read_tsv(source: InputFile) -> Iterator[Record]:
    return read_table(source, "\t,;|")


class Table:
    """What the columns mean, from the header or else from the first full row, which is on `line`."""

    def __init__(self, source: InputFile, line: int, cells: list[str], *, has_header: bool) -> None:
        self.source, self.names, self.start = source, cells if has_header else [""] * len(cells), line * has_header
        self.keys, spellings = _keys(self.names), list(map(folded, self.names))
        with source.at(line):
            decoded("".join(cells))
            self.text = self.keys[_text_column(cells, source.text_column)]
        source.notes["found no header, so read the first row as an utterance"] += not has_header

        def called(*names: str) -> list[str]:
            return [self.keys[spellings.index(name)] for name in names if name in spellings]

        self.intents, self.domain, self.marked = called(*_INTENT_NAMES), called("domain"), called("annotated")
        self.slots = [key for key in self.keys if self.marked and key.startswith(SLOT)]
        self.optional = [key for key, name in zip(self.keys, spellings, strict=True) if name in ("", "expecting")]

    def records(self, line: int, cells: list[Any]) -> Iterator[Record]:
        """The row's record, unless it is a title or a header, or has no text."""
        if line <= self.start or (cells == self.names and len(cells) > 1):
            self.source.notes["left out a row above the header"] += line < self.start
            return
        if len(cells) > len(self.keys) and any(str(cell).strip() for cell in cells[len(self.keys) :]):
            raise SlotwiseError(f"the row has {len(cells)} cells, not {len(self.keys)}: quote text with a separator")
        decoded("".join(map(str, cells)))
        row = dict(zip(self.keys, chain(cells, repeat("")), strict=False))
        if self.marked:
            row = {key: _unescape_formula(cell) if isinstance(cell, str) else cell for key, cell in row.items()}
        row[self.text] = as_cell(row[self.text])
        if row[self.text].strip():
            yield self._record(
                {key: cell for key, cell in row.items() if key not in self.optional or as_cell(cell).strip()}
            )
        else:
            self.source.notes["left out a row with no text"] += 1

    def _record(self, row: dict[str, Any]) -> Record:
        def take(keys: list[str]) -> str:
            return as_cell(row.pop(keys[0], "")) if keys else ""

        values = {key: as_cell(row.pop(key, "")) for key in self.slots}
        if (marked := take(self.marked)).strip():
            record = parse_markup(marked, original=row.pop(self.text))
            text, spans, found = record["text"], record["spans"], slot_cells(record)
            if any(value.strip() != found.get(key, "") for key, value in values.items()):
                self.source.notes[f'a "{SLOT}" cell differs from "annotated", which is the column that is read'] += 1
        else:
            text, spans = take_labels(self.source, row, self.text)
        intent = take([key for key in self.intents[:1] if key != "label" or not is_spans(row.get(key, ""))])
        return with_rest(self.source, make_record(text, spans, intent=intent, domain=take(self.domain)), row)


def _text_column(cells: list[str], wanted: str | None) -> int:
    if wanted and wanted.isdecimal() and wanted not in cells and 0 < int(wanted) <= len(cells):
        return int(wanted) - 1
    if wanted is None and len(cells) == 1:
        return 0
    try:
        return choose_text_column(cells, wanted)
    except ValueError as error:
        raise SlotwiseError(f"{error}, by name or by number") from None


def _keys(names: list[str]) -> list[str]:
    """A key for each column. One with no name, or with the name of an earlier one, goes by its number."""
    keys: dict[str, None] = {}
    for number, name in enumerate(map(str.strip, names), 1):
        key = folded(name) if folded(name) in _OWN_NAMES else _unescape_formula(name)
        while not key or key in keys:
            key = f"{key or 'column'}_{number}"
        keys[key] = None
    return list(keys)


def as_cell(value: Any) -> str:
    return "" if value is None else str(value)


def _unescape_formula(cell: str) -> str:
    """The cell without the apostrophe that `_escape_formula` adds."""
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def slot_cells(record: Record) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for span in record["spans"] or []:
        values.setdefault(SLOT + span["slot"], []).append(record["text"][span["start"] : span["end"]])
    return {name: "; ".join(found) for name, found in values.items()}


def _escape_formula(text: str) -> str:
    """The text after an apostrophe, if a spreadsheet would run it as a formula."""
    return f"'{text}" if FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _cell(value: Any, notes: Counter[str]) -> str:
    """A value as a cell's text: text as it is, and anything else as JSON."""
    value = value if isinstance(value, str | int | float | list | tuple | dict | None) else plain(value)
    text = "" if value is None else value if isinstance(value, str) else quoted(value)
    written = re.sub("[\0\ud800-\udfff]", "\ufffd", text.replace("\r", " "))
    notes["wrote a carriage return as a space, or a null character as U+FFFD"] += written != text
    return written


def _written_row(record: Record, notes: Counter[str]) -> dict[str, str]:
    text, spans = _cell(record["text"], notes), record["spans"]
    marked = "" if spans is None else to_markup(stand_in(text), spans)
    row = {"text": text, "intent": record["intent"], "domain": record["domain"], "annotated": marked}
    for key, value in without(record, *CORE_KEYS).items():
        is_ours = key == "annotated" or key.startswith(SLOT)
        row[set_aside(key, record, notes) if is_ours else _cell(key, notes)] = value
    row |= slot_cells({**record, "text": text})
    return {name: _escape_formula(_cell(value, notes)) for name, value in row.items()}


def write_table(records: Iterable[Record], file: TextIO, notes: Counter[str], delimiter: str = ",") -> None:
    """Write a row an utterance, with a column for each other key and slot. Rows wait on disk until all are known."""
    names = dict.fromkeys(_COLUMNS)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as rows:
        for record in records:
            names.update(dict.fromkeys(row := _written_row(record, notes)))
            print(json.dumps(row), file=rows)
        rows.seek(0)
        header = sorted(names, key=lambda name: name.startswith(SLOT))
        writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerow(map(_escape_formula, header))
        writer.writerows([row.get(name, "") for name in header] for row in map(json.loads, rows))
