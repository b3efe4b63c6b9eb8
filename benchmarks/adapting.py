"""What `adapt` and `suggest` gain on corpora that the starter never saw: `python benchmarks/adapting.py [DOMAIN...]`.

It goes on where it stopped. `--time` times the `slotwise adapt` command, and wants an idle machine.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import unseen_domains as unseen
from reporting import fingerprint, measured, percent, publish, stored, table

import slotwise

SIZES, SEEDS = (5, 20, 50, 200), range(3)
TEST_SIZES = {"ATIS": 150}  # its 83 slots make each utterance ten times dearer
POOL_SIZES = {"ATIS": 250}  # the sample that labelled utterances are taken from


def f1(model: Any, domain: str) -> float:
    rows = unseen.sample(domain, "test", TEST_SIZES.get(domain, 800))
    return slotwise.evaluate(rows, model=model, schema=unseen.names(domain))["f1"]


def measure(domain: str, method: str, size: int, seed: int) -> dict[str, Any]:
    """Adapt on gold-labelled training utterances, which stand in for a user's corrections."""
    if not size:
        return {"f1": f1(slotwise.load(), domain)}
    pool = unseen.sample(domain, "train", POOL_SIZES.get(domain, 1000), seed)
    chosen = pool[:size]
    if method == "suggest":
        gold = {row["text"]: row for row in pool}
        chosen = [gold[row["text"]] for row in slotwise.suggest(list(gold), schema=unseen.names(domain), n=size)]
    with tempfile.TemporaryDirectory() as folder:
        slotwise.adapt(chosen, output=folder, schema=unseen.names(domain), holdout=0, seed=seed)
        fill = slotwise.load(folder)
        result = {"f1": f1(fill, domain)}
        if (method, size) == ("random", 20) and domain in unseen.MIT:
            result["other_f1"] = f1(fill, unseen.MIT[1 - unseen.MIT.index(domain)])
        return result


def timing() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        slotwise.write(unseen.sample("MIT Restaurant", "train", 20), f"{folder}/labelled.jsonl")
        command = [Path(sys.executable).with_name("slotwise"), "adapt", "labelled.jsonl", "--output", "model"]
        started = time.monotonic()
        subprocess.run(command, cwd=folder, check=True)
        return {"seconds": time.monotonic() - started}


def cases(domain: str) -> list[tuple[str, int, int]]:
    suggested = [("suggest", 20, seed) for seed in SEEDS if domain in unseen.MIT]
    return [
        ("random", 0, 0),
        *(("random", 20, seed) for seed in SEEDS),
        *suggested,
        *(("random", n, 0) for n in SIZES if n != 20),
    ]


def key(domain: str, case: tuple[str, int, int]) -> str:
    return "{}, {} {}, seed {}".format(domain, *case)


def report() -> None:
    results = stored("adapting")

    def cell(domain: str, method: str, size: int, name: str = "f1") -> str:
        runs = [results.get(key(domain, case), {}) for case in cases(domain) if case[:2] == (method, size)]
        values = [run[name] for run in runs if name in run]
        spread = f" ({', '.join(map(percent, values))})" if len(values) > 1 else ""
        return percent(fmean(values) if values else None) + spread

    rows = [[f"{size} at random", *(cell(d, "random", size) for d in unseen.DOMAINS)] for size in (0, *SIZES)]
    rows.append(["20 from `suggest`", *(cell(d, "suggest", 20) for d in unseen.DOMAINS)])
    rows.append(["The other MIT set, after 20 at random", *(cell(d, "random", 20, "other_f1") for d in unseen.DOMAINS)])
    timed = (
        f"\n\n`slotwise adapt` on 20 utterances takes {results['time']['seconds']:.0f} s in all."
        if "time" in results
        else ""
    )
    columns = zip(
        ["Labelled utterances", *unseen.DOMAINS], *(row for row in rows if set(row[1:]) != {"-"}), strict=True
    )
    header, *body = zip(*(column for column in columns if set(column[1:]) != {"-"}), strict=True)
    publish("adapting", table(header, body) + timed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domains", nargs="*", default=list(unseen.DOMAINS))
    parser.add_argument("--time", action="store_true")
    parser.add_argument("--cases", type=int, metavar="N", help="only the first N of each domain")
    args, model = parser.parse_args(), fingerprint(slotwise.load())
    if args.time:
        measured("adapting", "time", timing, model=model)
    for domain in [] if args.time else args.domains:
        for case in cases(domain)[: args.cases]:
            measured("adapting", key(domain, case), partial(measure, domain, *case), model=model)
    report()


if __name__ == "__main__":
    main()
