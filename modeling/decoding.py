"""The filler's last stage, in NumPy: the best spans that do not overlap, and their probabilities, under one shared CRF.

Scores are `[texts, words, slots, 2]`: a word's score for B and for I of each slot, relative to O. Tags are
`[texts, words]`: 0 for O, `1 + 2k` for B of slot k and `2 + 2k` for its I. Tying the transitions across slots makes a
step linear in their number, and lets the same parameters serve any schema. All is in double precision, which a long
text's path scores need.
"""

from typing import Any, NamedTuple

import numpy as np

OUTSIDE, BEGIN, INSIDE = range(3)
IMPOSSIBLE = -1e4  # finite, since infinities give NaN gradients

_LONGEST_CANDIDATE = 48  # words
_LEAST_LIKELY_CANDIDATE = 0.001


class Transitions(NamedTuple):
    """pytorch-crf's parameters, over O, B and I."""

    start: np.ndarray
    moves: np.ndarray
    end: np.ndarray


class Decoded(NamedTuple):
    """The decoder's results, which `SlotFillingOutput` describes."""

    tags: np.ndarray
    scores: np.ndarray
    candidates: np.ndarray | None = None


def decode(crf: Transitions, scores: np.ndarray, lengths: np.ndarray, *, candidates: bool = False) -> Decoded:
    by_word = np.ascontiguousarray(scores.transpose(1, 3, 0, 2), np.float64)  # [words, 2, texts, slots]
    ends = np.maximum(lengths, 1) - 1
    tags = _best_tags(crf, by_word, ends)
    lattice = _Lattice(crf, by_word, ends)

    text, first = np.nonzero(tags % 2)
    goes_on = np.zeros(tags.shape, bool)
    goes_on[:, :-1] = (tags[:, 1:] > 0) & (tags[:, 1:] % 2 == 0)
    last = np.nonzero((tags > 0) & ~goes_on)[1]
    probabilities = np.zeros(tags.shape, np.float32)
    probabilities[text, last] = lattice.probability(text, first, last, tags[text, first] // 2)
    return Decoded(tags, probabilities, lattice.likely_spans(lengths) if candidates else None)


def _prefixes(crf: Transitions, scores: np.ndarray, add: np.ufunc) -> tuple[np.ndarray, np.ndarray]:
    """The score of the paths up to each word, by how they end: shaped like `scores`, and `[words, 3, texts]` by kind.

    This is the forward algorithm if `add` is logaddexp, and Viterbi's if it is the maximum.
    """
    by_slot, by_kind = scores.copy(), np.empty((len(scores), 3, scores.shape[2]))
    to_open, to_continue = crf.moves[:, :INSIDE, None], crf.moves[BEGIN:, INSIDE, None, None]
    opening: Any = crf.start[:INSIDE, None]
    continuing: Any = IMPOSSIBLE
    for word, kinds in zip(by_slot, by_kind, strict=True):
        word[0] += opening[BEGIN, :, None]
        word[1] += continuing
        kinds[OUTSIDE] = opening[OUTSIDE]
        add.reduce(word, 2, out=kinds[BEGIN:])
        opening, continuing = add.reduce(kinds[:, None] + to_open), add.reduce(word + to_continue)
    return by_slot, by_kind


def _best_tags(crf: Transitions, scores: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """`[texts, words]`: the Viterbi path of each text, with O on padding."""
    by_slot, by_kind = _prefixes(crf, scores, np.maximum)
    words, _, texts, _ = scores.shape
    tags = np.zeros((texts, words), np.int64)
    kinds_before = (by_kind[:, :, None] + crf.moves[:, :INSIDE, None]).argmax(1).tolist()  # an O, and a B
    last_kinds = (by_kind[ends, :, np.arange(texts)] + crf.end).argmax(1).tolist()
    best_slots = by_slot.argmax(3).tolist()
    continued = by_slot[:, 1] + crf.moves[INSIDE, INSIDE] > by_slot[:, 0] + crf.moves[BEGIN, INSIDE]
    for text, (end, kind) in enumerate(zip(ends.tolist(), last_kinds, strict=True)):
        slot = None
        for word in range(end, -1, -1):
            if kind != OUTSIDE:
                slot = best_slots[word][kind - 1][text] if slot is None else slot
                tags[text, word] = 2 * slot + kind
            if kind == INSIDE:
                kind = INSIDE if continued[word - 1, text, slot] else BEGIN
            else:
                kind, slot = kinds_before[word - 1][kind][text], None
    return tags


def _suffixes(crf: Transitions, scores: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The summed score of all that can follow a word.

    `[words, 3, texts]`, for each kind if no I comes next; and `[words, texts, slots]`, for each slot's B.
    """
    closings, after_begin = np.zeros((len(scores), 3, len(ends))), np.zeros_like(scores[:, 0])
    to_open, to_continue = crf.moves.T[:INSIDE, :, None], crf.moves[BEGIN:, INSIDE, None, None]
    end, last_words = crf.end[:, None], set(ends.tolist())
    openings, continuing = np.zeros((2, 1, len(ends))), np.zeros(scores.shape[1:])
    for word in range(len(scores) - 1, -1, -1):
        closing = np.logaddexp.reduce(to_open + openings, out=closings[word])
        if word in last_words:
            ended = ends == word
            closing[:, ended], continuing[:, ended] = end, -np.inf
        following = np.logaddexp(closing[BEGIN:, :, None], continuing)
        after_begin[word], ahead = following[0], scores[word] + following
        openings[OUTSIDE], openings[BEGIN] = closing[OUTSIDE], np.logaddexp.reduce(ahead[0], 1)
        continuing = to_continue + ahead[1]
    return closings, after_begin


class _Lattice:
    """The sums over all sets of spans, from which any one span's probability follows."""

    def __init__(self, crf: Transitions, scores: np.ndarray, ends: np.ndarray) -> None:
        by_slot, by_kind = _prefixes(crf, scores, np.logaddexp)
        total = np.logaddexp.reduce(by_kind[ends, :, np.arange(len(ends))] + crf.end, 1)
        self.openings = by_slot[:, 0] - total[:, None]
        self.insides = (scores[:, 1] + crf.moves[INSIDE, INSIDE]).cumsum(0)
        self.closings, after_begin = _suffixes(crf, scores, ends)
        self.beginnings = np.exp(np.minimum(self.openings + after_begin, 0))
        self.closings[:, INSIDE] += crf.moves[BEGIN, INSIDE] - crf.moves[INSIDE, INSIDE]  # the first I follows a B

    def probability(self, text: np.ndarray, first: np.ndarray, last: np.ndarray, slot: np.ndarray) -> np.ndarray:
        inside = self.insides[last, text, slot] - self.insides[first, text, slot]
        score = self.openings[first, text, slot] + inside + self.closings[last, BEGIN + (last > first), text]
        return np.exp(np.minimum(score, 0))

    def likely_spans(self, lengths: np.ndarray) -> np.ndarray:
        """`[spans, 5]`: the text, first word, last word, slot and probability of each span that has a slot."""
        extras = np.arange(min(len(self.openings), _LONGEST_CANDIDATE))
        # A span is no likelier than that one of its slot starts there, which spares the sums for most.
        text, first, slot = np.nonzero(self.beginnings.transpose(1, 0, 2)[..., 1:] >= _LEAST_LIKELY_CANDIDATE)
        place, extra = np.nonzero(first[:, None] + extras < lengths[text, None])
        spans = text[place], first[place], first[place] + extra, slot[place] + 1
        chances = self.probability(*spans)
        return np.stack([*spans, chances], 1)[chances >= _LEAST_LIKELY_CANDIDATE]
