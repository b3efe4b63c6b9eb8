"""What the segmenter's trainers share, and the one that teaches its boundary head."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from accelerate.utils import gather_object
from torch.nn.utils.rnn import pad_sequence

from ...metrics.break_tie import break_tie_scores
from ...model_cards.card import Run, render_card
from ...processing.phrases import words_of
from ...processing.pipeline_upl import SlotInductionPipeline
from ...processing.record import Record, spans_to_tags
from ..sources import imposed_license
from ..trainer_base import SlotwiseTrainer


def phrase_scores(
    phrases: Sequence[Sequence[Mapping[str, Any]]], records: Sequence[Record], *, pretokenized: bool
) -> dict[str, Any]:
    """The Break/Tie scores of each labelled record's predicted phrases."""
    predictions, references = [], []
    for found, record in zip(phrases, records, strict=True):
        if record["spans"] is None:
            raise ValueError(f'cannot score "{record["text"][:60]}", which has no labels: evaluate on labelled records')
        words, starts = words_of(record["text"], pretokenized), {phrase["start"] for phrase in found}
        predictions.append([start in starts for start, _ in words[1:]])
        references.append(spans_to_tags(words, record["spans"]))
    return break_tie_scores(predictions, references)


def segmenter_card(config: Any, run: Run) -> str:
    return render_card("segmenter.md", config, run, tags=["slot-induction", "phrase-segmentation"])


class SegmenterTrainer(SlotwiseTrainer):
    """Takes a `UPLProcessor` as `processing_class`, and evaluates by Break/Tie. Subclasses make batches in `collate`.

    Args:
        pretokenized: Whether only spaces part the words of the texts.
    """

    metrics = ("h_mean", "break_precision", "break_recall", "break_f1", "tie_precision", "tie_recall", "tie_f1")

    def __init__(self, *args: Any, pretokenized: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.pretokenized = pretokenized
        if kwargs.get("data_collator") is None:
            self.data_collator = self.collate

    def collate(self, records: list[Any]) -> dict[str, torch.Tensor]:
        raise NotImplementedError

    def train(self, *args: Any, **kwargs: Any) -> Any:
        """Also gives the model a card of this run, in place of the one it came with."""
        output = super().train(*args, **kwargs)
        data = f"{len(self.train_dataset):,} utterances, supplied by whoever trained it."
        run = Run.of(self, data=[data])
        run.license = imposed_license(self.model.config)
        self.model.card = segmenter_card(self.model.config, run)
        return output

    def evaluation_loop(self, dataloader: Any, *args: Any, metric_key_prefix: str = "eval", **kwargs: Any) -> Any:
        """Score what the pipeline returns. The predictions are lists of phrases."""
        records = list(dataloader.dataset)
        model = self.model.eval()
        segment = SlotInductionPipeline(model=model, processor=self.processing_class, device=model.device)
        with self.accelerator.split_between_processes([record["text"] for record in records]) as share:
            phrases = gather_object(segment(share, pretokenized=self.pretokenized))[: len(records)]
        scores = phrase_scores(phrases, records, pretokenized=self.pretokenized)
        references = [record["spans"] for record in records]
        return self.evaluated(records, phrases, references, scores, prefix=metric_key_prefix)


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
