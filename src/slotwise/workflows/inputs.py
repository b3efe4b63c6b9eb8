"""The arguments that the workflows share."""

import hashlib
import logging
import random
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ..formats.checks import escaped
from ..formats.schemas import has_more_than_slots, read_schema, slots_of
from ..formats.source import InputFile
from ..processing.record import Record
from ..processing.slots import Slots, SlotTexts, as_slot_texts, labelled_slots

logger = logging.getLogger(__name__)

SchemaLike = str | Path | Slots


def given_schema(schema: SchemaLike | None) -> SlotTexts | None:
    """The slots of a schema as a `Parser` takes it, or slots given as to the pipeline."""
    if schema is None:
        return None
    if isinstance(schema, str | Path):
        return read_schema(schema)
    return slots_of(InputFile(Path("the schema")), schema) if says_more_than_slots(schema) else as_slot_texts(schema)


def savable_schema(schema: SchemaLike | None) -> SlotTexts | None:
    """As `given_schema`, but a labelled file's values do not become examples, which a model holds as text."""
    return read_schema(schema, labelled_values=False) if isinstance(schema, str | Path) else given_schema(schema)


def says_more_than_slots(schema: Any) -> bool:
    """Whether a schema has intents, types, choices or line items."""
    if isinstance(schema, str | Path):
        return has_more_than_slots(schema)
    if schema is None or isinstance(schema, Iterator):  # of names, and to be read only once
        return False
    try:
        as_slot_texts(schema)
    except ValueError:
        return True
    slots = schema.values() if isinstance(schema, Mapping) else ()
    return any(isinstance(slot, Mapping) and ("type" in slot or "choices" in slot) for slot in slots)


def saved_and_labelled(saved: SlotTexts | None, records: Iterable[Record], *, always_join: bool = False) -> SlotTexts:
    """A checkpoint's schema with the records' other slots; unless `always_join`, theirs alone if the two share none."""
    labelled = as_slot_texts(list(labelled_slots(records)))
    if not saved or (saved.keys().isdisjoint(labelled) and not always_join):
        return labelled
    if added := [name for name in labelled if name not in saved]:
        logger.warning(f"also asking for {escaped(', '.join(added))}, which the model's schema lacks")
    return as_slot_texts(labelled | saved)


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
