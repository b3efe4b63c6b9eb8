"""The `per_slot` layout, which is the paper's: a pass for each slot, which tags the utterance for that slot alone."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .configuration_hicl import HiCLConfig
from .crf import CRF, tag_kinds
from .hints import EXAMPLE_BONUS, example_scores


class PerSlotLayout(nn.Linear):
    """Its methods are those of `JointLayout`."""

    def __init__(self, size: int, config: HiCLConfig) -> None:
        super().__init__(size, 3)

    def encoder_inputs(self, encoder: Any, attention_mask: Tensor, slot_ids: Tensor) -> dict[str, Tensor]:
        return {"attention_mask": attention_mask}

    def row_scores(
        self, states: Tensor, words: Tensor, word_ids: Tensor, slot_ids: Tensor, numbers: tuple[Tensor, Tensor]
    ) -> Tensor:
        """`[rows, words, 1, 3]`: O, B and I."""
        return self(words)[:, :, None]

    def logits(
        self, scores: Tensor, scored: Tensor, example_tags: Tensor, expected: Tensor, no_slot_bias: float
    ) -> tuple[Tensor, Tensor]:
        hinted = EXAMPLE_BONUS * example_scores(example_tags, closing=float(not self.training))
        allowed = torch.cat([torch.zeros_like(scored[..., :1]), scored], 2)
        return F.pad(scores[..., 1:] - scores[..., :1], (0, 0, 1, 0)) + hinted, allowed

    def loss(self, crf: CRF, logits: Tensor, scored: Tensor, labels: Tensor) -> Tensor:
        """The paper's queries, each tagged by itself."""
        text, slot = (scored[:, 0] & (labels[:, :1] >= 0)).nonzero(as_tuple=True)
        tags = tag_kinds(labels[text]) * ((labels[text] - 1) // 2 == slot[:, None] + 1)
        emissions = F.pad(logits[text, :, slot + 1], (1, 0))
        return -(crf(emissions, tags, scored[text, :, slot]) if len(text) else 0 * logits.sum()) / len(labels)
