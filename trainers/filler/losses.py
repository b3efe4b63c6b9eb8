"""HiCL's contrastive loss (Eq. 3 to 8) and the distances it compares."""

import torch
from torch import Tensor
from torch.nn import functional as F


def pairwise_symmetric_kl(mean: Tensor, variance: Tensor) -> Tensor:
    """`[n, n]`: half of KL(u || v) + KL(v || u) between diagonal Gaussians `[n, d]` (Eq. 4).

    The logarithms cancel, and what is left expands into one matrix product and its transpose, so that no `[n, n, d]`
    tensor is needed.
    """
    precision = 1 / variance
    one_way = torch.cat([variance + mean**2, -2 * mean], 1) @ torch.cat([precision, mean * precision], 1).T
    one_way = one_way + (mean**2 * precision).sum(1)
    return (one_way + one_way.T - 2 * mean.shape[1]) / 4


def pairwise_distances(mean: Tensor, variance: Tensor | None, distance: str) -> Tensor:
    """Between Gaussians ("kl"), or between their means alone as in Table 5 ("euclidean", "cosine")."""
    if variance is not None:
        return pairwise_symmetric_kl(mean, variance + 1e-6)  # ELU + 1 can round to zero
    if distance == "euclidean":
        return torch.cdist(mean, mean)
    unit = F.normalize(mean, dim=1)
    return 1 - unit @ unit.T


def contrastive_loss(distances: Tensor, classes: Tensor, *, temperature: float) -> Tensor:
    """Eq. 6, averaged over the words that share their class with another.

    It is the coarse loss if `classes` are slots, and the fine loss if they also tell B from I.
    """
    itself = torch.eye(len(classes), dtype=torch.bool, device=classes.device)
    positive = (classes[:, None] == classes) & ~itself
    log_probability = (-distances / temperature).masked_fill(itself, torch.finfo(distances.dtype).min).log_softmax(1)
    per_word = -log_probability.masked_fill(~positive, 0).sum(1) / positive.sum(1).clamp(min=1)
    return per_word.sum() / positive.any(1).sum().clamp(min=1)
