"""The paper's `per_slot` layout beside `joint`, zero-shot on one SNIPS target: `python benchmarks/layouts.py`."""

import argparse
from functools import partial

from reporting import measured, percent, publish, table
from zero_shot import zero_shot

TARGET = "GetWeather"
RECIPES = {"`per_slot`": "snips-per-slot", "`joint`": "snips"}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int)
    threads, rows = parser.parse_args().threads, []
    for layout, recipe in RECIPES.items():
        result = measured(recipe, TARGET, partial(zero_shot, recipe, TARGET, threads=threads))
        scores = (percent(result[name]) for name in ("f1", "seen_f1", "unseen_f1", "piece_f1"))
        utterances = result["max_steps"] * result["per_device_train_batch_size"]
        rows.append([layout, *scores, f"{utterances:,}", f"{result['cpu_seconds'] / 60:.1f}"])
    header = ["Layout", "Span F1", "seen", "unseen", "Word-piece F1", "Training utterances", "Core-minutes"]
    publish("layouts", table(header, rows))
