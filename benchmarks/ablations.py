"""What the contrastive losses and the Gaussians add, and HiCL's Figure 5: `python benchmarks/ablations.py`."""

import argparse
from functools import partial

from embedding_figure import draw_slots
from reporting import ROOT, measured, publish, spread, table
from zero_shot import trained, zero_shot

TARGET, STEPS, SEEDS = "BookRestaurant", 110, (0, 1, 2)
# Each variant's changes to the SNIPS recipe, and its F1 overall, seen and unseen in the paper's Tables 1, 5 and 6.
VARIANTS = {
    "Full": ({}, "55.95, 68.94, 29.71"),
    "No coarse loss": ({"coarse_weight": 0}, "54.69, 71.41, 25.10"),
    "No fine loss": ({"fine_weight": 0}, "53.78, 67.90, 25.70"),
    "Neither loss": ({"coarse_weight": 0, "fine_weight": 0}, "-"),
    "Points, Euclidean": ({"distance": "euclidean"}, "-, 64.52, 28.54"),
    "Points, cosine": ({"distance": "cosine"}, "-, 68.30, 26.86"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int)
    options = {"threads": parser.parse_args().threads, "max_steps": STEPS}
    results: dict[str, list[dict[str, float]]] = {name: [] for name in VARIANTS}
    for seed in SEEDS:
        for name, (changes, _) in VARIANTS.items():
            run = partial(zero_shot, "snips", TARGET, split="validation", **options, seed=seed, **changes)
            results[name].append(measured("ablations", f"{name}, seed {seed}", run))

    rows = []
    for name, runs in results.items():
        scores = (spread([run[score] for run in runs]) for score in ("f1", "seen_f1", "unseen_f1"))
        gains = [run["f1"] - full["f1"] for run, full in zip(runs, results["Full"], strict=True)]
        rows.append([name, *scores, spread(gains, "+") if name != "Full" else "-", VARIANTS[name][1]])
    header = ["Variant", "Span F1", "seen", "unseen", "Against full, seed by seed", "Paper's F1, seen, unseen"]
    publish("ablations", table(header, rows))

    if not (figure := ROOT / "docs/results/embeddings.png").exists():
        shown = {"With both contrastive losses": "Full", "With neither": "Neither loss"}
        folders = {
            title: trained("snips", TARGET, **options, seed=SEEDS[0], **VARIANTS[name][0])[0]
            for title, name in shown.items()
        }
        draw_slots(folders, TARGET, figure)


if __name__ == "__main__":
    main()
