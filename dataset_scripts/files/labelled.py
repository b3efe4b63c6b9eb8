"""The labelled records of a user's file, checked against a schema."""

import logging
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from ...processing.record import Record
from ..errors import SlotwiseError
from .reading import iter_records

logger = logging.getLogger(__name__)

Data = str | Path | Iterable[Any]


def as_records(data: Data, **file_options: Any) -> list[Record]:
    """The records of a file, or of an iterable of texts or records."""
    if isinstance(data, str | Path):
        return list(iter_records(data, **file_options))
    blank = {"spans": None, "intent": None, "domain": None}
    return [blank | ({"text": item} if isinstance(item, str) else item) for item in data]  # type: ignore[misc]


def origin_of(data: Data) -> str:
    return str(data) if isinstance(data, str | Path) else "the data"


def labelled_records(data: Data, slots: Collection[str] | None = None, **file_options: Any) -> list[Record]:
    """The records that are labelled. It is an error if none has a span, or a span's slot is not among `slots`."""
    everything, origin = as_records(data, **file_options), origin_of(data)
    records = [record for record in everything if record["spans"] is not None]
    used = {span["slot"] for record in records for span in record["spans"] or []}
    if not used:
        raise SlotwiseError(
            f'{origin} has no slot labels: label some utterances, as in "to [Paris](city)"; '
            "`slotwise suggest` writes a file to correct"
        )
    if slots is not None and (missing := sorted(used - set(slots))):
        raise SlotwiseError(
            f"{origin} has labels that the schema lacks ({', '.join(missing)}): add them to it, or correct the labels"
        )
    if len(records) < len(everything):
        logger.warning(f"{origin}: leaving out {len(everything) - len(records):,} utterances that are not labelled")
    return records
