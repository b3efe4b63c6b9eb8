"""The parser's result tables: `python benchmarks/parsing.py [TASK ...] [--mode test] [--model M] [--limit N]`.

`values` also scores the files that `--cases` and `--phrases` name; `parsing_values.py` describes their records.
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
import parsing_intents as intents
import parsing_orders as orders
import parsing_speed as speed
import parsing_values as values
from reporting import ROOT, fingerprint, measured, percent, publish, stored, table

import slotwise

TASKS = ("bfcl", "orders", "values", "intents", "speed")
PLAIN, NO_MODEL = "plain all-MiniLM-L6-v2", "no model"
Case = tuple[str, str, Callable[[], Any]]  # who is measured, on what, and how


def digest(parts: Any) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:8]


def cases(task: str, fill: Any, model: str, mode: str, limit: int | None, paths: dict[str, Path]) -> Iterator[Case]:
    if task == "bfcl":
        yield from ((model, name, partial(bfcl.measure, fill, name, mode, limit)) for name in bfcl.CATEGORIES)
    elif task == "orders":
        yield from ((model, menu, partial(orders.measure, fill, menu, limit)) for menu in orders.MENUS[mode])
    elif task == "values":
        yield NO_MODEL, "SGD", partial(values.sgd, mode)
        yield from ((model, name, partial(getattr(values, name), fill, path)) for name, path in paths.items())
    elif task == "intents":
        for name, shots in intents.SHOTS.items():
            yield model, name, partial(intents.measure, fill, shots, mode, limit)
            yield PLAIN, name, partial(intents.plain, shots, mode, limit)
        yield model, "five examples given to `adapt`", partial(intents.measure, fill, 5, mode, limit, adapts=True)
    else:
        yield model, "speed", partial(speed.measure, fill)


def shares(result: dict[str, Any], *names: str) -> list[str]:
    return [percent(result.get(name)) for name in names]


def counts(outcomes: dict[str, int]) -> list[str]:
    return [percent(count / sum(outcomes.values())) for count in outcomes.values()]


def task_table(task: str) -> str:
    kept = [(key.split(" | "), result) for key, result in stored("parsing").items() if key.startswith(task)]
    weights = {who: version[:16] for (_, who, _, _, version), _ in kept}
    latest = {tuple(key[1:4]): result for key, result in kept if key[1] == NO_MODEL or key[4][:16] == weights[key[1]]}
    results = [(*key, result) for key, result in sorted(latest.items(), key=lambda item: item[0][1] != "test")]
    if task == "bfcl":
        columns = ("call", "call, intent required", "tool", "tool, intent required", "no call")
        header = [
            "Requests",
            "Model",
            "Count",
            "Not extractable",
            "Right call",
            "with `require_intent`",
            "Right tool",
            "with `require_intent`",
            "No call",
        ]
        rows = [
            [f"`{c}`, {mode}", who, r["requests"], r.get("not extractable", "-"), *shares(r, *columns)]
            for who, mode, c, r in results
        ]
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
        header = ["Model", "Fill, ms", "Parse, ms", "Ratio"]
        times = {who: (r["fill ms"], r["parse ms"]) for who, _, _, r in results[::-1]}
        rows = [[who, f"{fill:.1f}", f"{parse:.1f}", f"{parse / fill:.1f}"] for who, (fill, parse) in times.items()]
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
    args = parser.parse_args()
    paths = {name: path for name in ("cases", "phrases") if (path := getattr(args, name))}
    if unknown := set(args.tasks) - set(TASKS):
        parser.error(f"unknown task {min(unknown)}")
    logging.getLogger("slotwise").setLevel(logging.ERROR)  # BFCL's schemas have many keywords that are not honoured
    fill = None if args.tasks == ["values"] and not paths else slotwise.load(args.model, device="cpu")
    code, model = digest(map(Path.read_bytes, sorted(ROOT.glob("src/slotwise/parsing/**/*.py")))), Path(args.model).name
    versions = {PLAIN: "", NO_MODEL: code} | ({model: f"{fingerprint(fill)} {code}"} if fill else {})
    for task in args.tasks or TASKS:
        for who, case, measure in cases(task, fill, model, args.mode, args.limit, paths):
            if args.limit:
                print(task, who, case, measure())
            else:
                mode = "development" if case in paths else args.mode
                measured("parsing", " | ".join((task, who, mode, case, versions[who])), measure)
        if not args.limit:
            publish(f"parsing-{task}", task_table(task))


if __name__ == "__main__":
    main()
