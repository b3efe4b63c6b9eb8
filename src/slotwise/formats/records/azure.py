"""The exports of LUIS and of its successor, Azure CLU, which differ only in their keys."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...errors import SlotwiseError
from ...processing.record import Record
from ..checks import expect, find, shown
from ..labels import object_record
from ..source import InputFile


class Export(NamedTuple):
    """Where a tool's export keeps each thing, as paths for `find`."""

    entities: str  # the entities that list their values
    name: str  # in such an entity
    values: str  # likewise
    ignored: tuple[str, ...]


LUIS = Export("closedLists", "name", "subLists.canonicalForm|list", ("patterns", "regex_entities", "regex_features"))
CLU = Export("entities", "category", "list.sublists.synonyms.values", ("entities.regex",))

_UNITS = {
    "Utf16CodeUnit": "utf-16-le",
    "Utf8CodeUnit": "utf-8",
    "UnicodeCodePoint": "characters",
    "TextElement_V8": "graphemes",
    "TextElements_v8": "graphemes",
}


def offset_unit(project: dict[str, Any]) -> str:
    """What the offsets of a CLU project count."""
    if (name := str(project.get("stringIndexType") or "Utf16CodeUnit")) not in _UNITS:
        raise SlotwiseError(f'"stringIndexType" is {shown(name)}: export with Utf16CodeUnit')
    return _UNITS[name]


def read_export(source: InputFile, app: dict[str, Any], export: Export, unit: str | None = None) -> Iterable[Record]:
    """The app's utterances. Its entities' values go to `source.values`."""
    for entity in find(app, export.entities):
        source.add_values(next(find(entity, export.name), None), find(entity, export.values))
    for path in export.ignored:
        source.notes[f"left out one of the {shown(path)}"] += len(list(find(app, path)))

    def read(utterance: Any) -> list[Record]:
        fields: dict[str, Any] = {"entities": []} | expect(utterance, dict, "an utterance")
        source.notes['read an utterance whose "dataset" is Test'] += fields.get("dataset") == "Test"
        return [object_record(source, fields, unit=unit)]

    return source.each(expect(app.get("utterances"), list, '"utterances"'), '"utterances"', read)
