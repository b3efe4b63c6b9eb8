"""How well `discover` recovers gold slots: `python benchmarks/discovering.py [--split validation] [--time]`.

Settings are chosen with `--split validation`, which only prints. `--time` runs the command on 2,000 and on 100,000
lines, and wants an idle machine.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import suite
import unseen_domains as unseen
from reporting import fingerprint, measured, percent, publish, stored, table
from scipy.optimize import linear_sum_assignment

import slotwise
from slotwise.processing.record import Record
from slotwise.workflows.discover import MAX_SLOTS
from slotwise.workflows.discovery.encoding import encode_utterances
from slotwise.workflows.discovery.groups import group_mentions
from slotwise.workflows.discovery.mentions import STATISTICS, find_mentions
from slotwise.workflows.discovery.slots import commonest_by_name, slot_entry

SIZE, FILLED, PURITY, COMMONEST = 2000, 200, 0.6, 8
DOMAINS = (*unseen.MIT, "MultiDoGO fastfood", "MultiDoGO airline", "ATIS")
SEGMENTERS = {"statistics": STATISTICS, "none": None}

Place = tuple[str, int, int]  # a text, and offsets in it


def score(rows: list[Record], groups: list[list[Place]]) -> dict[str, Any]:
    """Match groups to slots one to one. A mention is of the gold slot whose span covers at least half of it."""
    gold = {row["text"]: row["spans"] or [] for row in rows}
    counts = Counter(span["slot"] for spans in gold.values() for span in spans)
    slots = [slot for slot, _ in counts.most_common()]
    covered, exact = np.zeros((2, len(groups), len(slots)))
    for i, group in enumerate(groups):
        for text, start, end in group:
            for span in gold[text]:
                if 2 * (min(end, span["end"]) - max(start, span["start"])) >= end - start:
                    covered[i, slots.index(span["slot"])] += 1
                    exact[i, slots.index(span["slot"])] += (start, end) == (span["start"], span["end"])
                    break
    pairs = list(zip(*linear_sum_assignment(-covered), strict=True))

    def recovered(hits: np.ndarray) -> list[str]:
        return sorted(slots[j] for i, j in pairs if j < COMMONEST and hits[i, j] >= PURITY * len(groups[i]))

    f1 = 2 * sum(exact[pair] for pair in pairs) / (sum(map(len, groups)) + counts.total())
    return {"groups": len(groups), "recovered": recovered(covered), "exactly": recovered(exact), "f1": f1}


def utterances(domain: str, split: str) -> list[Record]:
    """At most 2,000 different ones. A test set of MIT or ATIS is filled up from the training set."""
    if domain in unseen.DOMAINS:
        rows = [*unseen.sample(domain, split, SIZE), *(unseen.sample(domain, "train", SIZE) if split == "test" else [])]
        return list({row["text"]: row for row in reversed(rows)}.values())[-SIZE:]
    rows = suite.balanced(slotwise.load_corpus("multidogo", part=domain.split()[1])[split].to_list())
    return random.Random(0).sample(rows, min(SIZE, len(rows)))


def measure(fill: Any, domain: str, split: str) -> dict[str, Any]:
    """`discover`'s steps for slots, with one pass for both segmenters; then `fill` with the schema, unedited."""
    rows = utterances(domain, split)
    weights = {row["text"]: 1.0 for row in rows}
    read, sample = encode_utterances(fill, list(weights)), random.Random(0).sample(rows, FILLED)
    results: dict[str, Any] = {"utterances": len(rows)}
    for label, segmenter in SEGMENTERS.items():
        named = commonest_by_name(group_mentions(fill, read, find_mentions(fill, read, segmenter)), weights, MAX_SLOTS)
        schema, filled = {name: slot_entry(name, group, weights) for name, group in named.items()}, defaultdict(list)
        for row, found in zip(sample, fill([row["text"] for row in sample], slots=schema), strict=True):
            for entity in found:
                filled[entity["entity_group"]].append((row["text"], entity["start"], entity["end"]))
        groups = [[(mention.text, *mention.offsets) for mention in group.mentions] for group in named.values()]
        results[label] = score(rows, groups) | {"filled_f1": score(sample, list(filled.values()))["f1"]}
    return results


def timing(lines: int) -> dict[str, Any]:
    texts, rng = [row["text"] for row in utterances("MIT Restaurant", "test")], random.Random(0)
    texts += [f"{rng.choice(texts)} and {rng.choice(texts)}" for _ in range(lines - len(texts))]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "logs.txt").write_text("\n".join(texts))
        command = [Path(sys.executable).with_name("slotwise"), "discover", "logs.txt", "--output", "schema.yml"]
        started = time.monotonic()
        _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder).pid, 0)
        if status:
            raise SystemExit("discover failed")
        return {"seconds": time.monotonic() - started, "gigabytes": usage.ru_maxrss / 2**20}


def summary(results: dict[str, Any]) -> str:
    header = ["Utterances", "Segmenter", "Slots", "Recovered, of 8", "with exact edges", "Span F1", "F1 of `fill`"]
    rows = [
        [domain, label, r["groups"], len(r["recovered"]), len(r["exactly"]), percent(r["f1"]), percent(r["filled_f1"])]
        for domain, both in results.items()
        for label in SEGMENTERS
        for r in [both[label]]
    ]
    return table(header, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["validation", "test"], default="test")
    parser.add_argument("--time", action="store_true")
    args, fill = parser.parse_args(), slotwise.load()
    if args.split != "test":
        print(summary({domain: measure(fill, domain, args.split) for domain in DOMAINS}))
        return
    model = fingerprint(fill)
    for lines in (SIZE, 100_000) if args.time else ():
        measured("discovering", f"{lines:,} lines", partial(timing, lines), model=model)
    results = {d: measured("discovering", d, partial(measure, fill, d, "test"), model=model) for d in DOMAINS}
    timed = [
        f"{name}: {r['seconds']:.0f} s and {r['gigabytes']:.1f} GB."
        for name, r in stored("discovering").items()
        if "seconds" in r
    ]
    publish("discovering", f"{summary(results)}\n\n{' '.join(timed)}".strip())


if __name__ == "__main__":
    main()
