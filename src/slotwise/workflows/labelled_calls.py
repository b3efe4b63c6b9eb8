"""Every form of label as calls: a log's arguments, corrected results, and intents with spans."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..formats.checks import listed
from ..formats.extras import without
from ..formats.schemas.reading import read_schema
from ..parsing.alignment import AlignedCall, Aligner, arguments_of
from ..parsing.fields import Field, PreparedIntent
from ..parsing.labels import labelled_call
from ..parsing.parser import Parser
from ..parsing.turns import Earlier
from ..processing.filler import Filler
from ..schema import Intent, Schema, Slot
from ..trainers.sources import TrainingData
from .inputs import turn_of
from .logged_requests import logged_requests

logger = logging.getLogger(__name__)


def logged_schema(records: Sequence[Any]) -> Schema | None:
    """All the tools that records with calls were offered, each as it was last defined, but with all its choices."""
    schemas, intents, changed = list(_offered(records).values()), dict[str, Intent](), set()
    for intent in (intent for schema in schemas for intent in schema.intents.values()):
        earlier = intents.get(intent.name, intent)
        intents[intent.name] = replace(intent, slots=_with_choices_of(intent.slots, earlier.slots))
        changed |= {intent.name} if earlier.slots != intent.slots else set()
    if changed:
        logger.warning(
            f"the log's chats differ in the parameters of {listed(sorted(changed))}, so the last are kept, with the "
            "choices of all: to settle it, give the tools as the schema (--schema FILE)"
        )
    return Schema(intents=intents, origin="the logs' tools") if intents else schemas[-1] if schemas else None


def _with_choices_of(slots: Mapping[str, Slot], others: Mapping[str, Slot]) -> dict[str, Slot]:
    def joined(own: Slot, other: Slot) -> Slot:
        choices = own.choices
        if choices and own.type == other.type:
            values = {choice.value for choice in choices}
            choices += tuple(choice for choice in other.choices if choice.value not in values)
        return replace(own, choices=choices, slots=_with_choices_of(own.slots, other.slots))

    return {name: joined(slot, others.get(name, slot)) for name, slot in slots.items()}


def _offered(records: Sequence[Any]) -> dict[str, Schema]:
    """Their different schemas, by `repr`, in the order of their last use. Data never names a file to open."""
    given = {repr(r["schema"]): r["schema"] for r in records[::-1] if r.get("calls") is not None and r.get("schema")}
    return {key: read_schema(tools) for key, tools in reversed(given.items()) if not isinstance(tools, str)}


def with_labelled_calls(records: Sequence[Any], parser: Parser, fill: Filler) -> list[Any]:
    """Each record that has `calls`, with all that is learned from them.

    Its `calls` become `LabelledCall`s that keep their `arguments`, and it gets the `spans` that were found for them.
    `earlier` are the calls that it may go on with, `is_cut` is whether each call has its clause, and `without_words`
    counts the arguments that have no span.
    """
    offered = {key: schema.intents for key, schema in _offered(records).items()}
    done = [_with_unknown_tools(record, offered, parser) for record in records]
    done = logged_requests(done, parser, fill, to_learn=True)
    done = [record if record.get("calls") is None else _aligned(record, parser, fill) for record in done]
    if uncut := sum(not record.get("is_cut", True) for record in done):
        logger.warning(f"learning no calls from {uncut:,} utterances that cannot be cut into a clause for each call")
    return done


def _with_unknown_tools(record: Any, offered: Mapping[str, Any], parser: Parser) -> Any:
    """A turn says nothing of the tools that it was not offered: of none, if its chat had no tools and others did."""
    if offered and "previous" in record and not any(map(record.get, ("schema", "calls"))) and record["spans"] is None:
        return record | {"calls": None}
    known = offered.get(repr(record.get("schema")), parser.intents)
    return without(record, "schema") | {"unknown_tools": sorted({*parser.intents} - {*known})}


def _aligned(record: Any, parser: Parser, fill: Filler) -> dict[str, Any]:
    calls, spans = record["calls"], record["spans"]
    if spans is None:
        calls = [call for i, call in enumerate(calls) if call not in calls[:i]]  # a retry
    turn = parser.turn(turn_of(record))
    for intent in (turn.prepared.named[call["name"] or ""] for call in calls[:1] if not turn.has_previous):
        if intent.asked(turn.expecting):  # which the parser has to guess
            turn.earlier[intent] = Earlier(waiting=turn.expecting)
    aligned, labelled, lacking = Aligner(turn, fill)(calls, spans), [], 0
    for call, own in zip(calls, aligned, strict=True):
        label = own.as_labelled()
        if (logged := call.get("arguments")) is not None and spans is None:
            defaults = labelled_call(turn, label | {"spans": [], "continues": False})["arguments"]
            given = {name: value for name, value in logged.items() if value is not None}
            arguments = defaults | own.intent.root.tidied(given)
            lacking += len(own.unknown) + len(logged.keys() - own.intent.slots.keys())
        elif own.spans is None and own.intent.leaves:
            arguments = None
        else:
            arguments = labelled_call(turn, label | {"spans": own.spans or []})["arguments"]
            unsaid = _unsaid(own, logged or {}, arguments or {})
            slots = {argument.field.slot for argument in arguments_of(own.intent.root, unsaid)}
            own.unknown, lacking = sorted({*own.unknown, *slots}), lacking + len(unsaid)
            arguments = arguments if arguments is None else arguments | unsaid
        labelled.append(label | {"arguments": arguments, "unknown": own.unknown})
    if spans is None and all(own.spans is not None for own in aligned) and not record.get("has_only_intent"):
        found = {span["start"]: without(span, "value") for own in aligned for span in own.spans or ()}
        record = record | {"spans": [found[start] for start in sorted(found)]}
    return record | {
        "calls": sorted(labelled, key=lambda call: call["start"]),
        "earlier": [{"name": intent.name, "missing": _leaves_of(intent, own)} for intent, own in turn.earlier.items()],
        "is_cut": all(own.clause for own in aligned),
        "unknown_slots": sorted({slot for own in aligned for slot in own.unknown}),
        "without_words": lacking,
    }


def _unsaid(call: AlignedCall, given: Mapping[str, Any], labelled: Mapping[str, Any]) -> dict[str, Any]:
    """Of the arguments that a call with labelled spans was `given`, those that the spans do not speak of."""
    spanned, root = {span["slot"] for span in call.spans or ()}, call.intent.root
    return {
        name: value
        for name, value in root.tidied(given).items()
        if value != labelled.get(name)
        and (slots := {argument.field.slot for argument in arguments_of(root, {name: value})})
        and slots.isdisjoint(spanned)
    }


def _leaves_of(intent: PreparedIntent, earlier: Earlier) -> list[str]:
    return sorted({leaf.slot for leaf in intent.asked(list(earlier.waiting))})


def call_data(records: Sequence[Any], parser: Parser) -> TrainingData | None:
    """What `CallAugmenter` varies. What no label shows is held to what the `parser`, not yet adapted, makes of it.

    So a tool that is never called is taught by its own examples or description. A slot that is never filled is asked
    for only where the parser gives it a value, which the labels reject.
    """
    if not (records := [record for record in records if record.get("calls") is not None and record["is_cut"]]):
        return None
    intents = parser.turn("").prepared.named
    filled = {(c["name"], span["slot"]) for r in records for c in r["calls"] for span in c["spans"] or ()}
    unfilled = {
        name: {leaf.slot for leaf in own.leaves if (name, leaf.slot) not in filled} for name, own in intents.items()
    }
    train: list[Any] = []
    for record, parse in zip(records, parser([turn_of(record) for record in records]), strict=True):
        found = {span["slot"] for span in parse["spans"]}
        calls = [c | {"unknown": sorted({*c["unknown"], *unfilled[c["name"]] - found})} for c in record["calls"]]
        own = {key: record.get(key) for key in ("text", "context", "unknown_tools")}
        train.append(own | {"domain": "", "calls": calls, "previous": record["earlier"]})
    called = {call["name"] for record in records for call in record["calls"] if not call["continues"]}
    for name, intent in intents.items():
        for text in intent.examples or ([intent.description or name] if name and name not in called else []):
            call = {"name": name, "start": 0, "end": len(text), "continues": False, "spans": None, "unknown": []}
            train.append({"text": text, "domain": "", "calls": [call]})
    return TrainingData(None, "", {}, train, tools={"": {name: [_flat(own)] for name, own in intents.items()}})


def _flat(intent: PreparedIntent) -> Intent:
    """The tool with its innermost slots, under the names that their spans carry."""
    slots = {leaf.slot: _as_asked(leaf) for leaf in intent.leaves}
    required = frozenset(leaf.slot for leaf in intent.leaves if leaf.is_required)
    return Intent(intent.name, intent.description, intent.examples, slots, required)


def _as_asked(leaf: Field) -> Slot:
    if not leaf.open_choices:
        return replace(leaf, name=leaf.slot)
    phrases = [phrase for choice in leaf.choices for phrase in choice.phrases]
    return replace(leaf, name=leaf.slot, choices=(), examples=(*leaf.examples, *phrases))
