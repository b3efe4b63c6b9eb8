"""Parses as Rasa's `RasaNLUHttpInterpreter` expects them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..formats.markup import rasa_label
from .requests import finite_json

_FALLBACK = "nlu_fallback"  # an intent of every Rasa domain
_PAYLOAD = re.compile(r"/(?P<intent>[^\s{@]+)(?:@[0-9.]+)?\s*(?P<entities>\{.*\})?", re.DOTALL)


def rasa_message(parse: Mapping[str, Any]) -> dict[str, Any]:
    entities = [
        rasa_label(span["slot"])
        | {key: span[key] for key in ("start", "end", "value")}
        | {"confidence_entity": span["score"], "extractor": "slotwise"}
        | ({"group": str(span["group"])} if "group" in span else {})
        for span in parse["spans"]
        if "error" not in span
    ]
    return _message(parse["text"], parse["intent"] or _FALLBACK, parse["intent_score"] or 0.0, entities)


def button_message(text: str) -> dict[str, Any] | None:
    """What a button's payload, such as `/book{"city": "Oslo"}`, says. Rasa leaves reading it to the NLU server."""
    if payload := _PAYLOAD.fullmatch(text.strip()):
        with suppress(ValueError):
            entities = [
                {"entity": name, "value": value, "start": 0, "end": len(text)}
                for name, given in finite_json(payload["entities"] or "{}").items()
                for value in (given if isinstance(given, list) else [given])
            ]
            return _message(text, payload["intent"], 1.0, entities)
    return None


def _message(text: str, name: str, confidence: float, entities: list[dict[str, Any]]) -> dict[str, Any]:
    intent = {"name": name, "confidence": confidence}
    return {"text": text, "intent": intent, "intent_ranking": [intent], "entities": entities}
