"""A schema as the rows that the page edits, and back. What a row has no field for travels in its `rest`, as JSON."""

import csv
import hashlib
import json
import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import regex
from pydantic import BaseModel, Field

from ...formats.checks import listed, shown
from ...formats.schemas import read_schema, schema_document
from ...formats.source import InputFile
from ...formats.tools import is_json_schema_or_tools
from ...parsing.schema import read_intents
from ...processing.slots import as_slot_texts

logger = logging.getLogger(__name__)

Document = dict[str, Any]


class _Row(BaseModel):
    id: str
    name: str
    description: str = ""
    examples: str = ""
    count: int | str | None = Field(None, union_mode="left_to_right")  # YAML gives text
    rest: str = "{}"


class SlotRow(_Row):
    type: str = "string"
    choices: str = ""
    sample: str | None = None


class IntentRow(_Row):
    """Its slots are given by their ids. `None` is all of them."""

    slots: list[str] | None = None
    required: list[str] = []


class SchemaForm(BaseModel):
    slots: list[SlotRow]
    intents: list[IntentRow] = []
    required: list[str] = []

    @classmethod
    def of(cls, document: Mapping[str, Any]) -> "SchemaForm":
        slots = [_slot_row(name, details) for name, details in _entries(document.get("slots"))]
        ids = {row.name: row.id for row in slots}
        intents = [_intent_row(name, details, ids) for name, details in _entries(document.get("intents"))]
        return cls(slots=slots, intents=intents, required=[ids[name] for name in document.get("required") or []])

    @classmethod
    def read(cls, path: Path) -> "SchemaForm":
        document = schema_document(InputFile(path), None)
        if document is None:
            return cls.of({"slots": read_schema(path)})
        read_intents(path)  # for an error with its line
        if is_json_schema_or_tools(document):
            logger.warning(f"{path}: took the slots alone; types and intents are read only from Slotwise's own form")
            return cls.of({"slots": read_schema(path)})
        return cls.of(document)

    def names(self) -> dict[str, str]:
        return _names(self.slots)

    def intent_names(self) -> dict[str, str]:
        return _names(self.intents)

    def document(self) -> Document:
        """The schema as its file holds it, checked. A blank row is left out."""
        slots = [row for row in self.slots if (row.name + row.description + row.examples + row.choices).strip()]
        intents = [row for row in self.intents if (row.name + row.description + row.examples).strip()]
        _check_names("a slot", slots)
        _check_names("an intent", intents)
        if slots or not intents:
            as_slot_texts([row.name.strip() for row in slots])
        names = self.names()
        document = {
            "slots": {row.name.strip(): _slot(row) for row in slots},
            "intents": {row.name.strip(): _intent(row, names) for row in intents},
            "required": [names[key] for key in self.required if key in names],
        }
        document = {key: part for key, part in document.items() if part}
        read_intents(document)
        if intents and all(row.slots is not None for row in intents):
            taken = {key for row in intents for key in row.slots or []}
            if idle := [name for key, name in names.items() if key not in taken]:
                logger.warning(f"no intent takes {listed(idle)}, so no parse has it: tick it under an intent")
        return document

    def to_label(self) -> Document:
        """The document, if a label can name each of its slots."""
        document = self.document()
        if nested := [name for name, slot in document.get("slots", {}).items() if "slots" in slot]:
            raise ValueError(f"the page cannot label the slots inside {listed(nested)}: remove it, or use the commands")
        return document


def _names(rows: Iterable[_Row]) -> dict[str, str]:
    """By id."""
    return {row.id: row.name.strip() for row in rows if row.name.strip()}


def _check_names(kind: str, rows: Iterable[_Row]) -> None:
    seen: set[str] = set()
    for name in (row.name.strip() for row in rows):
        if not name:
            raise ValueError(f"{kind} has no name: name it or remove it")
        if not regex.search(r"[^\p{P}\s]", name):
            raise ValueError(f"{shown(name)} is no name for {kind}: use a word")
        if name in seen:
            raise ValueError(f"{shown(name)} is there twice: rename one, or remove it")
        seen.add(name)


def _entries(entries: Any) -> list[tuple[str, dict[str, Any]]]:
    named = entries if isinstance(entries, Mapping) else dict.fromkeys(entries or [])
    return [(name, dict(own) if isinstance(own, Mapping) else {"description": own}) for name, own in named.items()]


def _row_id(name: str, details: Mapping[str, Any]) -> str:
    """The same for the same proposal, so that discovering again adds no second row for one that was edited."""
    return hashlib.blake2b(json.dumps([name, details]).encode(), digest_size=8).hexdigest()


def _slot_row(name: str, details: dict[str, Any]) -> SlotRow:
    row = {"id": _row_id(name, details), "name": name}
    row |= {key: value for key in ("description", "type", "count", "sample") if (value := details.pop(key, None))}
    row |= {"examples": _cell(details.pop("examples", None) or []), "choices": _cell(details.get("choices") or [])}
    return SlotRow.model_validate(row | {"rest": json.dumps(details)})


def _slot(row: SlotRow) -> dict[str, Any]:
    rest = json.loads(row.rest)
    choices: Any = _values(row.choices)
    if isinstance(synonyms := rest.pop("choices", None), dict):
        choices = {choice: synonyms.get(choice) or [] for choice in choices}
    slot = {"description": row.description.strip(), "type": row.type != "string" and row.type, "choices": choices}
    slot |= {"examples": _values(row.examples), "count": row.count, "sample": row.sample}
    return {key: value for key, value in slot.items() if value} | rest


def _intent_row(name: str, details: dict[str, Any], ids: Mapping[str, str]) -> IntentRow:
    return IntentRow(
        id=_row_id(name, details),
        name=name,
        description=details.pop("description", None) or "",
        examples="\n".join(" ".join(text.split()) for text in details.pop("examples", None) or []),
        slots=[ids[slot] for slot in details.pop("slots") or []] if "slots" in details else None,
        required=[ids[slot] for slot in details.pop("required", None) or []],
        count=details.pop("count", None),
        rest=json.dumps(details),
    )


def _intent(row: IntentRow, names: Mapping[str, str]) -> dict[str, Any]:
    own = {key: name for key, name in names.items() if row.slots is None or key in row.slots}
    intent = {
        "description": row.description.strip(),
        "examples": [line.strip() for line in row.examples.splitlines() if line.strip()],
        "required": [own[key] for key in row.required if key in own],
        "count": row.count,
    }
    slots = {} if row.slots is None else {"slots": list(own.values())}
    return {key: value for key, value in intent.items() if value} | slots | json.loads(row.rest)


def _cell(values: Iterable[Any]) -> str:
    """As in CSV, a value that holds a comma or a quote is quoted."""
    return ", ".join('"{}"'.format(v.replace('"', '""')) if set(v) & set(',"\r\n') else v for v in map(str, values))


def _values(cell: str) -> list[str]:
    try:
        rows = list(csv.reader(cell.splitlines(keepends=True), skipinitialspace=True))
    except csv.Error:
        raise ValueError(f"the value {shown(cell)} is too long: split it with commas") from None
    return list(dict.fromkeys(value.strip() for row in rows for value in row if value.strip()))
