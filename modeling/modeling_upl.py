"""Slot induction (Nguyen et al., 2023): an encoder that says where phrases break, by probing or by a trained head."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers.utils import ModelOutput

from .attention_upl import attention_breaks
from .checkpoint import SlotwisePreTrainedModel
from .configuration_upl import UPLConfig
from .pooling import mean_states
from .probing_upl import impact_matrices, without_dropout
from .tree_upl import Tree, build_tree, tree_breaks

_MICRO_BATCH_ROWS = 16
_GPU_FACTOR = 8  # how many times more a GPU is given at once


@dataclass
class SlotInductionOutput(ModelOutput):
    """
    Args:
        loss: The boundary head's cross-entropy, averaged over gaps; or the span head's, over masked tokens.
        breaks: `[rows, words - 1]`, the probability of a break after each word. 0 or 1 with no boundary head.
        impact: `[rows, words, words]`, how much the word of each row depends on that of each column. Probe only.
        trees: Each row's binary tree, as nested lists of word indexes from 0; `None` if it has no words. Probe only.
        last_hidden_state: `[rows, tokens, hidden]`, if asked for in place of the rest.
    """

    loss: Tensor | None = None
    breaks: Tensor | None = None
    impact: Tensor | None = None
    trees: list[Tree | None] | None = None
    last_hidden_state: Tensor | None = None


class UPLSegmenterForSlotInduction(SlotwisePreTrainedModel):
    """Splits utterances into phrases that may be slot values. `UPLProcessor` makes its inputs and reads its outputs."""

    config_class = UPLConfig
    pipeline_impl = "pipeline_upl.SlotInductionPipeline"
    _auto_class = "AutoModel"

    def __init__(self, config: UPLConfig) -> None:
        super().__init__(config)
        size = self.encoder.config.hidden_size
        if config.method == "boundary":
            self.head = nn.Sequential(nn.Linear(2 * size, size), nn.GELU(), nn.Linear(size, 1))
        if config.span_head:
            width = self.encoder.get_input_embeddings().embedding_dim
            self.span_head = nn.Sequential(nn.Linear(size, width), nn.GELU(), nn.LayerNorm(width))
        self.post_init()

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None = None,
        word_ids: Tensor | None = None,
        mask_token_id: Tensor | None = None,
        labels: Tensor | None = None,
        states_only: bool = False,
        token_labels: Tensor | None = None,
        **kwargs: Any,
    ) -> SlotInductionOutput:
        """A row holds one text, or one window of a long text.

        Args:
            word_ids: `[rows, tokens]`, the row's word that each token is part of, from 1; else 0.
            mask_token_id: `[rows]`, the token with which the probe hides words.
            labels: `[rows, words - 1]`, the probability of a break for the boundary head to learn; -100 on padding.
            states_only: Return just the encoder's states, which the contrastive losses read.
            token_labels: `[rows, tokens]`, with `states_only`: the masked tokens for the span head to name; else -100.
        """
        if attention_mask is None or word_ids is None:
            raise ValueError(
                "this model needs its own processor's inputs: call slotwise.load(checkpoint), or "
                'pipeline("token-classification", model=checkpoint, trust_remote_code=True)'
            )
        if states_only:
            states = self._states_by_length(input_ids, attention_mask)
            span_loss = None if token_labels is None else self._span_loss(states, token_labels)
            return SlotInductionOutput(loss=span_loss, last_hidden_state=states)
        if self.config.method == "probe":
            return self.probe(input_ids, attention_mask, word_ids, mask_token_id)
        if self.config.method == "attention":
            return self.attend(input_ids, attention_mask, word_ids)
        words = mean_states(self.encoder(input_ids=input_ids, attention_mask=attention_mask)[0], word_ids)
        logits = self.head(torch.cat([words[:, :-1], words[:, 1:]], 2))[..., 0].float()
        loss = None
        if labels is not None:
            real = labels >= 0
            loss = F.binary_cross_entropy_with_logits(logits[real], labels[real], reduction="sum")
            loss = loss / real.sum().clamp(min=1)
        return SlotInductionOutput(loss=loss, breaks=logits.sigmoid())

    def _states_by_length(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """Rows of like length go through the encoder together, since padding costs as much as text."""
        width = input_ids.shape[1]
        ends = (attention_mask * torch.arange(1, width + 1, device=input_ids.device)).amax(1)
        order, outputs = ends.argsort(stable=True), []
        for rows in order.split(_MICRO_BATCH_ROWS * (_GPU_FACTOR if input_ids.is_cuda else 1)):
            end = int(ends[rows].max())
            states = self.encoder(input_ids=input_ids[rows, :end], attention_mask=attention_mask[rows, :end])[0]
            outputs.append(F.pad(states, (0, 0, 0, width - end)))
        return torch.cat(outputs)[order.argsort()]

    def _span_loss(self, states: Tensor, token_labels: Tensor) -> Tensor:
        masked = token_labels >= 0
        logits = self.span_head(states[masked]) @ self.encoder.get_input_embeddings().weight.detach().T
        return F.cross_entropy(logits.float(), token_labels[masked], reduction="sum") / masked.sum().clamp(min=1)

    @torch.no_grad()
    def attend(self, input_ids: Tensor, attention_mask: Tensor, word_ids: Tensor, **_: Any) -> SlotInductionOutput:
        """Segment by the attention of the config's `attention_layer`."""
        attention = self.attentions(input_ids, attention_mask)[self.config.attention_layer - 1]
        return SlotInductionOutput(breaks=attention_breaks(attention, word_ids))

    def attentions(self, input_ids: Tensor, attention_mask: Tensor) -> tuple[Tensor, ...]:
        """Each layer's `[rows, heads, tokens, tokens]`, with no dropout."""
        if self.encoder.config._attn_implementation != "eager":  # no other returns them
            self.encoder.set_attn_implementation("eager")
        with without_dropout(self.encoder):
            return self.encoder(input_ids=input_ids, attention_mask=attention_mask, output_attentions=True).attentions

    def probe(
        self, input_ids: Tensor, attention_mask: Tensor, word_ids: Tensor, mask_token_id: Tensor | None = None
    ) -> SlotInductionOutput:
        """Segment by perturbed masking, whatever the config's method. No gradient flows."""
        if mask_token_id is None:
            raise ValueError("probing needs an encoder with a mask token, such as BERT, and this tokenizer has none")
        tokens = self.config.probe_batch_tokens * (_GPU_FACTOR if input_ids.is_cuda else 1)
        impact = impact_matrices(
            self.encoder, input_ids, attention_mask, word_ids, mask_token_id=int(mask_token_id[0]), batch_tokens=tokens
        )
        breaks = torch.zeros(len(impact), impact.shape[1] - 1)
        trees: list[Tree | None] = []
        for row, (matrix, count) in enumerate(zip(impact.cpu(), word_ids.amax(1).tolist(), strict=True)):
            trees.append(tree := build_tree(matrix[:count, :count]) if count else None)
            if tree is not None:
                breaks[row, : count - 1] = torch.tensor(tree_breaks(tree, self.config.depth))
        return SlotInductionOutput(breaks=breaks.to(impact.device), impact=impact, trees=trees)
