"""Perturbed masking (Wu et al., 2020): how much each word's state depends on each other word."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn


@contextmanager
def without_dropout(encoder: nn.Module) -> Iterator[None]:
    was_training = encoder.training
    encoder.eval()
    try:
        yield
    finally:
        encoder.train(was_training)


@torch.no_grad()
def impact_matrix(
    encoder: nn.Module, input_ids: Tensor, word_ids: Tensor, *, mask_token_id: int, batch_tokens: int
) -> Tensor:
    """`F[i, j]`: how far the state of masked word i moves when word j is masked too. `[words, words]`.

    `input_ids` and `word_ids` are one unpadded row. Masking i and j gives both `F[i, j]` and `F[j, i]`, so the
    encoder reads n(n+1)/2 inputs, at most `batch_tokens` tokens at a time. Dropout is off meanwhile.
    """
    words = torch.arange(int(word_ids.max()), device=input_ids.device)
    pieces = word_ids == words[:, None] + 1
    starts = pieces.int().argmax(1)

    def masked_states(pairs: Tensor) -> Tensor:
        """`[pairs, 2, hidden]`: the states at the first pieces of each pair's words, with both masked."""
        ids = input_ids.masked_fill(pieces[pairs].any(1), mask_token_id)
        states = encoder(input_ids=ids)[0]
        return states.take_along_dim(starts[pairs][..., None], dim=1).float()

    impact = torch.zeros(len(words), len(words), device=input_ids.device)
    if len(words) < 2:
        return impact
    pairs = torch.cat([words[:, None].expand(-1, 2), torch.combinations(words)])  # each word alone comes first
    batches = pairs.tensor_split(math.ceil(len(pairs) / max(1, batch_tokens // len(input_ids))))
    with without_dropout(encoder):
        states = torch.cat([masked_states(batch) for batch in batches])
    impact[pairs, pairs.flip(1)] = (states - states[: len(words), 0][pairs]).norm(dim=-1)
    return impact
