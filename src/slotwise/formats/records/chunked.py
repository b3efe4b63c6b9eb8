"""Dialogflow's and Snips' JSON, in which an utterance is a list of chunks of plain or labelled text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...processing.record import Record
from ..checks import as_name, expect, find, listed, shown
from ..chunks import Chunk, join_chunks
from ..documents import load_json
from ..extras import with_extras, without
from ..source import InputFile

_SLOT_KEYS = ("alias", "parameterId", "slot_name", "entity")
_CHUNK_KEYS = {"text", "meta", "userDefined", *_SLOT_KEYS}


def chunked_record(source: InputFile, utterance: Any, intent: str | None = None) -> Record:
    """The record of one utterance. Without an `intent`, it is in the name of a Dialogflow ES file, if anywhere."""
    key = "parts" if "parts" in expect(utterance, dict, "an utterance") else "data"
    chunks = []
    for part in expect(utterance.get(key), list, shown(key)):
        text = expect(expect(part, dict, "a chunk").get("text"), str, "a chunk's text")
        slot = None if part.get("meta") == "@sys.ignore" else next(filter(None, map(part.get, _SLOT_KEYS)), None)
        if slot is None and part.get("meta") not in (None, "", "@sys.ignore"):
            source.notes['read a chunk with a "meta" but no "alias" as plain text'] += 1
        chunks.append(Chunk(text, slot))
    record = join_chunks(chunks, intent=intent or source.path.name.rpartition("_usersays_")[0])
    return with_extras(record, without(utterance, key), source.notes)


def is_chunked(source: InputFile, data: list[Any]) -> bool:
    """Whether a list under "data" holds one utterance's chunks, and not many utterances."""
    return "_usersays_" in source.path.name or all(isinstance(one, dict) and one.keys() <= _CHUNK_KEYS for one in data)


def read_intents(source: InputFile, intents: dict[Any, Any]) -> Iterator[Record]:
    """The records of a mapping of each intent's name to its utterances."""

    def read(intent: str | None, utterance: Any) -> list[Record]:
        return [chunked_record(source, utterance, intent)]

    for name, utterances in intents.items():
        what = shown(name) if name else "the intent"
        yield from source.each(expect(utterances, list, f"the list of {what}"), what, partial(read, name))


def dialogflow_intent(source: InputFile, intent: dict[str, Any]) -> Iterator[Record]:
    """An intent from the API of ES, or from CX, whose export has the name in a folder's."""
    key, folder = "trainingPhrases" if "trainingPhrases" in intent else "userSays", source.path.parent
    name = intent.get("displayName") or intent.get("name") or (folder.parent.name if folder.name == key else None)
    return read_intents(source, {as_name(name, "the intent"): intent[key]})


def is_snips_benchmark(document: dict[str, Any]) -> bool:
    """Whether each key is an intent with its utterances, as in the files of Snips' 2017 benchmark."""
    for utterances in document.values():
        match utterances:
            case [{"data": list(), **others}, *_] if not others:
                continue
        return False
    return bool(document)


def snips_dataset(source: InputFile, dataset: dict[str, Any]) -> Iterator[Record]:
    """The records of a Snips data set. The values of each slot's entity go to `source.values`."""
    intents = expect(dataset.get("intents"), dict, '"intents"')
    utterances = {name: expect(intent, dict, "an intent").get("utterances") for name, intent in intents.items()}
    yield from read_intents(source, utterances)
    entities = expect(dataset.get("entities") or {}, dict, '"entities"')
    chunks = [one for one in find(list(utterances.values()), "data") if isinstance(one, dict) and one.get("slot_name")]
    for slot, entity in dict.fromkeys((str(chunk["slot_name"]), str(chunk.get("entity"))) for chunk in chunks):
        source.add_values(slot, find(entities.get(entity), "data.value|synonyms"))


def dialogflow_files(folder: Path) -> list[Path]:
    patterns = ("*_usersays_*.json", "intents/*_usersays_*.json", "intents/*/trainingPhrases/*.json")
    return sorted(path for pattern in patterns for path in folder.glob(pattern))


def default_language_files(source: InputFile) -> list[Path]:
    """A Dialogflow agent's files of phrases in its own language, or else in the commonest."""
    files = {path: path.stem.rpartition("_usersays_")[2].lower() for path in dialogflow_files(source.path)}
    languages = [language for language, _ in Counter(files.values()).most_common()]
    if len(languages) > 1:
        settings = replace(source, path=source.path / "agent.json")
        agent = load_json(settings, settings.text()) if settings.path.is_file() else {}
        own = str(agent.get("language", agent.get("defaultLanguageCode"))).lower() if isinstance(agent, dict) else ""
        languages.sort(key=lambda language: language != own)
        cure = "to read another, put its files in a folder of their own"
        source.notes[f"read the phrases in {shown(languages[0])}, not those in {listed(languages[1:])}: {cure}"] += 1
    source.notes['left out the values listed in "entities"'] += any(source.path.glob("entities/*_entries_*.json"))
    return [path for path, language in files.items() if language == languages[0]]
