"""The arguments that the workflows share."""

import logging
import random
from collections.abc import Iterable
from pathlib import Path

from ..dataset_scripts.files.schemas import read_schema
from ..processing.record import Record
from ..processing.schema import Schema, Slots, as_schema, labelled_schema

logger = logging.getLogger(__name__)

SchemaLike = str | Path | Slots


def given_schema(schema: SchemaLike | None) -> Schema | None:
    """A schema file's slots, or slots given as to the pipeline."""
    if schema is None:
        return None
    return read_schema(schema) if isinstance(schema, str | Path) else as_schema(schema)


def saved_and_labelled(saved: Schema | None, records: Iterable[Record]) -> Schema:
    """A checkpoint's own schema with any other slot that the records use; theirs alone if the two share no slot."""
    labelled = as_schema(list(labelled_schema(records)))
    if not saved or saved.keys().isdisjoint(labelled):
        return labelled
    if added := [name for name in labelled if name not in saved]:
        logger.warning(f"also asking for {', '.join(added)}, which the model's schema lacks")
    return as_schema(labelled | saved)


def text_key(text: str) -> str:
    """Equal for texts that differ only in letter case and spacing."""
    return " ".join(text.casefold().split())


def distinct_sample(records: Iterable[Record], size: int, *, seed: int, origin: str) -> list[Record]:
    """At most `size` records with different, non-blank texts, whatever order they came in."""
    by_text: dict[str, Record] = {}
    for record in sorted(records, key=lambda record: record["text"]):
        by_text.setdefault(text_key(record["text"]), record)
    by_text.pop("", None)
    if len(by_text) > size:
        logger.warning(f"{origin}: working from a sample of {size:,} of its {len(by_text):,} different utterances")
    return random.Random(seed).sample(list(by_text.values()), min(size, len(by_text)))
