"""What `adapt` learns and saves for the parser."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import listed
from ..formats.schemas.reading import SchemaLike, read_schema
from ..parsing.prepared import prepare_intents
from ..parsing.state import ParserState
from ..parsing.training import learn_breaks, learn_examples, learn_labels, learn_synonyms
from ..processing.filler import Filler
from ..processing.parsing_format import NO_INTENT
from ..processing.record import Record
from ..processing.slots import spoken_name
from ..schema import Schema, leaves
from .inputs import text_key


class ParserTrainer:
    """Made before any slow work, so that a schema which the parser would refuse is refused at once.

    `slots` are the schema's, for the filler. They lack a labelled file's values, which a model would hold as text.
    An intent's examples that the schema only quotes are learned as vectors.
    """

    def __init__(self, schema: SchemaLike, records: Sequence[Record], *, origin: str) -> None:
        self._is_given = schema is not None
        given = read_schema(schema, from_labels="names") if self._is_given else Schema()
        self._schema = given.without_utterances()
        self._quoted: list[Record] = [
            {"text": text, "spans": None, "intent": intent.name, "domain": None}
            for intent in given.intents.values()
            for text in intent.examples
            if text in given.quoted
        ]
        prepare_intents(self._schema)
        self.slots, self._intents = self._schema.slot_texts() or None, self._schema.intents
        self._records = [self._in_schema(record) for record in records]
        if self._intents and (unknown := {record["intent"] for record in self._records} - {None, *self._intents}):
            names = listed(sorted(map(str, unknown))).replace('"', "")
            raise SlotwiseError(
                f"{origin} has intents that the schema lacks ({names}): add them to it, or correct the labels"
            )

    def _in_schema(self, record: Record) -> Record:
        """The record with its intent as the schema names it: Rasa labels `faq/hours`, and its domain lists `faq`."""
        whole = (record["intent"] or "").partition("/")[0]
        is_part = record["intent"] not in self._intents and whole in self._intents
        return {**record, "intent": whole} if is_part else record

    @property
    def has_only_intents(self) -> bool:
        return any(r["intent"] for r in self._records) and not any(r["spans"] for r in self._records)

    def as_asked(self, records: list[Record]) -> list[Any]:
        """The records, to be trained on with only their intent's slots, which is how the parser asks."""
        spellings = {spoken_name(name): name for name in self.slots or ()}
        slots = {
            name: {spellings[spoken_name(span)] for span, slot in leaves(intent.slots.values()) if slot.is_fillable}
            for name, intent in self._intents.items()
        }
        everyones = set().union(*slots.values())

        def others(record: Record) -> list[str]:
            own = slots.get(self._in_schema(record)["intent"] or "") or everyones
            return sorted(everyones - own - {span["slot"] for span in record["spans"] or []})

        return [{**record, "unknown": others(record)} for record in records] if everyones else records

    def train(self, base: Filler, adapted: Filler, held_out: Sequence[Record] = ()) -> dict[str, Any] | None:
        """The `parsing` of `adapted`: what `base` had learned, unless that was of other slots, and now the records."""
        slots = adapted.processor.slots
        is_same_bot = not (slots and base.processor.slots) or not set(slots or ()).isdisjoint(base.processor.slots)
        state = deepcopy(ParserState.of(base)) if is_same_bot else ParserState()
        if self._is_given:
            state.set_schema(self._schema)
        if self._intents:
            state.vectors = {name: own for name, own in state.vectors.items() if name in (NO_INTENT, *self._intents)}
        scored = {text_key(record["text"]) for record in held_out}
        records = [record for record in self._records if text_key(record["text"]) not in scored]
        learn_examples(state, [*self._quoted, *records], base=base, adapted=adapted)
        learn_labels(state, records)
        intents = prepare_intents(state.schema(slots), quietly=True)
        learn_synonyms(state, records, intents)
        learn_breaks(state, records, intents)
        return {key: value for key, value in asdict(state).items() if value} or None
