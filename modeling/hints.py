"""What it is worth that words are one of a slot's example values."""

import torch
from torch import Tensor
from torch.nn import functional as F

EXAMPLE_BONUS = 4.0  # for a model that has not learned its own


def example_scores(
    tags: Tensor, begin: Tensor | float = 1.0, inside: Tensor | float = 1.0, closing: Tensor | float = 1.0
) -> Tensor:
    """`[texts, words, 1 + slots, 2]`: bonuses for an example's B and I, and a penalty for an I just after it."""
    after = (F.pad(tags, (0, 0, 1, 0))[:, :-1] > 0) & (tags == 0)
    return F.pad(torch.stack([begin * (tags == 1), inside * (tags == 2) - closing * after], 3), (0, 0, 1, 0))
