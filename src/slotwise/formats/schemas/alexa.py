"""An Alexa interaction model. Each intent is a tool, and its samples are its examples."""

import re
from collections.abc import Mapping
from typing import Any

from ...processing.slots import spoken_name
from ...schema import Intent
from ..checks import as_text, expect, find, mappings, texts
from .json_schema import read_tool
from .source import SchemaSource

_FALLBACK = "AMAZON.FallbackIntent"  # what a parse with no intent stands for
_TYPES = {
    "AMAZON.NUMBER": "number",
    "AMAZON.Ordinal": "integer",
    "AMAZON.DATE": "date",
    "AMAZON.TIME": "time",
    "AMAZON.DURATION": "duration",
    "AMAZON.PhoneNumber": "phone",
}


def fits(document: Any) -> bool:
    model = document.get("interactionModel", document) if isinstance(document, Mapping) else None
    return (
        isinstance(model, Mapping) and isinstance(inner := model.get("languageModel"), Mapping) and "intents" in inner
    )


def read(source: SchemaSource, document: Any) -> list[Intent]:
    model = document.get("interactionModel", document)
    choices = {str(kind.get("name")): _choices(kind) for kind in mappings(model["languageModel"], "types")}
    dialogs = {str(expect(one, dict, "an intent").get("name")): one for one in find(model, "dialog.intents")}
    intents = [intent for intent in mappings(model["languageModel"], "intents") if intent.get("name") != _FALLBACK]
    return [_intent(source, intent, choices, dialogs.get(str(intent.get("name")), {})) for intent in intents]


def _choices(kind: dict[str, Any]) -> list[dict[str, Any]]:
    names = (expect(name, dict, "a value's name") for name in find(kind, "values.name"))
    return [{"const": as_text(name.get("value"), "a value"), "examples": name.get("synonyms")} for name in names]


def _intent(source: SchemaSource, intent: dict[str, Any], choices: dict[str, Any], dialog: dict[str, Any]) -> Intent:
    properties, stand_ins = {}, {}
    for slot in mappings(intent, "slots"):
        name, kind = as_text(slot.get("name"), "a slot's name"), str(slot.get("type"))
        schema: dict[str, Any] = {"type": _TYPES.get(kind, "string")}
        if kind not in _TYPES and (listed := choices.get(kind)):  # Alexa also returns values that are not listed
            schema["anyOf"], stand_ins[name] = [*listed, {"type": "string"}], listed[0]["const"]
        elif kind not in _TYPES:
            schema["description"] = spoken_name(kind.removeprefix("AMAZON."))
        properties[name] = {"type": "array", "items": schema} if any(find(slot, "multipleValues.enabled")) else schema
    required = [slot.get("name") for slot in mappings(dialog, "slots") if slot.get("elicitationRequired")]
    examples = [
        re.sub(r"\{(\w+)[^{}]*\}", lambda slot: stand_ins.get(slot[1], spoken_name(slot[1])), sample)
        for sample in texts(intent.get("samples"), "an intent's samples")
    ]
    built_in = re.fullmatch(r"AMAZON\.(\w+)Intent", str(intent.get("name")))
    examples += [spoken_name(built_in[1])] if built_in else []
    return read_tool(source, intent.get("name"), {"properties": properties, "required": required}, examples=examples)
