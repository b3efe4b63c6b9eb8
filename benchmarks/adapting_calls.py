"""`adapt` on logged calls, of SGD services that the model never saw: `python benchmarks/adapting_calls.py`.

A draw is one service. It goes on where it stopped. `--time` times the `slotwise adapt` command on the CPU, and wants
an idle machine.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import Any

from reporting import fingerprint, measured, percent, publish, stored, table

import slotwise
from slotwise.dataset_scripts.corpora.sgd_calls import SgdCalls
from slotwise.formats.schemas.tools import as_definition
from slotwise.parsing.call_scoring import call_scores
from slotwise.schema import Intent
from slotwise.trainers.calibration import left_out_assistants

DRAWS, SIZES, TESTED, OF_AN_ASSISTANT = range(5), (20, 200), 100, 25
NO_CALL = {"THANK_YOU", "GOODBYE", "NEGATE_INTENT"}
Turns = list[dict[str, Any]]


@cache
def tools(service: str) -> dict[str, Intent]:
    return {name: wordings[0] for name, wordings in SgdCalls().tools()[service].items()}


def informed(frame: dict[str, Any], tool: Intent) -> dict[str, Any]:
    """The values of the user's actions, as JSON. A log has no argument for "dontcare"."""
    typed = {"integer": int, "boolean": "True".__eq__, "string": str}
    return {
        action["slot"]: typed[tool.slots[action["slot"]].type](action["values"][0])
        for action in frame["actions"]
        if action["act"] == "INFORM" and action["slot"] in tool.slots and action["values"][0] != "dontcare"
    }


@cache
def dialogues(split: str) -> dict[str, list[Turns]]:
    """Each service's, as logged turns: those of `sgd_calls`, with all that the user has said of the call so far."""
    services: dict[str, list[Turns]] = defaultdict(list)
    previous: Turns = []
    for turn, before in SgdCalls().turns(split):
        [frame] = turn["frames"]
        if before is None:
            services[frame["service"]].append([])
            previous = []
        name, acts = frame["state"]["active_intent"], {action["act"] for action in frame["actions"]}
        goes_on = "INFORM_INTENT" not in acts and [call["name"] for call in previous] == [name]
        said = {} if name == "NONE" else informed(frame, tools(frame["service"])[name])
        calls = (
            []
            if name == "NONE"
            else [{"name": name, "arguments": (previous[0]["arguments"] if goes_on else {}) | said}]
        )
        record = {"text": turn["utterance"], "context": before and before["utterance"], "previous": previous}
        if calls and ("INFORM_INTENT" in acts or (goes_on and said)):
            services[frame["service"]][-1].append(record | {"calls": calls})
        elif acts <= NO_CALL | {"NEGATE"} and acts & NO_CALL:
            services[frame["service"]][-1].append(record | {"calls": []})
        previous = calls
    return services


def logs(split: str, service: str) -> tuple[Turns, Turns]:
    """Turns to learn from, and turns to test on, of different dialogues."""
    shuffled = random.Random(0).sample(own := dialogues(split)[service], len(own))
    tested: Turns = []
    while shuffled and len(tested) < TESTED:
        tested += shuffled.pop()
    learned = [turn for dialogue in shuffled for turn in dialogue]
    return random.Random(0).sample(learned, len(learned)), tested


def services(fill: Any, split: str) -> list[str]:
    """Those that are long enough and new to the model, in a seeded order. No test service is a development one."""
    known = {*fill.model.config.trained_on.get("sgd_calls", ()), *(dialogues("dev") if split == "test" else ())}
    names = [name for name in sorted(dialogues(split)) if name not in known and len(logs(split, name)[0]) >= SIZES[-1]]
    return random.Random(0).sample(names, len(names))


def exact(parser: slotwise.Parser, records: Turns) -> float:
    return call_scores(records, parser(records), parser)["exact"]


@cache
def other_assistants(fill: Any, split: str) -> float:
    scores = []
    for parser, records in left_out_assistants(fill, "test" if split == "test" else "validation"):
        known = [record for record in records if all(call["arguments"] is not None for call in record["calls"])]
        scores.append(exact(parser, random.Random(0).sample(known, min(len(known), OF_AN_ASSISTANT))))
    return fmean(scores)


def with_tools(service: str, records: Turns) -> Turns:
    return [record | {"schema": list(map(as_definition, tools(service).values()))} for record in records]


def measure(fill: Any, split: str, service: str, size: int) -> dict[str, Any]:
    learned, tested = logs(split, service)
    result: dict[str, Any] = {"service": service, "tested": len(tested), "device": fill.device.type}
    if size:
        with tempfile.TemporaryDirectory() as folder:
            report = slotwise.adapt(with_tools(service, learned[:size]), output=folder, model=fill, progress=max)
            fill = slotwise.load(folder, device=fill.device)
        result["without_words"] = report["without_words"]
    return result | {
        "exact": exact(slotwise.Parser(model=fill), with_tools(service, tested)),
        "others": other_assistants(fill, split),
    }


def timing(model: str, split: str, service: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        slotwise.write(with_tools(service, logs(split, service)[0][: SIZES[-1]]), log := f"{folder}/log.jsonl")
        command = [Path(sys.executable).with_name("slotwise"), "adapt", log, "--model", model, "--device", "cpu"]
        started = time.monotonic()
        subprocess.run([*command, "--output", f"{folder}/model"], check=True)
        return {"seconds": time.monotonic() - started, "cores": len(os.sched_getaffinity(0))}


def report(name: str) -> None:
    results = stored(name)
    draws = [runs for draw in DRAWS if all(runs := [results.get(f"draw {draw}, {size}") for size in (0, *SIZES)])]
    if not draws:
        return
    exacts, others = ([fmean(runs[i][key] for runs in draws) for i in range(3)] for key in ("exact", "others"))
    rows = [
        *([runs[0]["service"], *(percent(run["exact"]) for run in runs)] for runs in draws),
        ["Mean", *map(percent, exacts)],
        ["Share of the errors removed", "-", *(percent((own - exacts[0]) / (1 - exacts[0])) for own in exacts[1:])],
        ["Other assistants", *map(percent, others)],
    ]
    timed = "\n\n`slotwise adapt` on 200 takes {seconds:.0f} s in all, on {cores} cores." * ("time" in results)
    header = ["Exactly right calls", "Before", *(f"With {size}" for size in SIZES)]
    publish(name, table(header, rows) + timed.format(**results.get("time", {})))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draws", nargs="*", type=int, default=DRAWS)
    parser.add_argument("--sizes", nargs="+", type=int, default=(0, *SIZES), help="0 is the model as it is")
    parser.add_argument("--split", choices=["dev", "test"], default="test", help="tune on dev alone")
    parser.add_argument("--model", default="starter")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--time", action="store_true")
    args = parser.parse_args()
    fill, name = slotwise.load(args.model, device=args.device), "adapting_calls" + "_dev" * (args.split == "dev")
    keep, names = partial(measured, name, model=fingerprint(fill)), services(fill, args.split)
    if args.time:
        keep("time", partial(timing, args.model, args.split, names[0]))
    for draw in [] if args.time else args.draws:
        for size in args.sizes:
            keep(f"draw {draw}, {size}", partial(measure, fill, args.split, names[draw], size))
    report(name)


if __name__ == "__main__":
    main()
