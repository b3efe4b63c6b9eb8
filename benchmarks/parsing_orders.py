"""FoodOrdering: each menu as a JSON Schema, and the share of orders whose items are all exactly right."""

import json
import re
from collections.abc import Iterator
from statistics import fmean
from typing import Any

import parsing_files as files

import slotwise

REPOSITORY = "food-ordering-semantic-parsing-dataset"
MENUS = {"development": ("pizza",), "test": ("burrito", "sub")}


def choices(menu: str, path: str) -> dict[str, Any]:
    aliases: dict[str, list[str]] = {}
    for phrase, value in re.findall(r"(?m)^(.+?)\t+\w+\((.+)\)", files.text(REPOSITORY, f"data/{menu}/{path}")):
        aliases.setdefault(value.strip().lower(), []).append(phrase.strip())
    return {"oneOf": [{"const": value, "examples": phrases} for value, phrases in aliases.items()]}


def schema(menu: str) -> dict[str, Any]:
    """An array for each kind of order. The menu's own words for numbers, negation and "extra" are not used."""
    kinds = {}
    for kind in json.loads(files.text(REPOSITORY, f"data/{menu}/schema.json"))["intents"]:
        properties: dict[str, Any] = {"number": {"type": "integer", "default": 1}}
        for slot in (slot for slot in kind["slots"] if slot["slotName"] not in ("NUMBER", "QUANTITY", "NOT")):
            name, one = slot["slotName"].lower(), choices(menu, slot["path"])
            properties[name] = (
                {"type": "array", "items": one} if slot.get("negatable") or slot.get("qualified") else one
            )
            if slot.get("negatable"):
                properties[f"without_{name}"] = properties[name]
        item = {"type": "object", "examples": kind["entityNames"], "properties": properties}
        kinds[kind["name"].lower()] = {"type": "array", "items": item}
    return {"type": "object", "properties": kinds}


def expected(tree: str) -> list[Any]:
    """Each item as its kind and its set of values."""
    items: list[tuple[str, set[tuple[str, str]]]] = []
    path: list[str] = []
    for name, value in re.findall(r"\((\w+)([^()]*)|\)", tree.lower()):
        path = [*path, name] if name else path[:-1]
        if name and len(path) == 1:
            items.append((name, set()))
        elif value.strip() and name != "quantity":
            items[-1][1].add((f"without_{name}" if "not" in path else name, value.strip()))
    return sorted((kind, sorted(values)) for kind, values in items)


def found(values: dict[str, Any]) -> list[Any]:
    def pairs(item: dict[str, Any]) -> Iterator[tuple[str, str]]:
        for name, value in item.items():
            yield from ((name, str(one)) for one in (value if isinstance(value, list) else [value]))

    return sorted((kind, sorted(set(pairs(item)))) for kind, items in values.items() for item in items)


def measure(fill: Any, menu: str, limit: int | None) -> dict[str, Any]:
    orders = files.sample(files.lines(REPOSITORY, f"data/{menu}/dev.json"), limit)
    parses = slotwise.Parser(schema(menu), fill)([order["SRC"] for order in orders])
    right = [found(parse["values"]) == expected(order["EXR"]) for order, parse in zip(orders, parses, strict=True)]
    return {"orders": len(orders), "right": fmean(right)}
