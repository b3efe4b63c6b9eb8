"""Resolve a JSON Schema's `$ref` and `allOf`, and join its alternative objects."""

import re
from collections.abc import Sequence
from functools import reduce
from typing import Any
from urllib.parse import unquote

from ...schema.limits import KEYWORDS
from ..checks import shown
from .keywords import limit_of, properties_of, required_of
from .source import SchemaSource

_MAX_NODES = 200_000


def inlined(source: SchemaSource, schema: Any, root: Any, *, strict: bool = False) -> Any:
    """`schema` with each `$ref` into `root`, and each `allOf`, merged into the keywords beside it.

    A `$ref` that cannot be followed stays as it is, or if `strict`, is an error.
    """
    nodes = 0

    def inline(node: Any, within: tuple[str, ...]) -> Any:
        nonlocal nodes
        if (nodes := nodes + bool(within)) > _MAX_NODES:
            raise ValueError(f"its references stand for over {_MAX_NODES:,} parts: simplify it")
        match node:
            case {"$ref": str(ref), **rest}:
                if ref not in within and (target := referred(root, ref)) is not None:
                    source.repeat(target)
                    return merged(inline(target, (*within, ref)), inline(rest, within))
                if strict and ref in within:
                    raise ValueError(f"the $ref {shown(ref)} contains itself, which no sentence can fill: flatten it")
                if strict:
                    raise ValueError(f'the $ref {shown(ref)} is not in this schema: put it under "$defs"')
                return node
            case {"allOf": [*parts], **rest}:
                return reduce(merged, (inline(part, within) for part in (*parts, rest)))
            case {}:
                return {key: inline(value, within) for key, value in node.items()}
        return [inline(item, within) for item in node] if isinstance(node, list | tuple) else node

    return inline({key: value for key, value in schema.items() if key not in ("$defs", "definitions")}, ())


def referred(root: Any, ref: str) -> dict[str, Any] | None:
    """The part of `root` that a `$ref` names."""
    base, *path = unquote(ref).split("/")
    node = None if base != "#" else root
    for key in path:
        node = {str(i): item for i, item in enumerate(node)} if isinstance(node, list) else node
        node = node.get(key.replace("~1", "/").replace("~0", "~")) if isinstance(node, dict) else None
    return node if isinstance(node, dict) else None


def merged(first: Any, second: Any) -> Any:
    """A schema for the values that fit both. Of two descriptions, defaults and the like, the second is kept."""
    if not isinstance(first, dict) or not isinstance(second, dict):
        return second if isinstance(second, dict) else first
    both = first | second
    for key in first.keys() & second.keys():
        match key, first[key], second[key]:
            case "properties", dict(one), dict(other):
                both[key] = one | other | {name: merged(one[name], other[name]) for name in one.keys() & other.keys()}
            case "items", one, other:
                both[key] = merged(one, other)
            case "required", list(one), list(other):
                both[key] = one + other
            case "enum", list(one), list(other):
                allowed = set(map(repr, other))
                both[key] = [value for value in one if repr(value) in allowed]
            case _, one, other if key in KEYWORDS and re.match("(?i)(exclusive)?(min|max)", key):
                limits = [limit for given in (one, other) if (limit := limit_of(key, given)) is not None]
                both[key] = (max if "min" in key.lower() else min)(limits, default=None)
    return both


def joined(alternatives: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """One object with the properties of all the alternatives. It requires only what they all require."""
    variants: dict[str, dict[str, Any]] = {}
    for alternative in alternatives:
        for name, own in properties_of(alternative).items():
            variants.setdefault(name, {})[repr(own)] = own
    properties = {name: {"anyOf": list(own.values())} for name, own in variants.items()}
    return {"properties": properties, "required": sorted(set.intersection(*map(required_of, alternatives)))}
