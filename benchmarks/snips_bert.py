"""Zero-shot SNIPS on BERT-base, in the paper's protocol and in ours: `python benchmarks/snips_bert.py [TARGET...]`.

Each target is trained once, with none of its labels, and its result is saved as soon as it is scored. A stopped run
goes on from its last checkpoint, and several processes may each take a target. A result whose budget or decoding
is no longer the recipe's is measured again. Scoring uses bf16 mixed precision where training does.

With --develop, changes to the recipe are scored on the first 500 of the development domains, and never on a test set.
"""

import argparse
import json
from collections import defaultdict
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
import yaml
from domains import PAPER
from reporting import forget, measured, percent, publish, stored, table
from transformers import AutoTokenizer
from zero_shot import budget, decoding_of, decoding_with, split_scores, target_data, trained

import slotwise
from slotwise.formats.outputs import atomic_write
from slotwise.loading.hardware import has_fast_bf16, take_share_of_cores
from slotwise.model_cards.card import describe_hardware
from slotwise.trainers.output_folder import whole_checkpoints
from slotwise.trainers.recipe import read_recipe

RECIPE = "snips-bert"
RECIPES = (RECIPE, "snips-bert-per-slot")
VARIANTS: dict[str, dict[str, Any]] = {
    "no-contrast": {"coarse_weight": 0, "fine_weight": 0},
    "roberta": {"encoder": "deepset/roberta-base-squad2"},
}
DEVELOPMENT = ("AddToPlaylist", "BookRestaurant", "PlayMusic")
BIASES = list(product((0, 2, 4, 6), (-1, 0)))  # value_bias and length_bias
SPAN, PIECE = ("f1", "seen_f1", "unseen_f1"), ("piece_f1", "piece_seen_f1", "piece_unseen_f1")
HEADER = ["Domain", "Ours", "seen", "unseen", "Paper's protocol", "seen", "unseen", "at step", "Paper's F1"]


def curve(folder: Path, target: str, decoding: dict[str, float], tokenizer: Any = None) -> list[dict[str, Any]]:
    """Each checkpoint's scores on the target's first 500. They are kept beside it, so each is scored once."""
    points = []
    for step, checkpoint in whole_checkpoints(folder).items():
        path = checkpoint / "target_scores.json"
        if not path.exists() or json.loads(path.read_text())["decoding"] != decoding:
            scores = _scores(slotwise.load(checkpoint), target, "validation", decoding, tokenizer)
            with atomic_write(path) as file:
                json.dump({"decoding": decoding, "scores": _main(scores)}, file)
        points.append({"step": step, **json.loads(path.read_text())["scores"]})
    return points


def _main(scores: dict[str, Any]) -> dict[str, Any]:
    return {name: scores[name] for name in (*SPAN, *PIECE)}


def _scores(fill: Any, target: str, split: str, decoding: dict[str, float], tokenizer: Any) -> dict[str, Any]:
    with torch.autocast(fill.device.type, torch.bfloat16, enabled=has_fast_bf16(fill.device)):
        return split_scores(decoding_with(fill, **decoding), target_data("snips", target), split, tokenizer)


def _tokenizer(recipe: str) -> Any:
    """The recipe's own, whatever encoder a variant has, since word-piece scores compare only on the same pieces."""
    return AutoTokenizer.from_pretrained(read_recipe(recipe)["encoder"])


def both_protocols(recipe: str, target: str, changes: dict[str, Any], **options: Any) -> dict[str, Any]:
    """Test scores of the `last` weights, and of the checkpoint `chosen` by word-piece F1 on the target's first 500."""
    folder, run = trained(recipe, target, **options, **changes)
    decoding, tokenizer, fill = decoding_of(recipe), _tokenizer(recipe), slotwise.load(folder)
    test = partial(_scores, target=target, split="test", decoding=decoding, tokenizer=tokenizer)
    last, points = test(fill), curve(folder, target, decoding, tokenizer)
    if not points:
        raise SystemExit(f"{folder} has no checkpoints to choose from: delete it, and train with keep_checkpoints")
    best = max(points, key=lambda point: point["piece_f1"])
    chosen = last if best is points[-1] else test(slotwise.load(folder / f"checkpoint-{best['step']}"))
    return {
        **budget(recipe, run, **changes),
        "device": describe_hardware(fill.device),
        "decoding": decoding,
        "last": {"step": points[-1]["step"], **last},
        "chosen": {"step": best["step"], **chosen},
        "curve": points,
    }


def developed(recipe: str, target: str, changes: dict[str, Any], **options: Any) -> dict[str, Any]:
    """Scores on the target's first 500: of each checkpoint, and of the last weights with each of `BIASES`."""
    folder, run = trained(recipe, target, **options, **changes)
    decoding, tokenizer, fill = decoding_of(recipe), _tokenizer(recipe), slotwise.load(folder)
    tried = [{"value_bias": value, "length_bias": length} for value, length in BIASES]
    return {
        **budget(recipe, run, **changes),
        "device": describe_hardware(fill.device),
        "decoding": decoding,
        "biases": [own | _main(_scores(fill, target, "validation", decoding | own, tokenizer)) for own in tried],
        "curve": curve(folder, target, decoding, tokenizer),
    }


def is_current(result: dict[str, Any], recipe: str, changes: dict[str, Any]) -> bool:
    """Whether the settings that a result records are still the recipe's."""
    settings = read_recipe(recipe) | changes | {"decoding": decoding_of(recipe)}
    return all(result.get(name, value) == value for name, value in settings.items())


def development_table(results: dict[str, Any]) -> str:
    """Each change that all development domains have, with the biases that give it the best mean word-piece F1."""
    tried, rows = defaultdict(dict), []
    for key, result in results.items():
        change, _, target = key.rpartition(", ")
        tried[change][target] = result["biases"]
    for change, own in tried.items():
        if own.keys() == set(DEVELOPMENT):
            by_bias = zip(*(own[target] for target in DEVELOPMENT), strict=True)
            best = max(by_bias, key=lambda points: fmean(point["piece_f1"] for point in points))
            means = (fmean(point[name] for point in best) for name in ("piece_f1", "piece_unseen_f1"))
            scores = map(percent, (*means, *(point["piece_f1"] for point in best)))
            rows.append([change, *scores, best[0]["value_bias"], best[0]["length_bias"]])
    return table(["Change", "Word-piece F1", "unseen", *DEVELOPMENT, "`value_bias`", "`length_bias`"], rows)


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
    parser.add_argument(
        "targets", nargs="*", metavar="TARGET", help="by default, all seven, or the three to develop on"
    )
    parser.add_argument("--recipe", choices=RECIPES, default=RECIPE)
    parser.add_argument("--variant", choices=VARIANTS, help="a change to the recipe, with results of its own")
    parser.add_argument("--develop", nargs="*", metavar="NAME=VALUE", help="changes to try; with none, the recipe")
    parser.add_argument(
        "--no-resume", action="store_true", help="save no optimizer state, which needs most of the disk"
    )
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    domains = PAPER["snips"] if args.develop is None else DEVELOPMENT
    if unknown := [target for target in args.targets if target not in domains]:
        parser.error(f"{unknown[0]} cannot be the target: choose from {', '.join(domains)}")
    if unclear := [change for change in args.develop or () if "=" not in change]:
        parser.error(f"--develop takes NAME=VALUE, not {unclear[0]}: put targets before it")
    take_share_of_cores(args.threads)
    recipe, options = args.recipe, {"threads": args.threads, "resumable": not args.no_resume}
    name, changes = "-".join(filter(None, [recipe, args.variant])), VARIANTS.get(args.variant, {})
    if args.develop is not None:
        changes = changes | {key: yaml.safe_load(value) for key, value in (c.split("=", 1) for c in args.develop)}
        for target in args.targets or domains:
            key = f"{' '.join(args.develop) or 'none'}, {target}"
            measured(f"{name}-development", key, partial(developed, recipe, target, changes, **options))
            publish(f"{name}-development", development_table(stored(f"{name}-development")))
        return
    for target in args.targets or domains:
        if not is_current(stored(name).get(target, {}), recipe, changes):
            forget(name, target)
        measured(name, target, partial(both_protocols, recipe, target, changes, **options))
        publish(
            name, results_table({key: own for key, own in stored(name).items() if is_current(own, recipe, changes)})
        )


if __name__ == "__main__":
    main()
