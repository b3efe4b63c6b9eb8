"""JSON and JSON Lines. Each value goes to the first function of `SHAPES` that knows it."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from ...processing.record import Record
from ..checks import expect, make_record, shown
from ..documents import JSON, item_lines, json_problem, load_json
from ..extras import CORE_KEYS, checked_record
from ..labels import object_record
from ..markup import quoted
from ..names import text_columns
from ..source import InputFile, decoded
from . import azure, dialogflow, gliner, label_studio, massive, rasa, snips

JSON_OBJECT = re.compile(r'\s*\{\s*".*\}\s*')
_JSON_LINES = re.compile(r"\s*\{.*\}[ \t]*\n\s*\{")
_JSON_LIST = re.compile(r"\s*\[\s*\{")
_JSON_START = re.compile(r'\s*(\[\s*\{|\{[ \t]*\n)\s*"[^"\n]*"\s*:')
_OWN_KEYS, _OWN_SPAN = set(CORE_KEYS), {"start", "end", "slot"}
_LIST_KEYS = ("utterances", "annotations", "examples", "data", "records", "rows", "items", "sentences", "messages")


def _ours(source: InputFile, item: Any) -> Iterable[Record] | None:
    """Our own records with no other keys need no search for their labels."""
    match item:
        case {"text": str(), "spans": list() | None} if item.keys() <= _OWN_KEYS and source.text_column is None:
            is_ours = all(isinstance(span, dict) and span.keys() >= _OWN_SPAN for span in item["spans"] or [])
            return [checked_record(item)] if is_ours and isinstance(item.get("intent"), str | None) else None
    return None


def _pair(source: InputFile, item: Any, unit: str | None = None) -> Iterable[Record] | None:
    """spaCy's training pairs, `[text, {"entities": spans}]`."""
    match item:
        case [str(text), dict(details)] | [str(text), list(details)]:
            fields = details if isinstance(details, dict) else {"entities": details}
            return [object_record(replace(source, text_column=None), {**fields, "text": text}, unit=unit)]
    return None


def _wrapped(source: InputFile, item: Any) -> Iterable[Record] | None:
    """A list of utterances under one key, as Wit and NER Annotator export them."""
    if not isinstance(item, dict):
        return None
    keys, names = [key for key in _LIST_KEYS if isinstance(item.get(key), list)], list(item)
    if len(keys) != 1 or any(names[i] != keys[0] for i in text_columns(names, source.text_column)):
        return None
    unit = "browser" if "classes" in item else None
    entries = (entry for entry in item[keys[0]] if entry is not None)  # NER Annotator's skipped sentences
    return source.each(entries, shown(keys[0]), lambda entry: _pair(source, entry, unit) or records(source, entry))


SHAPES: list[Callable[[InputFile, Any], Iterable[Record] | None]] = [
    _ours,
    massive.utterance,
    rasa.json_data,
    snips.benchmark,
    azure.luis_app,
    azure.clu_project,
    dialogflow.intent,
    dialogflow.phrase,
    label_studio.task,
    gliner.tokens_example,
    gliner.values_example,
    snips.dataset,
    _pair,
    _wrapped,
]


def records(source: InputFile, item: Any) -> Iterable[Record]:
    """The utterances in any JSON value."""
    if isinstance(item, str):
        return [make_record(item)]
    for shape in SHAPES:
        if (found := shape(source, item)) is not None:
            return found
    return [object_record(source, expect(item, dict, "an utterance"))]


def is_export(document: Any) -> bool:
    """Whether a JSON object is a tool's file of utterances, and so no schema."""
    keys = set(document) if isinstance(document, dict) and not {"slots", "inputSchema"} & set(document) else set()
    return not keys.isdisjoint(("utterances", "annotations", "rasa_nlu_data", "assets", "trainingPhrases", "tokens"))


def is_jsonl(source: InputFile, by_ending: str | None) -> bool:
    if by_ending == "json":
        return bool(_JSON_LINES.match(source.head))
    return by_ending is None and bool(JSON_OBJECT.fullmatch(source.first_lines[0]))


def read_jsonl(source: InputFile) -> Iterator[Record]:
    for number, line in source.lines():
        if line.strip():
            with source.at(number, skippable=True):
                try:
                    item = JSON.decode(decoded(line))
                except json.JSONDecodeError as error:
                    raise ValueError(json_problem(error)) from None
                yield from records(source, item)


def is_json(source: InputFile, by_ending: str | None) -> bool:
    if source.path.is_dir():
        return bool(dialogflow.phrase_files(source.path) or _wit_files(source.path))
    return bool(
        _JSON_LIST.match(source.head) if by_ending == "jsonl" else not by_ending and _JSON_START.match(source.head)
    )


def _wit_files(folder: Path) -> list[Path]:
    paths = [*folder.glob("utterances-*.json"), *folder.glob("utterances/utterances-*.json")]
    return sorted(paths, key=lambda path: (len(path.name), path.name))


def read_json(source: InputFile) -> Iterator[Record]:
    """A list of utterances, a single one, a tool's export, or the folder of a Dialogflow agent or a Wit app."""
    if source.path.is_dir() and (paths := dialogflow.agent_files(source) or _wit_files(source.path)):
        for path in paths:
            yield from read_json(replace(source, path=path))
        return
    text = source.text()
    document = load_json(source, text)
    if not isinstance(document, list):
        with source.at(None):
            yield from records(source, document)
        return
    for number, (line, item) in enumerate(zip(item_lines(text), document, strict=True), 1):
        with source.at(line, f"item {number}", skippable=True):
            yield from records(source, item)


def write_jsonl(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    file.writelines(f"{quoted(record)}\n" for record in records)


def write_json(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    file.write("[")
    file.writelines(f"{',' if i else ''}\n  {quoted(record)}" for i, record in enumerate(records))
    file.write("\n]\n")
