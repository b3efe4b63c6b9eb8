"""The paper's `per_slot` layout beside `joint` on MiniLM, zero-shot on SNIPS: `python benchmarks/layouts.py`."""

import argparse
from functools import partial

from reporting import measured, percent, publish, table
from zero_shot import zero_shot

TARGET = "GetWeather"
RECIPES = {"`per_slot`": "snips-per-slot", "`joint`": "snips"}
_SCORES = {"f1": "Span F1", "seen_f1": "seen", "unseen_f1": "unseen", "piece_f1": "Word-piece F1"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int)
    threads, rows = parser.parse_args().threads, []
    for layout, recipe in RECIPES.items():
        result = measured(recipe, TARGET, partial(zero_shot, recipe, TARGET, threads=threads))
        utterances, minutes = result["max_steps"] * result["per_device_train_batch_size"], result["cpu_seconds"] / 60
        rows.append([layout, *(percent(result[name]) for name in _SCORES), f"{utterances:,}", f"{minutes:.1f}"])
    publish("layouts", table(["Layout", *_SCORES.values(), "Training utterances", "Core-minutes"], rows))


if __name__ == "__main__":
    main()
