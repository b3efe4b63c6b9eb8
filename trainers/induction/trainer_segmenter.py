"""What the segmenter's trainers share, and the one that teaches its boundary head."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from ...metrics.break_tie import break_tie_scores
from ...processing.phrases import words_of
from ...processing.record import Record, Span, spans_to_tags
from ..trainer_base import SlotwiseTrainer


def phrase_scores(phrases: Sequence[list[Span]], records: Sequence[Record], *, pretokenized: bool) -> dict[str, Any]:
    """The Break/Tie scores of each labelled record's predicted phrases."""
    predictions, references = [], []
    for found, record in zip(phrases, records, strict=True):
        if record["spans"] is None:
            raise ValueError(f'cannot score "{record["text"][:60]}", which has no labels: evaluate on labelled records')
        words, starts = words_of(record["text"], pretokenized), {phrase["start"] for phrase in found}
        predictions.append([start in starts for start, _ in words[1:]])
        references.append(spans_to_tags(words, record["spans"]))
    return break_tie_scores(predictions, references)


class SegmenterTrainer(SlotwiseTrainer):
    """Takes a `UPLProcessor` as `processing_class`, and evaluates by Break/Tie. Subclasses make batches in `collate`.

    Args:
        pretokenized: Whether only spaces part the words of the texts.
    """

    metrics = ("h_mean", "break_precision", "break_recall", "break_f1", "tie_precision", "tie_recall", "tie_f1")

    def __init__(self, *args: Any, pretokenized: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.pretokenized, self.pipeline_options = pretokenized, {"pretokenized": pretokenized}
        if kwargs.get("data_collator") is None:
            self.data_collator = self.collate

    def collate(self, records: list[Any]) -> dict[str, torch.Tensor]:
        raise NotImplementedError

    def pipeline_inputs(self, records: list[Record]) -> list[str]:
        return [record["text"] for record in records]

    def score(self, predictions: list[list[Span]], records: list[Record]) -> dict[str, Any]:
        return phrase_scores(predictions, records, pretokenized=self.pretokenized)


class BoundaryTrainer(SegmenterTrainer):
    """Trains the boundary head and its encoder on `{"text", "breaks"}`, the probability of a break at each gap."""

    def collate(self, records: list[Any]) -> dict[str, torch.Tensor]:
        inputs = self.processing_class([record["text"] for record in records], pretokenized=self.pretokenized)
        rows = [
            torch.tensor(record["breaks"][seen.start : seen.stop - 1])
            for record, source in zip(records, inputs.sources, strict=True)
            for seen, _ in source.windows
        ]
        return {**inputs, "labels": pad_sequence(rows, batch_first=True, padding_value=-100)}
