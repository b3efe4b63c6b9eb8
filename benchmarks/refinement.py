"""SegCL and SentCL on BERT-base (the slot induction paper's Tables 4 and 5): `python benchmarks/refinement.py`.

It takes one seed after another, saves each result as it arrives, and goes on from there. Several processes may each
take a seed or a variant. Everything runs on one thread, and on a GPU if there is one. Tests are probed in float32.
"""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import induction
import torch
from induction import impacts, probe_breaks, probed, records_of, tags_of, trained
from reporting import measured, publish, spread, stored, table

from slotwise.metrics.scoring import tagged_spans
from slotwise.model_cards.card import describe_hardware
from slotwise.processing.phrases import phrase_spans
from slotwise.processing.record import Record
from slotwise.processing.words import split_on_spaces
from slotwise.trainers.recipe import read_recipe

ENCODER = induction.BERT
CORPORA = {"snips": "SNIPS", "atis": "ATIS"}
UNTRAINED, FULL = "UPL", "+ SegCL + SentCL"


class Variant(NamedTuple):
    flags: dict[str, float]
    paper: dict[str, float]


VARIANTS = {
    UNTRAINED: Variant({}, {"snips": 52.59, "atis": 36.03}),
    "+ SegCL": Variant({"sentence_weight": 0}, {"snips": 53.61, "atis": 38.20}),
    "+ SentCL uncropped": Variant({"segment_weight": 0, "crop_ratio": 0}, {"snips": 53.44, "atis": 37.59}),
    "+ SentCL": Variant({"segment_weight": 0}, {"snips": 54.23, "atis": 38.12}),
    FULL: Variant({}, {"snips": 54.68, "atis": 39.10}),
}
PAPER_P2 = {UNTRAINED: {"snips": 15.73, "atis": 64.96}, FULL: {"snips": 17.05, "atis": 66.72}}


class Budget(NamedTuple):
    """`None` is the paper's: all utterances, ten epochs, new trees at each step and the best epoch by validation.

    A sample of `train_sizes` has its trees rebuilt every `tree_refresh_steps`, or never with 0.
    """

    results: str
    steps: int | None = None
    tagger_steps: int | None = None
    train_sizes: dict[str, int] | None = None
    test_sizes: dict[str, int] | None = None
    tree_refresh_steps: int = 0

    def test_records(self, corpus: str) -> list[Record]:
        return records_of(f"{corpus}_p1", "test", (self.test_sizes or {}).get(corpus))


BUDGETS = {
    "cpu": Budget("refinement", 200, 200, train_sizes={"snips": 640, "atis": 320}, test_sizes={"atis": 200}),
    "rebuilt": Budget(
        "refinement-rebuilt", 200, 200, {"snips": 320, "atis": 320}, {"atis": 200}, tree_refresh_steps=50
    ),
    "paper": Budget("refinement-paper"),
}


def depth_of(corpus: str) -> int:
    return read_recipe(f"{corpus}-induction")["depth"]


def first_phrases(corpus: str, size: int) -> Path:
    """The untrained probe's phrases for the training sample, which every seed and variant shares."""
    records, depth = records_of(f"{corpus}_p1", "train", size), depth_of(corpus)
    rows, path = impacts(ENCODER, records), induction.RUNS / f"phrases-{corpus}-{size}.jsonl"
    with path.open("w", encoding="utf-8") as file:
        for text in (record["text"] for record in records):
            spans = phrase_spans(text, split_on_spaces(text), probe_breaks(rows[text], depth))
            print(json.dumps({"text": text, "spans": spans}), file=file)
    return path


def refined(budget: Budget, corpus: str, variant: str, seed: int) -> tuple[str | Path, dict[str, Any]]:
    """The variant's encoder, and the results of the run that made it."""
    if variant == UNTRAINED:
        return ENCODER, {}
    flags: dict[str, Any] = {"encoder": ENCODER, "seed": seed, "max_test_size": 0, **VARIANTS[variant].flags}
    if budget.train_sizes:
        size = budget.train_sizes[corpus]
        flags |= {"max_train_size": size, "phrases_file": first_phrases(corpus, size)}
        flags |= {"tree_refresh_steps": budget.tree_refresh_steps}
        flags |= {"max_validation_size": 0, "eval_strategy": "no", "load_best_model_at_end": False}
    if budget.steps:
        flags |= {"max_steps": budget.steps, "logging_steps": 10, "save_strategy": "steps", "save_steps": 50}
    name = _run_name(budget, corpus, variant, seed)
    return induction.RUNS / name, trained(f"{corpus}-induction", name, **flags)


def _run_name(budget: Budget, corpus: str, variant: str, seed: int) -> str:
    return "-".join([budget.results, corpus, *variant.replace("+", "").lower().split(), str(seed)])


def impact_within_values(rows: dict[str, Any], records: Sequence[Record]) -> float:
    """For a word in a gold value of several words, the mean share of its impact that comes from that value."""
    shares = []
    for record in records:
        impact = torch.nn.functional.normalize(torch.tensor(rows[record["text"]]["impact"]), p=1, dim=1)
        for start, stop, _ in tagged_spans(tags_of(record)):
            shares += impact[start:stop, start:stop].sum(1).tolist() if stop - start > 1 else []
    return fmean(shares)


def segmentation(budget: Budget, corpus: str, variant: str, seed: int) -> dict[str, Any]:
    """Break/Tie on the test set, and how far the training moved the probe there."""
    (encoder, run), records, depth = (
        refined(budget, corpus, variant, seed),
        budget.test_records(corpus),
        depth_of(corpus),
    )
    before, after = impacts(ENCODER, records), impacts(encoder, records)
    gaps = [[gap for r in records for gap in probe_breaks(rows[r["text"]], depth)] for rows in (before, after)]
    return {
        **run,
        "device": describe_hardware(torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")),
        **probed(encoder, records, depth),
        "gaps_changed": fmean(old != new for old, new in zip(*gaps, strict=True)),
        "impact_within_values": impact_within_values(after, records),
    }


def new_intents(budget: Budget, corpus: str, variant: str, seed: int) -> dict[str, Any]:
    """Span F1 on P2 of a tagger that starts from the variant's encoder."""
    flags = (
        {"max_steps": budget.tagger_steps, "save_strategy": "steps", "save_steps": 100} if budget.tagger_steps else {}
    )
    encoder, _ = refined(budget, corpus, variant, seed)
    run = trained(f"{corpus}-p2", f"{_run_name(budget, corpus, variant, seed)}-p2", encoder=encoder, seed=seed, **flags)
    scores = run.pop("test")
    return run | {name: scores[name] for name in ("f1", "precision", "recall")}


def _by_seed(results: dict[str, Any], *parts: str) -> dict[str, Any]:
    start = ", ".join([*parts, "seed "])
    return {key.removeprefix(start): run for key, run in results.items() if key.startswith(start)}


def segmentation_table(results: dict[str, Any]) -> str:
    rows = []
    for (corpus, title), (name, variant) in product(CORPORA.items(), VARIANTS.items()):
        untrained = results.get(f"P1, {corpus}, {UNTRAINED}")
        runs = [untrained] if name == UNTRAINED else list(_by_seed(results, "P1", corpus, name).values())
        if untrained and runs:
            h, *moves = (
                spread([run[key] for run in runs]) for key in ("h_mean", "gaps_changed", "impact_within_values")
            )
            gain = spread([run["h_mean"] - untrained["h_mean"] for run in runs if run is not untrained], "+")
            rows.append(
                [
                    f"{title}, {name}",
                    "-" if name == UNTRAINED else len(runs),
                    h,
                    gain,
                    *moves,
                    f"{variant.paper[corpus]:.2f}",
                ]
            )
    return table(["Probe", "Seeds", "H", "Gain", "Gaps changed", "Impact within values", "H, paper"], rows)


def new_intents_table(results: dict[str, Any]) -> str:
    rows = []
    for corpus, title in CORPORA.items():
        original, changed = (_by_seed(results, "P2", corpus, name) for name in PAPER_P2)
        if pairs := [(original[seed]["f1"], changed[seed]["f1"]) for seed in changed if seed in original]:
            gain, paper = (
                spread([new - old for old, new in pairs], "+"),
                (f"{f1[corpus]:.2f}" for f1 in PAPER_P2.values()),
            )
            rows.append([f"{title}_P2", len(pairs), *map(spread, zip(*pairs, strict=True)), gain, " and ".join(paper)])
    return table(["Test set", "Seeds", "F1, original", "refined", "Gain, seed by seed", "Paper"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs="+", type=int, default=[0, 1, 2])
    parser.add_argument("--corpora", nargs="+", choices=CORPORA, default=list(CORPORA))
    parser.add_argument("--parts", nargs="+", choices=("P1", "P2"), default=["P1", "P2"])
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=[UNTRAINED, "+ SegCL", FULL])
    parser.add_argument("--budget", choices=BUDGETS, default="cpu", help="the paper's wants a GPU")
    args = parser.parse_args()
    torch.set_num_threads(1)
    budget = BUDGETS[args.budget]
    parts = {"P1": (segmentation, VARIANTS, segmentation_table), "P2": (new_intents, PAPER_P2, new_intents_table)}
    for seed, corpus, part in product(args.seeds, args.corpora, args.parts):
        measure, variants, tabulate = parts[part]
        for name in (name for name in variants if name in args.variants):
            key = f"{part}, {corpus}, {name}" + ("" if (part, name) == ("P1", UNTRAINED) else f", seed {seed}")
            measured(budget.results, key, partial(measure, budget, corpus, name, seed))
        publish(f"{budget.results}-{part}", tabulate(stored(budget.results)))


if __name__ == "__main__":
    main()
