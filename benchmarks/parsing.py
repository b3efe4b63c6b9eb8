"""The parser's result tables: `python benchmarks/parsing.py [TASK ...] [--mode test] [--model M] [--limit N]`.

`values` also scores the files that `--cases` and `--phrases` name, which `parsing_values.py` describes. `calls` scores
the file that `--call-cases` names, which `parsing_calls.py` does.
Each result is kept under the fingerprints of the model's weights and of the parser's code, so a run resumes.
A table shows the latest results of each model's latest weights. Runs with `--limit` are printed and not kept.
"""

import argparse
import logging
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import parsing_bfcl as bfcl
import parsing_calls as calls
import parsing_intents as intents
import parsing_orders as orders
import parsing_speed as speed
import parsing_values as values
from reporting import RESULTS, ROOT, fingerprint, measured, percent, publish, stored, table

import slotwise

THRESHOLD = 0.8  # the confidence that the manual names
TASKS = ("calls", "bfcl", "orders", "values", "intents", "speed")
PLAIN, NO_MODEL = "plain all-MiniLM-L6-v2", "no model"
Case = tuple[str, str, Callable[[], Any]]  # who is measured, on what, and how


def digest(parts: Any) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:8]


def cases(task: str, fill: Any, model: str, mode: str, limit: int | None, paths: dict[str, Path]) -> Iterator[Case]:
    if task == "calls":
        yield model, "left-out assistants", partial(calls.assistants, fill, mode, limit)
        yield from ((model, n, partial(calls.cases, fill, path)) for n, path in paths.items() if n == "call_cases")
    elif task == "bfcl":
        yield from ((model, name, partial(bfcl.measure, fill, name, mode, limit)) for name in bfcl.CATEGORIES)
    elif task == "orders":
        yield from ((model, menu, partial(orders.measure, fill, menu, limit)) for menu in orders.MENUS[mode])
    elif task == "values":
        yield NO_MODEL, "SGD", partial(values.sgd, mode)
        own = {name: path for name, path in paths.items() if name != "call_cases"}
        yield from ((model, name, partial(getattr(values, name), fill, path)) for name, path in own.items())
    elif task == "intents":
        for name, shots in intents.SHOTS.items():
            yield model, name, partial(intents.measure, fill, shots, mode, limit)
            yield PLAIN, name, partial(intents.plain, shots, mode, limit)
    else:
        yield model, "speed", partial(speed.measure, model)


def shares(result: dict[str, Any], *names: str) -> list[str]:
    return [percent(result.get(name)) for name in names]


def counts(outcomes: dict[str, int]) -> list[str]:
    return [percent(count / sum(outcomes.values())) for count in outcomes.values()]


def latest(task: str) -> list[tuple[str, str, str, Any]]:
    """Who was measured, in which mode and on what, with the result: for each model's latest weights."""
    kept = [(key.split(" | "), result) for key, result in stored("parsing").items() if key.startswith(task)]
    weights = {who: version[:16] for (_, who, _, _, version), _ in kept}
    own = {tuple(key[1:4]): result for key, result in kept if key[1] == NO_MODEL or key[4][:16] == weights[key[1]]}
    return [(*key, result) for key, result in sorted(own.items(), key=lambda item: (item[0][1] != "test", item[0][0]))]


def publish_calls(results: list[tuple[str, str, str, Any]]) -> None:
    names = [f"{case.replace('_', ' ')}, {mode}, {who}" for who, mode, case, _ in results]
    kinds = dict.fromkeys(kind for *_, result in results for kind in result["kinds"])
    rows = [
        [kind, *("{} of {}".format(*r["kinds"][kind]) if kind in r["kinds"] else "-" for *_, r in results)]
        for kind in kinds
    ]
    rows.append(["prohibited, with a call that was not asked for", *(r["prohibited and called"] for *_, r in results)])
    publish("parsing-kinds", table(["Kind", *names], rows))
    curves = {who: r["precision and coverage"] for who, mode, _, r in results if mode == "test"}
    if curves:
        calls.plot(curves, THRESHOLD, RESULTS / "confidence.png")


def task_table(task: str) -> str:
    results = latest(task)
    if task == "calls":
        publish_calls(results)
        columns = ("right", "right tools", "calls' calibration error", "results' calibration error")
        header = ["Requests", "Model", "Count", "Right", "Right tools", "Calibration error, calls", "results"]
        header += [f"Precision at {THRESHOLD}", "Coverage"]
        rows = [
            [
                *(f"{c.replace('_', ' ')}, {mode}", who, f"{r['requests']:,}", *shares(r, *columns)),
                *map(percent, r["precision and coverage"][f"{THRESHOLD:.2f}"]),
            ]
            for who, mode, c, r in results
        ]
    elif task == "bfcl":
        header = [
            "Requests",
            "Model",
            "Count",
            "Refused",
            "Not extractable",
            "Right",
            "Right tools",
            "No complete call",
        ]
        counted = ("requests", "refused", "not extractable")
        rows = [
            [f"`{c}`, {mode}", who, *(r[n] for n in counted), *shares(r, "right", "right tools", "none complete")]
            for who, mode, c, r in results
        ]
        tenths: dict[str, list[Any]] = {}
        for who, mode, _, result in results:
            tenths.setdefault(f"{who}, {mode}", []).append(result["complete calls"])
        errors = ([name, percent(calls.calibration_error(*own))] for name, own in tenths.items())
        publish("parsing-bfcl-confidence", table(["Complete calls of", "Calibration error"], errors))
    elif task == "orders":
        header = ["Menu", "Model", "Orders", "Exactly right"]
        rows = [[f"{menu}, {mode}", who, r["orders"], percent(r["right"])] for who, mode, menu, r in results]
    elif task == "values":
        header = ["Values", "Type", "Count", "Right", "Wrong", "None"]
        rows = [
            [f"{c}, {mode}" if who == NO_MODEL else f"{c}, {who}", kind, f"{sum(n.values()):,}", *counts(n)]
            for who, mode, c, r in results
            for kind, n in r.items()
            if c != "SGD" or kind == "all"
        ]
    elif task == "intents":
        header = ["Intents known by", "Model", "Requests", "Right", "In scope", "Out of scope"]
        rows = [
            [f"{c}, {mode}", who, f"{r['requests']:,}", *shares(r, "right", "in scope", "out of scope")]
            for who, mode, c, r in results
        ]
    else:
        header = ["Model", "12 tools, ms", "200 tools, ms", "SmolLM2-135M, ms", "Times as fast, with 12"]
        rows = [
            [who, *(f"{ms:,.1f}" for ms in r.values()), f"{r['language model'] / r['12 tools']:.0f}"]
            for who, _, _, r in results
        ]
    return table(header, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", metavar="TASK", help=f"of {', '.join(TASKS)} (default: all)")
    parser.add_argument("--mode", choices=("development", "test"), default="development")
    parser.add_argument("--model", default="starter")
    parser.add_argument("--limit", type=int, help="a sample of this many from each set")
    parser.add_argument("--cases", type=Path, metavar="FILE", help="sentences, each with a schema and its values")
    parser.add_argument(
        "--phrases", type=Path, metavar="FILE", help="answers, each with a type and the values to accept"
    )
    parser.add_argument("--call-cases", type=Path, metavar="FILE", help="requests to assistants, each with its calls")
    parser.add_argument("--only", nargs="+", metavar="SET", help="of the tasks' sets, only these")
    parser.add_argument("--device", default="cpu")
    args = parser.parse_args()
    paths = {name: path for name in ("cases", "phrases", "call_cases") if (path := getattr(args, name))}
    if unknown := set(args.tasks) - set(TASKS):
        parser.error(f"unknown task {min(unknown)}")
    logging.getLogger("slotwise").setLevel(logging.ERROR)  # BFCL's schemas have many keywords that are not honoured
    fill = None if args.tasks == ["values"] and not paths else slotwise.load(args.model, device=args.device)
    code, model = digest(map(Path.read_bytes, sorted(ROOT.glob("src/slotwise/parsing/**/*.py")))), Path(args.model).name
    versions = {PLAIN: "", NO_MODEL: code} | ({model: f"{fingerprint(fill)} {code}"} if fill else {})
    for task in args.tasks or TASKS:
        for who, case, measure in cases(task, fill, model, args.mode, args.limit, paths):
            if args.only and case not in args.only:
                continue
            if args.limit:
                print(task, who, case, measure())
            else:
                mode = "development" if case in paths else args.mode
                measured("parsing", " | ".join((task, who, mode, case, versions[who])), measure)
        if not args.limit:
            publish(f"parsing-{task}", task_table(task))


if __name__ == "__main__":
    main()
