"""BFCL's requests, scored by the rules of its AST checker (`ast_checker.py` of bfcl-eval) for Python."""

import re
from datetime import datetime
from statistics import fmean
from typing import Any

import parsing_files as files

import slotwise
from slotwise.parsing.values import Context, find_values

CATEGORIES = ("simple_python", "live_simple", "multiple", "irrelevance")
NOW = datetime(2024, 1, 1, 9)
TYPES = {"string": str, "any": str, "integer": int, "float": float, "boolean": bool, "dict": dict}


def requests(category: str, mode: str) -> list[dict[str, Any]]:
    """Development is every fourth line. The text is the user's last message."""
    rows = files.lines("gorilla", f"data/BFCL_v4_{category}.json")
    answers = [] if category == "irrelevance" else files.lines("gorilla", f"possible_answer/BFCL_v4_{category}.json")
    return [
        {
            "text": [message["content"] for message in row["question"][0] if message["role"] == "user"][-1],
            "schema": row["function"],
            "answer": answers[i]["ground_truth"][0] if answers else None,
        }
        for i, row in enumerate(rows)
        if (i % 4 == 0) == (mode == "development")
    ]


def standard(value: Any) -> Any:
    return re.sub(r"[ ,./\-_*^]", "", value).lower().replace("'", '"') if isinstance(value, str) else value


def has_type(value: Any, accepted: list[Any], schema: dict[str, Any]) -> bool:
    declared, listed = TYPES.get(schema["type"], list), next((type(a) for a in accepted if a != ""), None)
    if type(value) is not declared:
        return type(value) is listed
    return declared is not list or any(
        not isinstance(answer, list)
        or all(has_type(item, answer, {"items": {"type": "any"}} | schema["items"]) for item in value)
        for answer in accepted
    )


def object_fits(value: dict[str, Any], answer: Any) -> bool:
    return (
        isinstance(answer, dict)
        and all(key in answer and standard(item) in map(standard, answer[key]) for key, item in value.items())
        and all(key in value or "" in accepted for key, accepted in answer.items())
    )


def value_fits(value: Any, accepted: list[Any], schema: dict[str, Any]) -> bool:
    value = float(value) if schema["type"] == "float" and type(value) is int else value
    if not has_type(value, accepted, schema):
        return False
    if next((type(a) for a in accepted if a != ""), type(value)) is not TYPES.get(schema["type"], list):
        return value in accepted
    if isinstance(value, dict):
        return any(object_fits(value, answer) for answer in accepted)
    if isinstance(value, list) and schema["items"]["type"] == "dict":
        return any(len(answer) == len(value) and all(map(object_fits, value, answer)) for answer in accepted)
    if isinstance(value, list):
        return list(map(standard, value)) in [list(map(standard, answer)) for answer in accepted]
    return standard(value) in map(standard, accepted)


def wanted(request: dict[str, Any]) -> tuple[dict[str, Any], dict[str, list[Any]]]:
    [(name, arguments)] = request["answer"].items()
    return next(tool for tool in request["schema"] if tool["name"] == name), arguments


def is_right(parse: dict[str, Any]) -> bool:
    """The call passes what was said, and leaves an optional parameter's default to the function."""
    tool, arguments = wanted(parse)
    properties, required = tool["parameters"]["properties"], tool["parameters"]["required"]
    said = {name for name, value in parse["values"].items() if value != properties.get(name, {}).get("default")}
    said |= {span["slot"] for span in parse["spans"] if "error" not in span}
    call = {name: value for name, value in parse["values"].items() if name in said or name in required}
    return (
        parse["intent"] == tool["name"]
        and all(name in call for name in required)
        and all(
            name in arguments and value_fits(value, arguments[name], properties[name]) for name, value in call.items()
        )
        and all(name in call or "" in accepted for name, accepted in arguments.items())
    )


def is_extractable(request: dict[str, Any]) -> bool:
    """Whether each needed argument is a choice, a boolean, a default, or a string, number or date in the text."""
    text = request["text"]
    found = [f.value for kind in ("number", "date") for f in find_values(kind, text, Context(NOW)) if not f.error]

    def is_there(value: Any, schema: dict[str, Any]) -> bool:
        if isinstance(value, bool) or "enum" in schema or value in ("", schema.get("default", "")):
            return True
        if isinstance(value, list):
            return all(is_there(item, schema.get("items", {})) for item in value)
        if isinstance(value, dict):
            own = schema.get("properties", {})
            return all(any(is_there(v, own.get(k, {})) for v in vs) for k, vs in value.items() if isinstance(vs, list))
        if isinstance(value, int | float):
            return value in found or ("%" in text and round(100 * value, 9) in found)
        return value in found or standard(str(value)) in standard(text)

    tool, arguments = wanted(request)
    properties = tool["parameters"]["properties"]
    return all(
        any(is_there(v, properties.get(name, {})) for v in accepted) for name, accepted in arguments.items() if accepted
    )


def parses(fill: Any, rows: list[dict[str, Any]], *, require_intent: bool) -> list[dict[str, Any]]:
    return slotwise.Parser(model=fill, require_intent=require_intent)(rows, now=NOW)


def measure(fill: Any, category: str, mode: str, limit: int | None) -> dict[str, Any]:
    rows = files.sample(requests(category, mode), limit)
    free = parses(fill, rows, require_intent=False)
    result = {"requests": len(rows), "no call": fmean(parse["intent"] is None for parse in free)}
    if category == "irrelevance":
        return result
    again = parses(
        fill, [row for row, parse in zip(rows, free, strict=True) if not parse["intent"]], require_intent=True
    )
    for suffix, results in (("", free), (", intent required", [parse for parse in free if parse["intent"]] + again)):
        result[f"tool{suffix}"] = fmean(parse["intent"] in parse["answer"] for parse in results)
        result[f"call{suffix}"] = fmean(map(is_right, results))
    return result | {"not extractable": sum(not is_extractable(row) for row in rows)}
