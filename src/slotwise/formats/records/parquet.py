"""Parquet, with the names of any `ClassLabel` that `datasets` stored in it."""

import json
from collections.abc import Iterator
from typing import Any

from ...processing.record import Record
from ..source import InputFile, library
from ..tags import with_names
from .objects import records


def read_parquet(source: InputFile) -> Iterator[Record]:
    return source.each(_rows(source), "", lambda row: records(source, row), noun="row")


def _rows(source: InputFile) -> Iterator[dict[str, Any]]:
    with library(source, "pyarrow", "Parquet"), source.binary() as file:
        from pyarrow.parquet import ParquetFile

        table = ParquetFile(file)
        stored = json.loads((table.schema_arrow.metadata or {}).get(b"huggingface", "{}"))
        features = stored.get("info", {}).get("features", {})
        for batch in table.iter_batches(1024):
            yield from (_decoded(with_names(row, features), features) for row in batch.to_pylist())


def _decoded(value: Any, feature: Any) -> Any:
    """`datasets.Json` is stored as text."""
    match feature, value:
        case {"_type": "Json"}, str():
            return json.loads(value)
        case {"_type": str(), "feature": inner}, list():
            return [_decoded(item, inner) for item in value]
        case dict(), dict():
            return {key: _decoded(item, feature.get(key)) for key, item in value.items()}
    return value
