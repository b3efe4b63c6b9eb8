"""Tool definitions of OpenAI, Anthropic and MCP, alone or in the objects that list them."""

from collections.abc import Mapping
from typing import Any

from ...schema import Intent, Schema, Slot
from ...schema.limits import KEYWORDS
from ..checks import expect, shown
from . import json_schema
from .keywords import list_of
from .source import SchemaSource

_PARAMETERS = ("parameters", "input_schema", "inputSchema", "parametersJsonSchema", "parameters_json_schema")


def fits(document: Any) -> bool:
    match document:
        case {"tools": [{}, *_]} | {"functions": [{}, *_]} | {"result": {"tools": [*_]}}:
            return True
        case {"function": {"name": str()}} | {"type": "function", "name": str()}:
            return True
        case {"name": str()}:
            return any(isinstance(document.get(key), Mapping) for key in _PARAMETERS)
    return False


def read(source: SchemaSource, document: Any) -> list[Any]:
    match document:
        case {"type": "namespace", "name": str(prefix), "tools": [*inner]}:
            functions = [expect(tool, dict, "a tool").get("function", tool) for tool in inner]
            return [{**tool, "name": f"{prefix}.{tool['name']}"} if "name" in tool else tool for tool in functions]
        case {"tools": [*inner]} | {"functions": [*inner]} | {"result": {"tools": [*inner]}}:
            return inner
    return read_entry(source, expect(document.get("function", document), dict, 'a tool\'s "function"'))


def read_entry(source: SchemaSource, entry: Any) -> list[Intent]:
    """A definition, or a JSON Schema that its title names. A provider's built-in tool gives no intent."""
    model, entry = entry, json_schema.as_mapping(entry)
    if hasattr(model, "model_validate"):
        source.runners[str(entry.get("title"))] = model.model_validate
    if "name" not in entry and json_schema.fits(entry):
        return [json_schema.read_tool(source, entry.get("title"), entry)]
    parameters = next((entry[key] for key in _PARAMETERS if entry.get(key) is not None), None)
    is_function = entry.get("type") in (None, "function", "custom") and "name" in entry
    if parameters is None and not is_function and (entry.get("type") or "description" not in entry):
        name = entry.get("name") or entry.get("type") or next(iter(entry), "")
        source.notes[f"left out the built-in tool {shown(name)}, which has no definition"] += 1
        return []
    examples = [text for text in list_of(entry, "examples") if isinstance(text, str)]
    return [json_schema.read_tool(source, entry.get("name"), parameters, entry.get("description"), examples)]


def as_definition(intent: Intent) -> dict[str, Any]:
    definition = {"name": intent.name, "description": intent.description, "parameters": as_object(intent)}
    return definition | ({"examples": list(intent.examples)} if intent.examples else {})


def as_object(owner: Schema | Intent | Slot) -> dict[str, Any]:
    """The JSON Schema of its slots."""
    properties = {name: _as_property(slot) for name, slot in owner.slots.items()}
    return {
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if name in owner.required],
    }


def _as_property(slot: Slot) -> dict[str, Any]:
    schema: dict[str, Any] = as_object(slot) if slot.slots else {"type": slot.json_type}
    if slot.type != slot.json_type:
        schema["format"] = "uri" if slot.type == "url" else slot.type
    if slot.has_mixed_choices:
        del schema["type"]
    if slot.open_choices or any(choice.synonyms for choice in slot.choices):
        constants = [{"const": c.value} | ({"examples": list(c.synonyms)} if c.synonyms else {}) for c in slot.choices]
        schema |= {"anyOf": [*constants, {"type": "string"}]} if slot.open_choices else {"oneOf": constants}
    elif slot.choices:
        schema["enum"] = [choice.value for choice in slot.choices]
    of_list = {key: limit for key, limit in slot.limits.keywords.items() if slot.many and KEYWORDS[key][0] is list}
    schema |= {key: limit for key, limit in slot.limits.keywords.items() if key not in of_list}
    schema |= {key: value for key, value in (("examples", list(slot.examples)), ("unit", slot.unit)) if value}
    schema |= {"x-from-entity": slot.from_entity} if slot.from_entity else {}
    if slot.many:
        schema = {"type": "array", "items": schema, **of_list}
    if slot.nullable:
        schema = {"anyOf": [schema, {"type": "null"}]}
    schema |= {"description": slot.description} if slot.description else {}
    return schema if slot.default is None else schema | {"default": slot.default}
