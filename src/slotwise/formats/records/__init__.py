"""Every file format. A new one is a module here and a line below; a new shape of JSON, a line of `objects.SHAPES`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TextIO

from ...processing.record import Record
from ..source import InputFile
from . import conll, excel, objects, parquet, rasa, rasa_output, snips, tables, tables_output, text


class Reader(NamedTuple):
    """`fits` claims a file or folder by its shape, whatever `endings` say. It is asked from the table's end up."""

    read: Callable[[InputFile], Iterator[Record]]
    endings: tuple[str, ...] = ()
    fits: Callable[[InputFile, str | None], bool] | None = None


class Writer(NamedTuple):
    """`lacks` is what the format has no place for, beside scores: keys of a record or span, or a kind of record."""

    write: Callable[[Iterable[Record], TextIO, Counter[str]], None]
    lacks: tuple[str, ...] = ()


READERS = {
    "text": Reader(text.read_text),
    "csv": Reader(tables.read_table, (".csv",), tables.is_table),
    "tsv": Reader(partial(tables.read_table, delimiters="\t,;|"), (".tsv",)),
    "jsonl": Reader(objects.read_jsonl, (".jsonl", ".ndjson"), objects.is_jsonl),
    "json": Reader(objects.read_json, (".json",), objects.is_json),
    "rasa": Reader(rasa.read_rasa, (".yml", ".yaml"), rasa.is_rasa),
    "rasa-md": Reader(rasa.read_rasa, (), rasa.is_markdown),
    "snips": Reader(snips.read_snips, (), snips.is_snips),
    "conll": Reader(conll.read_conll, (".conll", ".bio", ".iob", ".iob2", ".bmes", ".bioes"), conll.is_conll),
    "seq": Reader(conll.read_seq, (), conll.is_seq),
    "xlsx": Reader(excel.read_workbook, (".xlsx", ".xlsm")),
    "parquet": Reader(parquet.read_parquet, (".parquet",)),
}

_FLAT = ("blank", "overlap")
WRITERS = {
    "jsonl": Writer(objects.write_jsonl),
    "json": Writer(objects.write_json),
    "rasa": Writer(rasa_output.write_rasa, (*_FLAT, "unlabelled", "extras", "domain")),
    "conll": Writer(conll.write_conll, (*_FLAT, "unlabelled", "extras", "domain", "intent", "value", "group")),
    "csv": Writer(tables_output.write_table, _FLAT),
    "tsv": Writer(partial(tables_output.write_table, delimiter="\t"), _FLAT),
}

ENDINGS = {ending: name for name, reader in READERS.items() for ending in reader.endings}
