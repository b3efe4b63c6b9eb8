"""Writing Rasa's NLU training data in YAML, so that Rasa loads it and Slotwise reads back the same records."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TextIO

from ...processing.record import Record, Span
from ..markup import quoted, stand_in, to_markup
from .rasa import LONGEST_REPEAT, NO_INTENT

# An example's markup, its exact text if that differs, and 0 or else a number that sets it apart from its repeats.
Example = tuple[str, str | None, int]

_NOT_ASCII = "# Rasa misreads a backslash in a file that is all ASCII, so keep this line: ✓\n"


def write_rasa(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    """An item an intent, with each example once. If that changes their order or number, `positions` records it."""
    intents: dict[str, dict[Example, list[int]]] = {}
    for position, record in enumerate(records, 1):
        examples = intents.setdefault(record["intent"] or NO_INTENT, {})
        examples.setdefault(_example(record, position, notes), []).append(position)
        notes[f'put an utterance with no intent under "{NO_INTENT}"'] += record["intent"] is None
    positions = [places for examples in intents.values() for places in examples.values()]
    is_in_order = all(places == [position] for position, places in enumerate(positions, 1))
    file.write('version: "3.1"\n\nnlu:\n')
    has_backslash = False
    for intent, examples in intents.items():
        for line in _item(intent, examples, is_in_order, notes):
            has_backslash |= "\\" in line
            file.write(f"{line}\n")
    file.write(_NOT_ASCII if has_backslash else "")


def _example(record: Record, position: int, notes: Counter[str]) -> Example:
    """Rasa has no escapes, so text that it would misread is written as a stand-in, with the original as metadata."""
    text, written = record["text"], stand_in(record["text"])
    notes["Rasa has no escape for brackets or line breaks: kept the exact text as metadata"] += written != text
    marked = to_markup(written, [_span(span, notes) for span in record["spans"] or []])
    return marked, None if text == written.strip() else text, position if len(marked) > LONGEST_REPEAT else 0


def _span(span: Span, notes: Counter[str]) -> Span:
    """Rasa's groups are text, and its values text or numbers."""
    if "group" in span:
        span = {**span, "group": str(span["group"])}
    if type(span.get("value", "")) not in (str, int, float):
        notes["Rasa's values are text or numbers: wrote another as JSON text"] += 1
        span = {**span, "value": quoted(span["value"])}
    return span


def _item(intent: str, examples: dict[Example, list[int]], is_in_order: bool, notes: Counter[str]) -> Iterator[str]:
    name = intent if re.fullmatch("[^/]+(/[^/]+)?", intent) else intent.replace("/", "_")
    metadata = {"original_intent": intent} if name != intent else {}
    notes['Rasa allows one "/", inside an intent: kept the exact name as metadata'] += name != intent
    if not is_in_order:
        metadata["positions"] = " ".join("+".join(map(str, places)) for places in examples.values())
    yield f"- intent: {_scalar(name)}"
    if all(original is None for _, original, _ in examples):
        yield "  examples: |"
        yield from (f"    - {marked}" for marked, _, _ in examples)
    else:
        yield "  examples:"
        for marked, original, _ in examples:
            if original is None:
                yield f"    - text: |\n        {marked}"
            else:
                yield f"    - text: {quoted(marked)}\n      metadata:\n        original_text: {quoted(original)}"
    if metadata:
        yield f"  metadata: {quoted(metadata)}"


def _scalar(name: str) -> str:
    is_word = re.fullmatch(r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[A-Za-z_][\w/-]*", name)
    return name if is_word else quoted(name)
