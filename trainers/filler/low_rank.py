"""Training whose change to the encoder stays small enough to store apart from it."""

from typing import Any

import torch
from transformers import AutoModel, TrainerCallback

_STEPS_BETWEEN = 100


def low_rank_factors(matrix: torch.Tensor, rank: int) -> tuple[torch.Tensor, torch.Tensor]:
    left, values, right = torch.linalg.svd(matrix, full_matrices=False)
    return left[:, :rank] * values[:rank], right[:rank]


class LowRankUpdate(TrainerCallback):
    """Now and then, and at the end, cuts each matrix's change from the pretrained encoder back to `rank`.

    Cutting only at the end would lose accuracy; this way later steps make up for each cut.
    """

    def __init__(self, model: Any, rank: int) -> None:
        self.rank = rank
        pretrained = AutoModel.from_pretrained(model.config.encoder_name, dtype=torch.float32).state_dict()
        trained = ((name, weight) for name, weight in model.encoder.named_parameters() if weight.requires_grad)
        self.origins = [(weight, pretrained[name]) for name, weight in trained if weight.ndim == 2]

    @torch.no_grad()
    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if state.global_step % _STEPS_BETWEEN == 0 or state.global_step == state.max_steps:
            for weight, origin in self.origins:
                left, right = low_rank_factors(weight.cpu() - origin, self.rank)
                weight.copy_(origin + left @ right)
