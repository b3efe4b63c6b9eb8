"""Choosing the `per_slot` recipe on development data: `python benchmarks/snips_search.py [VARIANT...]`.

A variant is `recipes/snips-tuning.yaml` with some changes. It is trained once, without AddToPlaylist and
BookRestaurant, which share no slot, and scored on the first 500 of each with its best decoding. No test set is scored.
"""

import argparse
from collections import defaultdict
from functools import partial
from itertools import chain, product
from pathlib import Path
from statistics import fmean
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from reporting import measured, percent, publish, stored, table
from zero_shot import budget, scores_of, target_data, trained

import slotwise
from slotwise.loading.hardware import has_fast_bf16, take_share_of_cores
from slotwise.modeling.crf import transitions_of
from slotwise.modeling.decoding import IMPOSSIBLE, decode
from slotwise.trainers.filler import run as filler_run

RECIPE, RESULTS = "snips-tuning", "snips-search"
DOMAINS = ("AddToPlaylist", "BookRestaurant")
BIASES = list(product((0, 2, 4), (-1, 0)))  # value_bias and length_bias

_PLAIN = dict.fromkeys(("swap_values", "reword_names", "add_slots", "echo_names", "swap_carriers", "invent_slots"), 0)
_FIRST = {"invent_slots": 0}
_SECOND = _FIRST | {"swap_values": 0}
TWO_STEPS = {"run_name": "two-steps"}
VARIANTS: dict[str, dict[str, Any]] = {
    "start": {},
    "no augmentation": _PLAIN,
    **{f"no {name}": {name: 0} for name in ("balance_slots", "echo_names", "add_slots")},
    "A: no invent_slots": _FIRST,
    **{f"A, no {name}": _FIRST | {name: 0} for name in ("balance_slots", "swap_carriers")},
    "A, no reword_names": _FIRST | {"reword_names": 0},
    **{f"A, {count} negatives": _FIRST | {"negatives": count} for count in (0, 6)},
    "A, two steps a batch": _FIRST | TWO_STEPS,
    "B: A, no swap_values": _SECOND,
    "B, another seed": _SECOND | {"seed": 1},
    "B, 1 negative": _SECOND | {"negatives": 1},
    "B, 0 negatives": _SECOND | {"negatives": 0},
}


class TwoStepTrainer(slotwise.HiCLTrainer):
    """The released code's schedule: a step on the coarse loss, and then one on the CRF's and 0.05 of the fine loss."""

    def training_step(self, model: Any, inputs: Any, *args: Any) -> torch.Tensor:
        self.args.tagging_weight, self.args.coarse_weight, self.args.fine_weight = 0, 1, 0
        super().training_step(model, inputs, *args)
        self.accelerator.clip_grad_norm_(model.parameters(), self.args.max_grad_norm)
        self.optimizer.step()
        model.zero_grad()
        self.args.tagging_weight, self.args.coarse_weight, self.args.fine_weight = 1, 0, 0.05
        return super().training_step(model, inputs, *args)


def by_decoding(folder: Path, domain: str) -> dict[tuple[str, float, float], dict[str, Any]]:
    """Scores with the slots decoded "together" and each "alone", for each of `BIASES`, from one pass of the encoder."""
    fill, source = slotwise.load(folder, device="cpu"), target_data("snips", domain)
    records = source.with_slot_names(source.validation)
    inputs = fill.processor(records)
    with torch.inference_mode(), torch.autocast("cpu", enabled=has_fast_bf16(fill.device)):
        logits = fill.model(**inputs).logits.numpy()
    crf, lengths = transitions_of(fill.model.crf), np.array([len(query.words) for query in inputs.sources])
    slots = np.arange(logits.shape[2])[:, None]
    rivals = {"together": [slots > 0], "alone": [slots == k for k in range(1, len(slots))]}
    scores = {}
    for (way, groups), (value, length) in product(rivals.items(), BIASES):
        biased = logits + np.array([value, value + length])
        decoded = (decode(crf, np.where(group, biased, IMPOSSIBLE), lengths) for group in groups)
        found = [
            list(chain(*own)) for own in zip(*(fill.processor.post_process(d, inputs) for d in decoded), strict=True)
        ]
        scores[way, value, length] = scores_of(found, records, fill.processor.tokenizer, source.seen_slots)
    return scores


def search(changes: dict[str, Any], *, threads: int | None) -> dict[str, Any]:
    """The run's budget and, for each way to decode, the biases with the best mean word-piece F1 and their scores."""
    trainer = TwoStepTrainer if TWO_STEPS.items() <= changes.items() else slotwise.HiCLTrainer
    with patch.object(filler_run, "HiCLTrainer", trainer):
        folder, run = trained(RECIPE, DOMAINS[0], threads=threads, **changes)
    scores, ways = {domain: by_decoding(folder, domain) for domain in DOMAINS}, defaultdict(list)
    for way, value, length in scores[DOMAINS[0]]:
        own = {domain: scores[domain][way, value, length] for domain in DOMAINS}
        means = {name: fmean(one[name] for one in own.values()) for name in ("piece_f1", "piece_unseen_f1", "f1")}
        each = {domain: one["piece_f1"] for domain, one in own.items()}
        ways[way].append({"value_bias": value, "length_bias": length, **means, **each})
    best = {way: max(tried, key=lambda one: one["piece_f1"]) for way, tried in ways.items()}
    return budget(RECIPE, run, **changes) | best


def results_table(results: dict[str, Any]) -> str:
    columns = [*(("together", name) for name in ("piece_f1", "piece_unseen_f1", *DOMAINS)), ("alone", "piece_f1")]
    rows = ([n, *(percent(results[n][way][score]) for way, score in columns)] for n in VARIANTS if n in results)
    return table(["Variant", "Word-piece F1", "unseen", *DOMAINS, "Each slot decoded alone"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help=f"by default, all: {'; '.join(VARIANTS)}")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    if unknown := [name for name in args.variants if name not in VARIANTS]:
        parser.error(f'there is no variant "{unknown[0]}": see --help')
    take_share_of_cores(args.threads)
    for name in args.variants or VARIANTS:
        measured(RESULTS, name, partial(search, VARIANTS[name], threads=args.threads))
        publish(RESULTS, results_table(stored(RESULTS)))


if __name__ == "__main__":
    main()
