"""Records as the rows of a `datasets.Dataset`."""

import json
from collections.abc import Iterable
from typing import Any

from datasets import Dataset, Features, Json, List, Value

from ..processing.record import Record
from .markup import plain

_SPAN = {"start": Value("int32"), "end": Value("int32"), "slot": Value("string"), "value": Value("string")}
RECORD_FEATURES = Features(text=Value("string"), spans=List(_SPAN), intent=Value("string"), domain=Value("string"))
_DTYPES = {str: "string", int: "int64", float: "float64", bool: "bool"}


def to_dataset(records: Iterable[Record]) -> Dataset:
    """The records in memory. A span loses its `word` and `score`. A key that a row or a span lacks is `None`."""
    rows: list[Any] = list(records)
    spans = [span for row in rows for span in row.get("spans") or []]
    span_features = _features(spans, _SPAN, left_out=("word", "score"), fixed=("start", "end", "slot"))
    features = _features(rows, RECORD_FEATURES, fixed=tuple(RECORD_FEATURES)) | {"spans": List(span_features)}
    columns = {key: [_stored(row.get(key), feature) for row in rows] for key, feature in features.items()}
    return Dataset.from_dict(columns, features=Features(features))


def _features(rows: list[Any], usual: Any, *, fixed: tuple[str, ...], left_out: tuple[str, ...] = ()) -> dict[str, Any]:
    keys = dict.fromkeys([*usual, *(key for row in rows for key in row if key not in left_out)])
    return {key: usual[key] if key in fixed else _feature([row.get(key) for row in rows]) for key in keys}


def _feature(values: list[Any]) -> Any:
    """Arrow's own type if it gives every value back as it was, and JSON otherwise."""
    values = [value for value in values if value is not None]
    kinds = set(map(type, values)) or {str}
    if kinds == {list}:
        item = _feature([item for value in values for item in value])
        return Json() if isinstance(item, Json) else List(item)
    if kinds == {dict} and values[0] and all(value.keys() == values[0].keys() for value in values):
        fields = {key: _feature([value[key] for value in values]) for key in values[0]}
        return Json() if any(isinstance(field, Json) for field in fields.values()) else fields
    kind = kinds.pop()
    if kinds or kind not in _DTYPES or (kind is int and max(map(abs, values)) >= 2**63):
        return Json()
    return Value(_DTYPES[kind])


def _stored(value: Any, feature: Any) -> Any:
    """The value as Arrow is given it. JSON is encoded here, since `datasets` would take the text "2" for a number."""
    if value is None:
        return None
    if isinstance(feature, List) and isinstance(feature.feature, dict):
        return [{key: _stored(span.get(key), inner) for key, inner in feature.feature.items()} for span in value]
    return json.dumps(value, default=plain) if isinstance(feature, Json) else value
