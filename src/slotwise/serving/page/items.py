"""Records as the items that the page corrects, and back. What the browser must not alter travels as JSON text."""

import json
import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from pydantic import BaseModel, Field

from ...formats.extras import without
from ...formats.reading import iter_records
from ...formats.writing import write
from ...processing.record import labelled_words
from .schema_form import SchemaForm

logger = logging.getLogger(__name__)

_MOST_ITEMS = 1000
_PLACE = ("start", "end", "slot")
# What a model said is stale once a person has looked.
_PREDICTED_OF_SPAN = ("word", "score", "error")
_PREDICTED = ("confidence", "intent_score", "intent_ranking", "values", "missing")


class Label(BaseModel):
    """`slot` is a name on the way to the page, and its row's id on the way back. `call` is an index."""

    start: int
    end: int
    slot: str
    call: int | None = None
    value: str | None = None
    rest: str = "{}"

    def span(self, names: Mapping[str, str]) -> dict[str, Any]:
        if self.slot not in names:
            raise ValueError("a slot that your corrections use has no name: name it in the schema")
        span = {"start": self.start, "end": self.end, "slot": names[self.slot], **json.loads(self.rest)}
        span |= {} if self.call is None else {"call": self.call}
        return span | ({} if self.value is None else {"value": json.loads(self.value)})


class Argument(BaseModel):
    """`slot` is its row's id, if its tool took it when it came. One that `yields` gives way to its slot's labels."""

    name: str
    value: str
    slot: str | None = None
    yields: bool = False


class Call(BaseModel):
    """Its tool is a `row` of the schema, or else a `name` from a file. `given` are arguments that no label says."""

    name: str | None = None
    row: str | None = None
    given: list[Argument] = []
    rest: str = "{}"

    def call(self, form: SchemaForm) -> dict[str, Any]:
        if not (name := form.intent_names().get(self.row or "", self.name)):
            raise ValueError("a call in your corrections has no tool: choose one, or name it in the schema")
        return {"name": name, "arguments": self.arguments(form), **json.loads(self.rest)}

    def arguments(self, form: SchemaForm, said: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Those that were `said` by its labels, and those that it was given, unless it now has a tool without them."""
        names, taken, arguments = form.names(), form.taken_by(self.row), dict(said or {})
        for own in self.given:
            name = names.get(own.slot, "") if own.slot else own.name
            if (name in taken or not own.slot) and not (own.yields and name in arguments):
                arguments[name] = json.loads(own.value)
        return arguments


class Item(BaseModel):
    """`calls` is `None` if nobody has said which there are. `offered` are rows of tools, if not all were on offer."""

    text: str
    spans: list[Label]
    calls: list[Call] | None = None
    previous: list[Call] | None = None
    offered: list[str] | None = None
    rest: str = "{}"
    is_logged: bool = Field(False, alias="isLogged")  # it came with calls and no spans
    is_edited: bool = Field(False, alias="isEdited")
    verdict: Literal["waiting", "accepted", "skipped"] = "waiting"

    def record(self, form: SchemaForm) -> dict[str, Any]:
        """Its spans are in the item's order, and its calls have only the arguments that they were given."""
        names = form.names()
        record = {"text": self.text, "spans": [span.span(names) for span in self.spans], "intent": None}
        for key, calls in (("calls", self.calls), ("previous", self.previous)):
            record |= {} if calls is None else {key: [call.call(form) for call in calls]}
        return record | ({"intent": self.calls[0].call(form)["name"]} if self.calls else {}) | json.loads(self.rest)


def as_item(record: Mapping[str, Any]) -> dict[str, Any]:
    """With the `words` that can be selected. An intent alone is one call. A schema with no intents gives no calls."""
    spans, calls = record["spans"] or [], record.get("calls")
    is_parse = calls is not None and any("confidence" in own for own in (record, *calls))
    if calls is None or not all(call["name"] for call in calls):
        calls = [{"name": record["intent"], "arguments": {}}] if record.get("intent") else None
    return {
        "text": record["text"],
        "words": labelled_words(record["text"], spans),
        "spans": [_label(span, calls or []) for span in spans],
        "calls": calls and list(map(_call, calls)),
        "previous": record.get("previous") and list(map(_call, record["previous"])),
        "confidence": record.get("confidence") if is_parse else None,
        "context": record.get("context"),
        "rest": _rest(record, "text", "spans", "intent", "calls", "previous", *_PREDICTED * is_parse),
    }


def _label(span: Mapping[str, Any], calls: list[dict[str, Any]]) -> dict[str, Any]:
    """A span that names no call goes to the first that has its slot."""
    takers = [i for i, call in enumerate(calls) if span["slot"] in call["arguments"]] or [0]
    return {key: span[key] for key in _PLACE} | {
        "call": (int(span["call"]) if span.get("call") in range(len(calls)) else takers[0]) if calls else None,
        "value": as_json(span["value"]) if "value" in span else None,
        "rest": _rest(span, *_PLACE, "call", "value", *_PREDICTED_OF_SPAN),
    }


def _call(call: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "name": call["name"],
        "given": [{"name": name, "value": as_json(value)} for name, value in call["arguments"].items()],
        "confidence": call.get("confidence"),
        "rest": _rest(call, "name", "arguments", *_PREDICTED),
    }


def read_labelled(path: Path) -> list[dict[str, Any]]:
    records: list[Any] = list(iter_records(path))
    labelled = [r for r in records if (r["spans"] is not None or r.get("calls") is not None) and r["text"].strip()]
    if not labelled:
        raise ValueError(f"{path} has no labels: load it as logs, in the first step")
    if len(labelled) > _MOST_ITEMS:
        raise ValueError(f"{path} has {len(labelled):,} labelled utterances, and the page holds {_MOST_ITEMS:,}")
    if len(labelled) < len(records):
        logger.warning(f"{path}: left out {len(records) - len(labelled):,} utterances that are not labelled")
    return labelled


def json_lines(records: Iterable[Mapping[str, Any]]) -> str:
    with TemporaryDirectory() as folder:
        write(records, path := Path(folder, "corrections.jsonl"))
        return path.read_text("utf-8")


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _rest(mapping: Mapping[str, Any], *known: str) -> str:
    return as_json(without(mapping, *known))
