"""What the model makes of a request's records."""

from collections.abc import Sized
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..parsing.parser import Parser
from ..processing.batching import MAX_WORK
from ..processing.filler import Filler
from ..processing.slots import Slots
from ..processing.words import split_words
from ..workflows.fill import fill_records
from .rasa import button_message, rasa_message
from .requests import MAX_WORDS, RASA, Batch, as_json, check_size, read_batch


@dataclass
class Models:
    """`slots` are those of `/fill`, where a record has none."""

    fill: Filler
    parser: Parser
    slots: Slots | None = None

    def filled(self, records: list[Any]) -> list[Any]:
        return list(fill_records(records, partial(self.fill, slots=self.slots), own_slots=True))

    def answer(self, route: str, body: bytes, token: str | None) -> bytes:
        """A whole request, from its body to its answer's. Its work is counted before any text is read by the model."""
        batch = read_batch(route, body, token)
        if button := button_answer(batch, self.parser):
            return button
        sizes = list(map(self._fill_size if route == "/fill" else self.parser.check, batch.records))
        check_size(sum(words for words, _ in sizes), MAX_WORDS, "words")
        check_size(sum(words * slots for words, slots in sizes), MAX_WORK, "words times slots")
        return encoded(batch, (self.filled if route == "/fill" else self.parser)(batch.records), self.parser)

    def _fill_size(self, record: dict[str, Any]) -> tuple[int, int]:
        slots = record.get("slots") or self.slots or self.fill.processor.slots
        return len(split_words(record["text"])), len(slots) if isinstance(slots, Sized) else 0


def button_answer(batch: Batch, parser: Parser) -> bytes | None:
    """The answer to a Rasa button's payload, which needs no model."""
    message = button_message(batch.records[0]["text"], parser.schema) if batch.route == RASA else None
    return as_json(message) if message else None


def encoded(batch: Batch, results: list[Any], parser: Parser) -> bytes:
    if batch.route == RASA:
        return as_json(rasa_message(results[0], parser.schema, parser.locale))
    return as_json(results if batch.many else results[0])
