"""What the contrastive losses and the Gaussians add: `python benchmarks/ablations.py [minilm|bert]`.

Both score development data, and the first also draws HiCL's Figure 5. A table holds every variant that has been run.
"""

import argparse
from functools import partial
from typing import Any, NamedTuple

from embedding_figure import draw_slots
from reporting import OVER_SEEDS, RESULTS, measured, over_seeds, publish, stored, table
from zero_shot import trained, zero_shot

TARGET = "BookRestaurant"
# Each variant's changes to the SNIPS recipe, and its F1 overall, seen and unseen in the paper's Tables 1, 5 and 6.
VARIANTS = {
    "Full": ({}, "55.95, 68.94, 29.71"),
    "No coarse loss": ({"coarse_weight": 0}, "54.69, 71.41, 25.10"),
    "No fine loss": ({"fine_weight": 0}, "53.78, 67.90, 25.70"),
    "Neither loss": ({"coarse_weight": 0, "fine_weight": 0}, "-"),
    "Points, Euclidean": ({"distance": "euclidean"}, "-, 64.52, 28.54"),
    "Points, cosine": ({"distance": "cosine"}, "-, 68.30, 26.86"),
}
_RECIPES_SEED = 42


class Case(NamedTuple):
    results: str
    recipe: str
    budget: dict[str, Any]
    seeds: list[int]
    variants: list[str]

    def changes(self, variant: str, seed: int) -> dict[str, Any]:
        """With none, the run is the one that the recipe's own benchmark makes."""
        return self.budget | ({} if seed == _RECIPES_SEED else {"seed": seed}) | VARIANTS[variant][0]


CASES = {
    "minilm": Case("ablations", "snips", {"max_steps": 110}, [0, 1, 2], list(VARIANTS)),
    "bert": Case("ablations-bert", "snips-bert", {}, [_RECIPES_SEED], ["Full", "Neither loss"]),
}


def results_table(results: dict[str, Any]) -> str:
    runs = {name: [run for key, run in results.items() if key.startswith(f"{name}, seed ")] for name in VARIANTS}
    rows = [[name, *over_seeds(runs[name], runs["Full"]), VARIANTS[name][1]] for name in VARIANTS if runs[name]]
    return table(["Variant", *OVER_SEEDS, "Against full, seed by seed", "Paper's F1, seen, unseen"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", nargs="?", choices=CASES, default="minilm")
    parser.add_argument(
        "--variants", nargs="+", choices=VARIANTS, help="by default all, or on BERT Full and Neither loss"
    )
    parser.add_argument("--seeds", nargs="+", type=int)
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    case = CASES[args.case]
    for seed in args.seeds or case.seeds:
        for name in args.variants or case.variants:
            options = {"split": "validation", "threads": args.threads, **case.changes(name, seed)}
            measured(case.results, f"{name}, seed {seed}", partial(zero_shot, case.recipe, TARGET, **options))
    publish(case.results, results_table(stored(case.results)))

    if args.case == "minilm" and not (figure := RESULTS / "embeddings.png").exists():
        shown = {"With both contrastive losses": "Full", "With neither": "Neither loss"}
        folders = {
            title: trained(case.recipe, TARGET, threads=args.threads, **case.changes(name, case.seeds[0]))[0]
            for title, name in shown.items()
        }
        draw_slots(folders, TARGET, figure)


if __name__ == "__main__":
    main()
