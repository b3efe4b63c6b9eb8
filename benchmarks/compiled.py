"""The compiled starter beside the torch one: `python benchmarks/compiled.py [agreement] [speed]`.

Start-up and agreement are measured in a new environment with no torch, made as the compiled model's card says.
"""

import json
import subprocess
import sys
import time
import venv
from argparse import ArgumentParser
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import Any

import unseen_domains as unseen
from reporting import ROOT, fingerprint, measured, percent, publish, table
from speed import Sample, compare, rich_schema

import slotwise
from slotwise.compiling.compile import compile_filler
from slotwise.loading.compiled_folder import is_compiled
from slotwise.metrics.scoring import span_scores
from slotwise.model_cards.compiled import LIBRARIES
from slotwise.processing.record import entity_spans

KINDS = {"compiled": False, "`--int8`": True}
TEST_SET = "MIT Restaurant"
# Linux's own count of peak memory, since the one that a parent can ask for starts at the parent's.
PROGRAM = """
import json, re, sys, slotwise
texts, slots = json.load(sys.stdin)
found = slotwise.load(sys.argv[1])(texts, slots=slots)
print(json.dumps([found, int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])]), flush=True)
"""


@cache
def starter() -> Any:
    return slotwise.load(device="cpu")


def compiled(kind: str) -> Path:
    folder = ROOT / "runs/compiled" / fingerprint(starter()) / kind.strip("`-")
    if not is_compiled(folder):
        compile_filler(None, folder, int8=KINDS[kind])
    return folder


@cache
def plain_python() -> Path:
    venv.create(folder := ROOT / "runs/compiled/environment", clear=True, with_pip=True)
    for arguments in (LIBRARIES, ["--no-deps", ROOT]):
        subprocess.run([folder / "bin/pip", "install", "--quiet", *arguments], check=True)
    return folder / "bin/python"


def in_new_process(kind: str, texts: Any, slots: Any) -> tuple[Any, float, float]:
    """The results, the seconds until they came, and the peak megabytes."""
    python, model = (sys.executable, "starter") if kind == "torch" else (plain_python(), compiled(kind))
    start = time.perf_counter()
    with subprocess.Popen([python, "-c", PROGRAM, model], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(json.dumps([texts, slots]).encode())
        process.stdin.close()
        found, kilobytes = json.loads(process.stdout.readline())
        return found, time.perf_counter() - start, kilobytes * 1024 / 1e6


def agreement() -> dict[str, Any]:
    rows, slots = unseen.records(TEST_SET, "test"), unseen.names(TEST_SET)
    found = {kind: in_new_process(kind, [row["text"] for row in rows], slots)[0] for kind in ("torch", *KINDS)}
    scored = {
        kind: [{(e["start"], e["end"], e["entity_group"]): e["score"] for e in entities} for entities in results]
        for kind, results in found.items()
    }
    return {
        kind: {
            "f1": span_scores(list(map(entity_spans, found[kind])), [row["spans"] for row in rows])["f1"],
            "same": sum(a.keys() == b.keys() for a, b in pairs),
            "utterances": len(rows),
            "largest_change": f"{max(abs(a[span] - b[span]) for a, b in pairs for span in a.keys() & b.keys()):.1g}",
            "megabytes": kind in KINDS and sum(file.stat().st_size for file in compiled(kind).iterdir()) / 1e6,
        }
        for kind in found
        if (pairs := list(zip(scored["torch"], scored[kind], strict=True)))
    }


def outside_network(fill: Any, work: Any) -> float:
    """The share of the work's time that is not the encoder's and head's."""
    network, inside = fill.model.score_rows, []

    def timed(*arrays: Any) -> Any:
        start = time.perf_counter()
        outputs = network(*arrays)
        inside.append(time.perf_counter() - start)
        return outputs

    fill.model.score_rows, start = timed, time.perf_counter()
    work(fill)
    fill.model.score_rows = network
    return 1 - sum(inside) / (time.perf_counter() - start)


def speed(texts: list[str], slots: Any) -> dict[str, Any]:
    starts = [[in_new_process(kind, texts[0], slots)[1:] for kind in ("torch", *KINDS)] for _ in range(3)]
    results = {
        kind: {"start": median(seconds for seconds, _ in runs), "megabytes": max(size for _, size in runs)}
        for kind, runs in zip(("torch", *KINDS), zip(*starts, strict=True), strict=True)
    }
    few = texts[: len(texts) // 2]
    works = {
        "single": (lambda fill: [fill(text, slots=slots) for text in few], len(few)),
        "batch": (lambda fill: fill(texts, slots=slots), len(texts)),
    }
    for kind in KINDS:
        fill = slotwise.load(compiled(kind))
        for name, (work, count) in works.items():
            times = compare(partial(work, fill), partial(work, starter()), rounds=3)
            results["torch"][name] = 1000 * times["other"] / count
            results[kind] |= {name: 1000 * times["ours"] / count, f"{name}_outside": outside_network(fill, work)}
    return results


def speed_rows(schema: str, results: dict[str, Any]) -> list[list[str]]:
    def cell(kind: str, key: str, digits: int) -> str:
        gain = f" ({results['torch'][key] / results[kind][key]:.1f}×)" * (kind in KINDS)
        return f"{results[kind][key]:.{digits}f}{gain}"

    return [
        [
            f"{schema}, {kind}",
            cell(kind, "start", 2),
            f"{result['megabytes']:.0f}",
            *(cell(kind, name, 1) for name in ("single", "batch")),
            " and ".join(percent(result[f"{name}_outside"]) for name in ("single", "batch")) if kind in KINDS else "-",
        ]
        for kind, result in results.items()
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["agreement", "speed"])
    parts, model = parser.parse_args().parts, fingerprint(starter())
    if "agreement" in parts:
        rows = [
            [kind, percent(r["f1"]), *(cells if kind in KINDS else "---")]
            for kind, r in measured("compiled", "agreement", agreement, model=model).items()
            if (cells := (f"{r['same']:,} of {r['utterances']:,}", r["largest_change"], f"{r['megabytes']:.0f}"))
        ]
        header = ["Model", "F1", "Utterances with torch's spans", "Largest change of a score", "MB on disk"]
        publish("compiled-agreement", table(header, rows))
    if "speed" in parts:
        sample, rows = Sample("snips", slots=8, size=128), []
        for name, slots, size in [("Names", sample.slots, 128), ("Described, with examples", rich_schema(sample), 32)]:
            rows += speed_rows(
                name, measured("compiled", name, partial(speed, sample.texts[:size], slots), model=model)
            )
        header = ["Schema and model", "Seconds to the first result", "Peak MB", "ms an utterance, one at a time"]
        publish("compiled-speed", table([*header, "in batches", "% of those outside the network"], rows))


if __name__ == "__main__":
    main()
