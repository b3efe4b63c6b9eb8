"""Parquet, with the names of any `ClassLabel` that `datasets` stored in it."""

import json
from collections.abc import Iterator
from typing import Any

from ...processing.record import Record
from ..source import InputFile, library_errors
from ..tags import decode_features
from .objects import json_records


def read_parquet(source: InputFile) -> Iterator[Record]:
    return source.each(_rows(source), "", lambda row: json_records(source, row), noun="row")


def _rows(source: InputFile) -> Iterator[dict[str, Any]]:
    with library_errors(source, "Parquet"), source.binary() as file:
        from pyarrow.parquet import ParquetFile

        table = ParquetFile(file)
        stored = json.loads((table.schema_arrow.metadata or {}).get(b"huggingface", "{}"))
        features = stored.get("info", {}).get("features", {})
        for batch in table.iter_batches(1024):
            yield from (decode_features(row, features, json_as_text=True) for row in batch.to_pylist())
