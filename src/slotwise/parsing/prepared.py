"""A `Schema` made ready for one model: typed fields, what the model learned of them, and all that is embedded once."""

import json
import logging
from datetime import datetime
from pathlib import Path
from typing import Any

import regex

from ..formats.checks import MAX_SLOTS, shown
from ..formats.schemas.source import SchemaSource
from ..formats.source import report
from ..processing.slots import spoken_name
from ..schema import Choice, Intent, Schema, Slot
from ..schema.patterns import pattern_budget
from .choices import MAX_EMBEDDED, ChoiceList
from .fields import Field, PreparedIntent
from .intents import IntentIndex
from .items import kinds_of
from .queries import MOST_CHOICES
from .sentence_encoder import SentenceEncoder
from .siblings import relate
from .state import ParserState
from .values import Context, is_canonical, read_value, stated_unit, unit_of

logger = logging.getLogger(__name__)

_TOO_LONG = f"%s has over {MAX_EMBEDDED:,} choices and synonyms, so they are matched by spelling and not by meaning"


class PreparedSchema:
    """`lists` match each field's choices, `nouns` name each intent's line items, and `index` ranks the intents."""

    def __init__(self, intents: list[PreparedIntent], encoder: SentenceEncoder, state: ParserState) -> None:
        state.apply(intents)
        self.intents = intents
        self.named = {intent.name: intent for intent in intents}
        self.most_slots = max(len(intent.leaves) for intent in intents)
        self.most_queries = max(
            1 + sum(2 + min(len(leaf.choices), MOST_CHOICES) for leaf in intent.leaves) for intent in intents
        )
        self.lists: dict[Field, ChoiceList] = {}
        self.nouns = {intent: kinds_of(intent) for intent in intents}
        shared: dict[str, ChoiceList] = {}
        for leaf in (leaf for intent in intents for leaf in intent.leaves if leaf.choices):
            choices = [(choice.value, choice.phrases) for choice in leaf.choices]
            if (key := json.dumps([choices, leaf.open_choices])) not in shared:
                by_meaning = len(choices) > MOST_CHOICES and leaf.type == "string" and not leaf.open_choices
                shared[key] = ChoiceList(choices, encoder if by_meaning else None)
                if by_meaning and shared[key].vectors is None:
                    logger.warning(_TOO_LONG, shown(leaf.slot))
            self.lists[leaf] = shared[key]
        if intents[0].name:
            self.index = IntentIndex(intents, encoder)


def prepare_intents(schema: Schema, *, quietly: bool = False) -> list[PreparedIntent]:
    """The intents, or else one with no name for all the slots. All is sorted, so the schema's order cannot matter."""
    source, prepared = SchemaSource(Path(schema.origin)), []
    whole = [Intent("", slots=schema.slots, required=schema.required)] if schema.slots else []
    for intent in sorted(schema.intents.values(), key=lambda intent: intent.name) or whole:
        root = Field("", type="object", json_type="object")
        with pattern_budget():
            _add_fields(source, root, intent)
        prepared.append(PreparedIntent(**vars(intent), root=root))
        if len(prepared[-1].leaves) > MAX_SLOTS:
            raise source.error(intent.line, f"over {MAX_SLOTS:,} slots: split the schema")
    if not quietly:
        report(source, source.notes)
    return prepared


def _add_fields(source: SchemaSource, parent: Field, owner: Intent | Slot) -> None:
    for name, slot in sorted(owner.slots.items()):
        own = Field(**vars(slot), is_required=name in owner.required, kind=parent if parent.many else parent.kind)
        own.slot = f"{parent.slot}.{name}" if parent.slot and not parent.many else name
        with source.at_entry("slot", name, slot.line):
            _settle_values(source, own)
        if own.slots and own.many and own.kind:
            source.notes[f"{shown(own.slot)} is never filled: words give no list in a list"] += 1
        else:
            _add_fields(source, own, slot)
        parent.fields.append(own)
    relate(parent.fields)


def _settle_values(source: SchemaSource, own: Field) -> None:
    """Give the field the type and unit that its words state, and its choices and default as values of that type."""
    if own.type == "string" and regex.search(r"(?i)yyyy-mm-dd(?![ T]?hh)", own.description):
        own.type = "date"
    own.unit = _unit(source, own)
    typed = (Choice(_typed(own, choice.value), tuple(sorted(choice.synonyms))) for choice in own.choices)
    own.choices = tuple(sorted(typed, key=lambda choice: json.dumps(choice.value)))
    if own.default is None and own.nullable and own.is_required:  # how strict tools mark a parameter as optional
        own.is_required, own.defaults_to_null = False, True
    try:
        own.default = None if own.default is None else _default(own)
    except ValueError as error:
        source.notes[f"ignored the default {shown(own.default)} of {shown(own.slot)}: {error}"] += 1
        own.default = None


def _unit(source: SchemaSource, own: Field) -> str | None:
    is_number = own.type in ("integer", "number")
    if own.unit is None:
        has_amount = is_number or (own.type == "quantity" and own.json_type in ("integer", "number"))
        return stated_unit(spoken_name(own.name), own.description) if has_amount else None
    if not is_number and own.type != "quantity":
        source.notes[f"ignored the unit of {shown(own.slot)}, which is neither a number nor a quantity"] += 1
        return None
    if (unit := unit_of(own.unit)) is None:
        source.notes[f"unknown unit {shown(own.unit)}: {shown(own.slot)} takes no amount in any other"] += 1
    return unit or own.unit.lower()


def _typed(own: Field, given: Any) -> Any:
    """A choice or a default as a value of the field's type. It may be in words, such as "2 hours"."""
    if own.json_type == "string" or own.type == "object" or isinstance(given, dict):
        return given
    found = read_value(own.type, str(given), Context(datetime.now(), unit=own.unit))
    if found.error:
        raise ValueError(f"{shown(given)} is not of the type {own.type}")
    return own.shaped(found.value)


def _default(own: Field) -> Any:
    values = [_typed(own, one) for one in (own.default if own.many else [own.default])]
    errors = [*map(own.violation, values), own.limits.violation(values) if own.many else None]
    if own.json_type == "string" and own.type != "string" and not all(is_canonical(own.type, v) for v in values):
        errors.append(f"not written as a value of the type {own.type}")  # such as "today", which is no ISO date
    if error := next(filter(None, errors), None):
        raise ValueError(error)
    return values if own.many else values[0]
