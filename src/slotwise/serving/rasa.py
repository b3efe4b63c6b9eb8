"""Parses as Rasa's `RasaNLUHttpInterpreter` expects them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from ..formats.markup import rasa_label
from ..parsing.values import Context
from ..schema import Schema, Slot, leaves
from .duckling import duckling_keys
from .requests import finite_json

_FALLBACK = "nlu_fallback"
_DEFAULT_INTENTS = {_FALLBACK, "restart", "back", "out_of_scope", "session_start"}  # of every domain
_MOST_RANKED = 10
_PAYLOAD = re.compile(r"/(?P<intent>[^\s{@]+)(?:@(?P<confidence>[0-9.]+))?\s*(?P<entities>\{.*\})?", re.DOTALL)


def rasa_message(parse: Mapping[str, Any], schema: Schema, locale: str | None = None) -> dict[str, Any]:
    """The intent is the first call's, and its confidence the chance that the tool is right. Entities are of all."""
    ranking = list(parse["intent_ranking"])
    if not parse["intent"]:
        rest = sum(intent["confidence"] for intent in ranking)
        ranking.insert(0, {"name": _FALLBACK, "confidence": round(max(1 - rest, 0.0), 4)})
    context, entities = Context(datetime.now(), locale), dict[tuple[Any, ...], dict[str, Any]]()
    for span in (span for span in parse["spans"] if "error" not in span):
        entity = _entity(span, _slot(schema, parse["calls"][span["call"]]["name"], span["slot"]), context)
        entities.setdefault(tuple(map(entity.get, ("start", "end", "entity", "role"))), entity)  # calls may share one
    return _message(parse["text"], ranking[:_MOST_RANKED], list(entities.values()))


def button_message(text: str, schema: Schema) -> dict[str, Any] | None:
    """What a button's payload, such as `/book@0.9{"city": "Oslo"}`, says. Rasa leaves reading it to the NLU server.

    A bare name that is no intent of the schema, such as `/etc`, is text.
    """
    if not (payload := _PAYLOAD.fullmatch(text.strip())):
        return None
    name, known = payload["intent"], schema.intents.keys() | _DEFAULT_INTENTS
    if payload.lastgroup == "intent" and schema.intents and known.isdisjoint((name, name.partition("/")[0])):
        return None
    with suppress(ValueError):
        entities = [
            {"entity": entity, "value": value, "start": 0, "end": len(text)}
            for entity, given in finite_json(payload["entities"] or "{}").items()
            for value in (given if isinstance(given, list) else [given])
        ]
        return _message(text, [{"name": name, "confidence": min(float(payload["confidence"] or 1), 1.0)}], entities)
    return None


def _slot(schema: Schema, intent: str | None, name: str) -> Slot:
    """The slot that a span of this intent's call names."""
    slots = schema.intents[intent].slots if intent else schema.slots
    return dict(leaves(slots.values())).get(name, Slot(name))


def _entity(span: Mapping[str, Any], slot: Slot, context: Context) -> dict[str, Any]:
    label = ({"group": str(span["group"])} if "group" in span else {}) | (slot.from_entity or rasa_label(span["slot"]))
    scores = ["confidence", "confidence_entity", *(f"confidence_{key}" for key in ("role", "group") if key in label)]
    entity = label | {key: span[key] for key in ("start", "end", "value")} | dict.fromkeys(scores, span["score"])
    return entity | {"extractor": "slotwise"} | duckling_keys(slot, span, context)


def _message(text: str, ranking: list[dict[str, Any]], entities: list[dict[str, Any]]) -> dict[str, Any]:
    return {"text": text, "intent": ranking[0], "intent_ranking": ranking, "entities": entities}
