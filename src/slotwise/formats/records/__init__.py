"""The table of file formats. A new format is a module here and a line below; a new shape of JSON, a case of
`objects.json_records`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TextIO

from ...processing.record import Record
from ..source import InputFile
from . import conll, excel, objects, parquet, rasa, snips, tables


class Format(NamedTuple):
    """How to recognise, read and write a kind of file.

    `fits` is given the format that a file's ending suggests, and claims the file by its content, whatever the ending.
    The table's last format to claim a file reads it. `lacks` is what the written file has no place for: keys of a
    record or span, "extras" or "unlabelled". With any `lacks`, even none, it also drops overlaps and blank texts.
    """

    read: Callable[[InputFile], Iterator[Record]]
    endings: tuple[str, ...] = ()
    fits: Callable[[InputFile, str | None], bool] | None = None
    write: Callable[[Iterable[Record], TextIO, Counter[str]], None] | None = None
    lacks: tuple[str, ...] | None = None


FORMATS = {
    "text": Format(objects.read_text),
    "csv": Format(tables.read_table, (".csv",), tables.is_table, tables.write_table, ()),
    "tsv": Format(tables.read_tsv, (".tsv",), None, partial(tables.write_table, delimiter="\t"), ()),
    "jsonl": Format(objects.read_jsonl, (".jsonl", ".ndjson"), objects.is_jsonl, objects.write_jsonl),
    "json": Format(objects.read_json, (".json",), objects.is_json, objects.write_json),
    "rasa": Format(rasa.read_rasa, (".yml", ".yaml"), rasa.is_rasa, rasa.write_rasa, rasa.LACKS),
    "rasa-md": Format(rasa.read_rasa, (), rasa.is_markdown),
    "snips": Format(snips.read_snips, (), snips.is_snips),
    "conll": Format(conll.read_conll, conll.ENDINGS, conll.is_conll, conll.write_conll, conll.LACKS),
    "seq": Format(conll.read_seq, (), conll.is_seq),
    "xlsx": Format(excel.read_workbook, (".xlsx", ".xlsm")),
    "parquet": Format(parquet.read_parquet, (".parquet",)),
}

WRITERS = {name: format.write for name, format in FORMATS.items() if format.write}
ENDINGS = {ending: name for name, format in FORMATS.items() for ending in format.endings}
