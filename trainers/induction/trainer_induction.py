"""Refining an encoder by contrastive learning on the phrases that probing it finds (section 4.2)."""

import logging
import random
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor

from ...dataset_scripts.errors import SlotwiseError
from ..recipe import setting
from ..trainer_base import SlotwiseTrainingArguments
from .losses import segment_loss, sentence_loss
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
    tree_refresh_steps: int = setting(1, "Rebuild trees this often. 1 is the paper's; 0 keeps each text's first tree.")


class IntentSampler:
    """Draws another text of an intent, and a text of any other intent, each uniformly."""

    def __init__(self, records: Iterable[Mapping[str, Any]]) -> None:
        groups = defaultdict(list)
        for record in records:
            if record.get("intent"):
                groups[record["intent"]].append(record["text"])
        self.texts = [text for group in groups.values() for text in group]
        stops = accumulate(map(len, groups.values()))
        self.places = {name: range(stop - len(groups[name]), stop) for name, stop in zip(groups, stops, strict=True)}

    def positive(self, text: str, intent: str) -> str:
        """The text itself if its intent has no other."""
        drawn = random.sample(self.places[intent], min(2, len(self.places[intent])))
        return next((self.texts[i] for i in drawn if self.texts[i] != text), text)

    def negative(self, intent: str) -> str:
        own = self.places[intent]
        i = random.randrange(len(self.texts) - len(own))
        return self.texts[i if i < own.start else i + len(own)]


class SlotInductionTrainer(SegmenterTrainer):
    """Trains `UPLSegmenterForSlotInduction` with SegCL and SentCL on records' `text` and `intent`, never their spans.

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
        if self.model.config.method != "probe":
            raise SlotwiseError("this would spoil a trained boundary head: start from from_encoder(checkpoint)")
        if not args.segment_weight and not args.sentence_weight:
            raise SlotwiseError("segment_weight and sentence_weight are both 0, so there is nothing to learn")
        if min(args.segment_temperature, args.sentence_temperature) <= 0:
            raise SlotwiseError("segment_temperature and sentence_temperature must be above 0")
        if not 0 <= args.crop_ratio < 1:
            raise SlotwiseError(f"crop_ratio must be at least 0 and below 1, not {args.crop_ratio}")

    def _check_intents(self) -> None:
        if len(self._intents.places) < 2:
            if not self.args.segment_weight:
                raise SlotwiseError("SentCL needs two intents or more: label intents, or set segment_weight above 0")
            logger.warning("training with SegCL alone, because SentCL needs texts labelled with two intents or more")
            self.args.sentence_weight = 0.0
        elif missing := len(self.train_dataset) - len(self._intents.texts):
            logger.warning(f"{missing:,} texts have no intent, so SentCL leaves them out")

    def collate(self, records: list[Any]) -> dict[str, Tensor]:
        """The anchors and, for SentCL, their positives and then their negatives. A long text gives a random window."""
        texts = [record["text"] for record in records]
        paired = [record.get("intent") in self._intents.places for record in records]
        if self.args.sentence_weight:
            triples = [
                (text, self._intents.positive(text, record["intent"]), self._intents.negative(record["intent"]))
                if has_intent
                else (text, text, text)
                for text, record, has_intent in zip(texts, records, paired, strict=True)
            ]
            texts = [text for role in zip(*triples, strict=True) for text in role]
        inputs = self.processing_class(texts, pretokenized=self.pretokenized)
        counts = [len(source.windows) for source in inputs.sources]
        rows = [stop - 1 - random.randrange(count) for stop, count in zip(accumulate(counts), counts, strict=True)]
        return {**{name: values[rows] for name, values in inputs.items()}, "paired": torch.tensor(paired)}

    def compute_loss(
        self, model: Any, inputs: dict[str, Tensor], return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        args, inputs = self.args, dict(inputs)
        paired = inputs.pop("paired")
        segments = self._segments(inputs)
        outputs = model(**inputs, states_only=True)
        states, anchors, terms = outputs.last_hidden_state.float(), slice(len(paired)), {}
        if args.segment_weight:
            losses = segment_loss(states[anchors], segments[anchors], temperature=args.segment_temperature)
            terms["segment_loss"] = losses.mean()
        if args.sentence_weight:
            losses = sentence_loss(states, segments, temperature=args.sentence_temperature, crop_ratio=args.crop_ratio)
            terms["sentence_loss"] = losses[paired].sum() / paired.sum().clamp(min=1)
        self.record_terms(terms)
        loss = args.segment_weight * terms.get("segment_loss", 0) + args.sentence_weight * terms.get("sentence_loss", 0)
        return (loss, outputs) if return_outputs else loss

    def _segments(self, inputs: dict[str, Tensor]) -> Tensor:
        """Each token's segment, from 1. A row is probed only if it has no tree from this period of steps."""
        period = self.state.global_step // self.args.tree_refresh_steps if self.args.tree_refresh_steps else 0
        if period != self._tree_period:
            self._trees, self._tree_period = {}, period
        segments = torch.zeros_like(inputs["word_ids"])
        for i, (ids, words, real) in enumerate(
            zip(inputs["input_ids"], inputs["word_ids"], inputs["attention_mask"].bool(), strict=True)
        ):
            key = (*ids[real].tolist(), *words[real].tolist())
            if key not in self._trees:
                breaks = self.model.probe(**{name: values[i, None] for name, values in inputs.items()}).breaks[0]
                self._trees[key] = torch.cat([breaks.new_tensor([0, 1]), breaks]).long().cumsum(0)  # by word id
            segments[i] = self._trees[key][words]
        return segments
