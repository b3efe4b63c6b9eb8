"""How well `discover` recovers gold slots: `python benchmarks/discovering.py [--time]`.

`--time` runs the command on 2,000 and on 100,000 lines, and wants an idle machine.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import unseen_domains as unseen
from reporting import fingerprint, measured, percent, publish, stored, table
from scipy.optimize import linear_sum_assignment

import slotwise
from slotwise.processing.record import Record
from slotwise.workflows.discovery.mentions import MAX_SLOTS, Mention, find_mentions, group_mentions, value_finder

SIZE, PURITY, COMMONEST = 2000, 0.6, 8


def score(rows: list[Record], groups: list[list[Mention]]) -> dict[str, Any]:
    """Match groups to slots one to one. A mention is of the gold slot whose span covers at least half of it."""
    gold = {row["text"]: row["spans"] or [] for row in rows}
    counts = Counter(span["slot"] for spans in gold.values() for span in spans)
    slots = [slot for slot, _ in counts.most_common()]
    covered, exact = np.zeros((2, len(groups), len(slots)))
    for i, group in enumerate(groups):
        for text, start, end, *_ in group:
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


def utterances(domain: str) -> list[Record]:
    """The test set, filled up from the training set."""
    rows = [*unseen.sample(domain, "test", SIZE), *unseen.sample(domain, "train", SIZE)]
    return list({row["text"]: row for row in reversed(rows)}.values())[-SIZE:]


def measure(domain: str) -> dict[str, Any]:
    rows = utterances(domain)
    return score(
        rows, group_mentions(find_mentions(value_finder(slotwise.load()), [r["text"] for r in rows]), MAX_SLOTS)
    )


def timing(lines: int) -> dict[str, Any]:
    texts, rng = [row["text"] for row in utterances("MIT Restaurant")], random.Random(0)
    texts += [f"{rng.choice(texts)} and {rng.choice(texts)}" for _ in range(lines - len(texts))]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "logs.txt").write_text("\n".join(texts))
        command = [Path(sys.executable).with_name("slotwise"), "discover", "logs.txt", "--output", "schema.yml"]
        started = time.monotonic()
        _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder).pid, 0)
        if status:
            raise SystemExit("discover failed")
        return {"seconds": time.monotonic() - started, "gigabytes": usage.ru_maxrss / 2**20}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", action="store_true")
    model = fingerprint(slotwise.load())
    for lines in (SIZE, 100_000) if parser.parse_args().time else ():
        measured("discovering", f"{lines:,} lines", partial(timing, lines), model=model)
    results = {
        domain: measured("discovering", domain, partial(measure, domain), model=model) for domain in unseen.DOMAINS
    }
    rows = [[d, r["groups"], len(r["recovered"]), len(r["exactly"]), percent(r["f1"])] for d, r in results.items()]
    header = ["Utterances", "Groups", "Recovered, of the 8 commonest", "with exact edges", "Span F1"]
    timed = [
        f"{name}: {r['seconds']:.0f} s and {r['gigabytes']:.1f} GB."
        for name, r in stored("discovering").items()
        if "seconds" in r
    ]
    publish("discovering", f"{table(header, rows)}\n\n{' '.join(timed)}".strip())


if __name__ == "__main__":
    main()
