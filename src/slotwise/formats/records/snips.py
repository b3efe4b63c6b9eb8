"""Snips data sets in YAML, with `[slot](text)` and `[slot]` placeholders."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import SlotwiseError
from ...processing.record import Record
from ..checks import as_text, expect, find, shown, texts
from ..chunks import Chunk, bracketed_chunks, join_chunks
from ..documents import first_line, load_json, load_yaml
from ..source import InputFile, StrPath
from .chunked import snips_dataset

_SLOT = re.compile(r"\[([^\[\]]+)\](?:\(([^()\[\]]+)\)|(?!\())")

# Built-in entities list no values, so a placeholder of one gets a sample.
_BUILT_IN = {
    "snips/amountOfMoney": "20 dollars",
    "snips/city": "Lisbon",
    "snips/country": "Portugal",
    "snips/date": "tomorrow",
    "snips/datePeriod": "next week",
    "snips/datetime": "tomorrow",
    "snips/duration": "ten minutes",
    "snips/musicAlbum": "Kind of Blue",
    "snips/musicArtist": "Miles Davis",
    "snips/musicTrack": "So What",
    "snips/number": "two",
    "snips/ordinal": "second",
    "snips/percentage": "20 percent",
    "snips/region": "Bavaria",
    "snips/temperature": "20 degrees",
    "snips/time": "7 pm",
    "snips/timePeriod": "this evening",
}


class TemplateSlot(NamedTuple):
    """A slot of an intent. `values` are its entity's, synonyms included; `aliases` are other names for the slot."""

    entity: str
    values: list[str]
    description: str
    aliases: list[str]


class Template(NamedTuple):
    chunks: list[Chunk]
    line: int | None


class Intent(NamedTuple):
    name: str
    slots: dict[str, TemplateSlot]
    templates: list[Template]


def read_templates(path: StrPath, *, shared: StrPath | None = None) -> list[Intent]:
    """The intents of a Snips YAML file. `shared` is a second file of entities, which the file's own override."""
    source = InputFile(Path(path))
    entities = _shared_entities(Path(shared), InputFile(Path(shared)).text()) if shared else {}
    return _intents(source, source.text(), entities)


@lru_cache(maxsize=1)
def _shared_entities(path: Path, text: str) -> dict[str, list[str]]:
    return _entities(InputFile(path), load_yaml(InputFile(path), text))


def _type(document: Any) -> str:
    return str(expect(document, dict, "a Snips document").get("type")).lower()


def _entities(source: InputFile, documents: list[Any]) -> dict[str, list[str]]:
    """Each entity's values, synonyms included."""
    source = replace(source, values={})
    for document in documents:
        with source.at(first_line(document)):
            if _type(document) not in ("intent", "entity"):
                raise SlotwiseError('a Snips document needs "type: intent" or "type: entity"')
            if _type(document) == "entity":
                values = expect(document.get("values") or [], list, '"values"')
                source.add_values(document.get("name"), find(values, ""))
    return source.values


def _intents(source: InputFile, text: str, shared: dict[str, list[str]]) -> list[Intent]:
    documents = load_yaml(source, text)
    entities = shared | _entities(source, documents)
    return [_intent(source, document, entities) for document in documents if _type(document) == "intent"]


def _intent(source: InputFile, document: dict[str, Any], entities: dict[str, list[str]]) -> Intent:
    with source.at(first_line(document)):
        intent = Intent(as_text(document.get("name"), "the intent's name"), {}, [])
        slots = expect(document.get("slots") or [], list, '"slots"')
        utterances = expect(document.get("utterances"), list, '"utterances"')
    for slot in slots:
        with source.at(first_line(slot)):
            name = as_text(expect(slot, dict, "a slot").get("name"), "a slot's name")
            entity = as_text(slot.get("entity"), "a slot's entity")
            description = as_text(slot.get("description") or "", "a slot's description")
            aliases = texts(slot.get("aliases"), "a slot's aliases")
            intent.slots[name] = TemplateSlot(entity, entities.get(entity, []), description, aliases)
    for utterance in utterances:
        with source.at(first_line(utterance)):
            chunks = bracketed_chunks(as_text(utterance, "an utterance").strip(), _SLOT, "[slot](text) or [slot]")
        for i, chunk in enumerate(chunks):
            if chunk.slot is not None:
                name, _, entity = (part.strip() for part in chunk.slot.partition(":"))
                chunks[i] = Chunk(chunk.text, name)
                if name not in intent.slots or (entity and intent.slots[name].entity == name):
                    intent.slots[name] = TemplateSlot(entity or name, entities.get(entity or name, []), "", [])
        intent.templates.append(Template(chunks, utterance.line))
    return intent


def is_snips(source: InputFile, by_ending: str | None) -> bool:
    is_yaml = by_ending == "rasa" and source.path.is_file()
    return is_yaml and bool(re.search(r"(?m)^type *: *[\"']?(?i:intent|entity)\b", source.text()))


def read_snips(source: InputFile) -> Iterator[Record]:
    text = source.text()
    if text.lstrip().startswith("{"):
        with source.at(None):
            yield from snips_dataset(source, load_json(source, text))
        return
    for intent in _intents(source, text, {}):
        fillers = {name: cycle(values) for name, values in _fillers(intent).items() if values}
        for name, slot in intent.slots.items():
            source.add_values(name, slot.values)
        for template in intent.templates:
            with source.at(template.line):
                yield join_chunks((_filled(source, chunk, fillers) for chunk in template.chunks), intent=intent.name)


def _fillers(intent: Intent) -> dict[str, list[str]]:
    """What may stand for each slot: its entity's values, else those labelled in the intent, else a built-in sample."""
    labelled: dict[str | None, list[str]] = {}
    for template in intent.templates:
        for chunk in template.chunks:
            if chunk.text:
                labelled.setdefault(chunk.slot, []).append(chunk.text)
    samples = {name: [_BUILT_IN[slot.entity]] for name, slot in intent.slots.items() if slot.entity in _BUILT_IN}
    return {name: slot.values or labelled.get(name) or samples.get(name, []) for name, slot in intent.slots.items()}


def _filled(source: InputFile, chunk: Chunk, fillers: dict[str, Any]) -> Chunk:
    if chunk.text:
        return chunk
    if chunk.slot not in fillers:
        raise SlotwiseError(f"the placeholder {shown(chunk.slot)} has no values: list some, or write [slot](text)")
    source.notes["filled a [slot] placeholder with a value of its entity"] += 1
    return Chunk(next(fillers[chunk.slot]), chunk.slot)
