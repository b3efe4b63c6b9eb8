"""Muon (Jordan et al., 2024) for an encoder's matrices, with another optimizer for all other weights."""

from typing import Any

import torch
from torch.optim import Optimizer

_MOMENTUM = 0.85


class WithMuon(Optimizer):
    """Both as one optimizer, which a `Trainer` can schedule, save and resume.

    Args:
        others: The optimizer of all that Muon does not take.
        matrices: Parameter groups of matrices. Muon's steps are scaled to suit AdamW's learning rates.
    """

    def __init__(self, others: Optimizer, matrices: list[dict[str, Any]]) -> None:
        self._parts = others, torch.optim.Muon(matrices, momentum=_MOMENTUM, adjust_lr_fn="match_rms_adamw")
        super().__init__([group for part in self._parts for group in part.param_groups], {})

    def step(self, closure: Any = None) -> Any:
        groups = iter(self.param_groups)
        for part in self._parts:  # loading a checkpoint replaces the groups and the state
            part.param_groups, part.state = [next(groups) for _ in part.param_groups], self.state
            part.step()
