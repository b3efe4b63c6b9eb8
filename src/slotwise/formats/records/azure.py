"""The exports of Microsoft's LUIS and of its successor, Conversational Language Understanding."""

from collections.abc import Iterable
from typing import Any

from ...processing.record import Record
from ..checks import as_text, expect, mappings, shown, texts
from ..labels import object_record
from ..source import InputFile

_UNITS = {
    "Utf16CodeUnit": "utf-16-le",
    "Utf8CodeUnit": "utf-8",
    "UnicodeCodePoint": "characters",
    "TextElement_V8": "graphemes",
    "TextElements_v8": "graphemes",
}


def luis_app(source: InputFile, item: Any) -> Iterable[Record] | None:
    if not (isinstance(item, dict) and "luis_schema_version" in item):
        return None
    for entity in mappings(item, "closedLists"):
        values = source.values.setdefault(as_text(entity.get("name"), "a list's name"), [])
        for entry in mappings(entity, "subLists"):
            values += [as_text(entry.get("canonicalForm"), "a canonical form"), *texts(entry.get("list"), "a list")]
    for key in ("patterns", "regex_entities", "regex_features"):
        source.notes[f"left out one of the {shown(key)}"] += len(mappings(item, key))
    return _utterances(source, item, None)


def clu_project(source: InputFile, item: Any) -> Iterable[Record] | None:
    if not (isinstance(item, dict) and isinstance(item.get("assets"), dict) and "utterances" in item["assets"]):
        return None
    if (unit := _UNITS.get(str(item.get("stringIndexType") or "Utf16CodeUnit"))) is None:
        raise ValueError(f'"stringIndexType" is {shown(item["stringIndexType"])}: export with Utf16CodeUnit')
    for entity in mappings(item["assets"], "entities"):
        values = source.values.setdefault(as_text(entity.get("category"), "an entity's category"), [])
        for entry in mappings(expect(entity.get("list") or {}, dict, '"list"'), "sublists"):
            values += [value for one in mappings(entry, "synonyms") for value in texts(one.get("values"), "synonyms")]
        source.notes['left out an entity\'s "regex"'] += bool(entity.get("regex"))
    tests = sum(utterance.get("dataset") == "Test" for utterance in mappings(item["assets"], "utterances"))
    source.notes['read an utterance whose "dataset" is Test'] += tests
    return _utterances(source, item["assets"], unit)


def _utterances(source: InputFile, project: dict[str, Any], unit: str | None) -> Iterable[Record]:
    def read(utterance: Any) -> list[Record]:
        return [object_record(source, {"entities": []} | expect(utterance, dict, "an utterance"), unit=unit)]

    return source.each(expect(project.get("utterances"), list, '"utterances"'), '"utterances"', read)
