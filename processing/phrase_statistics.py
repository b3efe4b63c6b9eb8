"""Phrases from corpus counts alone, in time linear in the text."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from .phrases import phrase_spans, words_of
from .record import Span
from .words import Offsets

FEWEST_TEXTS = 20  # below this, the counts are a worse guide than probing an encoder

_EDGE = ""  # stands before and after each text; no word is empty
_CALIBRATION_TEXTS = 10_000
# Chosen on the validation sets of SNIPS_P1 and ATIS_P1, where the result changes little around them.
_CONTEXT_WEIGHT, _PAIR_WEIGHT, _NEIGHBOUR_WEIGHT = 0.3, 0.4, 0.3


class PhraseStatistics:
    """Finds phrases by branching variety (Harris, 1955), counted on `texts`. Case and repeated texts are ignored.

    A gap is a break if many different words follow the one or two words before it, many precede the one or two after
    it, its own pair of words is rare, and the gaps beside it score lower. The lowest `tie_share` of gaps are ties.
    """

    def __init__(self, texts: Iterable[str], *, pretokenized: bool = False, tie_share: float = 0.2) -> None:
        if not 0 < tie_share < 1:
            raise ValueError(f"tie_share must lie between 0 and 1, not {tie_share}")
        self.pretokenized = pretokenized
        lines = list(dict.fromkeys(_keys(text, words_of(text, pretokenized)) for text in dict.fromkeys(texts)))
        self.size = sum(len(line) > 3 for line in lines)
        """How many different texts of two words or more were counted."""
        self._pairs = Counter(pair for line in lines for pair in pairwise(line))
        triples = {triple for line in lines for triple in zip(line, line[1:], line[2:], strict=False)}
        self._after_word = Counter(pair[0] for pair in self._pairs)
        self._before_word = Counter(pair[1] for pair in self._pairs)
        self._after_pair = Counter(triple[:2] for triple in triples)
        self._before_pair = Counter(triple[1:] for triple in triples)

        sample = [self._varieties(line) for line in lines[:: len(lines) // _CALIBRATION_TEXTS + 1]]
        if not any(sample):
            raise ValueError("there are no phrases to learn: no text has two words or more")
        self._typical = statistics.fmean(variety for varieties in sample for variety in varieties)
        peaks = sorted(peak for varieties in sample for peak in self._peaks(varieties))
        self._threshold, self._spread = peaks[int(tie_share * len(peaks))], statistics.pstdev(peaks) or 1.0

    def gap_scores(self, text: str) -> list[float]:
        """A score for each gap between two words, in standard deviations: above zero is a break."""
        return self._scores(text, words_of(text, self.pretokenized))

    def phrases(self, text: str) -> list[Span]:
        """The phrases of any text, counted or not. Their scores rank them, and are not calibrated."""
        words = words_of(text, self.pretokenized)
        return phrase_spans(text, words, [(1 + math.tanh(score)) / 2 for score in self._scores(text, words)])

    def _scores(self, text: str, words: Sequence[Offsets]) -> list[float]:
        return [(peak - self._threshold) / self._spread for peak in self._peaks(self._varieties(_keys(text, words)))]

    def _varieties(self, line: Sequence[str]) -> list[float]:
        # What was never seen counts as seen once, so a text scores about the same whether or not it was counted.
        return [
            math.log((self._after_word.get(b, 1) + 1) * (self._before_word.get(c, 1) + 1))
            + _CONTEXT_WEIGHT * math.log(self._after_pair.get((a, b), 1) * self._before_pair.get((c, d), 1))
            - _PAIR_WEIGHT * math.log(self._pairs.get((b, c), 1))
            for a, b, c, d in zip(line, line[1:], line[2:], line[3:], strict=False)
        ]

    def _peaks(self, varieties: list[float]) -> list[float]:
        beside = [self._typical, *varieties, self._typical]
        return [own - _NEIGHBOUR_WEIGHT * (beside[i] + beside[i + 2]) / 2 for i, own in enumerate(varieties)]


def _keys(text: str, words: Sequence[Offsets]) -> tuple[str, ...]:
    return (_EDGE, *(text[start:end].casefold() for start, end in words), _EDGE)
