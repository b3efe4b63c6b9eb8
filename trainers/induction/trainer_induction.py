"""Refining an encoder by contrastive learning on the phrases that probing it finds (section 4.2, Appendix D)."""

import logging
import random
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate, compress
from typing import Any

import torch
from torch import Tensor

from ...errors import SlotwiseError
from ...processing.phrases import PHRASE
from ...processing.record import Record
from ..recipe import setting
from ..trainer_base import SlotwiseTrainingArguments
from .losses import masked_segments, segment_loss, sentence_loss
from .trainer_segmenter import SegmenterTrainer

logger = logging.getLogger(__name__)


@dataclass
class SlotInductionTrainingArguments(SlotwiseTrainingArguments):
    """The defaults are Table 6's for SNIPS."""

    segment_weight: float = setting(0.3, "delta, the weight of SegCL; 0 switches it off.")
    sentence_weight: float = setting(0.7, "gamma, the weight of SentCL; 0 switches it off.")
    segment_temperature: float = setting(0.1, "tau_s, for SegCL.")
    sentence_temperature: float = setting(0.05, "tau_d, for SentCL.")
    crop_ratio: float = setting(0.2, "beta, the share of an anchor's segments that SentCL crops; 0 switches it off.")
    tree_refresh_steps: int = setting(
        1,
        "Rebuild trees this often. 1 is the paper's; 0 keeps each text's first tree, "
        "which a CPU can afford. A resumed run rebuilds them from the weights it resumes with.",
    )
    span_weight: float = setting(0.0, "The weight of predicting masked phrases, Appendix D's in-domain training.")
    mask_ratio: float = setting(0.15, "The share of a text's phrases that it masks, rounded up.")


class IntentSampler:
    """Draws another text of an intent, and a text of any other intent, each uniformly."""

    def __init__(self, records: Iterable[Record]) -> None:
        groups = defaultdict(list)
        for record in records:
            if intent := record.get("intent"):
                groups[intent].append(record["text"])
        self.texts = [text for group in groups.values() for text in group]
        stops = accumulate(map(len, groups.values()))
        self.places = {name: range(stop - len(groups[name]), stop) for name, stop in zip(groups, stops, strict=True)}

    def triple(self, record: Record, rng: random.Random) -> tuple[str, str, str]:
        """The record's text, a positive and a negative. The text stands in for any that cannot be drawn."""
        text, own = record["text"], self.places.get(record.get("intent") or "")
        if own is None:
            return text, text, text
        positive = next((self.texts[i] for i in rng.sample(own, min(2, len(own))) if self.texts[i] != text), text)
        other = rng.randrange(len(self.texts) - len(own))
        return text, positive, self.texts[other if other < own.start else other + len(own)]


class SlotInductionTrainer(SegmenterTrainer):
    """Trains `UPLSegmenterForSlotInduction` with SegCL and SentCL on records' `text` and `intent`, never their spans.

    With `span_weight`, a model that has a `span_head` also learns to predict its masked phrases.

    It takes `Trainer`'s arguments, with a `UPLProcessor` as `processing_class`, and `pretokenized`. Plain
    `TrainingArguments` get the defaults of `SlotInductionTrainingArguments`. Evaluation needs labelled records.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.add_missing_arguments(SlotInductionTrainingArguments)
        self._check_settings()
        self._intents = IntentSampler(self.train_dataset or [])
        self._trees: dict[tuple[int, ...], Tensor] = {}
        self._tree_period = 0
        if self.args.sentence_weight and self.train_dataset is not None:
            self._check_intents()

    def _check_settings(self) -> None:
        args = self.args
        if self.model.config.method == "boundary":
            raise SlotwiseError("this would spoil a trained boundary head: start from from_encoder(checkpoint)")
        if not (args.segment_weight or args.sentence_weight or args.span_weight):
            raise SlotwiseError("segment_weight and sentence_weight are both 0, so there is nothing to learn")
        if min(args.segment_temperature, args.sentence_temperature) <= 0:
            raise SlotwiseError("segment_temperature and sentence_temperature must be above 0")
        if not 0 <= args.crop_ratio < 1:
            raise SlotwiseError(f"crop_ratio must be at least 0 and below 1, not {args.crop_ratio}")
        if args.span_weight and not 0 < args.mask_ratio < 1:
            raise SlotwiseError(f"mask_ratio must be above 0 and below 1, not {args.mask_ratio}")
        if args.span_weight and not self.model.config.span_head:
            raise SlotwiseError("span_weight needs a head to predict with: give from_encoder span_head=True")
        if args.span_weight and self.processing_class.tokenizer.mask_token_id is None:
            raise SlotwiseError("span_weight needs an encoder with a mask token, such as BERT")

    def _check_intents(self) -> None:
        if len(self._intents.places) < 2:
            if not self.args.segment_weight:
                raise SlotwiseError("SentCL needs two intents or more: label intents, or set segment_weight above 0")
            logger.warning("training with SegCL alone, because SentCL needs texts labelled with two intents or more")
            self.args.sentence_weight = 0.0
        elif missing := len(self.train_dataset) - len(self._intents.texts):
            logger.warning(f"{missing:,} texts have no intent, so SentCL leaves them out")

    def start_from_phrases(self, records: Iterable[Record]) -> None:
        """Take what `segment` returned as these texts' first trees, so that runs can share the cost of probing."""
        for record in records:
            spans = record["spans"]
            if spans is None or any(span["slot"] != PHRASE for span in spans):
                raise SlotwiseError(
                    f'"{record["text"][:60]}" has no phrases: give the output of slotwise segment --json'
                )
            inputs = self.processing_class(record["text"], pretokenized=self.pretokenized)
            ((_, words, windows),), starts = inputs.sources, {span["start"] for span in spans}
            for key, (seen, _) in zip(_keys(inputs), windows, strict=True):
                self._trees[key] = _numbered(torch.tensor([words[i][0] in starts for i in seen[1:]]))

    def collate(self, records: list[Record]) -> dict[str, Tensor]:
        """The anchors and, for SentCL, their positives and then their negatives. A long text gives a random window."""
        texts = [record["text"] for record in records]
        rng = random.Random(f"{self.args.seed}{texts}")  # so that a resumed run draws the same
        paired = [record.get("intent") in self._intents.places for record in records]
        if self.args.sentence_weight:
            triples = [self._intents.triple(record, rng) for record in records]
            texts = [text for role in zip(*triples, strict=True) for text in role]
        inputs = self.processing_class(texts, pretokenized=self.pretokenized)
        counts = [len(source.windows) for source in inputs.sources]
        rows = [stop - 1 - rng.randrange(count) for stop, count in zip(accumulate(counts), counts, strict=True)]
        return {**{name: values[rows] for name, values in inputs.items()}, "paired": torch.tensor(paired)}

    def compute_loss(
        self, model: Any, inputs: dict[str, Tensor], return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        args, inputs = self.args, dict(inputs)
        paired = inputs.pop("paired")
        segments = self._segments(inputs)
        anchors, terms = slice(len(paired)), {}
        unmasked = len(segments) if args.segment_weight or args.sentence_weight else 0
        if args.span_weight:
            inputs = _with_masked_rows(inputs, masked_segments(segments[anchors], args.mask_ratio), unmasked=unmasked)
        outputs = model(**inputs, states_only=True)
        states = outputs.last_hidden_state[:unmasked].float()
        if args.span_weight:
            terms["span_loss"] = outputs.loss
        if args.segment_weight:
            losses = segment_loss(states[anchors], segments[anchors], temperature=args.segment_temperature)
            terms["segment_loss"] = losses.mean()
        if args.sentence_weight:
            losses = sentence_loss(states, segments, temperature=args.sentence_temperature, crop_ratio=args.crop_ratio)
            terms["sentence_loss"] = losses[paired].sum() / paired.sum().clamp(min=1)
        loss = self.weighted_loss(terms)
        return (loss, outputs) if return_outputs else loss

    def _segments(self, inputs: dict[str, Tensor]) -> Tensor:
        """Each token's segment, from 1. A row is probed only if it has no tree from this period of steps."""
        period = self.state.global_step // self.args.tree_refresh_steps if self.args.tree_refresh_steps else 0
        if period != self._tree_period:
            self._trees, self._tree_period = {}, period
        keys = _keys(inputs)
        if missing := {key: row for row, key in enumerate(keys) if key not in self._trees}:
            find = self.model.probe if self.model.config.method == "probe" else self.model.attend
            with self.accelerator.autocast():
                found = find(**{name: values[list(missing.values())] for name, values in inputs.items()})
            self._trees |= zip(missing, map(_numbered, found.breaks.cpu()), strict=True)
        words = inputs["word_ids"]
        return torch.stack([self._trees[key][row] for key, row in zip(keys, words.cpu(), strict=True)]).to(words.device)


def _keys(inputs: Mapping[str, Tensor]) -> list[tuple[int, ...]]:
    """A key for each row: its token ids and word ids, without padding."""
    rows = zip(*(inputs[name].tolist() for name in ("input_ids", "word_ids", "attention_mask")), strict=True)
    return [(*compress(ids, real), *compress(words, real)) for ids, words, real in rows]


def _numbered(breaks: Tensor) -> Tensor:
    """The segment of each word id, from whether each gap is a break."""
    return torch.cat([torch.tensor([0, 1]), breaks.long()]).cumsum(0)


def _with_masked_rows(inputs: dict[str, Tensor], masked: Tensor, *, unmasked: int) -> dict[str, Tensor]:
    """The first `unmasked` rows, and then the first rows again with their `masked` tokens hidden."""
    rows = {name: torch.cat([values[:unmasked], values[: len(masked)]]) for name, values in inputs.items()}
    ids, masked = rows["input_ids"], torch.cat([masked.new_zeros(unmasked, masked.shape[1]), masked])
    return rows | {
        "input_ids": ids.where(~masked, rows["mask_token_id"][:, None]),
        "token_labels": ids.where(masked, -100),
    }
