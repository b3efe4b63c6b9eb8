"""Clustering mentions into slots: by kind of value, then split by role, then merged where one name fits."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.preprocessing import normalize

from ...processing.pipeline_hicl import SlotFillingPipeline
from .clusters import centres_of, cluster, cosine_floor
from .encoding import EncodedUtterance, spelling_vectors, type_vectors
from .mentions import Mention
from .names import Guess, Namer

_MOST_KINDS, _VALUES_PER_KIND = 30, 3
_FEWEST_MENTIONS, _LEAST_SHARE = 3, 0.012
_SPELLING_WEIGHT, _CONTEXT_WEIGHT = 0.3, 0.5
_SAME_KIND, _RELATED_KINDS = 0.82, 0.76  # as `cluster` measures likeness
_SAME_NAME = 0.6  # the most that a name shared by related groups may score under each group's own
_UNLIKE_WEIGHT = 8.0  # how that allowance grows and shrinks with their likeness
_ROLE_SHARE, _ROLE_TOGETHER = 0.2, 0.4


class Group(NamedTuple):
    """A slot's mentions, the most typical first, and names for it, the best first."""

    mentions: list[Mention]
    guesses: list[Guess]


def group_mentions(
    fill: SlotFillingPipeline, utterances: Sequence[EncodedUtterance], mentions: Sequence[Mention]
) -> list[Group]:
    """The groups that recur, largest first."""
    if len(mentions) < _FEWEST_MENTIONS:
        return []
    states = np.stack([m.utterance.states[m.first : m.stop].mean(0) for m in mentions])
    before = np.stack([m.utterance.states[m.first - 1] * bool(m.first) for m in mentions])
    types = type_vectors(fill, states)
    in_context = np.hstack([_centred(states), _CONTEXT_WEIGHT * _centred(before)])
    roles = [role for kind in _kinds(fill, mentions, types) for role in _roles(kind, mentions, in_context)]
    namer = Namer(fill, utterances, mentions, types)
    nearest = (types @ centres_of(types, _merge_duplicates(roles, types, namer)).T).argmax(1)
    groups = [np.flatnonzero(nearest == label) for label in np.unique(nearest)]  # now a value may be in several
    return [
        Group([mentions[i] for i in group[np.argsort(-types[group] @ types[group].mean(0))]], namer.guesses(group))
        for group in sorted(groups, key=len, reverse=True)
        if len(group) >= max(_FEWEST_MENTIONS, _LEAST_SHARE * len(mentions))
    ]


def _centred(vectors: np.ndarray) -> np.ndarray:
    return normalize(vectors - vectors.mean(0))


def _kinds(fill: SlotFillingPipeline, mentions: Sequence[Mention], types: np.ndarray) -> list[np.ndarray]:
    """Cluster the distinct values, so that frequent ones count once, and return each cluster's mentions."""
    ranks = {key: rank for rank, (key, _) in enumerate(Counter(m.key for m in mentions).most_common())}
    which = np.array([ranks[mention.key] for mention in mentions])
    spellings = spelling_vectors(fill, list(ranks))
    summed = np.zeros((len(ranks), types.shape[1]), np.float32)
    np.add.at(summed, which, types)
    vectors = normalize(np.hstack([normalize(summed), _SPELLING_WEIGHT * _centred(spellings)]))
    kinds = cluster(vectors, min(_MOST_KINDS, len(ranks) // _VALUES_PER_KIND), alike=_SAME_KIND)
    return [np.flatnonzero(np.isin(which, kind)) for kind in kinds]


def _roles(group: np.ndarray, mentions: Sequence[Mention], vectors: np.ndarray) -> list[np.ndarray]:
    """Split a group in two if its values often share an utterance after different cues, as "from" and "to"."""
    cues = Counter(mentions[i].cue for i in group).most_common(2)
    if len(cues) < 2 or cues[1][1] < max(_FEWEST_MENTIONS, _ROLE_SHARE * len(group)):
        return [group]
    first, second = (np.array([mentions[i].cue == cue for i in group]) for cue, _ in cues)
    together = {mentions[i].text for i in group[first]} & {mentions[i].text for i in group[second]}
    if len(together) <= _ROLE_TOGETHER * second.sum():
        return [group]
    a, b = vectors[group[first]].mean(0), vectors[group[second]].mean(0)
    is_second = second | (~first & ((vectors[group] - (a + b) / 2) @ (b - a) > 0))
    return [group[~is_second], group[is_second]]


def _merge_duplicates(groups: list[np.ndarray], types: np.ndarray, namer: Namer) -> list[np.ndarray]:
    """Merge similar groups for which one name is nearly the best."""

    def shortfall(group: np.ndarray) -> np.ndarray:
        scores = namer.scores(group)
        return scores.max() - scores

    groups, shortfalls = list(groups), list(map(shortfall, groups))
    floor = cosine_floor(centres_of(types, groups))
    while len(groups) > 1:
        centres, each = centres_of(types, groups), np.stack(shortfalls)
        likeness = (centres @ centres.T - floor) / (1 - floor)
        costs = np.maximum(each[:, None], each).min(2) + _UNLIKE_WEIGHT * (_RELATED_KINDS - likeness)
        costs[np.tri(len(groups), dtype=bool)] = np.inf
        i, j = divmod(int(costs.argmin()), len(groups))
        if costs[i, j] > _SAME_NAME:
            break
        groups[i] = np.concatenate([groups[i], groups.pop(j)])
        shortfalls[i] = shortfall(groups[i])
        del shortfalls[j]
    return groups
