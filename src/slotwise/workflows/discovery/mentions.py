"""Finding the values in raw utterances, whatever their slots, by the filler and a segmenter together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...modeling.crf import transitions_of
from ...modeling.decoding import IMPOSSIBLE, decode
from ...parsing.english import stem
from ...processing.phrase_statistics import FEWEST_TEXTS, PhraseStatistics
from ...processing.pipeline_hicl import SlotFillingPipeline
from .encoding import EncodedUtterance

STATISTICS = "statistics"

_BATCH_SIZE = 128
_TYPE_WEIGHT = 0.6  # the broad slots are nobody's schema, so a change from one to another is weak evidence of an edge
_GAP_WEIGHT, _NEUTRAL_GAP = 2.0, 0.5
_BREAK, _TIE = 1.25, -0.5  # a trained segmenter's decisions, as typical scores of the statistics
_COMMON_SHARE = 0.02  # of the utterances
_TOPIC_SHARE, _TOPIC_VALUES = 0.04, 8


class Mention(NamedTuple):
    """A likely value: the words of `utterance` from `first` to before `stop`."""

    utterance: EncodedUtterance
    first: int
    stop: int

    @property
    def text(self) -> str:
        return self.utterance.text

    @property
    def offsets(self) -> tuple[int, int]:
        return self.utterance.offsets[self.first][0], self.utterance.offsets[self.stop - 1][1]

    @property
    def value(self) -> str:
        return self.text[slice(*self.offsets)]

    @property
    def words(self) -> list[str]:
        return self.utterance.words[self.first : self.stop]

    @property
    def key(self) -> str:
        """The same for values that differ in letter case and spacing."""
        return " ".join(self.words)

    @property
    def cue(self) -> str:
        """The word before it."""
        return self.utterance.words[self.first - 1] if self.first else ""


def find_mentions(fill: SlotFillingPipeline, utterances: Sequence[EncodedUtterance], segmenter: Any) -> list[Mention]:
    """The filler's scores, with the segmenter's added at each gap between words, decoded by the filler's CRF.

    So a phrase of the segmenter's can join, part or extend what the filler would find alone. `segmenter` is
    `STATISTICS`, a segmenter's pipeline, or `None`.
    """
    scores = [_without_no_slot(utterance.scores) for utterance in utterances]
    topics = _topic_words(list(_decoded(fill, utterances, scores)), len(utterances))
    if segmenter is not None:
        for own, gaps in zip(scores, _gap_scores(utterances, segmenter), strict=True):
            own[1:, :, 1] -= _GAP_WEIGHT * (gaps[:, None] - _NEUTRAL_GAP)
    for own, utterance in zip(scores, utterances, strict=True):
        own[[stem(word) in topics for word in utterance.words]] = IMPOSSIBLE
    return list(_decoded(fill, utterances, scores))


def _without_no_slot(scores: np.ndarray) -> np.ndarray:
    """The broad slots' scores with the probability of "no slot" shared among them, so that no value is lost."""
    boundary = np.logaddexp.reduce(scores, 1, keepdims=True)
    types = scores[:, 1:] - np.logaddexp.reduce(scores[:, 1:], 1, keepdims=True)
    return boundary + _TYPE_WEIGHT * types


def _decoded(
    fill: SlotFillingPipeline, utterances: Sequence[EncodedUtterance], scores: list[np.ndarray]
) -> Iterator[Mention]:
    for start in range(0, len(scores), _BATCH_SIZE):
        batch = scores[start : start + _BATCH_SIZE]
        lengths = np.array(list(map(len, batch)))
        padded = np.full((len(batch), lengths.max(), *batch[0].shape[1:]), IMPOSSIBLE)
        padded[np.arange(lengths.max()) < lengths[:, None]] = np.concatenate(batch)
        tags = np.pad(decode(transitions_of(fill.model.crf), padded, lengths).tags, ((0, 0), (0, 1)))
        for i, first in np.argwhere(tags % 2).tolist():
            inside = int(np.argmax(tags[i, first + 1 :] != tags[i, first] + 1))
            yield Mention(utterances[start + i], first, first + 1 + inside)


def _topic_words(mentions: Sequence[Mention], size: int) -> set[str]:
    """Words that name the logs' topic, such as "hotel": often found alone, and ending many other values."""
    alone, ended = Counter[str](), defaultdict[str, list[str]](list)
    for mention in mentions:
        if len(mention.words) == 1:
            alone[stem(mention.key)] += 1
        else:
            ended[stem(mention.words[-1])].append(mention.key)
    return {
        word
        for word, values in ended.items()
        if word.isalpha() and min(alone[word], len(values)) >= _TOPIC_SHARE * size and len(set(values)) >= _TOPIC_VALUES
    }


def _gap_scores(utterances: Sequence[EncodedUtterance], segmenter: Any) -> Iterator[np.ndarray]:
    """For each gap between two words, how surely it is a break."""
    texts, counts = [u.text for u in utterances], Counter(word for u in utterances for word in u.words)
    if segmenter != STATISTICS:
        starts = [{phrase["start"] for phrase in phrases} for phrases in segmenter(texts)]
        scores = [
            [_BREAK if a in own else _TIE for a, _ in u.offsets[1:]] for u, own in zip(utterances, starts, strict=True)
        ]
    elif sum(len(u.words) > 1 for u in utterances) >= FEWEST_TEXTS:
        scores = list(map(PhraseStatistics(texts).gap_scores, texts))
    else:
        scores = [[_NEUTRAL_GAP] * len(u.words) for u in utterances]
    for utterance, own in zip(utterances, scores, strict=True):
        gaps = np.array(own[: len(utterance.words) - 1])  # the filler does not read a closing mark
        # Rare words look like a break only because they are rare, and codes and addresses are made of them.
        common = np.array([counts[word] >= _COMMON_SHARE * len(texts) for word in utterance.words])
        yield np.where(common[1:] | common[:-1], gaps, np.minimum(gaps, 0))
