"""Span F1: overall, on seen and unseen slots, and per slot."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import datasets
import evaluate

from .scoring import check_paired, harmonic_mean, ratio, tagged_spans

Spans = Sequence[Mapping[str, Any]]

USAGE = """
Args:
    predictions, references: For each utterance, a list of `{"start", "end", "slot"}` spans, or of BIO tags. Tags are
        read as conlleval and seqeval's default mode read them: an `I-` that continues nothing opens a span.
    seen_slots: The slots that the training data had. All others are unseen.
Returns:
    `f1`, `precision` and `recall`, from 0 to 1; `seen_f1` and `unseen_f1`, which are `None` without `seen_slots` or
    where no span has such a slot; and `per_slot`, with each slot's `precision`, `recall`, `f1` and `support`.
"""


def span_scores(
    predictions: Sequence[Spans], references: Sequence[Spans], *, seen_slots: Iterable[str] | None = None
) -> dict[str, Any]:
    """Micro-averaged scores, as `USAGE` describes them. A span is right if its start, end and slot all are."""
    check_paired(predictions, references)
    if isinstance(seen_slots, str):
        raise ValueError(f'seen_slots must be a list of names, such as ["{seen_slots}"]')
    found, wanted = _count_spans(predictions), _count_spans(references)
    correct, predicted, gold = (
        Counter(slot for *_, slot in spans.elements()) for spans in (found & wanted, found, wanted)
    )

    def scores(slots: Collection[str]) -> dict[str, float]:
        hits = sum(correct[slot] for slot in slots)
        precision, recall = (ratio(hits, sum(counts[slot] for slot in slots)) for counts in (predicted, gold))
        return {"f1": harmonic_mean(precision, recall), "precision": precision, "recall": recall}

    slots = predicted.keys() | gold.keys()
    seen = slots.intersection(() if seen_slots is None else seen_slots)
    unseen = set() if seen_slots is None else slots - seen
    return {
        **scores(slots),
        "seen_f1": scores(seen)["f1"] if seen else None,
        "unseen_f1": scores(unseen)["f1"] if unseen else None,
        "per_slot": {slot: {**scores([slot]), "support": gold[slot]} for slot in sorted(slots)},
    }


def _count_spans(utterances: Iterable[Spans]) -> Counter[tuple[Any, ...]]:
    """How often each utterance number, start, end and slot occurs."""
    return Counter((i, *span.values()) for i, spans in enumerate(utterances) for span in _bare_spans(spans))


def _bare_spans(spans: Spans | None) -> list[dict[str, Any]]:
    if spans is None:
        raise ValueError("an utterance is not labelled (its spans are None): leave it out, or give [] for no slots")
    try:
        return [{"start": span["start"], "end": span["end"], "slot": span["slot"]} for span in spans]
    except (KeyError, TypeError):
        raise ValueError(f'expected a list of spans, each with "start", "end" and "slot", not {spans!r}') from None


def _is_tagged(labels: Any) -> bool:
    return isinstance(labels, Iterable) and any(not isinstance(label, Mapping) for label in labels)


def _as_spans(prediction: Any, reference: Any) -> list[list[dict[str, Any]]]:
    """One utterance's predicted and gold spans, from either form."""
    pair = (prediction, reference)
    if prediction is None or reference is None or not any(map(_is_tagged, pair)):
        return [_bare_spans(spans) for spans in pair]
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
