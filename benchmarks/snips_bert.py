"""Zero-shot SNIPS on BERT-base, in the paper's protocol and in ours: `python benchmarks/snips_bert.py [TARGET...]`.

Each target is trained once, with none of its labels, and its result is saved as soon as it is scored. A stopped run
goes on from its last checkpoint. A result whose decoding settings are no longer the recipe's is scored again.
Scoring uses bf16 mixed precision where training does.
"""

import argparse
import json
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from domains import PAPER
from reporting import forget, measured, percent, publish, stored, table
from zero_shot import budget, decoding_of, decoding_with, split_scores, target_data, trained

import slotwise
from slotwise.formats.outputs import atomic_write
from slotwise.loading.hardware import has_fast_bf16, take_share_of_cores
from slotwise.trainers.output_folder import whole_checkpoints

RECIPE = "snips-bert"
RECIPES = (RECIPE, "snips-bert-per-slot")
SPAN, PIECE = ("f1", "seen_f1", "unseen_f1"), ("piece_f1", "piece_seen_f1", "piece_unseen_f1")
HEADER = ["Domain", "Ours", "seen", "unseen", "Paper's protocol", "seen", "unseen", "at step", "Paper's F1"]


def curve(folder: Path, target: str, decoding: dict[str, float]) -> list[dict[str, Any]]:
    """Each checkpoint's scores on the target's first 500. They are kept beside it, so each is scored once."""
    points = []
    for step, checkpoint in whole_checkpoints(folder).items():
        path = checkpoint / "target_scores.json"
        if not path.exists() or json.loads(path.read_text())["decoding"] != decoding:
            scores = _scores(checkpoint, target, "validation", decoding)
            with atomic_write(path) as file:
                json.dump({"decoding": decoding, "scores": {name: scores[name] for name in (*SPAN, *PIECE)}}, file)
        points.append({"step": step, **json.loads(path.read_text())["scores"]})
    return points


def _scores(folder: Path, target: str, split: str, decoding: dict[str, float]) -> dict[str, Any]:
    fill = decoding_with(slotwise.load(folder), **decoding)
    with torch.autocast(fill.device.type, torch.bfloat16, enabled=has_fast_bf16(fill.device)):
        return split_scores(fill, target_data("snips", target), split)


def both_protocols(recipe: str, target: str, *, threads: int | None) -> dict[str, Any]:
    """Test scores of the `last` weights, and of the checkpoint `chosen` by word-piece F1 on the target's first 500."""
    folder, run = trained(recipe, target, threads=threads)
    decoding = decoding_of(recipe)
    last = _scores(folder, target, "test", decoding)
    points = curve(folder, target, decoding)
    if not points:
        raise SystemExit(f"{folder} has no checkpoints to choose from: delete it, and train with keep_checkpoints")
    best = max(points, key=lambda point: point["piece_f1"])
    chosen = last if best is points[-1] else _scores(folder / f"checkpoint-{best['step']}", target, "test", decoding)
    return {
        **budget(recipe, run),
        "decoding": decoding,
        "last": {"step": points[-1]["step"], **last},
        "chosen": {"step": best["step"], **chosen},
        "curve": points,
    }


def results_table(results: dict[str, Any]) -> str:
    """The targets that are finished, and their average only once all are."""
    scores, rows = {}, []
    for target, (paper, *_) in PAPER["snips"].items():
        if result := results.get(target):
            last, chosen = result["last"], result["chosen"]
            scores[target] = [*(last[name] for name in SPAN), *(chosen[name] for name in PIECE)]
            rows.append([target, *map(percent, scores[target]), f"{chosen['step']} of {last['step']}", f"{paper:.2f}"])
    if scores.keys() == PAPER["snips"].keys():
        means = (fmean(v for v in column if v is not None) for column in zip(*scores.values(), strict=True))
        rows.append(["**Average**", *map(percent, means), "", f"{fmean(p[0] for p in PAPER['snips'].values()):.2f}"])
    return table(HEADER, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="by default, all seven")
    parser.add_argument("--recipe", choices=RECIPES, default=RECIPE)
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    if unknown := [target for target in args.targets if target not in PAPER["snips"]]:
        parser.error(f"SNIPS has no domain {unknown[0]}: choose from {', '.join(PAPER['snips'])}")
    take_share_of_cores(args.threads)
    recipe, decoding = args.recipe, decoding_of(args.recipe)
    for target in args.targets or PAPER["snips"]:
        if stored(recipe).get(target, {}).get("decoding", decoding) != decoding:
            forget(recipe, target)
        measured(recipe, target, partial(both_protocols, recipe, target, threads=args.threads))
        current = {name: result for name, result in stored(recipe).items() if result["decoding"] == decoding}
        publish(recipe, results_table(current))


if __name__ == "__main__":
    main()
