"""Excel workbooks, whose sheets are read as CSV files are."""

import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from itertools import chain, islice
from typing import IO, Any

from ...processing.record import Record
from ..checks import shown
from ..markup import plain
from ..source import InputFile, library_errors
from .tables import Row, Table, as_cell, find_header

MAX_UNPACKED = 500_000_000


def read_workbook(source: InputFile) -> Iterator[Record]:
    """Read every visible sheet that has a header, or else the first that has rows."""
    with source.binary() as file:
        sheets = []
        for name, rows in _sheets(source, file):
            if head := list(islice(rows, 10)):
                header = find_header([(line, list(map(as_cell, cells))) for line, cells in head], source.text_column)
                sheets.append((name, header, head[0], chain(head, rows)))
        chosen = [sheet[0] for sheet in sheets if sheet[1]] or [sheet[0] for sheet in sheets[:1]]
        for name, header, first, rows in sheets:
            if name not in chosen:
                source.notes[f"left out the sheet {shown(name)}, which has no text column"] += 1
                continue
            source.notes["read one of several sheets"] += len(chosen) > 1
            line, cells = header or first
            table = Table(source, line, list(map(as_cell, cells)), has_header=bool(header))
            for line, cells in rows:
                with source.at(line, f"sheet {shown(name)}" * (len(sheets) > 1), skippable=True):
                    yield from table.records(line, cells)


def _sheets(source: InputFile, file: IO[bytes]) -> list[tuple[str, Iterator[Row]]]:
    with library_errors(source, "an Excel workbook"), warnings.catch_warnings(action="ignore"):  # of styles
        from openpyxl import load_workbook

        if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > MAX_UNPACKED:
            raise source.error(None, f"the workbook unpacks to over {MAX_UNPACKED // 10**6} MB: save it as CSV")
        sheets = load_workbook(file, read_only=True, data_only=True).worksheets
    for sheet in sheets:
        source.notes[f"left out the hidden sheet {shown(sheet.title)}"] += sheet.sheet_state != "visible"
    return [(sheet.title, _rows(source, sheet)) for sheet in sheets if sheet.sheet_state == "visible"]


def _rows(source: InputFile, sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # which some programs write wrongly
    with library_errors(source, "an Excel workbook"):
        for line, cells in enumerate(sheet.iter_rows(values_only=True), 1):
            if any(as_cell(cell).strip() for cell in cells if cell is not None):
                yield line, list(map(_value, cells))


def _value(cell: Any) -> Any:
    if isinstance(cell, datetime) and cell.time() == time():
        cell = cell.date()
    if isinstance(cell, str):
        return cell.replace("_x000D_", "")  # Excel's carriage return
    return "" if cell is None else cell if isinstance(cell, int | float) else plain(cell)
