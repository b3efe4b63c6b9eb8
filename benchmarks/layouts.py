"""The paper's `per_slot` layout beside `joint`, zero-shot on SNIPS: `python benchmarks/layouts.py [minilm|bert]`."""

import argparse
from functools import partial
from itertools import product
from typing import Any

from reporting import measured, percent, publish, table
from snips_tuning import DEVELOPMENT
from zero_shot import zero_shot

MINILM_TARGET = "GetWeather"
RECIPES = {"`per_slot`": "{}-per-slot", "`joint`": "{}"}
_SCORES = {"f1": "Span F1", "seen_f1": "seen", "unseen_f1": "unseen", "piece_f1": "Word-piece F1"}


def _minutes(result: dict[str, Any]) -> str:
    return f"{result['cpu_seconds'] / 60:.1f}"


def minilm(threads: int | None) -> None:
    """One target's test set."""
    rows = []
    for layout, pattern in RECIPES.items():
        recipe = pattern.format("snips")
        result = measured(recipe, MINILM_TARGET, partial(zero_shot, recipe, MINILM_TARGET, threads=threads))
        utterances = result["max_steps"] * result["per_device_train_batch_size"]
        rows.append([layout, *(percent(result[name]) for name in _SCORES), f"{utterances:,}", _minutes(result)])
    publish("layouts", table(["Layout", *_SCORES.values(), "Training utterances", "Core-minutes"], rows))


def bert(threads: int | None) -> None:
    """Development data."""
    rows, scores = [], _SCORES | {"edges_f1": "Edges alone"}
    for target, (layout, pattern) in product(DEVELOPMENT, RECIPES.items()):
        recipe = pattern.format("snips-bert")
        run = partial(zero_shot, recipe, target, split="validation", threads=threads)
        result = measured("layouts-bert", f"{recipe}, {target}", run)
        rows.append([f"{target}, {layout}", *(percent(result[name]) for name in scores), _minutes(result)])
    publish("layouts-bert", table(["Domain and layout", *scores.values(), "Core-minutes"], rows))


def main() -> None:
    cases = {case.__name__: case for case in (minilm, bert)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", nargs="?", choices=cases, default="minilm")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    cases[args.case](args.threads)


if __name__ == "__main__":
    main()
