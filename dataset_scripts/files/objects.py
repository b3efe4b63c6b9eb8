"""JSON and JSON Lines, one object an utterance: ours, doccano, Prodigy, spaCy, Label Studio, MASSIVE and Dialogflow."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from ...processing.record import Record
from ...processing.words import split_words
from .checks import as_text, check_length, expect, make_record
from .chunks import bracketed_chunks, join_chunks, listed_chunks
from .documents import JSON, item_lines, json_problem, load_json
from .extras import set_aside, with_extras, without
from .markup import entity_slot, quoted
from .snips import dataset_records
from .source import InputFile, decoded
from .tables import choose_text_column

_SPAN_KEYS = ("spans", "entities", "label", "labels")
_INTENT_KEYS = ("intent", "cats", "label", "labels")
_MASSIVE = re.compile(r"\[([^\[\]:]+):([^\[\]]+)\]")


def read_jsonl(source: InputFile) -> Iterator[Record]:
    for number, line in source.lines():
        if line.strip():
            with source.at(number, skippable=True):
                try:
                    item = JSON.decode(decoded(line))
                except json.JSONDecodeError as error:
                    raise ValueError(json_problem(error)) from None
                yield _record(source, item)


def dialogflow_files(folder: Path) -> list[Path]:
    return sorted([*folder.glob("*_usersays_*.json"), *folder.glob("intents/*_usersays_*.json")])


def read_json(source: InputFile) -> Iterator[Record]:
    """A list of utterances, a single one, a Snips data set, or the folder of a Dialogflow agent."""
    if source.path.is_dir() and (paths := dialogflow_files(source.path)):
        for path in paths:
            yield from read_json(replace(source, path=path))
        return
    text = source.text()
    document = load_json(source, text)
    if isinstance(document, list):
        for number, (line, item) in enumerate(zip(item_lines(text), document, strict=True), 1):
            with source.at(line, f"item {number}"):
                yield _record(source, item)
    elif isinstance(document, dict) and isinstance(document.get("intents"), dict):
        yield from dataset_records(source, document)
    else:
        with source.at(1):
            yield _record(source, document)


def _record(source: InputFile, item: Any) -> Record:
    match item:
        case str():
            return make_record(item)
        case [str(text), dict(details)]:  # spaCy's training pairs
            return _span_record(source, {**details, "text": text})
        case {"annot_utt": marked}:
            source.notes["read a MASSIVE utterance whose partition is test"] += item.get("partition") == "test"
            chunks = bracketed_chunks(expect(marked, str, '"annot_utt"'), _MASSIVE, "[slot : value]")
            record = join_chunks(chunks, intent=item.get("intent"), domain=item.get("scenario"))
            return with_extras(record, without(item, "utt", "annot_utt", "intent", "scenario"), source.notes)
        case {"data": dict()} if "text" not in item:
            extras = without(item, "data", "annotations", "completions", "predictions", "drafts")
            extras |= without(item["data"], _text_key(source, item["data"]))
            return with_extras(_label_studio_record(source, item), extras, source.notes)
        case {"data": list()} if "text" not in item:
            intent, found, _ = source.path.name.rpartition("_usersays_")
            record = join_chunks(listed_chunks(item, "alias"), intent=intent if found else None)
            return with_extras(record, without(item, "data"), source.notes)
    return _span_record(source, expect(item, dict, "an utterance"))


def _text_key(source: InputFile, fields: dict[str, Any]) -> str:
    names = list(fields)
    if source.text_column is None and ("text" in fields or len(names) == 1):
        return "text" if "text" in fields else names[0]
    return names[choose_text_column(names, source.text_column)]


def _text(source: InputFile, fields: dict[str, Any]) -> str:
    check_length(len(text := as_text(fields[_text_key(source, fields)], "the text")))
    return text


def _is_class(value: Any) -> bool:
    """Whether this is a label of the whole utterance, or a list of them, and not a list of spans."""
    values = value if isinstance(value, list) else [value]
    return bool(values) and all(isinstance(label, str | int | float) for label in values)


def _intent(source: InputFile, labels: list[Any]) -> Any:
    source.notes["kept the first of an utterance's several classes as its intent"] += len(labels) > 1
    return labels[0] if labels else None


def _span_record(source: InputFile, item: dict[str, Any]) -> Record:
    text, spans = _text(source, item), None
    keys = [
        key for key in _SPAN_KEYS if item.get(key) is not None and not (key in _INTENT_KEYS and _is_class(item[key]))
    ]
    answer = str(item.get("answer")).strip().casefold()
    extras = without(item, _text_key(source, item), "spans", "domain", *keys)
    if answer in ("accept", "reject", "ignore"):
        del extras["answer"]
    if answer in ("reject", "ignore"):
        source.notes["read an utterance that was rejected or ignored as not labelled"] += 1
        return with_extras(make_record(text, domain=item.get("domain")), without(extras, *_INTENT_KEYS), source.notes)
    if isinstance(scores := item.get("cats"), dict):  # spaCy scores every class
        if not all(isinstance(score, int | float) for score in scores.values()):
            raise ValueError('"cats" must give each class a number, such as 1.0')
        item = item | {"cats": [name for name, score in scores.items() if score >= 0.5]}
    if keys:
        key = next((key for key in keys if item[key]), keys[0])
        extras |= {set_aside(other, item, source.notes): item[other] for other in keys if other != key and item[other]}
        spans = [span for given in expect(item[key], list, f'"{key}"') for span in _spans(given)]
        if key != "spans" or not any("slot" in given for given in item[key]):
            spans = _in_characters(source, text, spans)
    elif answer == "accept":
        spans = []
    intent_key = next((key for key in _INTENT_KEYS if _is_class(item.get(key))), None)
    labels = item[intent_key] if intent_key else []
    extras = without(extras, intent_key, *(key for key in _INTENT_KEYS if item.get(key) in (None, [])))
    intent = _intent(source, labels if isinstance(labels, list) else [labels])
    return with_extras(make_record(text, spans, intent=intent, domain=item.get("domain")), extras, source.notes)


def _spans(given: Any) -> list[dict[str, Any]]:
    """A span as another tool writes it, in our keys. Label Studio may give it several slots."""
    match given:
        case {"slot": _}:
            return [given]
        case [start, end, slot]:
            return [{"start": start, "end": end, "slot": slot}]
        case {"start": start, "end": end} | {"start_offset": start, "end_offset": end}:
            slot = entity_slot(given) if "entity" in given else given.get("label", given.get("entity_group"))
            slots = expect(given.get("labels") or [slot], list, '"labels"')
            span = {"start": start, "end": end, "value": given.get("value"), "word": given.get("text")}
            span["group"] = given.get("group")
            return [{**span, "slot": slot} for slot in slots]
    raise ValueError('a span must be [start, end, slot], or a mapping with "start", "end" and "slot"')


def _in_characters(source: InputFile, text: str, spans: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Some tools count an emoji as two, as UTF-16 does. Take that reading only if it alone fits the text."""
    units = (
        [i for i, character in enumerate(text) for _ in range(1 + (character > "\uffff"))] if not text.isascii() else []
    )
    offsets = [expect(span[edge], int, f"a span's {edge}") for span in spans for edge in ("start", "end")]
    if len(units) > len(text) and all(0 <= offset <= len(units) for offset in offsets):
        units.append(len(text))
        moved = [{**span, "start": units[span["start"]], "end": units[span["end"]]} for span in spans]
        if not _fit(text, spans) and _fit(text, moved):
            source.notes["read an utterance's offsets as UTF-16 units"] += 1
            spans = moved
    checked = make_record(text, spans)["spans"] or []
    return [{key: value for key, value in span.items() if key != "word"} for span in checked]


def _fit(text: str, spans: list[dict[str, Any]]) -> bool:
    """Whether each span covers the text that it quotes or, if it quotes none, whole words."""
    words = split_words(text)
    starts, ends = {start for start, _ in words}, {end for _, end in words}
    return all(
        text[span["start"] : span["end"]] == span["word"]
        if span.get("word")
        else span["start"] in starts and span["end"] in ends
        for span in spans
    )


def _label_studio_record(source: InputFile, task: dict[str, Any]) -> Record:
    text = _text(source, task["data"])
    annotations = expect(task.get("annotations") or task.get("completions") or [], list, '"annotations"')
    readings = [reading for reading in annotations if not expect(reading, dict, "an annotation").get("was_cancelled")]
    if not readings:
        source.notes["read a task that was skipped or never annotated as not labelled"] += 1
        return make_record(text)
    source.notes["kept one of a task's annotations: the ground truth, or else the first"] += len(readings) > 1
    reading = max(readings, key=lambda reading: bool(reading.get("ground_truth")))
    spans, choices = [], []
    for result in expect(reading.get("result"), list, '"result"'):
        if expect(result, dict, "a result").get("type") == "labels":
            spans += _spans(result.get("value"))
        elif result.get("type") == "choices" and "start" not in expect(result.get("value"), dict, '"value"'):
            choices += expect(result["value"].get("choices"), list, '"choices"')
    return make_record(text, _in_characters(source, text, spans), intent=_intent(source, choices))


def write_jsonl(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    file.writelines(f"{quoted(record)}\n" for record in records)


def write_json(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    file.write("[")
    file.writelines(f"{',' if i else ''}\n  {quoted(record)}" for i, record in enumerate(records))
    file.write("\n]\n")
