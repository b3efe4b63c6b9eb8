"""GLiNER's training data, which counts tokens, and GLiNER2's, which lists values."""

from collections.abc import Iterable
from typing import Any

from ...processing.record import Record
from ..checks import as_offset, as_text, check_count, expect, shown
from ..extras import without
from ..labels import object_record
from ..source import InputFile
from ..tags import token_offsets

_TASKS = {"entities", "entity_descriptions", "classifications", "json_structures", "json_descriptions", "relations"}


def tokens_example(source: InputFile, item: Any) -> Iterable[Record] | None:
    """`ner` holds each span's first and last token."""
    match item:
        case {"tokenized_text": list(tokens), "ner": list(given)}:
            text = " ".join(as_text(token, "a token") for token in tokens)
            words = token_offsets(text, tokens)
            check_count(len(given))
            spans = [_span(words, expect(span, list, 'a span of "ner"')) for span in given]
            return [object_record(source, without(item, "tokenized_text", "ner") | {"text": text, "spans": spans})]
    return None


def _span(words: list[tuple[int, int]], given: list[Any]) -> dict[str, Any]:
    first, last = (as_offset(edge, "a token's number") for edge in [*given, None, None][:2])
    if len(given) < 3 or not 0 <= first <= last < len(words):
        raise ValueError(f'{shown(given)} in "ner" must be [first token, last token, slot], of {len(words)} tokens')
    return {"start": words[first][0], "end": words[last][1], "slot": given[2]}


def values_example(source: InputFile, item: Any) -> Iterable[Record] | None:
    """`entities` and the fields of `json_structures` are slots, and the first classification is the intent."""
    keys = [key for key in ("output", "schema") if isinstance(item, dict) and isinstance(item.get(key), dict)]
    if not keys or not (tasks := item[keys[0]]) or not tasks.keys() <= _TASKS:
        return None
    values = [expect(tasks.get("entities") or {}, dict, '"entities"')]
    for structure in expect(tasks.get("json_structures") or [], list, '"json_structures"'):
        values += [expect(part, dict, "a structure") for part in expect(structure, dict, "a structure").values()]
    fields = without(item, keys[0]) | without(tasks, "entities", "json_structures", "classifications")
    if "entities" in tasks or "json_structures" in tasks:
        fields["entities"] = [span for part in values for slot in part for span in _mentions(slot, part[slot])]
    classes = [expect(task, dict, "a classification").get("true_label") for task in tasks.get("classifications") or []]
    if labels := [label for one in classes if one for label in (one if isinstance(one, list) else [one])]:
        fields["cats"] = labels
    source.notes['GLiNER2\'s "relations" are not spans: carried them along'] += bool(tasks.get("relations"))
    return [object_record(source, fields)]


def _mentions(slot: str, values: Any) -> list[dict[str, Any]]:
    values = values.get("value") if isinstance(values, dict) else values  # a choice
    return [{"label": slot, "value": value} for value in (values if isinstance(values, list) else [values]) if value]
