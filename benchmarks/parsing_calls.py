"""Whole calls: on assistants that training never saw, and on a file of cases. Confidence is scored on both."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

import slotwise
from slotwise.parsing.labels import are_same_calls, right_calls
from slotwise.trainers.calibration import left_out_assistants

THRESHOLDS = [n / 100 for n in range(0, 100, 5)]


def calibration_error(confidences: Sequence[float], right: Sequence[bool]) -> float:
    """The gap between the mean confidence and the share that is right, averaged over tenths of confidence by count."""
    tenths = np.minimum(np.multiply(confidences, 10).astype(int), 9)
    return float(np.abs(np.bincount(tenths, np.subtract(confidences, right))).sum() / max(len(right), 1))


def confidence_scores(judged: Sequence[tuple[dict[str, Any], list[bool], bool]], wanted: int) -> dict[str, Any]:
    """Of results, each with whether each call is right and whether all is. Coverage is of the `wanted` calls."""
    calls = [pair for parse, own, _ in judged for pair in zip(parse["calls"], own, strict=True)]
    curve = {}
    for least in THRESHOLDS:
        passed = [is_right for call, is_right in calls if call["confidence"] >= least]
        curve[f"{least:.2f}"] = [fmean(passed or [1]), sum(passed) / max(wanted, 1)]
    return {
        "calls' calibration error": calibration_error([c["confidence"] for c, _ in calls], [r for _, r in calls]),
        "results' calibration error": calibration_error([p["confidence"] for p, *_ in judged], [r for *_, r in judged]),
        "precision and coverage": curve,
    }


def _scores(records: list[Any], parses: list[Any]) -> dict[str, Any]:
    judged = [
        (parse, right_calls(parse["calls"], record["calls"]), are_same_calls(parse["calls"], record["calls"]))
        for record, parse in zip(records, parses, strict=True)
    ]
    kinds: dict[str, list[bool]] = {}
    for record, (*_, is_right) in zip(records, judged, strict=True):
        kinds.setdefault(record["kind"], []).append(is_right)
    names = ([sorted(call["name"] for call in one["calls"]) for one in side] for side in (records, parses))
    return {
        "requests": len(records),
        "right": fmean(is_right for *_, is_right in judged),
        "right tools": fmean(a == b for a, b in zip(*names, strict=True)),
        "kinds": {kind: [sum(own), len(own)] for kind, own in kinds.items()},
        **confidence_scores(judged, sum(len(record["calls"]) for record in records)),
    }


def assistants(fill: Any, mode: str, limit: int | None) -> dict[str, Any]:
    records, parses = [], []
    for parser, own in left_out_assistants(fill, "test" if mode == "test" else "validation"):
        own = own[:: len(own) // limit] if limit else own
        records, parses = records + own, parses + parser(own)
    return _scores(records, parses)


def cases(fill: Any, path: Path) -> dict[str, Any]:
    """A file with `tools` by assistant, and `requests`. Only the calls with nothing missing are compared."""
    document = json.loads(path.read_bytes())
    parsers = {name: slotwise.Parser(tools, fill) for name, tools in document["tools"].items()}
    parses = [parsers[request["assistant"]](request) for request in document["requests"]]
    for parse in parses:
        parse["calls"] = [call for call in parse["calls"] if not call["missing"]]
    forbidden = sum(bool(parse["calls"]) for parse in parses if parse["kind"] == "prohibited")
    return _scores(document["requests"], parses) | {"forbidden and called": forbidden}
