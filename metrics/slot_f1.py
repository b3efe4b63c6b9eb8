"""Span F1: overall, on seen and unseen slots, and per slot."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import datasets
import evaluate

from .scoring import Spans, bare_spans, check_paired, span_scores, tagged_spans

USAGE = """
Args:
    predictions, references: For each utterance, a list of `{"start", "end", "slot"}` spans, or of BIO tags. Tags are
        read as conlleval and seqeval's default mode read them: an `I-` that continues nothing opens a span.
    seen_slots: The slots that the training data had. All others are unseen.
Returns:
    `f1`, `precision` and `recall`, from 0 to 1; `seen_f1` and `unseen_f1`, which are `None` without `seen_slots` or
    where no span has such a slot; and `per_slot`, with each slot's `precision`, `recall`, `f1` and `support`.
"""


def _is_tagged(labels: Any) -> bool:
    return isinstance(labels, Iterable) and any(not isinstance(label, Mapping) for label in labels)


def _as_spans(prediction: Any, reference: Any) -> list[list[dict[str, Any]]]:
    """One utterance's predicted and gold spans, from either form."""
    pair = (prediction, reference)
    if prediction is None or reference is None or not any(map(_is_tagged, pair)):
        return [bare_spans(spans) for spans in pair]
    spans = [[{"start": start, "end": end, "slot": slot} for start, end, slot in tagged_spans(tags)] for tags in pair]
    if len(prediction) != len(reference):
        raise ValueError(
            f"an utterance has {len(reference)} gold tags but {len(prediction)} predicted: give one a word"
        )
    return spans


class SlotF1(evaluate.Metric):
    """`span_scores` as an `evaluate` module, which takes BIO tags as well as spans."""

    def _info(self) -> evaluate.MetricInfo:
        offset, name = datasets.Value("int64"), datasets.Value("string")
        spans = datasets.List({"start": offset, "end": offset, "slot": name})
        return evaluate.MetricInfo(
            description="Exact-match span F1 for slot filling: overall, on seen and unseen slots, and per slot.",
            citation="Zhang and Zhang (2023), HiCL, Appendix F",
            inputs_description=USAGE,
            features=datasets.Features(predictions=spans, references=spans),
        )

    # `evaluate` would guess the form from the first utterance, which may have no spans, so tags become spans here.
    def add_batch(self, *, predictions: Any, references: Any) -> None:
        """Add several utterances."""
        check_paired(predictions, references)
        pairs = list(map(_as_spans, predictions, references))
        super().add_batch(predictions=[pair[0] for pair in pairs], references=[pair[1] for pair in pairs])

    def add(self, *, prediction: Any, reference: Any) -> None:
        """Add one utterance."""
        self.add_batch(predictions=[prediction], references=[reference])

    def _compute(
        self, predictions: Sequence[Spans], references: Sequence[Spans], seen_slots: Iterable[str] | None = None
    ) -> dict[str, Any]:
        return span_scores(predictions, references, seen_slots=seen_slots)
