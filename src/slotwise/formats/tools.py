"""Every form of schema as tools: intents whose slots are a JSON Schema."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from .checks import as_text, expect, shown
from .documents import first_line
from .source import InputFile

LIMITS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength")
_AS_IN_JSON_SCHEMA = {"description", "examples", "type", "format", "unit", "default", "pattern", *LIMITS}
_SLOT_KEYS = {"choices", "many", "slots", "required", "count", "sample", *_AS_IN_JSON_SCHEMA}
_INTENT_KEYS = {"description", "examples", "slots", "required", "count"}
_PARAMETERS = ("parameters", "input_schema", "inputSchema")
_MAX_NODES = 200_000


class Tool(NamedTuple):
    """An intent. A schema without intents is one tool with no name."""

    name: str | None
    parameters: dict[str, Any]
    description: str = ""
    examples: Sequence[str] = ()


def is_json_schema_or_tools(document: Any) -> bool:
    match document:
        case {"tools": [{}, *_]} | {"function": {"name": str()}} | {"type": "object"} | {"$ref": _} | {"$schema": _}:
            return True
        case {"properties": {**properties}}:
            return all(isinstance(schema, Mapping) for schema in properties.values())
        case {"name": str()}:
            return any(isinstance(document.get(key), Mapping) for key in _PARAMETERS)
        case [*items]:
            return any(map(is_json_schema_or_tools, items))
    return hasattr(document, "model_json_schema")


def as_tools(source: InputFile, document: Any) -> list[Tool]:
    """The tools of our own form, a JSON Schema, a Pydantic class, or OpenAI, Anthropic or MCP definitions."""
    with source.at(None):
        match document:
            case {"tools": [{}, *_] as definitions} | ([{} | type(), *_] as definitions):
                return [_tool(source, definition) for definition in definitions]
            case _ if is_json_schema_or_tools(document):
                tool = _tool(source, document, named=False)
                return [tool] if tool.name else [Tool(None, tool.parameters)]
        return _own_tools(source, own_form(document))


def own_form(document: Any) -> Mapping[str, Any]:
    """Slots may be given bare, as `fill` takes them."""
    return document if isinstance(document, Mapping) and {"slots", "intents"} & set(document) else {"slots": document}


def _tool(source: InputFile, definition: Any, *, named: bool = True) -> Tool:
    if hasattr(definition, "model_json_schema"):
        definition = definition.model_json_schema()
    definition = expect(expect(definition, dict, "a tool").get("function", definition), dict, 'a tool\'s "function"')
    parameters: Any
    if "name" in definition:
        name, parameters = definition["name"], next((definition[key] for key in _PARAMETERS if key in definition), {})
    else:
        name, parameters = None, definition
    parameters = _inlined(expect(parameters or {}, dict, "a tool's parameters"))
    if name is not None or named:
        name = as_text(name or parameters.get("title"), "a tool's name")
    with source.at(None, f"tool {shown(name)}"):
        description = as_text(definition.get("description") or parameters.get("description") or "", "the description")
        examples = [
            text for text in expect(definition.get("examples", []), list, '"examples"') if type(text) is not dict
        ]
        return Tool(name, parameters, description, [as_text(text, "an example") for text in examples])


def _inlined(root: dict[str, Any]) -> dict[str, Any]:
    """The schema with each `$ref`, and each `allOf` of one schema, replaced by what it names."""
    nodes = 0

    def inline(node: Any, within: tuple[str, ...]) -> Any:
        nonlocal nodes
        if (nodes := nodes + bool(within)) > _MAX_NODES:
            raise ValueError(f"its references stand for over {_MAX_NODES:,} parts: simplify it")
        match node:
            case {"$ref": str(ref), **rest}:
                if ref in within:
                    raise ValueError(f"the $ref {shown(ref)} contains itself, which no sentence can fill: flatten it")
                return inline(_referred(root, ref), (*within, ref)) | inline(rest, within)
            case {"allOf": [{} as only], **rest}:
                return inline(only, within) | inline(rest, within)
            case {}:
                return {key: inline(value, within) for key, value in node.items()}
        return [inline(item, within) for item in node] if isinstance(node, list | tuple) else node

    return inline({key: value for key, value in root.items() if key not in ("$defs", "definitions")}, ())


def _referred(root: dict[str, Any], ref: str) -> dict[str, Any]:
    base, *path = ref.split("/")
    node: Any = None if base != "#" else root
    for key in path:
        node = node.get(key.replace("~1", "/").replace("~0", "~")) if isinstance(node, dict) else None
    if not isinstance(node, dict):
        raise ValueError(f'the $ref {shown(ref)} is not in this schema: put it under "$defs"')
    return node


def _own_tools(source: InputFile, document: Mapping[str, Any]) -> list[Tool]:
    source.notes.update(f"ignored the key {shown(key)}" for key in set(document) - {"slots", "intents", "required"})
    whole = own_object(source, document.get("slots") or {}, document.get("required"))
    tools = []
    for name, details in _entries(document.get("intents") or {}, "intent"):
        with source.at(first_line(name), f"intent {shown(name)}"):
            details = _details(details, _INTENT_KEYS)
            names = _names(details["slots"] or [], '"slots"') if "slots" in details else list(whole["properties"])
            if unknown := [slot for slot in names if slot not in whole["properties"]]:
                raise ValueError(f'the slot {shown(unknown[0])} is not under "slots": add it there')
            required = _names(details.get("required") or [], '"required"') + [
                n for n in whole["required"] if n in names
            ]
            parameters = {"properties": {slot: whole["properties"][slot] for slot in names}, "required": required}
            description = as_text(details.get("description") or "", "the description")
            tools.append(Tool(name, parameters, description, _names(details.get("examples") or [], '"examples"')))
    return tools or [Tool(None, whole)]


def own_object(source: InputFile, slots: Any, required: Any = None) -> dict[str, Any]:
    """The `slots` of our own form as a JSON Schema."""
    properties = {}
    for name, details in _entries(slots, "slot"):
        with source.at(first_line(name), f"slot {shown(name)}"):
            properties[name] = _own_slot(source, _details(details, _SLOT_KEYS))
    return {"type": "object", "properties": properties, "required": _names(required or [], '"required"')}


def _own_slot(source: InputFile, details: dict[str, Any]) -> dict[str, Any]:
    schema = {key: value for key, value in details.items() if key in _AS_IN_JSON_SCHEMA and value is not None}
    if "slots" in details:
        schema |= own_object(source, details["slots"], details.get("required"))
    elif "required" in details:
        raise ValueError('"required" is a list of names: put it under an intent, or beside "slots"')
    match details.get("choices"):
        case {} as named:
            listed = {value: [names] if isinstance(names, str) else names or [] for value, names in named.items()}
            schema["oneOf"] = [{"const": value, "examples": synonyms} for value, synonyms in listed.items()]
        case [*values]:
            schema["enum"] = values
        case other if other is not None:
            raise ValueError(f"the choices must be a list, or a mapping of each to its synonyms, not {shown(other)}")
    if not is_true(details.get("many"), '"many"'):
        return schema
    return {"type": "array", **({"default": schema.pop("default")} if "default" in schema else {}), "items": schema}


def is_true(value: Any, what: str) -> bool:
    """A YAML scalar arrives as the text that was typed."""
    if (text := str(value).lower()) not in ("true", "yes", "on", "false", "no", "off", "none"):
        raise ValueError(f"{what} must be true or false, not {shown(value)}")
    return text in ("true", "yes", "on")


def _entries(entries: Any, kind: str) -> Iterator[tuple[str, Any]]:
    if not isinstance(entries, Mapping | list | tuple | set):
        raise ValueError(f"the {kind}s must be a list of names or a mapping, not {shown(entries)}")
    if isinstance(entries, list) and len(set(map(str, entries))) < len(entries):
        twice = next(name for i, name in enumerate(entries) if name in entries[:i])
        raise ValueError(f"duplicate {kind}: {shown(twice)} is listed twice; keep one")
    for name in entries:
        yield expect(name, str, f"each {kind}'s name"), entries[name] if isinstance(entries, Mapping) else None


def _details(details: Any, keys: set[str]) -> dict[str, Any]:
    if details is None or isinstance(details, str):
        return {"description": details}
    if not isinstance(details, Mapping):
        raise ValueError(f'expected a description, or keys such as "description" and "examples", not {shown(details)}')
    if unknown := set(details) - keys:
        known = ", ".join(sorted(keys - {"count", "sample", *LIMITS[2:]}))
        raise ValueError(f"unknown key {shown(min(map(str, unknown)))}; use {known}")
    return dict(details)


def _names(names: Any, what: str) -> list[str]:
    names = list(names) if isinstance(names, tuple) else names
    return [as_text(name, f"each of {what}") for name in expect(names, list, what)]


def plain_slots(schema: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """An object's slots as `fill` takes them: line items give their own slots, and choices become examples."""
    for name, given in expect(schema.get("properties", {}), dict, '"properties"').items():
        parts = list(_parts(given))
        if nested := [part for part in parts if part.get("properties")]:
            prefix = "" if any("items" in part for part in parts) else f"{name}."
            yield from ((prefix + inner, slot) for inner, slot in plain_slots(nested[0]))
            continue
        values = []
        for part in parts:
            values += [part["const"]] if "const" in part else []
            values += [
                v for key in ("enum", "examples") for v in _listed(part.get(key) or [], f'slot "{name}": the {key}')
            ]
        description = next((part["description"] for part in parts if part.get("description")), "")
        yield name, {"description": description, "examples": [v for v in values if isinstance(v, str | int | float)]}


def _listed(values: Any, what: str) -> Sequence[Any]:
    return values if isinstance(values, tuple) else expect(values, list, what)


def _parts(schema: Any) -> Iterator[Mapping[str, Any]]:
    if isinstance(schema, Mapping):
        yield schema
        for part in (schema.get("items"), *_listed(schema.get("oneOf") or schema.get("anyOf") or [], "alternatives")):
            yield from _parts(part)
