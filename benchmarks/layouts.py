"""The paper's `per_slot` layout beside `joint`, zero-shot on SNIPS: `python benchmarks/layouts.py [minilm|bert]`."""

import argparse
from collections.abc import Iterable
from functools import partial
from typing import Any

import snips_bert
from reporting import measured, percent, publish, table
from zero_shot import zero_shot

MINILM_TARGET, BERT_TARGET = "GetWeather", "PlayMusic"
RECIPES = {"`per_slot`": "{}-per-slot", "`joint`": "{}"}
_SCORES = {"f1": "Span F1", "seen_f1": "seen", "unseen_f1": "unseen", "piece_f1": "Word-piece F1"}


def _publish(name: str, results: Iterable[dict[str, Any]]) -> None:
    rows = []
    for layout, result in zip(RECIPES, results, strict=True):
        utterances, minutes = result["max_steps"] * result["per_device_train_batch_size"], result["cpu_seconds"] / 60
        rows.append([layout, *(percent(result[score]) for score in _SCORES), f"{utterances:,}", f"{minutes:.1f}"])
    publish(name, table(["Layout", *_SCORES.values(), "Training utterances", "Core-minutes"], rows))


def minilm(threads: int | None) -> None:
    """One target's test set."""
    recipes = (pattern.format("snips") for pattern in RECIPES.values())
    run = partial(zero_shot, target=MINILM_TARGET, threads=threads)
    _publish("layouts", [measured(recipe, MINILM_TARGET, partial(run, recipe)) for recipe in recipes])


def bert(threads: int | None) -> None:
    """One target's test set. The `joint` run is snips_bert.py's."""
    recipe, joint_recipe = (pattern.format(snips_bert.RECIPE) for pattern in RECIPES.values())
    run = partial(zero_shot, recipe, BERT_TARGET, threads=threads)
    joint_run = partial(snips_bert.both_protocols, joint_recipe, BERT_TARGET, threads=threads)
    per_slot, joint = measured(recipe, BERT_TARGET, run), measured(snips_bert.NAME, BERT_TARGET, joint_run)
    last = joint["last"]
    _publish("layouts-bert", [per_slot, joint | last | {"max_steps": last["step"]}])


def main() -> None:
    cases = {case.__name__: case for case in (minilm, bert)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", nargs="?", choices=cases, default="minilm")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    cases[args.case](args.threads)


if __name__ == "__main__":
    main()
