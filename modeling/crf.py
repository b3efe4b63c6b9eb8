"""The training loss of the CRF that `decoding` describes."""

import torch
from torch import Tensor

from .decoding import BEGIN, IMPOSSIBLE, INSIDE, OUTSIDE, Transitions

try:
    from torchcrf import CRF
except ImportError as error:  # transformers would otherwise advise installing "torchcrf", another package
    raise ImportError("Slotwise models need pytorch-crf: pip install pytorch-crf") from error


def transitions_of(crf: CRF) -> Transitions:
    parameters = (crf.start_transitions, crf.transitions, crf.end_transitions)
    return Transitions(*(parameter.detach().cpu().double().numpy() for parameter in parameters))


def tag_kinds(tags: Tensor) -> Tensor:
    """`OUTSIDE`, `BEGIN` or `INSIDE`, whatever the slot."""
    return torch.where(tags > 0, 2 - tags % 2, OUTSIDE)


def log_likelihood(crf: CRF, scores: Tensor, tags: Tensor, lengths: Tensor) -> Tensor:
    """The log-probability of each text's tags."""
    kinds = tag_kinds(tags)
    real = torch.arange(tags.shape[1], device=tags.device) < lengths[:, None]
    emitted = scores.flatten(2).gather(2, (tags - 1).clamp(min=0)[..., None])[..., 0] * (tags > 0)
    moves = torch.cat([crf.start_transitions[kinds[:, :1]], crf.transitions[kinds[:, :-1], kinds[:, 1:]]], 1)
    end = crf.end_transitions[kinds[torch.arange(len(tags)), lengths - 1]]
    return ((emitted + moves) * real).sum(1) + end - _log_partition(crf, scores, lengths)


def _log_partition(crf: CRF, scores: Tensor, lengths: Tensor) -> Tensor:
    opening = crf.start_transitions[:INSIDE].expand(len(scores), 2)
    continuing = torch.full_like(scores[:, 0, :, 0], IMPOSSIBLE)
    to_open, to_continue = crf.transitions[:, :INSIDE], crf.transitions[BEGIN:, INSIDE]
    by_kind = []
    for word in scores.unbind(1):
        outside, begin = opening.split(1, 1)
        by_slot = word + torch.stack([begin.expand_as(continuing), continuing], -1)
        by_kind.append(torch.cat([outside, by_slot.logsumexp(1)], -1))
        opening = (by_kind[-1][..., None] + to_open).logsumexp(1)
        continuing = (by_slot + to_continue).logsumexp(2)
    return (torch.stack(by_kind, 1)[torch.arange(len(scores)), lengths - 1] + crf.end_transitions).logsumexp(1)
