"""Keeping the encoder's update at a low rank, so that a starter can ship it as two small factors a matrix."""

from typing import Any

import torch
from transformers import TrainerCallback

_STEPS_BETWEEN = 100


def low_rank_factors(matrix: torch.Tensor, rank: int) -> tuple[torch.Tensor, torch.Tensor]:
    left, values, right = torch.linalg.svd(matrix, full_matrices=False)
    return left[:, :rank] * values[:rank], right[:rank]


class LowRankUpdate(TrainerCallback):
    """Every 100 steps, and at the end, projects each matrix's change from the pretrained encoder to `rank`, by SVD.

    Unlike LoRA, it goes on from a checkpoint of any rank, and trains at full rank between projections.
    """

    def __init__(self, encoder: torch.nn.Module, pretrained: torch.nn.Module, rank: int) -> None:
        self.rank = rank
        trained = ((name, weight) for name, weight in encoder.named_parameters() if weight.requires_grad)
        self.origins = [(weight, pretrained.get_parameter(name)) for name, weight in trained if weight.ndim == 2]

    @torch.no_grad()
    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if state.global_step % _STEPS_BETWEEN == 0 or state.global_step == state.max_steps:
            for weight, origin in self.origins:
                left, right = low_rank_factors(weight.cpu() - origin, self.rank)
                weight.copy_(origin + left @ right)
