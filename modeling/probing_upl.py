"""Perturbed masking (Wu et al., 2020): how much each word's state depends on each other word."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations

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
def impact_matrices(
    encoder: nn.Module,
    input_ids: Tensor,
    attention_mask: Tensor,
    word_ids: Tensor,
    *,
    mask_token_id: int,
    batch_tokens: int,
) -> Tensor:
    """`F[row, i, j]`: how far the state of masked word i moves when word j is masked too. `[rows, words, words]`.

    Masking i and j gives both `F[i, j]` and `F[j, i]`, so the encoder reads n(n+1)/2 inputs for a row of n words. It
    takes those of all rows, longest first, at most `batch_tokens` tokens at a time. Dropout is off meanwhile.
    """
    device, lengths, counts = input_ids.device, attention_mask.sum(1).tolist(), word_ids.amax(1).tolist()
    most = max(1, *counts)
    pieces = word_ids[:, None] == torch.arange(1, most + 1, device=device)[:, None]
    starts = pieces.int().argmax(2)
    cells = [
        (row, *pair)
        for row in sorted(range(len(counts)), key=lengths.__getitem__, reverse=True)
        if counts[row] > 1
        for pair in (*((i, i) for i in range(counts[row])), *combinations(range(counts[row]), 2))  # each alone first
    ]
    table, impact = torch.tensor(cells, device=device), torch.zeros(len(counts), most, most, device=device)
    alone, done = None, 0
    with without_dropout(encoder):
        while done < len(cells):
            width = lengths[cells[done][0]]
            rows, pairs = table[done : done + max(1, batch_tokens // width)].split([1, 2], 1)
            ids = input_ids[rows[:, 0]].masked_fill(pieces[rows, pairs].any(1), mask_token_id)
            states = encoder(input_ids=ids[:, :width], attention_mask=attention_mask[rows[:, 0], :width])[0]
            states = states.take_along_dim(starts[rows, pairs][..., None], dim=1).float()
            alone = states.new_zeros(len(counts), most + 1, states.shape[2]) if alone is None else alone
            # True pairs go to a spare place, since selecting the others would make a GPU wait.
            alone[rows[:, 0], pairs[:, 0].where(pairs[:, 0] == pairs[:, 1], most)] = states[:, 0]
            impact[rows, pairs, pairs.flip(1)] = (states - alone[rows, pairs]).norm(dim=-1)
            done += len(rows)
    return impact
