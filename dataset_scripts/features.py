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


def to_dataset(records: Iterable[Record], *, features: Features = RECORD_FEATURES) -> Dataset:
    """The records in memory. Only the keys in `features` are kept, and a span with no `value` gets `None`."""
    rows = list(records)
    return Dataset.from_dict({column: [row.get(column) for row in rows] for column in features}, features=features)
