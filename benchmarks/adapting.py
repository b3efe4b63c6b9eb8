"""What `adapt` and `suggest` gain on corpora that the starter never saw: `python benchmarks/adapting.py [DRAW...]`.

It goes on where it stopped. `--time` times the `slotwise adapt` command, and wants an idle machine.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Collection
from functools import cache, partial
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Any

import suite
import unseen_domains as unseen
from reporting import fingerprint, measured, percent, publish, stored, table

import slotwise
from slotwise.dataset_scripts.corpus import corpus_schemas
from slotwise.metrics.scoring import bare_spans, ratio, span_scores
from slotwise.processing.record import Record, entity_spans

MULTIDOGO = {"MultiDoGO fastfood": "fastfood", "MultiDoGO airline": "airline"}
DOMAINS = [*unseen.MIT, *MULTIDOGO]
OTHER = dict(zip(DOMAINS, [DOMAINS[1], DOMAINS[0], DOMAINS[3], DOMAINS[2]], strict=True))
DRAWS, LOG_SIZE, TEST_SIZE, ROUND = range(5), 400, 250, 20

Spans = list[list[Any]]
OPTIONS = argparse.Namespace(model="starter", device="cpu", split="test")


@cache
def starter() -> Any:
    return slotwise.load(OPTIONS.model, device=OPTIONS.device)


@cache
def records(domain: str, split: str) -> list[Record]:
    """MultiDoGO has no training set here, so its validation set stands in."""
    if domain in unseen.DOMAINS:
        return unseen.records(domain, split)
    turns = slotwise.load_corpus("multidogo", part=MULTIDOGO[domain])["test" if split == "test" else "validation"]
    return [turn | {"domain": None} for turn in suite.balanced(turns.to_list())]


@cache
def names(domain: str) -> list[str]:
    return unseen.names(domain) if domain in unseen.DOMAINS else list(corpus_schemas("multidogo")[MULTIDOGO[domain]])


@cache
def test_set(domain: str) -> list[Record]:
    return random.Random(0).sample(records(domain, OPTIONS.split), TEST_SIZE)


def logs(domain: str, draw: int) -> list[Record]:
    """Their gold labels stand in for a user's corrections. No test utterance is among them."""
    tested = {row["text"] for row in test_set(domain)}
    rows = {row["text"]: row for row in records(domain, "train") if row["text"] not in tested}
    return random.Random(draw).sample(list(rows.values()), LOG_SIZE)


@cache
def found(fill: Any, domain: str) -> Spans:
    return list(map(entity_spans, fill([row["text"] for row in test_set(domain)], slots=names(domain))))


def f1(fill: Any, domain: str) -> float:
    return span_scores(found(fill, domain), [row["spans"] for row in test_set(domain)])["f1"]


def counts(fill: Any, domain: str, slots: Collection[str]) -> list[int]:
    """Of these slots, the spans that are right, found and wanted."""
    got, wanted = (
        {(i, *span.values()) for i, spans in enumerate(rows) for span in bare_spans(spans) if span["slot"] in slots}
        for rows in (found(fill, domain), [row["spans"] for row in test_set(domain)])
    )
    return [len(got & wanted), len(got), len(wanted)]


def adapted(domain: str, draw: int, corrections: list[Record]) -> Any:
    texts = [row["text"] for row in logs(domain, draw)]
    with tempfile.TemporaryDirectory() as folder:
        options = {"schema": names(domain), "unlabelled": texts, "model": starter(), "holdout": 0, "seed": draw}
        slotwise.adapt(corrections, output=folder, progress=max, **options)
        return slotwise.load(folder, device=OPTIONS.device)


def at_random(domain: str, draw: int, size: int) -> dict[str, Any]:
    corrections = logs(domain, draw)[:size]
    fill = adapted(domain, draw, corrections)
    result: dict[str, Any] = {"f1": f1(fill, domain)}
    if size == ROUND:
        absent = set(names(domain)) - {span["slot"] for row in corrections for span in row["spans"] or []}
        result |= {"absent_before": counts(starter(), domain, absent), "absent_after": counts(fill, domain, absent)}
        result["found"] = sorted(slot for slot in absent if counts(starter(), domain, [slot])[0])
        result["fallen"] = [slot for slot in result["found"] if not counts(fill, domain, [slot])[0]]
        result["other_change"] = f1(fill, OTHER[domain]) - f1(starter(), OTHER[domain])
    return result


def suggested(domain: str, draw: int) -> dict[str, Any]:
    """The second round is picked by the first's model, and adapts the starter on both rounds' corrections."""
    gold, fill, corrections, result = {row["text"]: row for row in logs(domain, draw)}, starter(), [], {}
    for name in ("first_f1", "f1"):
        picks = slotwise.suggest(list(gold), schema=names(domain), n=ROUND, exclude=corrections, model=fill)
        corrections = corrections + [gold[row["text"]] for row in picks]
        fill = adapted(domain, draw, corrections)
        result[name] = f1(fill, domain)
    return result


def timing() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        rows = logs(DOMAINS[0], 0)
        slotwise.write(rows[:ROUND], f"{folder}/labelled.jsonl")
        Path(folder, "logs.txt").write_text("\n".join(row["text"] for row in rows))
        arguments = f"adapt labelled.jsonl --slots {','.join(names(DOMAINS[0]))} --unlabelled logs.txt --output model"
        started = time.monotonic()
        subprocess.run([Path(sys.executable).with_name("slotwise"), *arguments.split()], cwd=folder, check=True)
        return {"seconds": time.monotonic() - started}


def report(name: str) -> None:
    results = stored(name)

    def runs(domain: str, case: str) -> list[Any]:
        return [result for key, result in results.items() if key.startswith(f"{domain}, {case}")]

    def row(title: str, case: str, name: str = "f1") -> list[str]:
        values = [[run[name] for run in runs(domain, case)] for domain in DOMAINS]
        if not all(values):
            return []
        means = list(map(fmean, values))
        return [title, str(min(map(len, values))), *map(percent, [*means, fmean(means)])]

    def absent(title: str, name: str) -> list[str]:
        totals = [[run[name] for run in runs(domain, "20 at random")] for domain in DOMAINS]
        sums = [[sum(own[i] for own in rows) for i in range(3)] for rows in [*totals, list(chain(*totals))]]
        scores = [ratio(2 * right, got + wanted) if wanted else None for right, got, wanted in sums]
        return [title, str(min(map(len, totals))), *map(percent, scores)]

    def fallen(*domains: str) -> str:
        own = [run for domain in domains for run in runs(domain, "20 at random")]
        return " of ".join(str(sum(len(run.get(key, ())) for run in own)) for key in ("fallen", "found"))

    rows = [
        row("None", "starter"),
        row("20 at random", "20 at random"),
        row("40 at random", "40 at random"),
        row("20 from `suggest`", "suggested", "first_f1"),
        row("40 from two rounds of `suggest`", "suggested"),
        absent("Slots that the 20 lack, before", "absent_before"),
        absent("Slots that the 20 lack, after", "absent_after"),
        ["Those that were found before, and never after", "-", *map(fallen, DOMAINS), fallen(*DOMAINS)],
        row("Change on the other set, after 20", "20 at random", "other_change"),
    ]
    timed = f"\n\n`slotwise adapt` on 20 takes {results['time']['seconds']:.0f} s in all." if "time" in results else ""
    publish(name, table(["Corrections", "Draws", *DOMAINS, "All"], filter(None, rows)) + timed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draws", nargs="*", type=int, default=DRAWS)
    parser.add_argument("--only", nargs="+", choices=["20", "40", "suggested"], default=["20", "40", "suggested"])
    parser.add_argument("--domains", nargs="+", choices=DOMAINS, default=DOMAINS)
    parser.add_argument("--split", choices=["validation", "test"], help="tune on validation alone")
    parser.add_argument("--model")
    parser.add_argument("--device")
    parser.add_argument("--time", action="store_true")
    args = parser.parse_args(namespace=OPTIONS)
    name = "adapting" + "_dev" * (args.split != "test")
    measure = partial(measured, name, model=fingerprint(starter()))
    if args.time:
        measure("time", timing)
    for draw in [] if args.time else args.draws:
        for domain in args.domains:
            measure(f"{domain}, starter", lambda domain=domain: {"f1": f1(starter(), domain)})
            for size in (int(size) for size in args.only if size != "suggested"):
                measure(f"{domain}, {size} at random, draw {draw}", partial(at_random, domain, draw, size))
            if "suggested" in args.only:
                measure(f"{domain}, suggested, draw {draw}", partial(suggested, domain, draw))
            found.cache_clear()
    report(name)


if __name__ == "__main__":
    main()
