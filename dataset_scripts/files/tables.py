"""CSV and TSV."""

import csv
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any, NamedTuple, TextIO

from ...processing.record import Record
from .checks import MAX_CHARACTERS, make_record, shown
from .extras import CORE_KEYS, set_aside, with_extras, without
from .markup import parse_markup, plain, quoted, stand_in, to_markup, with_text
from .source import InputFile, decoded

Row = tuple[int, list[str]]

_INTENT_NAMES = ("intent", "intent name", "label", "category")
_TEXT_NAME = re.compile(
    r"(?:(?:user|customer) ?)?(?:text|utterance|utt|sentence|query|queries|question|message|phrase|input|transcript)s?"
    r"(?: ?text)?"
)
_ONE_COLUMN = "\x1f"  # a delimiter that no file uses, so that commas stay in the text
_FORMULA = re.compile(r"'*\s*[=+\-@]|'*\t")
_NUMBER = re.compile(r"[+-][0-9]+(?:\.[0-9]+)?")
_COLUMNS = ("text", "intent", "domain", "annotated")
_SLOT = "slot:"
_BAD_QUOTES = 'a quoted cell does not end at its closing quote: close it, and write a quote inside it as ""'
_TOO_LONG = f"a cell has over {MAX_CHARACTERS:,} characters: close its quote, or split it"


def _folded(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())


def text_columns(names: Sequence[str], wanted: str | None) -> list[int]:
    """The columns called `wanted`, or without one, those with a usual name for an utterance."""
    if wanted is None and "text" in names and "annotated" in names:  # our own, whatever else it carries
        return [names.index("text")]
    if wanted is None:
        return [i for i, name in enumerate(names) if _TEXT_NAME.fullmatch(_folded(name))]
    exact = [i for i, name in enumerate(names) if name == wanted]
    return exact or [i for i, name in enumerate(names) if _folded(name) == _folded(wanted)]


def choose_text_column(names: Sequence[str], wanted: str | None) -> int:
    if len(found := text_columns(names, wanted)) == 1:
        return found[0]
    cause = "cannot tell which column holds the text" if wanted is None else f"no single column is {shown(wanted)}"
    listed = ", ".join(map(shown, names[:30])) or "none"
    raise ValueError(f"{cause}; the columns are {listed}: choose one with --text-column")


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
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=strict)
    while True:
        line = reader.line_num + 1
        try:
            if _filled(cells := next(reader)):
                yield line, cells
        except StopIteration:
            return
        except csv.Error as error:
            yield line, _Fault(_TOO_LONG if "limit" in str(error) else _BAD_QUOTES, reader.line_num == line)


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _header(rows: list[Row], wanted: str | None) -> Row | None:
    """The fullest row near the top that names the text column, if what is above it can be a title."""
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
    """Prefer a delimiter that gives a header, then the one that gives most rows the same width."""

    def split(delimiter: str) -> list[Row]:
        return [(line, cells) for line, cells in _rows(head, delimiter) if isinstance(cells, list)]

    lines = split(_ONE_COLUMN)
    name = _header(lines, wanted)
    options = [((bool(name), 0), _Layout(_ONE_COLUMN, *(name or (1, [""])), bool(name)))]
    for delimiter in delimiters:
        rows = split(delimiter)
        if not (full := [row for row in rows if len(row[1]) > 1]):
            continue
        header = found if (found := _header(rows, wanted)) in full else None
        width, count = Counter(len(cells) for _, cells in full).most_common(1)[0]
        # Under a title such as "Messages", rows that all split alike are a table, not one column of that name.
        is_regular = not wanted and name is not None and 1 < count == sum(line > name[0] for line, _ in rows)
        if 2 * len(full) > len(rows) or header == rows[0] or (header and len(rows) < 10):
            first = header or next(row for row in full if len(row[1]) == width)
            rank = (bool(header) or (is_regular and f"{delimiter} " not in head[first[0] - 1]), count)
            options.append((rank, _Layout(delimiter, *first, bool(header))))
    return max(options, key=lambda option: option[0])[1]


def read_table(source: InputFile, delimiters: str = ",;\t|") -> Iterator[Record]:
    lines = (line for _, line in source.lines())
    head, wanted = list(islice(lines, 200)), source.text_column
    layout = _layout(head, delimiters, wanted)
    if not layout.has_header and wanted and wanted.isdecimal():
        layout = _layout(head, delimiters, None)
    with source.at(layout.line):
        decoded("".join(layout.cells))
        column = _text_column(layout, wanted)
    names = layout.cells if layout.has_header else [""] * len(layout.cells)
    source.notes["found no header, so read the first row as an utterance"] += bool(head) and not any(names)
    for line, cells in _rows(chain(head, lines), layout.delimiter, strict=True):
        if isinstance(cells, _Fault):
            with source.at(line, skippable=cells.is_one_line):
                raise ValueError(cells.cause)
            continue
        if layout.has_header and (line <= layout.line or (cells == names and len(names) > 1)):
            source.notes["left out a row above the header"] += line < layout.line
            continue
        with source.at(line, skippable=True):
            decoded("".join(cells))
            if _filled(cells[len(names) :]):
                raise ValueError(f"the row has {len(cells)} cells, not {len(names)}: quote text that holds a separator")
            if "".join(cells[column : column + 1]).strip():
                yield _record(source, names, cells, column)
            else:
                source.notes["left out a row with no text"] += 1


def _text_column(layout: _Layout, wanted: str | None) -> int:
    if wanted and wanted.isdecimal() and wanted not in layout.cells and 0 < int(wanted) <= len(layout.cells):
        return int(wanted) - 1
    if wanted is None and len(layout.cells) == 1:
        return 0
    try:
        return choose_text_column(layout.cells, wanted)
    except ValueError as error:
        raise ValueError(f"{error}, by name or by number") from None


def _keys(names: list[str]) -> list[str]:
    """A key for each column. One with no name, or with the name of an earlier one, goes by its number."""
    keys: dict[str, None] = {}
    for number, name in enumerate(map(str.strip, names), 1):
        key = _folded(name) if _folded(name) in ("context", "expecting") else _from_cell(name)
        while not key or key in keys:
            key = f"{key or 'column'}_{number}"
        keys[key] = None
    return list(keys)


def _record(source: InputFile, names: list[str], cells: list[str], column: int) -> Record:
    keys, folded = _keys(names), list(map(_folded, names))
    row = dict(zip(keys, chain(cells, repeat("")), strict=False))
    if "annotated" in folded:
        row = {key: _from_cell(cell) for key, cell in row.items()}
    intent, domain, marked = (
        next((keys[folded.index(name)] for name in wanted if name in folded), "")
        for wanted in (_INTENT_NAMES, ["domain"], ["annotated"])
    )
    record = make_record(row[keys[column]], intent=row.get(intent), domain=row.get(domain))
    slots = [key for key in keys if marked and key.startswith(_SLOT)]
    if row.get(marked, "").strip():
        labelled = parse_markup(row[marked], intent=record["intent"], domain=record["domain"])
        if not (restored := with_text(labelled, record["text"])):
            raise ValueError('"annotated" is not the text with [value](slot) marks added: make the two agree')
        values = _slot_cells(record := restored)
        if any(row[key] != values.get(key, "") for key in slots):
            source.notes[f'a "{_SLOT}" cell differs from "annotated", which is the column that is read'] += 1
    blank = (key for key, name in zip(keys, folded, strict=True) if name in ("", "expecting") and not row[key].strip())
    return with_extras(record, without(row, keys[column], intent, domain, marked, *slots, *blank), source.notes)


def _to_cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _from_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _slot_cells(record: Record) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for span in record["spans"] or []:
        values.setdefault(_SLOT + span["slot"], []).append(record["text"][span["start"] : span["end"]])
    return {name: "; ".join(found) for name, found in values.items()}


def _cell(value: Any, notes: Counter[str]) -> str:
    """Text as it is, and anything else as JSON."""
    value = value if isinstance(value, str | int | float | list | tuple | dict | None) else plain(value)
    text = "" if value is None else value if isinstance(value, str) else quoted(value)
    text, changes = re.subn("[\r\0\ud800-\udfff]", " ", text)
    notes["wrote a carriage return or a null character as a space"] += bool(changes)
    return text


def _row(record: Record, notes: Counter[str]) -> dict[str, str]:
    text, spans = _cell(record["text"], notes), record["spans"]
    marked = "" if spans is None else to_markup(stand_in(text), spans)
    row = {"text": text, "intent": record["intent"], "domain": record["domain"], "annotated": marked}
    for key, value in without(record, *CORE_KEYS).items():
        is_ours = key == "annotated" or key.startswith(_SLOT)
        row[set_aside(key, record, notes) if is_ours else _cell(key, notes)] = value
    return {
        name: _to_cell(_cell(value, notes)) for name, value in (row | _slot_cells({**record, "text": text})).items()
    }


def write_table(records: Iterable[Record], file: TextIO, notes: Counter[str], delimiter: str = ",") -> None:
    """A row an utterance, and a column for each other key and each slot. Rows wait on disk until all are known."""
    names = dict.fromkeys(_COLUMNS)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as rows:
        for record in records:
            names.update(dict.fromkeys(row := _row(record, notes)))
            print(json.dumps(row), file=rows)
        rows.seek(0)
        header = sorted(names, key=lambda name: name.startswith(_SLOT))
        writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerow(map(_to_cell, header))
        writer.writerows([row.get(name, "") for name in header] for row in map(json.loads, rows))
