"""A SNIPS recipe on development data, the first 500 of BookRestaurant and PlayMusic. No test set is scored.

python benchmarks/snips_tuning.py curve BookRestaurant [--set learning_rate=5e-5] [--so-far]
python benchmarks/snips_tuning.py decoding BookRestaurant PlayMusic

Without --set, the runs are those of snips_bert.py, and whichever command comes first trains them. The published curve
and table come from the two commands above, with no option.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure
from reporting import RESULTS, percent, publish, table
from snips_bert import PIECE, RECIPE, SPAN, curve
from zero_shot import DECODING, decoding_of, decoding_with, run_folder, split_scores, target_data, trained

import slotwise
from slotwise.loading.hardware import take_share_of_cores
from slotwise.trainers.recipe import read_recipe

DEVELOPMENT = ("BookRestaurant", "PlayMusic")
GRIDS = {
    "joint": {
        "value_bias": (1, 3, 5),
        "length_bias": (-5, -3.5, -2),
        "new_slot_bias": (0.5, 1, 1.5, 2),
        "threshold": (0.1, 0.3, 0.5),
    },
    "per_slot": {"value_bias": (0, 1, 2, 3, 4, 6), "length_bias": (-3, -2, -1, 0), "threshold": (0, 0.3, 0.5)},
}
_COLUMNS = ["Span F1", "seen", "unseen", "Word-piece F1", "seen", "unseen"]
_ROWS_SHOWN = 3


def draw_curve(points: Sequence[dict[str, Any]], title: str, path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for name, label in zip(SPAN, ("all slots", "seen", "unseen"), strict=True):
        axes.plot([point["step"] for point in points], [100 * point[name] for point in points], "o-", label=label)
    axes.set(title=title, xlabel="Training step", ylabel="Span F1 on the first 500 (%)", ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=90)


def encoding_once(fill: Any) -> Any:
    """No decoding setting reaches the encoder, so its scores for a batch are kept."""
    score_rows, kept = fill.model.score_rows, {}

    def remembered(*arrays: Any) -> Any:
        key = tuple((array.shape, array.cpu().numpy().tobytes()) for array in arrays)
        if key not in kept:
            kept[key] = score_rows(*arrays)
        return kept[key]

    fill.model.score_rows = remembered
    return fill


def decoding_table(folders: dict[str, Path], own: dict[str, float], layout: str) -> str:
    """The grid's best settings by mean span F1 over the targets, the recipe's `own`, and any to compare them with."""
    grid = [("the recipe", own)]
    if layout == "joint":
        grid += [("with no bias for new slots", own | {"new_slot_bias": 0}), ("MiniLM's recipe", decoding_of("snips"))]
    named, ranges = [settings for _, settings in grid], GRIDS[layout]
    others = (own | dict(zip(ranges, values, strict=True)) for values in product(*ranges.values()))
    grid += [("", settings) for settings in others if settings not in named]
    by_target = []
    for target, folder in folders.items():
        fill, source = encoding_once(slotwise.load(folder)), target_data("snips", target)
        by_target.append([split_scores(decoding_with(fill, **settings), source, "validation") for _, settings in grid])
    means = [[fmean(s[name] for s in scores) for name in (*SPAN, *PIECE)] for scores in zip(*by_target, strict=True)]
    ranked = sorted(zip(grid, means, strict=True), key=lambda row: -row[1][0])
    rows = [
        [f"{rank}, {name}" if name else rank, *(f"{settings[n]:g}" for n in ranges), *map(percent, mean)]
        for rank, ((name, settings), mean) in enumerate(ranked, 1)
        if rank <= _ROWS_SHOWN or name
    ]
    return table([f"Rank of {len(grid)}", *(f"`{name}`" for name in ranges), *_COLUMNS], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("curve", "decoding"))
    parser.add_argument("targets", nargs="+", choices=DEVELOPMENT)
    parser.add_argument("--recipe", default=RECIPE)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="a change to the recipe")
    parser.add_argument(
        "--so-far", action="store_true", help="curve: train nothing, and score the checkpoints there are"
    )
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    if not all("=" in change for change in args.set) or (args.so_far and args.what != "curve"):
        parser.error("--set takes NAME=VALUE, and --so-far goes with curve")
    take_share_of_cores(args.threads)
    is_plain = args.recipe == RECIPE and not args.set
    changes = dict(change.split("=", 1) for change in args.set)
    decoding = decoding_of(args.recipe, **changes)
    changes = {name: value for name, value in changes.items() if name not in DECODING}  # which need no new run
    folders = {target: run_folder(args.recipe, target, **changes) for target in args.targets}
    for target in [] if args.so_far else args.targets:
        trained(args.recipe, target, threads=args.threads, **changes)
    if args.what == "decoding":
        report = partial(publish, "snips-decoding") if is_plain and len(folders) == len(DEVELOPMENT) else print
        report(decoding_table(folders, decoding, read_recipe(args.recipe).get("query_layout", "joint")))
        return
    for target, folder in folders.items():
        if not (points := curve(folder, target, decoding)):
            raise SystemExit(f"{folder} has no checkpoint yet")
        print(table(["Step", *_COLUMNS], ([p["step"], *(percent(p[n]) for n in (*SPAN, *PIECE))] for p in points)))
        is_shown = target == DEVELOPMENT[0] and is_plain and not args.so_far
        picture = RESULTS / "snips-curve.png" if is_shown else folder.with_name(f"{folder.name}.png")
        draw_curve(points, target, picture)
        print(picture)


if __name__ == "__main__":
    main()
