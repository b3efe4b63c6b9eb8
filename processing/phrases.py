"""From a decision on each gap between words to the phrases of a text."""

import math
from collections.abc import Sequence
from itertools import pairwise

from .record import Span
from .words import Offsets, split_on_spaces, split_words

PHRASE = "phrase"


def words_of(text: str, pretokenized: bool) -> list[Offsets]:
    """If the text is `pretokenized`, as the paper's corpora are, only spaces part its words."""
    return split_on_spaces(text) if pretokenized else split_words(text)


def phrase_spans(text: str, words: Sequence[Offsets], breaks: Sequence[float]) -> list[Span]:
    """Cut the words wherever the probability of a break is above one half. Every word ends up in one phrase.

    A phrase's score is the probability of a break at both of its ends and nowhere inside it.
    """
    if not words:
        return []
    before = [1.0, *breaks, 1.0]
    spans: list[Span] = []
    for first, stop in pairwise(i for i, chance in enumerate(before) if chance > 0.5):
        start, end = words[first][0], words[stop - 1][1]
        score = before[first] * before[stop] * math.prod(1 - chance for chance in before[first + 1 : stop])
        spans.append({"start": start, "end": end, "slot": PHRASE, "word": text[start:end], "score": score})
    return spans
