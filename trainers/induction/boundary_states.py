"""A hidden Markov model of raw text, whose states tell the words of values from the words that carry them.

A carrier's state emits a few words and a value's state emits many, so a state's entropy says how open it is. Context
decides the state, which is how "of" can be open inside a title and closed in "out of 6".
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize

_STATES = 48
_ITERATIONS = 40
_STICKINESS = 10.0  # the head start of staying in a state, so that a long value takes one state and not a chain
_RARE = 3  # words seen fewer times are all word 0
_RARE_ENTROPY = 7.0  # nats that word 0 hides
_FITTED_LINES = 10_000
_BATCH_LINES = 2048


class WordStates:
    """Fitted by expectation-maximisation from a random start. Every line needs a word or more."""

    def __init__(self, lines: Sequence[Sequence[str]], *, seed: int) -> None:
        lines = lines[:: (len(lines) - 1) // _FITTED_LINES + 1]
        counts = Counter(word for line in lines for word in line)
        self._ids = {word: i for i, word in enumerate((word for word in counts if counts[word] >= _RARE), 1)}
        batches = [words for _, words in self._batches(lines)]
        totals = torch.cat([words.flatten() for words in batches]).bincount() + 1

        random = torch.Generator().manual_seed(seed)
        noise = torch.empty(len(totals), _STATES).exponential_(generator=random)
        moves = 1 + torch.rand(_STATES, _STATES, generator=random) + _STICKINESS * torch.eye(_STATES)
        self._set(torch.ones(_STATES), moves, moves.sum(1) / 10, noise * totals[:, None])
        for _ in range(_ITERATIONS):
            self._improve(batches)

    def describe(self, lines: Sequence[Sequence[str]]) -> tuple[Tensor, Tensor, Tensor]:
        """For each gap: its left word's openness, its right word's, and the chance of one state in both."""
        entropy = torch.special.entr(self._emissions).sum(0) + _RARE_ENTROPY * self._emissions[0]
        described: dict[int, Tensor] = {}
        for indexes, words in self._batches(lines):
            states, before, after = self._posteriors(words)
            openness, staying = states @ entropy, (before * after) @ self._moves.diagonal()
            described |= zip(indexes, torch.stack([openness[:-1], openness[1:], staying], 2).unbind(1), strict=True)
        left, right, staying = torch.cat([described[i] for i in range(len(lines))]).T
        return left, right, staying

    def _batches(self, lines: Sequence[Sequence[str]]) -> list[tuple[list[int], Tensor]]:
        """Lines of one length, as their indexes and `[words, lines]` ids."""
        by_length = defaultdict(list)
        for i, line in enumerate(lines):
            by_length[len(line)].append(i)
        groups = [same[i : i + _BATCH_LINES] for same in by_length.values() for i in range(0, len(same), _BATCH_LINES)]
        return [(group, torch.tensor([[self._ids.get(w, 0) for w in lines[i]] for i in group]).T) for group in groups]

    def _set(self, starts: Tensor, moves: Tensor, ends: Tensor, emissions: Tensor) -> None:
        """Turn counts into probabilities, smoothed so that none is zero."""
        leaving = _shares(torch.cat([moves, ends[:, None]], 1) + 0.01)
        self._starts, self._moves, self._ends = _shares(starts + 0.01), leaving[:, :-1], leaving[:, -1]
        self._emissions = normalize(emissions + 0.001, p=1, dim=0)

    def _improve(self, batches: Sequence[Tensor]) -> None:
        starts, ends = torch.zeros(2, _STATES)
        moves, emissions = torch.zeros_like(self._moves), torch.zeros_like(self._emissions)
        for words in batches:
            states, before, after = self._posteriors(words)
            starts, ends = starts + states[0].sum(0), ends + states[-1].sum(0)
            moves += before.flatten(0, 1).T @ after.flatten(0, 1) * self._moves
            emissions.index_add_(0, words.flatten(), states.flatten(0, 1))
        self._set(starts, moves, ends, emissions)

    def _posteriors(self, words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each word's state, and two factors: a gap joins states i and j with `before[i] * moves[i, j] * after[j]`."""
        emitted = self._emissions[words]
        forward, backward = [_shares(self._starts * emitted[0])], [self._ends.expand_as(emitted[0])]
        for word in emitted[1:]:
            forward.append(_shares(forward[-1] @ self._moves * word))
        for word in emitted[1:].flip(0):
            backward.append(_shares((backward[-1] * word) @ self._moves.T))
        past, future = torch.stack(forward), torch.stack(backward[::-1])
        before, after = past[:-1], (future * emitted)[1:]
        return _shares(past * future), before, after / (before @ self._moves * after).sum(2, keepdim=True)


def _shares(weights: Tensor) -> Tensor:
    return weights / weights.sum(-1, keepdim=True)
