import torch
from torch import Tensor


def mean_states(states: Tensor, ids: Tensor, numbers: Tensor | None = None) -> Tensor:
    """`[rows, numbers, hidden]`: the mean state of the tokens with each id; zero for an id that a row lacks.

    By default, the `numbers` go from 1 to the highest id.
    """
    if numbers is None:
        numbers = torch.arange(1, max(int(ids.max()), 1) + 1, device=ids.device)
    members = (ids[:, None] == numbers[:, None]).to(states.dtype)
    return members / members.sum(2, keepdim=True).clamp(min=1) @ states
