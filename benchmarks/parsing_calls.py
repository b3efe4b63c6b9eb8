"""Whole calls: on assistants that training never saw, and on a file of cases. Confidence is scored on both."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

import slotwise
from slotwise.parsing.labels import are_same_calls, right_calls
from slotwise.trainers.calibration import left_out_assistants

THRESHOLDS = [n / 100 for n in range(0, 100, 5)]


def by_tenths(judged: Iterable[tuple[float, bool]]) -> list[list[float]]:
    """For each tenth of confidence: how many there are, their summed confidence, and how many are right."""
    tenths = np.zeros((10, 3))
    for confidence, is_right in judged:
        tenths[min(int(10 * confidence), 9)] += 1, confidence, is_right
    return tenths.tolist()


def calibration_error(*parts: list[list[float]]) -> float:
    """The gap between the mean confidence and the share that is right, averaged over the tenths by their counts."""
    count, confidence, right = np.sum(parts, 0).T
    return float(np.abs(confidence - right).sum() / max(count.sum(), 1))


def confidence_scores(judged: Sequence[tuple[dict[str, Any], list[bool], bool]], wanted: int) -> dict[str, Any]:
    """Of results, each with whether each call is right and whether all is. Coverage is of the `wanted` calls."""
    calls = [pair for parse, own, _ in judged for pair in zip(parse["calls"], own, strict=True)]
    curve = {}
    for least in THRESHOLDS:
        passed = [is_right for call, is_right in calls if call["confidence"] >= least]
        curve[f"{least:.2f}"] = [fmean(passed or [1]), sum(passed) / max(wanted, 1)]
    return {
        "calls' calibration error": calibration_error(by_tenths((c["confidence"], r) for c, r in calls)),
        "results' calibration error": calibration_error(by_tenths((p["confidence"], r) for p, _, r in judged)),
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
        "prohibited and called": sum(
            not all(own) for record, (_, own, _) in zip(records, judged, strict=True) if record["kind"] == "prohibited"
        ),
        "kinds": {kind: [sum(own), len(own)] for kind, own in kinds.items()},
        **confidence_scores(judged, sum(len(record["calls"]) for record in records)),
    }


def assistants(fill: Any, mode: str, limit: int | None) -> dict[str, Any]:
    """Every third request of each. They are in the order of their kinds, so all kinds keep their shares."""
    records, parses = [], []
    for parser, own in left_out_assistants(fill, "test" if mode == "test" else "validation", every=3):
        own = own[:: max(len(own) // limit, 1)] if limit else own
        records, parses = records + own, parses + parser(own)
    return _scores(records, parses)


def cases(fill: Any, path: Path) -> dict[str, Any]:
    """A file with `tools` by assistant, and `requests`. Only the calls with nothing missing are compared."""
    document = json.loads(path.read_bytes())
    parsers = {name: slotwise.Parser(tools, fill) for name, tools in document["tools"].items()}
    parses = [parsers[request["assistant"]](request) for request in document["requests"]]
    for parse in parses:
        parse["calls"] = [call for call in parse["calls"] if not call["missing"]]
    return _scores(document["requests"], parses)


def plot(curves: dict[str, dict[str, list[float]]], marked: float, path: Path) -> None:
    """Precision against coverage, with a dot at the threshold `marked`."""
    from matplotlib.figure import Figure

    axes = (figure := Figure(figsize=(5, 3.2), layout="constrained")).subplots()
    for name, curve in curves.items():
        precision, coverage = 100 * np.array(list(curve.values())).T
        axes.plot(coverage, precision, label=name, marker="o", markevery=[list(curve).index(f"{marked:.2f}")])
    axes.set(xlabel="Requested calls that pass and are right, %", ylabel="Precision, %", xlim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend(title=f"The dot is at {marked}")
    figure.savefig(path, dpi=130)
