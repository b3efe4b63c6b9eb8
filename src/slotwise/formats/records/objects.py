"""Plain text, JSON Lines and JSON, with the one list of the shapes that a JSON value may have."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from ...processing.record import Record
from ..checks import expect, make_record, shown
from ..chunks import bracketed_chunks, join_chunks
from ..documents import JSON, item_lines, load_json
from ..extras import CORE_KEYS, checked_record, with_extras, without
from ..labels import object_record
from ..markup import quoted
from ..names import text_columns
from ..source import InputFile
from . import azure, chats, chunked, gliner, label_studio, rasa

_JSON_OBJECT = re.compile(r'\s*\{\s*".*\}\s*')
_JSON_LINES = re.compile(r"\s*\{.*\}[ \t]*\n\s*\{")
_JSON_LIST = re.compile(r"\s*\[\s*\{")
_JSON_START = re.compile(r'\s*(\[\s*\{|\{[ \t]*\n)\s*"[^"\n]*"\s*:')
_MASSIVE_SLOT = re.compile(r"\[([^\[\]:]+):([^\[\]]+)\]")
_LIST_KEYS = ("utterances", "annotations", "examples", "data", "records", "rows", "items", "sentences", "messages")


def json_records(source: InputFile, item: Any, unit: str | None = None) -> Iterable[Record]:
    """The utterances in any JSON value. `unit` is what the offsets of a `[text, labels]` pair count, if known."""
    match item:
        case str():
            return [make_record(item)]
        case {"text": str(), "spans": list() | None} if source.text_column is None and _is_plain_record(item):
            return [checked_record(item)]
        case {"messages": _} if chats.is_log(source, item):
            return chats.chat_records(source, item)
        case {"annot_utt": _}:
            return [_massive_record(source, item)]
        case {"rasa_nlu_data": _}:
            return rasa.json_records(source, item)
        case dict() if chunked.is_snips_benchmark(item):
            return chunked.read_intents(source, item)
        case {"luis_schema_version": _}:
            return azure.read_export(source, item, azure.LUIS)
        case {"assets": {"utterances": _}}:
            return azure.read_export(source, item["assets"], azure.CLU, azure.offset_unit(item))
        case {"trainingPhrases": _} | {"userSays": _} if "text" not in item:
            return chunked.dialogflow_intent(source, item)
        case {"data": list(data)} if "text" not in item and chunked.is_chunked(source, data):
            return [chunked.chunked_record(source, item)]
        case {"data": dict()} if "text" not in item:
            return [label_studio.task_record(source, item)]
        case {"tokenized_text": list(), "ner": list()}:
            return [gliner.tokens_record(source, item)]
        case {"output": dict(tasks)} | {"schema": dict(tasks)} if tasks and tasks.keys() <= gliner.TASKS:
            return [gliner.values_record(source, item, tasks)]
        case {"intents": dict()} if not text_columns(list(item), None):
            return chunked.snips_dataset(source, item)
        case [str(text), dict(labels) | list(labels)]:  # spaCy's training pairs
            fields = labels if isinstance(labels, dict) else {"entities": labels}
            return [object_record(replace(source, text_column=None), {**fields, "text": text}, unit=unit)]
        case dict() if key := _list_key(source, item):  # Wit's and NER Annotator's, whose skipped sentences are null
            read = partial(json_records, source, unit="browser" if "classes" in item else None)
            return source.each((entry for entry in item[key] if entry is not None), shown(key), read)
    return [object_record(source, expect(item, dict, "an utterance"))]


def _is_plain_record(item: dict[str, Any]) -> bool:
    """Whether this is our own record with no other keys, which needs no search for its labels."""
    has_spans = all(isinstance(span, dict) and span.keys() >= {"start", "end", "slot"} for span in item["spans"] or [])
    return has_spans and item.keys() <= set(CORE_KEYS) and isinstance(item.get("intent"), str | None)


def _list_key(source: InputFile, item: dict[str, Any]) -> str | None:
    """The one key under which `item` lists utterances, unless it is an utterance itself."""
    keys, names = [key for key in _LIST_KEYS if isinstance(item.get(key), list)], list(item)
    is_list = len(keys) == 1 and all(names[i] == keys[0] for i in text_columns(names, source.text_column))
    return keys[0] if is_list else None


def _massive_record(source: InputFile, item: dict[str, Any]) -> Record:
    """MASSIVE marks its slots as in `book it for [date : friday]`."""
    source.notes["read a MASSIVE utterance whose partition is test"] += item.get("partition") == "test"
    chunks = bracketed_chunks(expect(item["annot_utt"], str, '"annot_utt"'), _MASSIVE_SLOT, "[slot : value]")
    record = join_chunks(chunks, intent=item.get("intent"), domain=item.get("scenario"))
    return with_extras(record, without(item, "utt", "annot_utt", "intent", "scenario"), source.notes)


def is_export(document: Any) -> bool:
    """Whether a JSON object is a tool's file of utterances, and so no schema."""
    keys = set(document) if isinstance(document, dict) and not {"slots", "inputSchema"} & set(document) else set()
    return not keys.isdisjoint(("utterances", "annotations", "rasa_nlu_data", "assets", "trainingPhrases", "tokens"))


def is_jsonl(source: InputFile, by_ending: str | None) -> bool:
    if by_ending == "json":
        return bool(_JSON_LINES.match(source.head))
    return by_ending is None and bool(_JSON_OBJECT.fullmatch(source.first_lines[0]))


def read_jsonl(source: InputFile) -> Iterator[Record]:
    return source.each_line(lambda line: json_records(source, JSON.decode(line)))


def read_text(source: InputFile) -> Iterator[Record]:
    """An utterance a line."""
    for record in source.each_line(lambda line: [make_record(line)]):
        is_object = bool(_JSON_OBJECT.fullmatch(record["text"]))
        source.notes["read a line of JSON as an utterance; see --format jsonl"] += is_object
        yield record


def is_json(source: InputFile, by_ending: str | None) -> bool:
    if source.path.is_dir():
        return bool(chunked.dialogflow_files(source.path) or _wit_files(source.path))
    return bool(
        _JSON_LIST.match(source.head) if by_ending == "jsonl" else not by_ending and _JSON_START.match(source.head)
    )


def _wit_files(folder: Path) -> list[Path]:
    paths = [*folder.glob("utterances-*.json"), *folder.glob("utterances/utterances-*.json")]
    return sorted(paths, key=lambda path: (len(path.name), path.name))


def read_json(source: InputFile) -> Iterator[Record]:
    """A list of utterances, a single one, a tool's export, or the folder of a Dialogflow agent or a Wit app."""
    if source.path.is_dir() and (paths := chunked.default_language_files(source) or _wit_files(source.path)):
        for path in paths:
            yield from read_json(replace(source, path=path))
        return
    text = source.text()
    document = load_json(source, text)
    if not isinstance(document, list):
        with source.at(None):
            yield from json_records(source, document)
        return
    for number, (line, item) in enumerate(zip(item_lines(text), document, strict=True), 1):
        with source.at(line, f"item {number}", skippable=True):
            yield from json_records(source, item)


def write_jsonl(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    file.writelines(f"{quoted(record)}\n" for record in records)


def write_json(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    file.write("[")
    file.writelines(f"{',' if i else ''}\n  {quoted(record)}" for i, record in enumerate(records))
    file.write("\n]\n")
