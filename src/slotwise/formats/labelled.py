"""The labelled records of a user's file, checked against a schema."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, cast

from ..errors import SlotwiseError
from ..processing.record import Record, Span
from ..processing.slots import spoken_name
from .checks import escaped, listed, make_record
from .extras import checked_record
from .labels import take_labels, with_rest
from .reading import iter_records
from .records.chats import chat_records, is_log
from .records.gliner import tokens_record
from .source import InputFile, report
from .tags import TOKEN_KEYS, decode_features

logger = logging.getLogger(__name__)

Data = str | Path | Iterable[Any]


def as_records(data: Data, **file_options: Any) -> list[Record]:
    """The records of a file, or of an iterable of texts or records."""
    return list(each_record(data, **file_options))


def each_record(data: Data, **file_options: Any) -> Iterator[Record]:
    """`as_records`, one at a time."""
    if isinstance(data, str | Path):
        yield from iter_records(data, **file_options)
        return
    if isinstance(data, Mapping) or hasattr(data, "columns"):  # which would be read as their keys
        raise SlotwiseError(
            f"the data is a {type(data).__name__}: give one column or split of it, or a list of records"
        )
    source = InputFile(Path(origin_of(data)))
    yield from given_records(source, data, "item")
    report(source, source.notes)


def given_records(source: InputFile, items: Iterable[Any], noun: str) -> Iterator[Record]:
    """Check a caller's texts or records. A mapping with no `spans` may have labels in another tool's keys."""
    described: Any = getattr(items, "features", None)  # a Dataset's
    features = described.to_dict() if hasattr(described, "to_dict") else {}
    has_classes = "ClassLabel" in str(features)

    def read(item: Any) -> list[Record]:
        if not isinstance(item, Mapping):
            return [checked_record({"text": item} if noun == "item" else item)]
        fields = decode_features(dict(item), features) if has_classes else dict(item)
        if is_log(source, fields):
            return chat_records(source, fields)
        key = next((key for key in ("text", *TOKEN_KEYS) if key in fields), None)
        if "spans" in fields or key is None:
            return [checked_record(fields, source.notes)]
        if all(isinstance(fields.get(name), list) for name in ("tokenized_text", "ner")):
            return [tokens_record(source, fields)]
        fields = {name: value.tolist() if hasattr(value, "tolist") else value for name, value in fields.items()}
        text, spans = take_labels(source, fields, key)
        record = make_record(text, spans, intent=fields.pop("intent", None), domain=fields.pop("domain", None))
        return [with_rest(source, record, fields)]

    return source.each(items, "", read, noun=noun)


def origin_of(data: Data) -> str:
    return escaped(str(data)) if isinstance(data, str | Path) else "the data"


def labelled_records(data: Data, slots: Collection[str] | None = None, **file_options: Any) -> list[Record]:
    """The records that are labelled. It is an error if none has a span, or a span's slot is not among `slots`."""
    return labelled_among(as_records(data, **file_options), slots, origin=origin_of(data))


def labelled_among(everything: list[Record], slots: Collection[str] | None, *, origin: str) -> list[Record]:
    records = [_own_keys(record) for record in everything if record["spans"] is not None]
    if slots is not None:
        spellings = {spoken_name(name): name for name in slots}
        records = [_respelt(record, spellings) for record in records]
    used = {span["slot"] for record in records for span in record["spans"] or []}
    if not used:
        raise SlotwiseError(
            f'{origin} has no slot labels: label some utterances, as in "to [Paris](city)"; '
            "`slotwise suggest` writes a file to correct"
        )
    if slots is not None and (missing := sorted(used - set(slots))):
        names = listed(missing).replace('"', "")
        raise SlotwiseError(
            f"{origin} has labels that the schema lacks ({names}): add them to it, or correct the labels"
        )
    if len(records) < len(everything):
        logger.warning(f"{origin}: leaving out {len(everything) - len(records):,} utterances that are not labelled")
    return records


def _respelt(record: Record, spellings: dict[str, str]) -> Record:
    """The record with each slot spelt as the schema has it, since two tools may spell one name differently."""
    spans: list[Span] = [{**s, "slot": spellings.get(spoken_name(s["slot"]), s["slot"])} for s in record["spans"] or []]
    return {**record, "spans": spans}


def _own_keys(record: Record) -> Record:
    """The record without the user's keys, since in training `slots` or `service` would choose the schema."""
    return cast(Record, {key: value for key, value in record.items() if key in Record.__annotations__})
