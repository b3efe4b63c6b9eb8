"""GLiNER's training data, which counts tokens, and GLiNER2's, which lists values."""

from typing import Any

from ...errors import SlotwiseError
from ...processing.record import Record, Span
from ..checks import as_offset, check_count, expect, find, shown, texts
from ..extras import without
from ..labels import object_record
from ..source import InputFile
from ..tags import token_offsets

TASKS = {"entities", "entity_descriptions", "classifications", "json_structures", "json_descriptions", "relations"}


def tokens_record(source: InputFile, item: dict[str, Any]) -> Record:
    """GLiNER's example, whose `ner` holds each span's first and last token."""
    tokens = texts(item["tokenized_text"], "the tokens")
    words = token_offsets(text := " ".join(tokens), tokens)
    check_count(len(item["ner"]))
    spans = [_span(words, expect(span, list, 'a span of "ner"')) for span in item["ner"]]
    return object_record(source, without(item, "tokenized_text", "ner") | {"text": text, "spans": spans})


def _span(words: list[tuple[int, int]], given: list[Any]) -> Span:
    first, last = (as_offset(edge, "a token's number") for edge in [*given, None, None][:2])
    if len(given) < 3 or not 0 <= first <= last < len(words):
        raise SlotwiseError(f'{shown(given)} in "ner" must be [first token, last token, slot], of {len(words)} tokens')
    return {"start": words[first][0], "end": words[last][1], "slot": given[2]}


def values_record(source: InputFile, item: dict[str, Any], tasks: dict[str, Any]) -> Record:
    """GLiNER2's example. `entities` and the fields of `json_structures` are slots, and a classification the intent."""
    values = [expect(tasks.get("entities") or {}, dict, '"entities"')]
    for structure in expect(tasks.get("json_structures") or [], list, '"json_structures"'):
        values += [expect(part, dict, "a structure") for part in expect(structure, dict, "a structure").values()]
    fields = {key: value for key, value in item.items() if value is not tasks}
    fields |= without(tasks, "entities", "json_structures", "classifications")
    if "entities" in tasks or "json_structures" in tasks:
        fields["entities"] = [span for part in values for slot in part for span in _mentions(slot, part[slot])]
    if labels := list(filter(None, find(tasks, "classifications.true_label"))):
        fields["cats"] = labels
    source.notes['GLiNER2\'s "relations" are not spans: carried them along'] += bool(tasks.get("relations"))
    return object_record(source, fields)


def _mentions(slot: str, values: Any) -> list[dict[str, Any]]:
    values = values.get("value") if isinstance(values, dict) else values  # a choice
    return [{"label": slot, "value": value} for value in (values if isinstance(values, list) else [values]) if value]
