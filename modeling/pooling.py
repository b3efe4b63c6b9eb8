from torch import Tensor
from torch.nn import functional as F


def _members(ids: Tensor) -> Tensor:
    return F.one_hot(ids, max(int(ids.max()), 1) + 1)[..., 1:].mT


def mean_states(states: Tensor, ids: Tensor) -> Tensor:
    """`[rows, ids, hidden]`: the mean state of the tokens with each id from 1 up; zero for an id that a row lacks."""
    return F.normalize(_members(ids).to(states.dtype), p=1, dim=2, eps=1) @ states


def present_ids(ids: Tensor) -> Tensor:
    """`[rows, ids]`: which ids from 1 up each row has."""
    return _members(ids).any(2)
