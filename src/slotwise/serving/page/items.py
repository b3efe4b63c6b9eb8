"""Records as the items that the page corrects, and back. Other keys travel in `rest`, as JSON that it never reads."""

import json
import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from pydantic import BaseModel, Field

from ...formats.reading import iter_records
from ...formats.writing import write
from ...processing.record import drop_overlaps, labelled_words
from .schema_form import SchemaForm

logger = logging.getLogger(__name__)

_MOST_ITEMS = 1000
_PLACE = ("start", "end", "slot")
_PREDICTED = ("word", "score")  # stale once a person has looked


class Label(BaseModel):
    """`slot` is a name on the way to the page, and its row's id on the way back."""

    start: int
    end: int
    slot: str
    rest: str = "{}"


class Item(BaseModel):
    """Its intent is a row of the schema, or else a name that came with it from a file."""

    text: str
    spans: list[Label]
    intent: str | None = None
    intent_row: str | None = Field(None, alias="intentRow")
    rest: str = "{}"
    verdict: Literal["waiting", "accepted", "skipped"] = "waiting"

    def record(self, form: SchemaForm) -> dict[str, Any]:
        """Only what was accepted counts as labelled."""
        names, intent = form.names(), form.intent_names().get(self.intent_row or "", self.intent)
        record = {"text": self.text, "spans": None, "intent": intent, **json.loads(self.rest)}
        if self.verdict != "accepted":
            return record
        if any(span.slot not in names for span in self.spans):
            raise ValueError("a slot that your corrections use has no name: name it in the schema")
        spans = sorted(self.spans, key=lambda span: span.start)
        labels = [{"start": s.start, "end": s.end, "slot": names[s.slot], **json.loads(s.rest)} for s in spans]
        return record | {"spans": labels}


def as_item(record: Mapping[str, Any]) -> dict[str, Any]:
    """With the `words` that can be selected."""
    spans: list[Any] = drop_overlaps(record["spans"] or [])
    return {
        "text": record["text"],
        "words": labelled_words(record["text"], spans),
        "spans": [{key: span[key] for key in _PLACE} | {"rest": _rest(span, *_PLACE, *_PREDICTED)} for span in spans],
        "intent": record.get("intent"),
        "context": record.get("context"),
        "rest": _rest(record, "text", "spans", "intent"),
    }


def read_items(path: Path) -> list[dict[str, Any]]:
    records = list(iter_records(path))
    labelled = [record for record in records if record["spans"] is not None and record["text"].strip()]
    if not labelled:
        raise ValueError(f"{path} has no labels: load it as logs, in the first step")
    if len(labelled) > _MOST_ITEMS:
        raise ValueError(f"{path} has {len(labelled):,} labelled utterances, and the page holds {_MOST_ITEMS:,}")
    if len(labelled) < len(records):
        logger.warning(f"{path}: left out {len(records) - len(labelled):,} utterances that are not labelled")
    items = list(map(as_item, labelled))
    if lost := sum(len(record["spans"] or []) for record in labelled) - sum(len(item["spans"]) for item in items):
        logger.warning(f"{path}: left out {lost:,} labels that overlap a longer one")
    return items


def json_lines(records: Iterable[Mapping[str, Any]]) -> str:
    with TemporaryDirectory() as folder:
        write(records, path := Path(folder, "corrections.jsonl"))
        return path.read_text("utf-8")


def _rest(mapping: Mapping[str, Any], *known: str) -> str:
    return json.dumps({key: value for key, value in mapping.items() if key not in known})
