"""One O/B/I CRF shared by any number of slots, over the sets of spans that do not overlap.

Scores are `[texts, words, slots, 2]`: a word's score for B and for I of each slot, relative to O. Tags are
`[texts, words]`: 0 for O, `1 + 2k` for B of slot k and `2 + 2k` for its I. Tying the transitions across slots makes a
step linear in their number, and lets the same parameters serve any schema.
"""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

try:
    from torchcrf import CRF
except ImportError as error:  # transformers would otherwise advise installing "torchcrf", another package
    raise ImportError("Slotwise models need pytorch-crf: pip install pytorch-crf") from error

OUTSIDE, BEGIN, INSIDE = range(3)
IMPOSSIBLE = -1e4  # finite, since infinities give NaN gradients


class _Prefixes(NamedTuple):
    """The score of the paths up to each word, by how they end."""

    by_slot: Tensor  # [texts, words, slots, 2]
    by_kind: Tensor  # [texts, words, 3]: O, any B, any I
    total: Tensor  # [texts]


def _prefixes(crf: CRF, scores: Tensor, lengths: Tensor, reduce: Callable[[Tensor, int], Tensor]) -> _Prefixes:
    """The forward algorithm if `reduce` is logsumexp, and Viterbi's if it is the maximum."""
    opening = crf.start_transitions[:INSIDE].expand(len(scores), 2)
    continuing = torch.full_like(scores[:, 0, :, 0], IMPOSSIBLE)
    to_open, to_continue = crf.transitions[:, :INSIDE], crf.transitions[BEGIN:, INSIDE]
    by_slot, by_kind = [], []
    for word in scores.unbind(1):
        outside, begin = opening.split(1, 1)
        by_slot.append(word + torch.stack([begin.expand_as(continuing), continuing], -1))
        by_kind.append(torch.cat([outside, reduce(by_slot[-1], 1)], -1))
        opening = reduce(by_kind[-1][..., None] + to_open, 1)
        continuing = reduce(by_slot[-1] + to_continue, 2)
    kinds = torch.stack(by_kind, 1)
    total = reduce(kinds[torch.arange(len(scores)), lengths - 1] + crf.end_transitions, 1)
    return _Prefixes(torch.stack(by_slot, 1), kinds, total)


def tag_kinds(tags: Tensor) -> Tensor:
    """`OUTSIDE`, `BEGIN` or `INSIDE`, whatever the slot."""
    return torch.where(tags > 0, 2 - tags % 2, OUTSIDE)


def _at_tags(scores: Tensor, tags: Tensor) -> Tensor:
    return scores.flatten(2).gather(2, (tags - 1).clamp(min=0)[..., None])[..., 0] * (tags > 0)


def log_likelihood(crf: CRF, scores: Tensor, tags: Tensor, lengths: Tensor) -> Tensor:
    """The log-probability of each text's tags."""
    kinds = tag_kinds(tags)
    real = torch.arange(tags.shape[1], device=tags.device) < lengths[:, None]
    moves = torch.cat([crf.start_transitions[kinds[:, :1]], crf.transitions[kinds[:, :-1], kinds[:, 1:]]], 1)
    end = crf.end_transitions[kinds[torch.arange(len(tags)), lengths - 1]]
    return (
        ((_at_tags(scores, tags) + moves) * real).sum(1) + end - _prefixes(crf, scores, lengths, torch.logsumexp).total
    )


def best_tags(crf: CRF, scores: Tensor, lengths: Tensor) -> Tensor:
    """The tags of the best set of spans; O on padding."""
    best = _prefixes(crf, scores, lengths, torch.amax)
    first_tags = torch.arange(1, 2 * scores.shape[2], 2, device=scores.device)  # each slot's B
    of_kind = F.pad(first_tags[best.by_slot.argmax(2)] + torch.arange(2, device=scores.device), (1, 0))
    after = torch.arange(1, scores.shape[1] + 1, device=scores.device)[:, None] - lengths[:, None, None]
    moves = torch.where(after[..., None] == 0, crf.end_transitions[:, None], crf.transitions[:, :INSIDE])
    before_opening = of_kind.gather(2, (best.by_kind[..., None] + moves).argmax(2)) * (after <= 0)
    before_inside = first_tags + (best.by_slot + crf.transitions[BEGIN:, INSIDE]).argmax(3)
    # `[texts, words, tags]`: a word's best tag, given the next word's. The end of a text counts as an O.
    by_slot = torch.stack([before_opening[..., BEGIN:].expand_as(before_inside), before_inside], 3)
    choices = torch.cat([before_opening[..., :BEGIN], by_slot.flatten(2)], 2)
    tags = [torch.zeros_like(lengths[:, None])]
    for word in reversed(choices.unbind(1)):
        tags.append(word.gather(1, tags[-1]))
    return torch.cat(tags[:0:-1], 1)


def _closings(crf: CRF, scores: Tensor, lengths: Tensor) -> Tensor:
    """`[texts, words, 3]`: the summed score of all that can follow a word of each kind, if no I comes next."""
    closing = crf.end_transitions.expand(len(scores), 3)
    suffix = closing[:, None, BEGIN:].expand_as(scores[:, 0])
    to_open, to_continue = crf.transitions[:, :INSIDE], crf.transitions[BEGIN:, INSIDE]
    padding = torch.arange(scores.shape[1], device=scores.device)[:, None, None] >= lengths[:, None]
    closings = [closing]
    for word, ended in zip(scores.unbind(1)[:0:-1], padding.unbind()[:0:-1], strict=True):
        ahead = word + suffix
        openings = torch.stack([closing[:, OUTSIDE], ahead[..., 0].logsumexp(1)], 1)
        closing = (to_open + openings[:, None]).logsumexp(2)
        closing = torch.where(ended, crf.end_transitions, closing)
        continuing = (to_continue + ahead[..., 1:]).masked_fill(ended[..., None], -torch.inf)
        suffix = torch.logaddexp(closing[:, None, BEGIN:], continuing)
        closings.append(closing)
    return torch.stack(closings[::-1], 1)


def span_probabilities(crf: CRF, scores: Tensor, tags: Tensor, lengths: Tensor) -> Tensor:
    """`[texts, words]`: at the last word of each span in `tags`, the probability of just that span with that slot."""
    # A long text's path scores outgrow single precision, which is all that Apple's GPUs have.
    scores, kinds = scores if scores.is_mps else scores.double(), tag_kinds(tags)
    summed = _prefixes(crf, scores, lengths, torch.logsumexp)
    steps = (_at_tags(scores, tags) + crf.transitions[kinds.roll(1, 1), kinds]).cumsum(1)
    starts = (torch.arange(tags.shape[1], device=tags.device) * (kinds == BEGIN)).cummax(1).values
    through = (_at_tags(summed.by_slot, tags) - steps).gather(1, starts) + steps
    after = _closings(crf, scores, lengths).gather(2, kinds[..., None])[..., 0]
    return (through + after - summed.total[:, None]).exp().clamp(max=1).float() * (tags > 0)
