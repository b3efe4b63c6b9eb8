"""BFCL's requests, scored by the rules of its AST checker (`ast_checker.py` of bfcl-eval) for Python."""

import re
from contextlib import suppress
from datetime import datetime
from itertools import compress
from statistics import fmean
from typing import Any

import parsing_files as files
from parsing_calls import by_tenths

import slotwise
from slotwise.parsing.values import Context, find_values

CATEGORIES = ("simple_python", "live_simple", "multiple", "irrelevance", "parallel", "parallel_multiple")
CATEGORIES += ("live_multiple", "live_irrelevance")
NOW = datetime(2024, 1, 1, 9)
TYPES = {"string": str, "any": str, "integer": int, "float": float, "boolean": bool, "dict": dict}


def requests(category: str, mode: str) -> list[dict[str, Any]]:
    """Development is every fourth line. The text is the user's last message."""
    rows = files.lines("gorilla", f"data/BFCL_v4_{category}.json")
    is_asked = "irrelevance" not in category
    answers = files.lines("gorilla", f"possible_answer/BFCL_v4_{category}.json") if is_asked else []
    return [
        {
            "text": ["", *(message["content"] for message in row["question"][0] if message["role"] == "user")][-1],
            "schema": row["function"],
            "answers": answers[i]["ground_truth"] if answers else [],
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


def wanted(request: dict[str, Any], answer: dict[str, Any]) -> tuple[dict[str, Any], dict[str, list[Any]]]:
    [(name, arguments)] = answer.items()
    return next(tool for tool in request["schema"] if tool["name"] == name), arguments


def is_right(parse: dict[str, Any], number: int, answer: dict[str, Any]) -> bool:
    """The call passes what was said, and leaves an optional parameter's default to the function."""
    tool, arguments = wanted(parse, answer)
    properties, required = tool["parameters"]["properties"], tool["parameters"]["required"]
    values = parse["calls"][number]["arguments"]
    said = {name for name, value in values.items() if value != properties.get(name, {}).get("default")}
    said |= {span["slot"] for span in parse["spans"] if "error" not in span and span["call"] == number}
    call = {name: value for name, value in values.items() if name in said or name in required}
    return (
        parse["calls"][number]["name"] == tool["name"]
        and all(name in call for name in required)
        and all(
            name in arguments and value_fits(value, arguments[name], properties[name]) for name, value in call.items()
        )
        and all(name in call or "" in accepted for name, accepted in arguments.items())
    )


def judged(parse: dict[str, Any]) -> tuple[dict[str, Any], list[bool], bool]:
    """Whether each call is one of the answers, in any order, and whether they are all and only those."""
    left, verdicts = list(parse["answers"]), []
    for number in range(len(parse["calls"])):
        match = next((answer for answer in left if is_right(parse, number, answer)), None)
        verdicts.append(match is not None)
        left = left if match is None else left[: left.index(match)] + left[left.index(match) + 1 :]
    return parse, verdicts, all(verdicts) and not left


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

    return all(
        any(is_there(value, tool["parameters"]["properties"].get(name, {})) for value in accepted)
        for tool, arguments in (wanted(request, answer) for answer in request["answers"])
        for name, accepted in arguments.items()
        if accepted
    )


def parses(fill: Any, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A request that the parser refuses, as it does one with no tools or past a limit, has no call."""
    parser = slotwise.Parser(model=fill)

    def is_taken(row: dict[str, Any]) -> bool:
        with suppress(ValueError):
            return bool(parser.check(row))
        return False

    taken = list(map(is_taken, rows))
    found = parser(compress(rows, taken), now=NOW)
    refusal = {"calls": [], "confidence": 0, "refused": True}
    return [next(found) if is_parsed else row | refusal for row, is_parsed in zip(rows, taken, strict=True)]


def measure(fill: Any, category: str, mode: str, limit: int | None) -> dict[str, Any]:
    """Any call is wrong where none is asked for, even one that lacks a value; `none complete` would not run it."""
    rows = files.sample(requests(category, mode), limit)
    results = list(map(judged, found := parses(fill, rows)))
    names = ((sorted(c["name"] for c in p["calls"]), sorted(n for a in p["answers"] for n in a)) for p in found)
    calls = (pair for parse, own, _ in results for pair in zip(parse["calls"], own, strict=True))
    tenths = by_tenths((call["confidence"], is_right) for call, is_right in calls if not call["missing"])
    return {
        "requests": len(rows),
        "refused": sum("refused" in parse for parse in found),
        "not extractable": sum(not is_extractable(row) for row in rows),
        "right": fmean(is_whole for *_, is_whole in results),
        "right tools": fmean(a == b for a, b in names),
        "none complete": fmean(all(call["missing"] for call in parse["calls"]) for parse in found),
        "complete calls": tenths,
    }
