"""Rasa's NLU training data: YAML, the Markdown and JSON of earlier versions, and a project's folder of them."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from ...errors import SlotwiseError
from ...processing.record import Record, Span
from ..checks import as_text, expect, mappings, shown, texts
from ..documents import Text, first_line, load_json, load_yaml
from ..extras import with_extras, without
from ..labels import object_record
from ..markup import parse_markup, quoted, stand_in, to_markup
from ..source import InputFile

Item = dict[str, Any]
# An example's markup, its exact text if that differs, and 0 or else a number that sets it apart from its repeats.
Example = tuple[str, str | None, int]

LACKS = ("unlabelled", "extras", "domain")
NO_INTENT = "unknown_intent"
LONGEST_REPEAT = 1_000  # so that `positions` cannot make a small file stand for a huge one

_SECTION = re.compile(r"^[ \t]*##[ \t]*(intent|synonym|regex|lookup)[ \t]*:(.*)", re.MULTILINE | re.IGNORECASE)
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_NLU_LIST = re.compile(r"^[\"']?nlu[\"']?[ \t]*:(?:\s|#.*+|&\S+)*+[-\[*]", re.MULTILINE)
_NOT_DATA = ("venv", "node_modules", "site-packages", "models", "results")
_TESTS = ("tests", "test", "train_test_split")
_NOT_ASCII = "# Rasa misreads a backslash in a file that is all ASCII, so keep this line: ✓\n"


def is_rasa(source: InputFile, by_ending: str | None) -> bool:
    return by_ending is None and bool(_NLU_LIST.search(source.head)) and "- intent:" in source.head


def is_markdown(source: InputFile, by_ending: str | None) -> bool:
    return by_ending is None and bool(_SECTION.search(source.head))


def read_rasa(source: InputFile) -> Iterator[Record]:
    """Read a file, or every file of NLU data in a folder; synonyms apply across them."""
    files = [(file, list(_items(file))) for file in (nlu_files(source) if source.path.is_dir() else [source])]
    if not any(items for _, items in files):
        raise source.error(None, 'found no Rasa examples under an "nlu" key: check the path, or pass --format')
    yield from _read(files)


def json_records(source: InputFile, document: Item) -> Iterator[Record]:
    return _read([(source, _json_items(document))])


def _read(files: list[tuple[InputFile, list[Item]]]) -> Iterator[Record]:
    synonyms = {}
    for file, item in ((file, item) for file, items in files for item in items):
        with file.at(first_line(item)):
            if "synonym" in item:
                value = as_text(item["synonym"], "the synonym's name")
                synonyms.update({text.lower(): value for _, text, _ in _examples(file, item)})
            elif "lookup" in item:
                file.add_values(item["lookup"], (text for _, text, _ in _examples(file, item)))
            elif "regex" in item:
                file.notes['left out a "regex", since Slotwise uses no patterns'] += 1
            elif "intent" not in item and "common_examples" not in item:
                raise SlotwiseError('an item under "nlu" needs one of intent, synonym, lookup and regex')
    for file, items in files:
        for record in _in_order(file, [item for item in items if "intent" in item or "common_examples" in item]):
            for span in record["spans"] or []:
                if canonical := synonyms.get(record["text"][span["start"] : span["end"]].lower()):
                    span.setdefault("value", canonical)
            yield record


def project_files(root: Path) -> list[Path]:
    """A project's files, without hidden ones and other people's code."""
    paths = []
    for folder, inner, names in os.walk(root):
        inner[:] = [name for name in inner if not _is_foreign(Path(folder, name))]
        paths += [Path(folder, name) for name in names if name[0] != "."]
    return sorted(paths)


def nlu_files(source: InputFile) -> Iterator[InputFile]:
    """Yield a project's files of NLU data, without its settings and its test data."""
    for file in (replace(source, path=path) for path in project_files(source.path)):
        if not _holds_nlu(file):
            continue
        if (place := file.path.relative_to(source.path)).parts[0] in _TESTS:
            source.notes[f"left out the test data in {shown(str(place))}: name it to read it"] += 1
        else:
            yield file


def _is_foreign(folder: Path) -> bool:
    is_environment = (folder / "pyvenv.cfg").exists() or (folder / "conda-meta").exists()
    return is_environment or folder.name[0] == "." or folder.name in _NOT_DATA


def _holds_nlu(file: InputFile) -> bool:
    match file.path.suffix.lower():
        case ".yml" | ".yaml":
            return bool(_NLU_LIST.search(file.text(checked=False)))
        case ".md":
            return file.path.stem.lower() != "readme" and bool(_SECTION.search(file.head))
    return file.path.suffix.lower() == ".json" and '"rasa_nlu_data"' in file.head


def _items(source: InputFile) -> Iterator[Item]:
    text, ending = source.text(), source.path.suffix.lower()
    if ending not in (".yml", ".yaml") and text.lstrip().startswith("{") and '"rasa_nlu_data"' in text:
        with source.at(None):
            yield from _json_items(load_json(source, text))
    elif ending not in (".yml", ".yaml") and _SECTION.search(text):
        yield from _markdown_items(source, text)
    else:
        for document in load_yaml(source, text):
            items = document.get("nlu") if isinstance(document, dict) else None
            with source.at(first_line(items)):
                items = expect(items or [], list, '"nlu"')
            for item in items:
                with source.at(first_line(item)):
                    yield expect(item, dict, 'an item under "nlu"')


def _markdown_items(source: InputFile, text: str) -> list[Item]:
    """Each `## intent:name` section, as YAML has it."""
    items: list[Item] = []
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if section := _SECTION.match(line):
            items.append({Text.at(number, section[1].lower()): section[2].strip(), "examples": []})
        elif line.startswith("##") and ":" in line:
            raise source.error(number, f"{shown(line)} must name an intent, synonym, lookup or regex")
        elif items and line[:1] in ("-", "*", "+"):
            items[-1]["examples"].append(Text.at(number, line[1:].strip()))
        elif items and line and "lookup" in items[-1]:
            source.notes[f"left out the lookup file {shown(line)}: list its values in place"] += 1
        elif items and line and not line.startswith("#"):
            raise source.error(number, 'an example must start with "- ": add it')
        elif line[:2] in ("- ", "* "):
            source.notes["left out a line above the first section"] += 1
    return items


def _json_items(document: Item) -> list[Item]:
    data = expect(document.get("rasa_nlu_data"), dict, '"rasa_nlu_data"')
    items: list[Item] = [{"common_examples": expect(data.get("common_examples", []), list, '"common_examples"')}]
    items += [{"regex": one} for one in mappings(data, "regex_features")]
    for one in mappings(data, "entity_synonyms"):
        items.append({"synonym": one.get("value"), "examples": texts(one.get("synonyms"), "the synonyms")})
    for one in mappings(data, "lookup_tables"):
        elements = one.get("elements")  # or the name of a file
        items.append({"lookup": one.get("name"), "examples": elements if isinstance(elements, list) else []})
    return items


def _examples(source: InputFile, item: Item) -> Iterator[tuple[int | None, str, Any]]:
    """Each example's line, text and metadata."""
    if "examples" not in item:
        raise SlotwiseError('"examples" is missing: add it')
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


def _records(source: InputFile, item: Item) -> Iterator[Record]:
    if "common_examples" in item:
        yield from source.each(item["common_examples"], '"common_examples"', lambda one: [_json_record(source, one)])
        return
    with source.at(first_line(item)):
        name, shared = as_text(item["intent"], "the intent's name"), _mapping(item.get("metadata"))
        if str(original := shared.get("original_intent")).replace("/", "_") == name:
            name = str(original)
        intent, shared = None if name == NO_INTENT else name, without(shared, "original_intent", "positions")
        for line, marked, metadata in _examples(source, item):
            with source.at(line):
                if record := _record(marked, _mapping(metadata).get("original_text"), intent):
                    metadata = shared | without(_mapping(metadata), "original_text")
                    yield with_extras(record, {"metadata": metadata}, source.notes) if metadata else record


def _mapping(metadata: Any) -> Item:
    return metadata if isinstance(metadata, dict) else {} if metadata is None else {"value": metadata}


def _record(marked: str, original: Any, intent: str | None) -> Record | None:
    """An example's record, with its `original` text unless the example was edited since. `None` if it is blank."""
    if isinstance(original, str):
        with suppress(ValueError):
            return parse_markup(marked, intent=intent, original=str(original))
    return parse_markup(marked.strip(), intent=intent) if marked.strip() else None


def _json_record(source: InputFile, example: Any) -> Record:
    """A JSON example's record, without the values that only repeat their span's text."""
    record = object_record(source, {"entities": []} | expect(example, dict, "an example"))
    for span in record["spans"] or []:
        if span.get("value") == record["text"][span["start"] : span["end"]]:
            del span["value"]
    return record


def _in_order(source: InputFile, items: list[Item]) -> Iterator[Record]:
    """The records of a file, in the order and number that its `positions` give while they match its examples."""
    records = (record for item in items for record in _records(source, item))
    given = [str(_mapping(item.get("metadata")).get("positions", "")) for item in items]
    if not all(re.fullmatch(r"(?:[0-9]{1,9}+[ +]?)++", positions) for positions in given):
        yield from records
        return
    places, kept = " ".join(given).split(), list(records)
    if len(places) != len(kept):
        source.notes['"positions" no longer matches the examples: read each once, in the file\'s order'] += 1
        yield from kept
        return
    ordered: dict[tuple[int, int], Record] = {}
    for own, record in zip(places, kept, strict=True):
        repeats = re.findall("[0-9]+", own)[: 1 if len(record["text"]) > LONGEST_REPEAT else None]
        ordered |= {(int(place), len(ordered)): record for place in repeats}
    for key in sorted(ordered):
        yield {**ordered[key], "spans": [span.copy() for span in ordered[key]["spans"] or []]}


def write_rasa(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    """Write an item an intent, with each example once. `positions` records any change of their order or number."""
    intents: dict[str, dict[Example, list[int]]] = {}
    for position, record in enumerate(records, 1):
        examples = intents.setdefault(record["intent"] or NO_INTENT, {})
        examples.setdefault(_written_example(record, position, notes), []).append(position)
        notes[f'put an utterance with no intent under "{NO_INTENT}"'] += record["intent"] is None
    positions = [places for examples in intents.values() for places in examples.values()]
    is_in_order = all(places == [position] for position, places in enumerate(positions, 1))
    file.write('version: "3.1"\n\nnlu:\n')
    has_backslash = False
    for intent, examples in intents.items():
        for line in _item_lines(intent, examples, is_in_order, notes):
            has_backslash |= "\\" in line
            file.write(f"{line}\n")
    file.write(_NOT_ASCII if has_backslash else "")


def _written_example(record: Record, position: int, notes: Counter[str]) -> Example:
    """A record as an `Example`. Rasa has no escapes, so text that it would misread is replaced by `stand_in`."""
    text, written = record["text"], stand_in(record["text"])
    notes["Rasa has no escape for brackets or line breaks: kept the exact text as metadata"] += written != text
    marked = to_markup(written, [_written_span(span, notes) for span in record["spans"] or []])
    return marked, None if text == written.strip() else text, position if len(marked) > LONGEST_REPEAT else 0


def _written_span(span: Span, notes: Counter[str]) -> Span:
    """The span with its group as text and its value as text or a number, as Rasa needs."""
    if "group" in span:
        span = {**span, "group": str(span["group"])}
    if type(span.get("value", "")) not in (str, int, float):
        notes["Rasa's values are text or numbers: wrote another as JSON text"] += 1
        span = {**span, "value": quoted(span["value"])}
    return span


def _item_lines(
    intent: str, examples: dict[Example, list[int]], is_in_order: bool, notes: Counter[str]
) -> Iterator[str]:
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
