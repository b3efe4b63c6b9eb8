"""Break/Tie: how well a segmentation's gaps agree with the edges of slot values."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import datasets
import evaluate

from .scoring import check_paired, harmonic_mean, ratio, tagged_spans

BREAK, TIE = True, False

# How often each pair of a predicted and a gold label occurs.
Confusion = Counter[tuple[bool, bool]]

USAGE = """
Args:
    predictions: For each sentence, one boolean for each gap between two words: `True` to break, `False` to tie.
    references: For each sentence, one BIO tag a word.
Returns:
    `break_precision`, `break_recall`, `break_f1`, the same for `tie`, and `h_mean`, the harmonic mean of the two F1s,
    all from 0 to 1. As in the paper, precision and recall are means over sentences, in which 0/0 is 0, so a perfect
    segmentation scores less than 1. `pooled` holds the same scores from counts summed over all sentences.
"""


def gap_labels(tags: Sequence[str]) -> list[bool | None]:
    """Label each gap between two words; `None` where neither word is in a slot, since those are not scored."""
    ties = {gap for start, end, _ in tagged_spans(tags) for gap in range(start, end - 1)}
    return [None if tags[gap] == tags[gap + 1] == "O" else gap not in ties for gap in range(len(tags) - 1)]


def break_tie_scores(predictions: Sequence[Sequence[bool]], references: Sequence[Sequence[str]]) -> dict[str, Any]:
    """The paper's per-sentence average, with pooled scores beside it, as `USAGE` describes them."""
    check_paired(predictions, references)
    sentences = list(map(_confusion, predictions, references))
    pooled = sum(sentences, Confusion())
    return {**_mean_scores(sentences or [pooled]), "pooled": _mean_scores([pooled])}


def _confusion(breaks: Sequence[bool], tags: Sequence[str]) -> Confusion:
    gaps = gap_labels(tags)
    if len(breaks) != len(gaps):
        raise ValueError(f"a sentence of {len(tags)} words has {len(gaps)} gaps, but {len(breaks)} were predicted")
    if any(label not in (BREAK, TIE) for label in breaks):
        raise ValueError(f"each gap must be True (break) or False (tie), not {breaks!r}")
    return Counter((bool(label), gold) for label, gold in zip(breaks, gaps, strict=True) if gold is not None)


def _mean_scores(confusions: Sequence[Confusion]) -> dict[str, float]:
    scores: dict[str, float] = {}
    for name, label, other in (("break", BREAK, TIE), ("tie", TIE, BREAK)):
        precision = fmean(ratio(n[label, label], n[label, label] + n[label, other]) for n in confusions)
        recall = fmean(ratio(n[label, label], n[label, label] + n[other, label]) for n in confusions)
        f1 = harmonic_mean(precision, recall)
        scores |= {f"{name}_precision": precision, f"{name}_recall": recall, f"{name}_f1": f1}
    return {**scores, "h_mean": harmonic_mean(scores["break_f1"], scores["tie_f1"])}


class BreakTie(evaluate.Metric):
    """`break_tie_scores` as an `evaluate` module."""

    def _info(self) -> evaluate.MetricInfo:
        # Floats, as a boolean column would quietly turn a probability into True.
        gaps, tags = (datasets.List(datasets.Value(dtype)) for dtype in ("float64", "string"))
        return evaluate.MetricInfo(
            description="Break and Tie F1 over the gaps between words, and their harmonic mean, for slot induction.",
            citation="Nguyen et al. (2023), Slot Induction via Pre-trained Language Model Probing",
            inputs_description=USAGE,
            features=datasets.Features(predictions=gaps, references=tags),
        )

    def _compute(self, predictions: Sequence[Sequence[bool]], references: Sequence[Sequence[str]]) -> dict[str, Any]:
        return break_tie_scores(predictions, references)
