"""The calls that an item's labels give under the page's schema, and the labels that a log's calls give."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ...formats.extras import without
from ...formats.schemas.tools import as_definition
from ...parsing.alignment import Aligner, likely_now
from ...parsing.arguments import ArgumentFinder
from ...parsing.assembly import Arguments
from ...parsing.fields import Field, PreparedIntent
from ...parsing.finder import Candidate
from ...parsing.parser import Parser, as_locale, as_moment
from ...parsing.prepared import PreparedSchema, prepare_intents
from ...parsing.queries import SIDES
from ...parsing.selection import OUTRANKED
from ...parsing.sentence_encoder import SentenceEncoder
from ...parsing.state import ParserState
from ...parsing.turns import Turn
from ...processing.filler import Filler
from ...processing.record import overlap
from ...schema import Schema
from ...schema.patterns import pattern_budget
from ...workflows.inputs import turn_of
from .items import Call, Item, as_item, as_json
from .schema_form import SchemaForm
from .tools import tool_names

Spans = Sequence[Any]

_RELATIVE = ("date", "date-time", "period")  # the types whose values depend on `now`


class _NoMeanings(SentenceEncoder):
    """A label names its choice or spells it, so no choice needs a vector."""

    def __init__(self) -> None:
        pass

    def embed(self, texts: list[str]) -> np.ndarray:
        return np.zeros((len(texts), 0))


class CallReader:
    """It uses no model, so it works while one adapts. Labels with no calls are saved even under a faulty schema."""

    def __init__(self, form: SchemaForm) -> None:
        self._form, self._tools = form, set(form.intent_names().values())

    def item(self, record: Mapping[str, Any], found: Spans = ()) -> dict[str, Any]:
        """Its calls are given only the arguments that no label says. `found` are the words of a log's arguments."""
        offered = tool_names(record)
        spans = [
            span for span in record["spans"] or found if not (record.get("intent") and span.get("error") == OUTRANKED)
        ]
        item = as_item(without(record, "schema" if offered else None) | {"spans": spans})
        calls = item["calls"] or []
        for span, label in zip(spans, item["spans"], strict=True):
            if "score" in span and "value" in span:
                name = None if label["call"] is None else calls[label["call"]]["name"]
                label["value"] = label["value"] if _choices(self._leaf(name, span["slot"])) else None
        for i, call in enumerate(calls):
            if call["given"] and call["name"] in self._tools:
                own = [span for span, label in zip(spans, item["spans"], strict=True) if label["call"] == i]
                said = {name: as_json(value) for name, value in self._read(record, call["name"], own).values.items()}
                call["given"] = [given for given in call["given"] if said.get(given["name"]) != given["value"]]
        is_part = offered and self._tools - set(offered)
        return item | {"offered": offered if is_part else None, "isLogged": record["spans"] is None}

    def record(self, item: Item) -> dict[str, Any]:
        """As a corrected parse. A lone intent that the schema lacks stays an intent, as it came."""
        record = item.record(self._form)
        calls = record.get("calls", [])
        if len(calls) == 1 and calls[0]["name"] not in self._tools and not calls[0]["arguments"]:
            del record["calls"]
            record["spans"] = [without(span, "call") for span in record["spans"]]
        for i, call in enumerate(item.calls or ()):
            if calls[i]["name"] in self._tools:
                self._complete(record, i, call)
        names = self._form.intent_names()
        if offered := {names.get(row) for row in item.offered or ()} & self._tools:
            offered |= {call["name"] for call in calls}
            record["schema"] = [as_definition(own) for name, own in self._schema.intents.items() if name in offered]
        is_as_logged = item.is_logged and not item.is_edited and "calls" in record  # so `adapt` finds the words itself
        return record | {"spans": None if is_as_logged else sorted(record["spans"], key=lambda span: span["start"])}

    def reading(self, item: Item) -> dict[str, Any]:
        """For the editor: each call's `arguments` and `missing`, and each label's `value` or `error`, and `choices`."""
        record = item.record(self._form)
        calls, labels = [], dict[int, Any]()
        for i, call in [*enumerate(item.calls or ()), (None, Call())]:
            name = None if i is None else record["calls"][i]["name"]
            own = {j: span for j, span in enumerate(record["spans"]) if span.get("call") == i}
            read, intent = self._read(record, name, list(own.values())), self._intent(name)
            labels |= {j: _label(span, self._leaf(name, span["slot"]), read) for j, span in own.items()}
            arguments = self._arguments(call, read)
            missing = list(intent.root.missing(arguments)) if intent else []
            calls.append({"arguments": [(key, as_json(v)) for key, v in arguments.items()], "missing": missing})
        return {"calls": calls, "labels": [labels[j] for j in sorted(labels)]}

    def _complete(self, record: dict[str, Any], index: int, call: Call) -> None:
        """Add a call's arguments, the choice that each label stands for, and the day that a date counts from."""
        made, spans = record["calls"][index], [span for span in record["spans"] if span.get("call") == index]
        read = self._read(record, made["name"], spans)
        given, made["arguments"] = made["arguments"], self._arguments(call, read)
        for span in spans:
            leaf, argument = self._leaf(made["name"], span["slot"]), made["arguments"].get(span["slot"])
            if (value := _found(span, read).get("value", span.get("value", given.get(span["slot"])))) in _choices(leaf):
                span["value"] = value
            if leaf and leaf.type in _RELATIVE and argument and argument == read.values.get(leaf.slot):
                record["now"] = record.get("now") or as_moment(None).isoformat(timespec="seconds")

    def _arguments(self, call: Call, read: Arguments) -> dict[str, Any]:
        said = {name for name, _ in read.said}  # and not left to a default
        return read.values | call.arguments(self._form, {k: v for k, v in read.values.items() if k in said})

    def _read(self, record: Mapping[str, Any], name: str | None, spans: Spans) -> Arguments:
        if (intent := self._intent(name)) is None:
            return Arguments({}, [], [], 1.0)
        candidates: dict[Field, list[Candidate]] = {}
        text = record["text"]
        for span in spans:
            if leaf := self._leaf(name, span["slot"]):
                start, end, value = span["start"], span["end"], str(span.get("value")).casefold()
                named = next((v for v in _choices(leaf) if "value" in span and str(v).casefold() == value), None)
                candidates.setdefault(leaf, []).append(Candidate(start, end, 1.0, named))
                if named is not None:  # hide its words, so that no choice that they spell overrules the user's
                    text = text[:start] + "*" * (end - start) + text[end:]
        now, locale = as_moment(record.get("now")), as_locale(record.get("locale"))
        turn = Turn({"text": text}, self._prepared, now, locale, record.get("context"), [], {}, has_previous=False)
        with pattern_budget():
            return ArgumentFinder(turn, intent, 0, len(turn.text), continues=False).arguments(candidates)

    def _intent(self, name: str | None) -> PreparedIntent | None:
        return self._prepared.named.get(name or "")

    def _leaf(self, name: str | None, slot: str) -> Field | None:
        intent = self._intent(name)
        return next((leaf for leaf in intent.leaves if leaf.slot == slot), None) if intent else None

    @cached_property
    def _schema(self) -> Schema:
        return self._form.to_schema()

    @cached_property
    def _prepared(self) -> PreparedSchema:
        return PreparedSchema(prepare_intents(self._schema, quietly=True), _NoMeanings(), ParserState())


def found_words(record: Mapping[str, Any], parser: Parser, fill: Filler) -> list[Any]:
    """The spans that `adapt` would find for a log's arguments. None for nested ones, which the page cannot label."""
    now = record.get("now") or likely_now(record["text"], record["calls"], record.get("locale"))
    try:
        turn = parser.turn(turn_of(record) | {"now": now})
    except ValueError:  # `adapt` reports it
        return []
    tools = [turn.prepared.named.get(call["name"]) for call in record["calls"]]
    if not all(tool and tool.leaves == tool.root.fields for tool in tools):
        return []
    aligned = enumerate(Aligner(turn, fill)(record["calls"], None))
    spans = ({**span, "call": i} for i, call in aligned for span in call.spans or ())
    return [{key: value for key, value in span.items() if value is not None} for span in spans]


def _choices(leaf: Field | None) -> list[Any]:
    return [choice.value for choice in (SIDES if leaf.type == "boolean" else leaf.choices)] if leaf else []


def _found(span: Any, read: Arguments) -> Mapping[str, Any]:
    """What was read at a label's place."""
    return next((found for found in read.spans if found["slot"] == span["slot"] and overlap(found, span)), {})


def _label(span: Any, leaf: Field | None, read: Arguments) -> dict[str, Any]:
    found = _found(span, read) or {"error": leaf and "another label has these words"}
    value = as_json(found["value"]) if "value" in found else None
    return {"value": value, "error": found.get("error"), "choices": list(map(as_json, _choices(leaf)))}
