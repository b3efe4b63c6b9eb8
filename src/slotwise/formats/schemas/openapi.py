"""An OpenAPI or Swagger document. Each operation is a tool, whose slots are its parameters and its body's fields."""

import re
from collections.abc import Mapping
from typing import Any

from ...errors import InputError
from ...schema import Intent
from ..checks import expect, mappings, shown
from .json_schema import read_tool
from .keywords import required_of
from .references import inlined, merged, referred
from .source import SchemaSource

_METHODS = ("get", "put", "post", "delete", "patch", "head", "options", "trace", "query")
_NOT_SCHEMA = {"name", "in", "schema", "content", "style", "explode", "examples", "collectionFormat", "required"}


def fits(document: Any) -> bool:
    return isinstance(document, Mapping) and "paths" in document and bool({"openapi", "swagger"} & set(document))


def read(source: SchemaSource, document: Any) -> list[Intent]:
    intents = []
    for path, item in expect(document["paths"] or {}, dict, '"paths"').items():
        item = {} if path.startswith("x-") else expect(item or {}, dict, f"the path {shown(path)}")
        item = (referred(document, str(item.get("$ref"))) or {}) | item
        source.notes[f"left out {shown(path)}, whose $ref is not in this document"] += set(item) == {"$ref"}
        for method in (method for method in _METHODS if method in item):
            operation = expect(item[method], dict, f"the operation {method} {shown(path)}")
            name = operation.get("operationId") or "_".join([method, *re.findall(r"\w+", path)])
            inputs = mappings(item, "parameters") + mappings(operation, "parameters")
            try:
                inputs = inlined(source, {"inputs": [*inputs, operation.get("requestBody")]}, document)["inputs"]
            except InputError:
                raise
            except ValueError as error:
                source.notes[f"left out the operation {shown(name)}: {error}"] += 1
                continue
            description = operation.get("summary") or operation.get("description")
            intents.append(read_tool(source, name, _parameters(source, inputs), description))
    return intents


def _parameters(source: SchemaSource, inputs: list[Any]) -> dict[str, Any]:
    """One JSON Schema for an operation's parameters and request body, which has no `in` or `name` since Swagger 2."""
    properties, required = {}, {}
    body: dict[str, Any] = {}
    for given in (expect(given, dict, "a parameter") for given in inputs if given):
        content = next(iter(expect(given.get("content") or {}, dict, '"content"').values()), None)
        schema = given.get("schema") or expect(content or {}, dict, "a media type").get("schema") or {}
        name, place = str(given.get("name", "body")), given.get("in", "body")
        if "$ref" in given:
            source.notes[f"left out the parameter {shown(given['$ref'])}, which is not in this document"] += 1
        elif place in ("header", "cookie"):
            source.notes[f"left out the {place} {shown(name)}"] += 1
        elif place == "body" and {"properties", "anyOf", "oneOf"} & set(expect(schema, dict, "a body's schema")):
            body = schema
        else:
            properties[name] = merged(schema, {key: value for key, value in given.items() if key not in _NOT_SCHEMA})
            required[name] = str(given.get("required")).lower() == "true"
    return merged(
        _writable(body), {"properties": properties, "required": [name for name in required if required[name]]}
    )


def _writable(body: dict[str, Any]) -> dict[str, Any]:
    """The body without the fields that only a response has."""
    fields = expect(body.get("properties") or {}, dict, '"properties"')
    hidden = [name for name, own in fields.items() if isinstance(own, dict) and own.get("readOnly") in (True, "true")]
    required = sorted(required_of(body).difference(hidden))
    return body | {"properties": {name: fields[name] for name in fields if name not in hidden}, "required": required}
