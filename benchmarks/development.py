"""Score a filler on the development suite: `python benchmarks/development.py [--model M] [--hard-cases FILE]`."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from hashlib import sha256
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import suite
from reporting import fingerprint, percent, table

from slotwise.loading.load import load_filler
from slotwise.metrics.scoring import span_scores
from slotwise.processing.filler import utterance_of
from slotwise.processing.record import entity_spans
from slotwise.workflows.evaluate import commonest_mistakes

CACHE = Path(__file__).parents[1] / "runs/development"
BINS = (0.5, 0.7, 0.9)
MISTAKES_SHOWN = 4
QUOTING = ("mistakes", "failures")  # the parts of a result that hold a corpus's text

Results = dict[str, dict[str, Any]]  # by set, then by kind of schema


def calibration_error(scores: list[float], right: list[bool]) -> float | None:
    """The gap between the mean score and the share that is right, averaged over four ranges of score by their spans."""
    gaps = np.bincount(np.digitize(scores, BINS), weights=np.subtract(scores, right))
    return float(np.abs(gaps).sum() / len(scores)) if scores else None


def measure(fill: Any, cases: suite.Cases) -> dict[str, Any]:
    found = list(map(entity_spans, fill([utterance_of(case) | {"slots": case["slots"]} for case in cases])))
    scores, right, failures = [], [], []
    for case, spans in zip(cases, found, strict=True):
        hits = [{key: span[key] for key in ("start", "end", "slot")} in case["spans"] for span in spans]
        scores, right = scores + [span["score"] for span in spans], right + hits
        if not all(hits) or len(hits) != len(case["spans"]):
            said = [f"{span['slot']}={span['word']}" for span in spans]
            failures.append({"kind": case.get("kind"), "text": case["text"], "found": said})
    return span_scores(found, [case["spans"] for case in cases]) | {
        "utterances": len(cases),
        "exact": len(cases) - len(failures),
        "calibration_error": calibration_error(scores, right),
        "mistakes": commonest_mistakes(cases, found),
        "failures": failures,
    }


def cached(fill: Any, model: str, cases: suite.Cases) -> dict[str, Any]:
    """`measure`, once for each fingerprint and set of cases."""
    path = CACHE / model / f"{sha256(json.dumps(cases).encode()).hexdigest()[:16]}.json"
    if not path.exists():
        result = json.dumps(measure(fill, cases))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(result)
    return json.loads(path.read_text())


def run(fill: Any, model: str, args: Namespace) -> Results:
    results: Results = {}
    for name, kind, cases in suite.sets(args.split, sampled=args.split != "test"):
        if kind == suite.NAMES or args.schemas:
            results.setdefault(name, {})[kind] = cached(fill, model, cases)
    if args.hard_cases:
        results[suite.HARD] = {suite.NAMES: cached(fill, model, suite.hard_cases(args.hard_cases))}
    if args.expecting:
        kinds = {suite.NAMES: False, "expecting": True}
        results[suite.ANSWERS] = {
            kind: cached(fill, model, suite.answers(args.split, expecting=given)) for kind, given in kinds.items()
        }
    return results


def mean_of(results: Results, names: list[str], kind: str, key: str) -> Any:
    values = [results[name].get(kind, {}).get(key) for name in names]
    return None if None in values else fmean(values)


def summary(results: Results, *, schemas: bool) -> str:
    """F1 by set. In the mean, MultiDoGO counts once, and the hard cases by the share that is exactly right."""
    kinds = [suite.NAMES, *([suite.UNRELATED, suite.DESCRIBED, suite.EXEMPLIFIED] if schemas else [])]

    def row(names: list[str]) -> list[float | None]:
        cells = [(kind, "f1") for kind in kinds] + [(suite.NAMES, "calibration_error")]
        return [mean_of(results, names, kind, key) for kind, key in cells]

    rows = {name: row([name]) for name in results if name not in (suite.HARD, suite.ANSWERS, *suite.MULTIDOGO)}
    rows["MultiDoGO, mean of six"] = row(suite.MULTIDOGO)
    if hard := results.get(suite.HARD, {}).get(suite.NAMES):
        name = f"{suite.HARD}, {hard['exact']} of {hard['utterances']} right"
        rows[name] = [hard["exact"] / hard["utterances"], *[None] * len(kinds)]
    rows[f"Mean of these {len(rows)}"] = [fmean(cells[0] or 0 for cells in rows.values()), *[None] * len(kinds)]
    rows |= {name: row([name]) for name in suite.MULTIDOGO}
    return table(["Set", *kinds, "Calibration error"], ([name, *map(percent, cells)] for name, cells in rows.items()))


def details(name: str, result: dict[str, Any]) -> str:
    """F1 per slot with its support, and what goes wrong."""
    lines = [f"{name}, {result['utterances']:,} utterances"]
    if name == suite.HARD:
        failures = result["failures"]
        lines += [f"  failed: {dict(Counter(failure['kind'] for failure in failures))}"]
        return "\n".join(lines + [f"  {failure['text']} -> {', '.join(failure['found'])}" for failure in failures])
    if name != suite.BFCL:  # whose slots are nearly all met once
        slots = sorted(result["per_slot"].items(), key=lambda item: -item[1]["support"])
        lines += ["  " + ", ".join(f"{slot} {percent(s['f1'])} ({s['support']})" for slot, s in slots if s["support"])]
    for mistake in result["mistakes"][:MISTAKES_SHOWN]:
        one = mistake["examples"][0]
        wanted, got = (f"{mistake[f'{k}_slot']}={one[k]}" if one[k] else "nothing" for k in ("expected", "found"))
        lines += [f'  {mistake["count"]} {mistake["kind"]}: {got} for {wanted} in "{one["text"]}"']
    return "\n".join(lines)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="a folder, a Hub id or a starter's name; by default, the starter")
    parser.add_argument("--split", choices=["validation", "test"], default="validation", help="test is not sampled")
    parser.add_argument("--hard-cases", type=Path, metavar="FILE", help='JSON lines of "text", "slots" and "expect"')
    parser.add_argument("--schemas", action="store_true", help="also with unrelated slots, descriptions and examples")
    parser.add_argument("--expecting", action="store_true", help="also Restaurants-8k's answers, with and without it")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write the scores, with no corpus text, as JSON")
    args = parser.parse_args()

    fill = load_filler(args.model)
    model = fingerprint(fill)
    results = run(fill, model, args)
    print(*(details(name, kinds[suite.NAMES]) for name, kinds in results.items()), sep="\n\n")
    print(f"\nModel {model}, {args.split} data\n\n{summary(results, schemas=args.schemas)}")
    for kind, result in results.get(suite.ANSWERS, {}).items():
        wrong = f"{result['utterances'] - result['exact']:,} of {result['utterances']:,} turns wrong"
        print(f"{suite.ANSWERS}, {kind.lower()}: {wrong}, F1 {percent(result['f1'])}")
    if args.output:
        scores = {
            name: {kind: {k: v for k, v in result.items() if k not in QUOTING} for kind, result in kinds.items()}
            for name, kinds in results.items()
        }
        args.output.write_text(json.dumps({"model": model, "split": args.split, "sets": scores}, indent=1) + "\n")


if __name__ == "__main__":
    main()
