"""Records as the rows of a `datasets.Dataset`."""

from collections.abc import Iterable

from datasets import Dataset, Features, List, Value

from ..processing.record import Record

RECORD_FEATURES = Features(
    text=Value("string"),
    spans=List({"start": Value("int32"), "end": Value("int32"), "slot": Value("string"), "value": Value("string")}),
    intent=Value("string"),
    domain=Value("string"),
)


def to_dataset(records: Iterable[Record]) -> Dataset:
    """The records in memory. A span loses its `word` and `score`, and gets `None` if it has no `value`."""
    rows = list(records)
    return Dataset.from_dict({key: [row.get(key) for row in rows] for key in RECORD_FEATURES}, features=RECORD_FEATURES)
