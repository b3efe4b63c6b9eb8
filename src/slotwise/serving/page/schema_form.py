"""A `Schema` as the rows that the page edits, and back. A slot's keys that have no field travel in `rest`, as JSON."""

import hashlib
import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

import regex
from pydantic import BaseModel, Field

from ...formats.checks import listed, shown
from ...formats.extras import without
from ...formats.schemas.native import as_word, slot_entry
from ...formats.schemas.reading import read_schema
from ...parsing.prepared import prepare_intents
from ...schema import Intent, Schema, Slot

logger = logging.getLogger(__name__)

_SHOWN_KEYS = ("description", "examples", "choices", "count", "sample")
_KEYS_OF_ANY_TYPE = {"many", "nullable", "open", "minItems", "maxItems", "uniqueItems"}  # which outlast a new type
_NUMBERS = {"integer", "number"}
_VALUE = r'[^\S\n]*+(?:"((?:[^"]|"")*+)"[^\S\n]*+|([^{0}]*+))([{0}]|\Z)'  # quoted or bare, then one of the separators


class _Row(BaseModel):
    id: str
    name: str
    description: str = ""
    examples: str = ""
    count: int | str | None = Field(None, union_mode="left_to_right")


class SlotRow(_Row):
    """Commas part its examples and its choices. A choice's synonyms follow it, as in `large = big = huge`."""

    type: str = "string"
    choices: str = ""
    sample: str | None = None
    rest: str = "{}"

    @classmethod
    def of(cls, slot: Slot) -> Self:
        entry = slot_entry(slot)
        return cls(
            id=_row_id(slot.name, entry),
            name=slot.name,
            description=slot.description,
            examples=", ".join(map(_quoted, slot.examples)),
            type=slot.type,
            choices=", ".join(" = ".join(map(_quoted, (as_word(c.value), *c.synonyms))) for c in slot.choices),
            count=slot.count,
            sample=slot.sample,
            rest=json.dumps({"type": slot.type} | without(entry, *_SHOWN_KEYS)),
        )

    def entry(self) -> dict[str, Any]:
        """The slot in Slotwise's own form. What the row shows overrides its `rest`."""
        rest = json.loads(self.rest)
        opened = rest.get("format") or rest.get("type", self.type)
        if self.type != opened.replace("any", "string"):
            is_alike = {self.type, opened} <= _NUMBERS
            rest = without(rest, "type") if is_alike else {key: rest[key] for key in _KEYS_OF_ANY_TYPE & set(rest)}
        stored = rest["choices"] if isinstance(rest.get("choices"), dict) else {}  # by a browser, with an older page
        choices: dict[str, list[str]] = {}
        for value, *synonyms in _split(self.choices, ",=\n"):
            choices[value] = choices.get(value, stored.get(value) or []) + synonyms
        examples = [value for (value,) in _split(self.examples, ",\n")]
        shown = {"description": self.description, "examples": examples, "choices": choices or None}
        return {"type": self.type} | rest | shown | {"count": self.count, "sample": self.sample}


class IntentRow(_Row):
    """Its slots are given by their ids. `None` is all of them."""

    slots: list[str] | None = None
    required: list[str] = []

    @classmethod
    def of(cls, intent: Intent, ids: Mapping[str, str], *, takes_all: bool) -> Self:
        return cls(
            id=_row_id(intent.name, [intent.description, intent.examples, list(intent.slots)]),
            name=intent.name,
            description=intent.description,
            examples="\n".join(intent.examples),
            count=intent.count,
            slots=None if takes_all else list(ids.values()),
            required=[ids[name] for name in intent.slots if name in intent.required],
        )


class SchemaForm(BaseModel):
    """Two rows may have one name, if they are the slots of different intents."""

    slots: list[SlotRow]
    intents: list[IntentRow] = []
    required: list[str] = []
    quoted: list[str] = []

    @classmethod
    def of(cls, schema: Schema) -> Self:
        prepare_intents(schema, quietly=True)  # for an error with its file and line
        definitions = schema.definitions()
        rows = {name: list(map(SlotRow.of, same_name)) for name, same_name in definitions.items()}
        slots, intents = [row for same_name in rows.values() for row in same_name], []
        for intent in schema.intents.values():
            ids = {name: rows[name][definitions[name].index(slot)].id for name, slot in intent.slots.items()}
            intents.append(IntentRow.of(intent, ids, takes_all=len(ids) == len(slots)))
        required = [rows[name][0].id for name in sorted(schema.required)]
        return cls(slots=slots, intents=intents, required=required, quoted=sorted(schema.quoted))

    def names(self) -> dict[str, str]:
        return _names(self.slots)

    def intent_names(self) -> dict[str, str]:
        return _names(self.intents)

    def taken_by(self, intent: str | None) -> set[str]:
        """The names of the slots that an intent's row takes: all, if there is no such row."""
        ids = next((row.slots for row in self.intents if row.id == intent), None)
        return {name for key, name in self.names().items() if ids is None or key in ids}

    def row_ids(self) -> dict[str, list[tuple[str, str]]]:
        """Names with their rows' ids, by which the page reads an answer after a row is renamed."""
        kinds = {"slots": self.names(), "intents": self.intent_names()}
        return {kind: [(name, key) for key, name in names.items()] for kind, names in kinds.items()}

    def to_schema(self) -> Schema:
        """The checked schema. A blank row is left out."""
        slots = [row for row in self.slots if (row.name + row.description + row.examples + row.choices).strip()]
        intents = [row for row in self.intents if (row.name + row.description + row.examples).strip()]
        taken = {own.id: [row for row in slots if own.slots is None or row.id in own.slots] for own in intents}
        used = {row.id for rows in taken.values() for row in rows}
        shared: dict[str, SlotRow] = {}
        declared = [row for row in slots if shared.setdefault(row.name.strip(), row) is row or row.id not in used]
        for rows in (declared, *taken.values()):
            _check_names("a slot", rows)
        _check_names("an intent", intents)
        document = {
            "slots": {name: row.entry() for name, row in shared.items()},
            "intents": {row.name.strip(): _intent_entry(row, taken[row.id], shared) for row in intents},
            "required": [name for key, name in self.names().items() if key in self.required],
        }
        schema = read_schema(document if shared or intents else [])
        schema.quoted = frozenset(self.quoted)
        prepare_intents(schema)
        if intents and (idle := schema.slots_without_intent()):
            logger.warning(f"no intent takes {listed(list(idle))}, so no parse has it: tick it under an intent")
        return schema

    def to_label(self) -> Schema:
        """The schema, if a label can name each of its slots."""
        if nested := nested_slots(schema := self.to_schema()):
            raise ValueError(f"the page cannot label the slots inside {listed(nested)}: remove it, or use the commands")
        return schema


def nested_slots(schema: Schema) -> list[str]:
    return [name for name, same_name in schema.definitions().items() if any(slot.slots for slot in same_name)]


def _intent_entry(intent: IntentRow, rows: list[SlotRow], shared: Mapping[str, SlotRow]) -> dict[str, Any]:
    return {
        "description": intent.description,
        "examples": intent.examples.splitlines(),
        "slots": {row.name.strip(): None if row is shared[row.name.strip()] else row.entry() for row in rows},
        "required": [row.name.strip() for row in rows if row.id in intent.required],
        "count": intent.count,
    }


def _names(rows: Iterable[_Row]) -> dict[str, str]:
    """The rows' names, by id."""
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


def _row_id(name: str, details: Any) -> str:
    """An id that is the same for the same proposal, so that discovering again adds no second row for an edited one."""
    return hashlib.blake2b(json.dumps([name, details]).encode(), digest_size=8).hexdigest()


def _quoted(value: str) -> str:
    """The value, in quotes as in CSV if it would not be read back whole without them."""
    return '"{}"'.format(value.replace('"', '""')) if regex.search(r'[,="\r\n]|^\s|\s$|^$', value) else value


def _split(cell: str, separators: str) -> Iterator[list[str]]:
    """The values of a cell, in lists of those that `=` joins."""
    values: list[str] = []
    for match in regex.finditer(_VALUE.format(separators), cell):
        if match[1] is not None or match[2].strip():
            values.append(match[2].strip() if match[1] is None else match[1].replace('""', '"'))
        if values and match[3] != "=":
            yield values
            values = []
