"""The arguments that the workflows share."""

import hashlib
import logging
import random
from collections.abc import Iterable, Mapping
from typing import Any

from ..formats.checks import escaped
from ..formats.schemas.reading import SchemaLike, read_slots
from ..processing.record import Record
from ..processing.slots import SlotTexts, as_slot_texts, labelled_slots

logger = logging.getLogger(__name__)


def given_slots(schema: SchemaLike) -> SlotTexts | None:
    """What a filler reads of a schema, if one is given."""
    return None if schema is None else read_slots(schema)


def saved_and_labelled(saved: SlotTexts | None, records: Iterable[Record], *, always_join: bool = False) -> SlotTexts:
    """A checkpoint's schema with the records' other slots; unless `always_join`, theirs alone if the two share none."""
    labelled = as_slot_texts(list(labelled_slots(records)))
    if not saved or (saved.keys().isdisjoint(labelled) and not always_join):
        return labelled
    if added := [name for name in labelled if name not in saved]:
        logger.warning(f"also asking for {escaped(', '.join(added))}, which the model's schema lacks")
    return as_slot_texts(labelled | saved)


def turn_of(record: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a record that a parser reads, but for its schema."""
    return {key: record[key] for key in ("text", "context", "expecting", "previous", "now", "locale") if key in record}


def text_key(text: str) -> str:
    """Equal for texts that differ only in letter case and spacing."""
    return " ".join(text.casefold().split())


def distinct_sample(records: Iterable[Record], size: int, *, seed: int, origin: str) -> list[Record]:
    """At most `size` records with different, non-blank texts, whatever order they came in. It holds twice that many."""

    def trimmed(records: dict[str, Record]) -> dict[str, Record]:
        def lot(key: str) -> bytes:
            return hashlib.blake2b(f"{seed} {key}".encode(), digest_size=8).digest()

        return {key: records[key] for key in sorted(records, key=lot)[:size]}

    by_text: dict[str, Record] = {}
    count, is_sample = 0, False
    for record in records:
        count += 1
        if (key := text_key(record["text"])) and (key not in by_text or record["text"] < by_text[key]["text"]):
            by_text[key] = record
        is_sample |= len(by_text) > size
        if len(by_text) > 2 * size:
            by_text = trimmed(by_text)
    if is_sample:
        logger.warning(f"{origin}: working from a sample of {size:,} different utterances of its {count:,}")
    kept = sorted(trimmed(by_text).values(), key=lambda record: record["text"])
    return random.Random(seed).sample(kept, len(kept))
