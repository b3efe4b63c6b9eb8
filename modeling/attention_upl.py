"""Attention-based probing, for the paper's Appendix D: neighbours that attend to the same words share a phrase."""

import torch
from torch import Tensor
from torch.nn import functional as F
from torch.special import entr

from .pooling import mean_states


def attention_distances(attention: Tensor, word_ids: Tensor) -> Tensor:
    """`[rows, words - 1]`: the Jensen-Shannon divergence between neighbours' attention over the words; NaN on padding.

    `attention` is one layer's, `[rows, heads, tokens, tokens]`. Heads are averaged, and special tokens left out.
    """
    with torch.autocast(attention.device.type, enabled=False):
        given = mean_states(attention.float().mean(1), word_ids)
        numbers = torch.arange(1, given.shape[1] + 1, device=word_ids.device)
        shares = F.normalize(given @ (word_ids[..., None] == numbers).float(), p=1, dim=2)
    left, right = shares[:, :-1], shares[:, 1:]
    divergence = (entr((left + right) / 2) - (entr(left) + entr(right)) / 2).sum(2)
    return divergence.masked_fill(numbers[1:] > word_ids.amax(1, keepdim=True), torch.nan)


def attention_breaks(attention: Tensor, word_ids: Tensor) -> Tensor:
    """`[rows, words - 1]`: 0 where neighbours are nearer than their row's median, and on padding; otherwise 1."""
    distances = attention_distances(attention, word_ids)
    if not distances.numel():
        return distances
    return (distances >= distances.nanquantile(0.5, dim=1, keepdim=True)).float()
