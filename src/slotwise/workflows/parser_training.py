"""What `adapt` learns and saves for the parser."""

import logging
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import listed, make_record
from ..formats.schemas.reading import SchemaLike, read_schema
from ..parsing.parser import Parser
from ..parsing.prepared import prepare_intents
from ..parsing.state import ParserState
from ..parsing.training import learn_breaks, learn_examples, learn_labels, learn_synonyms
from ..processing.filler import Filler
from ..processing.parsing_format import NO_INTENT
from ..processing.record import Record
from ..processing.slots import SlotTexts, spoken_name
from ..schema import Schema, leaves
from .inputs import text_key
from .labelled_calls import logged_schema, with_labelled_calls

logger = logging.getLogger(__name__)


class ParserTrainer:
    """Made before any slow work, so that a schema which the parser would refuse is refused at once.

    `slots` are the schema's, for the filler. They lack a labelled file's values, which a model would hold as text.
    An intent's examples that the schema only quotes are learned as vectors.
    `records` have `calls` wherever their labels say what they ask for.
    """

    def __init__(self, schema: SchemaLike, records: Sequence[Record], *, origin: str) -> None:
        schema = logged_schema(records) if schema is None else schema
        self._is_given, self._origin = schema is not None, origin
        given = read_schema(schema, from_labels="names") if self._is_given else Schema()
        self._schema = given.without_utterances()
        self._quoted = [
            make_record(text, intent=intent.name)
            for intent in given.intents.values()
            for text in intent.examples
            if text in given.quoted
        ]
        prepare_intents(self._schema)
        self.slots, self._intents = self._schema.slot_texts() or None, self._schema.intents
        self.records: list[Any] = list(map(self._without_joined, _with_calls(list(map(self._in_schema, records)))))
        self._names = {call["name"] for record in self.records for call in record.get("calls") or ()} - {None}
        if self._intents and (unknown := self._names - self._intents.keys()):
            names = listed(sorted(unknown)).replace('"', "")
            raise SlotwiseError(
                f"{origin} has intents that the schema lacks ({names}): add them to it, or correct the labels"
            )

    def _in_schema(self, record: Record) -> Record:
        """The record with its intent as the schema names it: Rasa labels `faq/hours`, and its domain lists `faq`."""
        whole = (record["intent"] or "").partition("/")[0]
        is_part = record["intent"] not in self._intents and whole in self._intents
        return {**record, "intent": whole} if is_part else record

    def _without_joined(self, record: Any) -> Any:
        """Rasa's `one+other` does not say which tool a span serves, so its record teaches only spans."""
        names = [call["name"] or "" for call in record.get("calls") or ()]
        is_joined = any(name not in self._intents and {*name.split("+")} <= self._intents.keys() for name in names)
        return record | {"intent": None, "calls": None} if is_joined else record

    def align(self, base: Filler, slots: SlotTexts | None) -> Parser | None:
        """Find the words of the records' calls. Returns `base` as a parser of the new schema, if there are calls."""
        state = self._state(base, slots)
        learn_labels(state, list(_labels(self.records)))
        logs = (record for record in self.records if record["spans"] is None)
        if not (self._is_given or state.tools) and any(c.get("arguments") for r in logs for c in r.get("calls") or ()):
            raise SlotwiseError(
                f'{self._origin} has calls but no "tools": give the tools as the schema (--schema FILE)'
            )
        for name in {*self._names, *(str(record["intent"]) for record in self._quoted)}:
            state.vectors.setdefault(name, [])
        schema = state.schema(slots)
        for i, record in enumerate(self.records):
            calls = record.get("calls")
            if schema.intents and calls and not all(call["name"] for call in calls):
                calls = None
            elif not schema.intents:  # it has one call, whatever the text
                calls = calls or (None if schema.is_plain or record["spans"] is None else [{"name": None}])
            self.records[i] = record | {"calls": calls}
        if all(record["calls"] is None for record in self.records):
            return None
        self.records = with_labelled_calls(self.records, parser := Parser(schema, base), base)
        return parser

    def as_asked(self, records: list[Any]) -> list[Any]:
        """The records, to be trained on with only their intent's slots, which is how the parser asks."""
        spellings = {spoken_name(name): name for name in self.slots or ()}
        slots = {
            name: {spellings[spoken_name(span)] for span, slot in leaves(intent.slots.values()) if slot.is_fillable}
            for name, intent in self._intents.items()
        }
        everyones = set().union(*slots.values())

        def others(record: Any) -> set[str]:
            own = slots.get(self._in_schema(record)["intent"] or "") or everyones
            return everyones - own - {span["slot"] for span in record["spans"] or []}

        return [{**record, "unknown": sorted(others(record).union(record.get("unknown", ())))} for record in records]

    def train(self, base: Filler, adapted: Filler, held_out: Sequence[Record] = ()) -> dict[str, Any] | None:
        """The `parsing` of `adapted`: what `base` had learned, unless that was of other slots, and now the records."""
        slots = adapted.processor.slots
        state = self._state(base, slots)
        scored = {text_key(record["text"]) for record in held_out}
        records = [record for record in self.records if text_key(record["text"]) not in scored]
        examples = {record["text"]: record["intent"] or "" for record in self._quoted} | dict(_examples(records))
        learn_examples(state, examples, base=base, adapted=adapted)
        learn_labels(state, list(_labels(self.records)))
        intents = prepare_intents(state.schema(slots), quietly=True)
        learn_synonyms(state, records, intents)
        learn_breaks(state, records, intents)
        return {key: value for key, value in asdict(state).items() if value} or None

    def _state(self, base: Filler, slots: SlotTexts | None) -> ParserState:
        is_same_bot = not (slots and base.processor.slots) or not set(slots or ()).isdisjoint(base.processor.slots)
        state = deepcopy(ParserState.of(base)) if is_same_bot else ParserState()
        if self._is_given:
            state.set_schema(self._schema)
        if self._intents:
            state.vectors = {name: own for name, own in state.vectors.items() if name in (NO_INTENT, *self._intents)}
        return state


def _with_calls(records: list[Any]) -> list[Any]:
    """An intent is a call. Having none means "no call" only if every utterance with a value has one.

    In a file that has intents and not one span, nobody has labelled the values.
    """
    plain = [record for record in records if record.get("calls") is None]
    blank = [record for record in plain if not record["intent"] and record["spans"] is not None]
    has_intents = any(record["intent"] or record.get("calls") for record in records)
    has_spans, is_blank_none = any(r["spans"] for r in records), has_intents and not any(r["spans"] for r in blank)
    if has_intents and not is_blank_none:
        logger.warning(f"{len(blank):,} utterances have no intent, and some have values: none is a counter-example")

    def with_calls(record: Any) -> Any:
        if (calls := record.get("calls")) is not None:
            return record | {"intent": calls[0]["name"] if calls else None}
        if not record["intent"] and (record["spans"] is None or not is_blank_none):
            return record
        calls, spans = [{"name": record["intent"]}] if record["intent"] else [], record["spans"] if has_spans else None
        return record | {"calls": calls, "spans": spans, "has_only_intent": spans is None}

    return list(map(with_calls, records))


def _labels(records: Sequence[Any]) -> Iterator[Record]:
    """Each call's spans, as a record of its intent."""
    for record in records:
        calls, spans = record.get("calls") or [{"name": None}], record["spans"]
        for i, call in enumerate(calls):
            own = call.get("spans", spans and [span for span in spans if span.get("call", 0) == i])
            yield record | {"intent": call["name"], "spans": spans if len(calls) == 1 else own}


def _examples(records: Sequence[Any]) -> Iterator[tuple[str, str]]:
    """Each text that asks for none of all the tools, and then each clause that starts a call, with its intent."""
    yield from ((r["text"], NO_INTENT) for r in records if r.get("calls") == [] and not r.get("unknown_tools"))
    for record in records:
        for call in record.get("calls") or ():
            if call["name"] and not call.get("continues"):
                yield record["text"][call.get("start") : call.get("end")], call["name"]
