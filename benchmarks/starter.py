"""A starter's scores on test data: `python benchmarks/starter.py [NAME]`.

The default starter is scored on whole test sets. The others are scored on their samples.
"""

import json
import sys
from functools import partial
from statistics import fmean
from typing import Any

import suite
import unseen_domains as unseen
from development import Results, mean_of, measure
from reporting import ROOT, fingerprint, measured, percent, publish, stored, table

import slotwise
from slotwise.loading.manifest import DEFAULT_STARTER

SETS = {
    **{name: [name] for name in unseen.DOMAINS},
    "MultiDoGO, mean of six domains": suite.MULTIDOGO,
    "BFCL `simple_python`, arguments that stand in the text": [suite.BFCL],
}
KINDS = (suite.NAMES, suite.UNRELATED, suite.DESCRIBED, suite.EXEMPLIFIED)
SIZES = ("starter", "starter-base")


def scores(fill: Any, cases: suite.Cases, *, per_slot: bool) -> dict[str, Any]:
    result = measure(fill, cases)
    kept = {key: result[key] for key in ("f1", "precision", "recall", "calibration_error", "utterances", "exact")}
    slots = {name: [slot["f1"], slot["support"]] for name, slot in result["per_slot"].items() if slot["support"]}
    return kept | ({"per_slot": slots} if per_slot else {})


def measure_all(fill: Any, starter: str) -> tuple[Results, Results]:
    """By set and kind of schema: on whole test sets, and on samples, where the longer schemas are tried too."""
    model, whole, sampled, is_default = fingerprint(fill), {}, {}, starter == DEFAULT_STARTER

    def add(results: Results, name: str, kind: str, cases: suite.Cases) -> None:
        work = partial(scores, fill, cases, per_slot=results is whole and name != suite.BFCL)
        key = f"{name}, {kind}{', sample' * (results is sampled)}"
        results.setdefault(name, {})[kind] = measured(starter, key, work, model=model)

    if is_default:
        for name, kind, cases in suite.sets("test", sampled=False):
            if kind == suite.NAMES:
                add(whole, name, kind, cases)
        for kind, given in ((suite.NAMES, False), ("expecting", True)):
            add(whole, suite.ANSWERS, kind, suite.answers("test", expecting=given))
    for name, kind, cases in suite.sets("test", sampled=True):
        add(sampled, name, kind, cases)
    return whole, sampled


def sizes_table() -> str:
    def row(names: list[str], key: str) -> list[str]:
        results = (stored(starter) for starter in SIZES)
        return [percent(fmean(own[f"{name}, {suite.NAMES}, sample"][key] for name in names)) for own in results]

    header = [f"`{starter}`{title}" for title in ("", ", calibration error") for starter in SIZES]
    rows = [[title, *row(names, "f1"), *row(names, "calibration_error")] for title, names in SETS.items()]
    return table(["Sample of", *header], rows)


def per_slot_table(whole: Results) -> str:
    """Slots with a hundredth or more of their set's spans. The results file has all."""
    lines = ["| Set | F1 by slot, commonest first |", "| --- | --- |"]
    for name in (*unseen.DOMAINS, *suite.MULTIDOGO):
        slots = sorted(whole[name][suite.NAMES]["per_slot"].items(), key=lambda item: -item[1][1])
        least = 0 if name in unseen.MIT else sum(count for _, (_, count) in slots) / 100
        lines.append(f"| {name} | {', '.join(f'`{slot}` {100 * f1:.0f}' for slot, (f1, n) in slots if n >= least)} |")
    return "\n".join(lines)


def write_reference(fill: Any, starter: str) -> None:
    """The output by which a test notices that a library has moved the scores."""
    path = ROOT / f"tests/fixtures/{starter}_reference.json"
    cases = [case | {"spans": fill(case["text"], slots=case["slots"])} for case in json.loads(path.read_text())]
    path.write_text("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]\n")


def publish_default(whole: Results) -> None:
    rows = [
        [title, *(percent(mean_of(whole, names, suite.NAMES, key)) for key in ("f1", "calibration_error"))]
        for title, names in SETS.items()
    ]
    publish("starter-headline", table(["Test set", "F1 from slot names alone"], (row[:2] for row in rows)))
    publish("starter", table(["Test set", "F1", "Calibration error"], rows))
    publish("starter-slots", per_slot_table(whole))
    plain, told = (result["utterances"] - result["exact"] for result in whole[suite.ANSWERS].values())
    turns = whole[suite.ANSWERS][suite.NAMES]["utterances"]
    publish(
        "starter-answers", f"Of {turns:,} such turns, {plain} have an error without `expecting`, and {told} with it."
    )


def main(starter: str = DEFAULT_STARTER) -> None:
    fill = slotwise.load(starter)
    if stored(starter).get("model") != fingerprint(fill):
        write_reference(fill, starter)
    whole, sampled = measure_all(fill, starter)
    if whole:
        publish_default(whole)
    rows = [[title, *(percent(mean_of(sampled, names, kind, "f1")) for kind in KINDS)] for title, names in SETS.items()]
    publish(f"{starter}-schemas", table(["Sample of", *KINDS], rows))
    publish("starter-sizes", sizes_table())


if __name__ == "__main__":
    main(*sys.argv[1:])
