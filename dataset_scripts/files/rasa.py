"""Rasa's NLU training data in YAML."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, TextIO

from ...processing.record import Record, Span
from .checks import as_text, expect
from .documents import first_line, load_yaml
from .markup import parse_markup, quoted, stand_in, to_markup, with_text
from .source import InputFile

NO_INTENT = "unknown_intent"


def read_rasa(source: InputFile) -> Iterator[Record]:
    """Read a file, or every YAML file in a folder; synonyms apply across them."""
    items = [(file, item) for file in _files(source) for item in _items(file)]
    if not items:
        raise source.error(None, 'found no Rasa examples under an "nlu" key: check the path, or pass --format')
    synonyms = {}
    for file, item in items:
        with file.at(first_line(item)):
            if "synonym" in item:
                value = as_text(item["synonym"], "the synonym's name")
                synonyms.update({text.lower(): value for _, text, _ in _examples(file, item)})
            elif "lookup" in item:
                values = source.values.setdefault(as_text(item["lookup"], "the lookup's name"), [])
                values += [text for _, text, _ in _examples(file, item)]
            elif "intent" not in item and "regex" not in item:
                raise ValueError('an item under "nlu" needs one of intent, synonym, lookup and regex')
    for file, item in items:
        if "intent" in item:
            yield from (_with_values(record, synonyms) for record in _records(file, item))


def _files(source: InputFile) -> list[InputFile]:
    if not source.path.is_dir():
        return [source]
    paths = (path for path in source.path.rglob("*") if path.suffix.lower() in (".yml", ".yaml"))
    visible = (path for path in paths if not any(part[0] == "." for part in path.relative_to(source.path).parts))
    files = (replace(source, path=path) for path in sorted(visible))
    return [file for file in files if re.search(r"(?m)^[\"']?nlu\b", file.text())]


def _items(source: InputFile) -> Iterator[dict[str, Any]]:
    for document in load_yaml(source, source.text()):
        items = document.get("nlu") if isinstance(document, dict) else None
        with source.at(first_line(items)):
            items = expect(items or [], list, '"nlu"')
        for item in items:
            with source.at(first_line(item)):
                yield expect(item, dict, 'an item under "nlu"')


def _examples(source: InputFile, item: dict[str, Any]) -> Iterator[tuple[int | None, str, Any]]:
    """Each example's line, text and metadata."""
    if "examples" not in item:
        raise ValueError('"examples" is missing: add it')
    examples = item["examples"] or []
    if not isinstance(examples, str):
        for example in expect(examples, list, '"examples"'):
            entry = example if isinstance(example, dict) else {"text": example}
            with source.at(first_line(example)):
                yield first_line(example), as_text(entry.get("text"), "an example's text"), entry.get("metadata")
        return
    for number, line in enumerate(map(str.strip, examples.split("\n")), first_line(examples) or 1):
        if line.startswith("-"):
            yield number, line[1:].strip(), None
        elif line and not line.startswith("#"):
            raise source.error(number, 'an example must start with "- ": add it')


def _records(source: InputFile, item: dict[str, Any]) -> Iterator[Record]:
    with source.at(first_line(item)):
        name = as_text(item["intent"], "the intent's name")
        intent = None if name == NO_INTENT else name
        for line, marked, metadata in _examples(source, item):
            original = metadata.get("original_text") if isinstance(metadata, dict) else None
            with source.at(line):
                if isinstance(original, str) and (
                    record := with_text(parse_markup(marked, intent=intent), str(original))
                ):
                    yield record
                elif marked.strip():
                    yield parse_markup(marked.strip(), intent=intent)


def _with_values(record: Record, synonyms: dict[str, str]) -> Record:
    for span in record["spans"] or []:
        if value := synonyms.get(record["text"][span["start"] : span["end"]].lower()):
            span.setdefault("value", value)
    return record


def write_rasa(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    """Rasa has no escapes, so text that it would misread is written as a stand-in, with the original as metadata."""
    file.write('version: "3.1"\n\nnlu:\n')
    block = None
    for record in records:
        text, intent = record["text"], record["intent"] or NO_INTENT
        marked = to_markup(stand_in(text), [_for_rasa(span, notes) for span in record["spans"] or []])
        is_plain = text == stand_in(text).strip()
        if block != (intent, is_plain):
            block = (intent, is_plain)
            file.write(f"- intent: {_scalar(intent)}\n  examples:{' |' if is_plain else ''}\n")
        if is_plain:
            file.write(f"    - {marked}\n")
        else:
            file.write(f"    - text: {quoted(marked)}\n      metadata:\n        original_text: {quoted(text)}\n")
        notes[f'put an utterance with no intent under "{NO_INTENT}"'] += record["intent"] is None
        notes["Rasa has no escape for brackets or line breaks: kept the exact text as metadata"] += (
            stand_in(text) != text
        )


def _for_rasa(span: Span, notes: Counter[str]) -> Span:
    """Rasa's groups are text, and its values text or numbers."""
    if "group" in span:
        span = {**span, "group": str(span["group"])}
    if type(span.get("value", "")) not in (str, int, float):
        notes["Rasa's values are text or numbers: wrote another as JSON text"] += 1
        span = {**span, "value": quoted(span["value"])}
    return span


def _scalar(name: str) -> str:
    is_word = re.fullmatch(r"[A-Za-z_][\w/-]*", name) and not re.fullmatch(
        "(?i)y|n|yes|no|on|off|true|false|null", name
    )
    return name if is_word else quoted(name)
