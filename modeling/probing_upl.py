"""Perturbed masking (Wu et al., 2020): how much each word's state depends on each other word."""

import torch
from torch import Tensor, nn


def first_pieces(word_ids: Tensor) -> Tensor:
    """Mark the first piece of each word, given each piece's word, or -1 for special tokens and padding."""
    return (word_ids >= 0) & (word_ids != nn.functional.pad(word_ids, (1, 0), value=-1)[..., :-1])


@torch.no_grad()
def impact_matrix(
    encoder: nn.Module, input_ids: Tensor, word_ids: Tensor, *, mask_token_id: int, batch_tokens: int
) -> Tensor:
    """`F[i, j]`: how far the state of masked word i moves when word j is masked too. `[words, words]`.

    `input_ids` and `word_ids` are one unpadded sequence. Masking i and j gives both `F[i, j]` and `F[j, i]`, so the
    encoder reads n(n+1)/2 inputs, about `batch_tokens` tokens at a time. Dropout is off meanwhile.
    """
    starts = first_pieces(word_ids).nonzero()[:, 0]
    words = torch.arange(len(starts), device=input_ids.device)

    def masked_states(pairs: Tensor) -> Tensor:
        """`[pairs, 2, hidden]`: the states of the two words of each pair, with both masked."""
        masked = (word_ids == pairs[:, :, None]).any(1)
        ids = input_ids.masked_fill(masked, mask_token_id)
        states = encoder(input_ids=ids, attention_mask=torch.ones_like(ids))[0]
        return states.take_along_dim(starts[pairs][..., None], dim=1).float()

    impact = torch.zeros(len(words), len(words), device=input_ids.device)
    if len(words) < 2:
        return impact
    rows, was_training = max(1, batch_tokens // len(input_ids)), encoder.training
    encoder.eval()
    try:
        alone = torch.cat([masked_states(pairs)[:, 0] for pairs in words[:, None].expand(-1, 2).split(rows)])
        for pairs in torch.combinations(words).split(rows):
            impact[pairs, pairs.flip(1)] = (masked_states(pairs) - alone[pairs]).norm(dim=-1)
    finally:
        encoder.train(was_training)
    return impact
