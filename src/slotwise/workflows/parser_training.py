"""What `adapt` saves for the parser."""

import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import listed
from ..formats.markup import plain
from ..formats.tools import Tool, plain_slots
from ..parsing.examples import learn_examples
from ..parsing.schema import intents_of, tools_of
from ..parsing.state import ParserState
from ..parsing.training import learn_breaks, learn_labels, learn_synonyms
from ..processing.filler import Filler
from ..processing.parsing_format import NO_INTENT
from ..processing.record import Record
from .inputs import savable_schema, says_more_than_slots, text_key


class ParserTrainer:
    """Made before any slow work, so that a schema which the parser would refuse is refused at once."""

    def __init__(self, schema: Any, records: Sequence[Record], *, origin: str) -> None:
        self._is_given = schema is not None
        self._tools: list[Tool] = tools_of(schema) if says_more_than_slots(schema) else []
        if self._tools:
            intents_of(self._tools, schema)
        self._slots = {
            tool.name: {name for name, _ in plain_slots(tool.parameters)} for tool in self._tools if tool.name
        }
        has_slots = not self._slots or any(self._slots.values())
        self.slots = savable_schema(schema) if has_slots else None
        self._records = [self._in_schema(record) for record in records]
        if self._slots and (unknown := {record["intent"] for record in self._records} - {None, *self._slots}):
            names = listed(sorted(map(str, unknown))).replace('"', "")
            raise SlotwiseError(
                f"{origin} has intents that the schema lacks ({names}): add them to it, or correct the labels"
            )

    def _in_schema(self, record: Record) -> Record:
        """Rasa labels a retrieval intent as `faq/hours`, and its domain lists `faq`."""
        whole = (record["intent"] or "").partition("/")[0]
        return {**record, "intent": whole} if record["intent"] not in self._slots and whole in self._slots else record

    @property
    def has_only_intents(self) -> bool:
        return any(r["intent"] for r in self._records) and not any(r["spans"] for r in self._records)

    def as_asked(self, records: list[Record]) -> list[Any]:
        """The records, to be trained on with only their intent's slots, which is how the parser asks."""
        everyones = set().union(*self._slots.values())

        def others(record: Record) -> list[str]:
            own = self._slots.get(self._in_schema(record)["intent"] or "") or everyones
            return sorted(everyones - own - {span["slot"] for span in record["spans"] or []})

        return [{**record, "unknown": others(record)} for record in records] if everyones else records

    def setting(self, base: Filler, adapted: Filler, held_out: Sequence[Record] = ()) -> dict[str, Any] | None:
        """The `parsing` of `adapted`: what `base` had learned, unless that was of other slots, and now the records."""
        slots = adapted.processor.slots
        is_same_bot = not (slots and base.processor.slots) or not set(slots or ()).isdisjoint(base.processor.slots)
        learned = deepcopy(ParserState.of(base)) if is_same_bot else ParserState()
        if self._is_given:
            learned.tools = json.loads(json.dumps([tool._asdict() for tool in self._tools], default=plain))
        if self._slots:
            learned.vectors = {name: own for name, own in learned.vectors.items() if name in (NO_INTENT, *self._slots)}
        scored = {text_key(record["text"]) for record in held_out}
        records = [record for record in self._records if text_key(record["text"]) not in scored]
        learn_examples(learned, records, base=base, adapted=adapted)
        learn_labels(learned, records)
        intents = intents_of(learned.schema(slots), quietly=True)
        learn_synonyms(learned, records, intents)
        learn_breaks(learned, records, intents)
        return {key: value for key, value in asdict(learned).items() if value} or None
