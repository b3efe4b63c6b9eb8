"""Dialogflow's training phrases: an ES agent's folder, one of its files, or an intent from the API or from CX."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...processing.record import Record
from ..checks import expect, listed, shown
from ..chunks import join_chunks, listed_chunks
from ..documents import load_json
from ..extras import with_extras, without
from ..source import InputFile

_CHUNK_KEYS = {"text", "alias", "meta", "userDefined", "entity", "slot_name"}


def phrase_files(folder: Path) -> list[Path]:
    patterns = ("*_usersays_*.json", "intents/*_usersays_*.json", "intents/*/trainingPhrases/*.json")
    return sorted(path for pattern in patterns for path in folder.glob(pattern))


def agent_files(source: InputFile) -> list[Path]:
    """The phrases in the agent's own language, or else in the commonest."""
    files = {path: path.stem.rpartition("_usersays_")[2].lower() for path in phrase_files(source.path)}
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


def intent(source: InputFile, item: Any) -> Iterable[Record] | None:
    key = next((key for key in ("trainingPhrases", "userSays") if isinstance(item, dict) and key in item), None)
    if key is None or "text" in item:
        return None
    folder = source.path.parent
    name = item.get("displayName") or item.get("name") or (folder.parent.name if folder.name == key else None)
    return source.each(expect(item[key], list, shown(key)), shown(key), lambda one: [_record(source, one, name)])


def phrase(source: InputFile, item: Any) -> Iterable[Record] | None:
    """The intent's name is in the file's."""
    if not (isinstance(item, dict) and isinstance(item.get("data"), list) and "text" not in item):
        return None
    name, found, _ = source.path.name.rpartition("_usersays_")
    if not (found or all(isinstance(part, dict) and part.keys() <= _CHUNK_KEYS for part in item["data"])):
        return None
    return [_record(source, item, name or None)]


def _record(source: InputFile, item: Any, intent: str | None) -> Record:
    key = "parts" if "parts" in expect(item, dict, "a phrase") else "data"
    record = join_chunks(
        listed_chunks({"data": item.get(key)}, "alias", "parameterId", "slot_name", "entity"), intent=intent
    )
    typed = (part for part in item[key] if part.get("meta") not in (None, "", "@sys.ignore") and not part.get("alias"))
    source.notes['read a chunk with a "meta" but no "alias" as plain text'] += len(list(typed))
    return with_extras(record, without(item, key), source.notes)
