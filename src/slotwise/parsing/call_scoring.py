"""Parsed calls against labelled ones: by tool, by argument, and at each threshold of confidence."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import listed
from .fields import Field
from .labels import is_same_call
from .parser import Parser
from .prepared import PreparedSchema

logger = logging.getLogger(__name__)

PRECISION = 0.95
_CONFUSIONS_SHOWN, _EXAMPLES_SHOWN = 10, 3

Call = dict[str, Any]
Pair = tuple[Call | None, Call | None]  # the call expected, and the call found


def call_scores(
    records: Sequence[Mapping[str, Any]],
    parses: Sequence[Mapping[str, Any]],
    parser: Parser,
    *,
    precision: float = PRECISION,
) -> dict[str, Any]:
    """Score the parses of the records that have `calls`. The `parser` is asked only for each record's schema.

    Order and letter case do not count, nor does an argument that is null or has its default. An incomplete call is
    not made, so it counts only where a call of its tool is expected.

    Returns:
        The number of `requests`, the share with exactly the right calls (`exact`), precision and recall `per_tool` and
        `per_argument`, and the commonest `confusions`. `curves` has the precision and coverage at each threshold, for
        the confidence of `results` and that of `calls`; `thresholds` has the point of each that covers the most at
        this `precision`, or `None`. Coverage is the share of what is labelled that passes and is right.
    """
    check_precision(precision)
    requests, unknown = [], set[str]()
    for record, parse in zip(records, parses, strict=True):
        if record.get("calls") is not None:
            schema = parser.turn(record).prepared
            unknown |= {call["name"] or "" for call in record["calls"]} - schema.named.keys()
            requests.append((parse, _pairs(*(_stated(own["calls"], schema) for own in (record, parse)))))
    if not requests:
        raise SlotwiseError('no record has "calls": give each the calls that it asks for, or [] for none')
    if unknown:
        logger.warning(f"the schema has no tool {listed(sorted(unknown))}, so such calls count as missed")
    pairs = [pair for _, own in requests for pair in own]
    results = [(parse["confidence"], all(map(_is_right, own))) for parse, own in requests]
    calls = [(found["confidence"], _is_right((expected, found))) for expected, found in pairs if found]
    curves = {"results": _curve(results, len(results)), "calls": _curve(calls, sum(bool(own) for own, _ in pairs))}
    return {
        "requests": len(requests),
        "exact": sum(is_right for _, is_right in results) / len(results),
        "per_tool": _shares(pairs),
        "per_argument": _shares(own for pair in pairs for own in _argument_pairs(pair)),
        "confusions": _confusions(requests),
        "precision": precision,
        "thresholds": {level: _best_point(curve, precision) for level, curve in curves.items()},
        "curves": curves,
    }


def check_precision(precision: float) -> None:
    if not 0 < precision <= 1:
        raise SlotwiseError(f"the precision must be above 0 and at most 1, such as 0.95, not {precision}")


def _stated(calls: Iterable[Call], schema: PreparedSchema) -> list[Call]:
    roots = {name or None: intent.root for name, intent in schema.named.items()}
    return [call | {"arguments": _without_defaults(call["arguments"], roots.get(call["name"]))} for call in calls]


def _without_defaults(value: Any, field: Field | None) -> Any:
    if isinstance(value, list):
        return [_without_defaults(item, field) for item in value]
    if not isinstance(value, Mapping):
        return field.tidied(value) if field else value
    fields = {own.name: own for own in field.fields} if field else {}
    stated = {name: _without_defaults(own, fields.get(name)) for name, own in value.items() if own is not None}
    defaults = {name: _without_defaults(own.default, own) for name, own in fields.items()}
    return {name: own for name, own in stated.items() if not _is_same_value(own, defaults.get(name))}


def _is_same_value(one: Any, other: Any) -> bool:
    return is_same_call({"name": None, "arguments": one}, {"name": None, "arguments": other})


def _is_right(pair: Pair) -> bool:
    return pair[0] is not None and pair[1] is not None and is_same_call(pair[0], pair[1])


def _pairs(expected: list[Call], found: list[Call]) -> list[Pair]:
    """Equal calls first, then those of one tool that agree in the most arguments, then the rest in order."""

    def likeness(places: tuple[int, int]) -> tuple[bool, bool, int]:
        pair = expected[places[0]], found[places[1]]
        return _is_right(pair), not pair[1]["missing"], sum(map(_is_right, _argument_pairs(pair)))

    wanted, left = dict(enumerate(expected)), dict(enumerate(found))
    alike = [(i, j) for i in wanted for j in left if expected[i]["name"] == found[j]["name"]]
    pairs: list[Pair] = []
    for i, j in sorted(alike, key=likeness, reverse=True):
        if i in wanted and j in left:
            pairs.append((wanted.pop(i), left.pop(j)))
    return [*pairs, *zip_longest(wanted.values(), (call for call in left.values() if not call["missing"]))]


def _argument_pairs(pair: Pair) -> Iterator[Pair]:
    """Where the tool is right: each argument as a pair of calls of its own, named `tool.argument`."""
    expected, found = pair
    if expected and found and expected["name"] == found["name"]:
        for key in expected["arguments"] | found["arguments"]:
            name = f"{found['name']}.{key}" if found["name"] else key
            one, other = (
                {"name": name, "arguments": call["arguments"][key]} if key in call["arguments"] else None
                for call in (expected, found)
            )
            yield one, other


def _shares(pairs: Iterable[Pair]) -> dict[str, dict[str, Any]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for expected, found in pairs:
        if expected:
            counts[expected["name"] or ""].update(expected=1, right=_is_right((expected, found)))
        if found:
            counts[found["name"] or ""].update(found=1)
    return {
        name: {
            "precision": own["right"] / own["found"] if own["found"] else None,
            "recall": own["right"] / own["expected"] if own["expected"] else None,
            "support": own["expected"],
        }
        for name, own in sorted(counts.items())
    }


def _confusions(requests: Iterable[tuple[Mapping[str, Any], list[Pair]]]) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for parse, pairs in requests:
        for pair in pairs:
            arguments = list(_argument_pairs(pair))
            for one, other in (own for own in arguments or [pair] if not _is_right(own)):
                fault = "missed" if not other else "spurious" if not one else "wrong"
                kind = f"{fault} {'argument' if arguments else 'tool'}"
                example = {"expected": one and one["arguments"], "found": other and other["arguments"]}
                groups[kind, one and one["name"], other and other["name"]].append({"text": parse["text"]} | example)
    ranked = sorted(groups.items(), key=lambda group: -len(group[1]))[:_CONFUSIONS_SHOWN]
    return [
        {"kind": kind, "expected": expected, "found": found, "count": len(cases), "examples": cases[:_EXAMPLES_SHOWN]}
        for (kind, expected, found), cases in ranked
    ]


def _curve(judged: Iterable[tuple[float, bool]], labelled: int) -> list[dict[str, Any]]:
    """A point for each confidence that occurs, from the highest. What has that confidence or more passes."""
    points, passed, right = [], 0, 0
    for threshold, tied in groupby(sorted(judged, reverse=True), key=lambda own: own[0]):
        for _, is_right in tied:
            passed, right = passed + 1, right + is_right
        shares = {"precision": right / passed, "coverage": right / max(labelled, 1)}
        points.append({"threshold": threshold, **shares, "passed": passed})
    return points


def _best_point(curve: Iterable[dict[str, Any]], precision: float) -> dict[str, Any] | None:
    return max((point for point in curve if point["precision"] >= precision), key=lambda p: p["coverage"], default=None)
