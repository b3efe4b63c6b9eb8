"""Finding the values in raw utterances, whatever their slots, and grouping them."""

import copy
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from sklearn.cluster import AgglomerativeClustering
from sklearn.preprocessing import normalize

from ...dataset_scripts.errors import SlotwiseError

MAX_SLOTS = 16  # by default; fewer are the largest of as many, so that unlike kinds of value do not merge
# Asked for in place of a schema. With one catch-all slot, touching values would run together.
_BROAD_SLOTS = ("name", "place", "time", "date", "number", "type", "quality", "item", "person", "feature")
_BATCH_SIZE = 32
_FEWEST_MENTIONS = 3
_MOST_VALUES = 6000  # clustering takes memory quadratic in these; rarer values join the nearest group
_CONTEXT_WEIGHT = 0.5
_ROLE_SHARE, _ROLE_TOGETHER = 0.2, 0.4


class Mention(NamedTuple):
    """A likely value at `text[start:end]`, after the word `cue`. `meaning` and `context` are their encoder states."""

    text: str
    start: int
    end: int
    cue: str
    meaning: np.ndarray
    context: np.ndarray

    @property
    def value(self) -> str:
        return self.text[self.start : self.end]


def value_finder(fill: Any) -> Any:
    """The same weights, set never to reject a value, so that they part values from carrier words in any domain."""
    if fill.model.config.query_layout != "joint":
        raise SlotwiseError("discover needs a filler with the joint layout: leave the model out to use the starter")
    model = copy.deepcopy(fill.model)
    model.config.no_slot_bias = -20.0
    return type(fill)(model=model, processor=fill.processor, device=fill.device)


@torch.inference_mode()
def find_mentions(finder: Any, texts: Sequence[str]) -> list[Mention]:
    mentions, ordered = [], sorted(texts, key=len)
    for first in range(0, len(ordered), _BATCH_SIZE):
        inputs = finder.processor(ordered[first : first + _BATCH_SIZE], slots=_BROAD_SLOTS).to(finder.device)
        outputs = finder.model(**inputs, output_embeddings=True)
        windows = defaultdict(list)
        for (owner, _, _), word_ids, states in zip(
            inputs["row_offsets"], inputs["word_ids"], outputs.word_states, strict=True
        ):
            windows[int(owner)].append(states[: word_ids.max()].float().cpu().numpy())
        for i, found in enumerate(finder.processor.post_process(outputs, inputs, threshold=0)):
            words = np.vstack(windows[i])
            mentions += [_mention(inputs.sources[i], span, words) for span in found]
    return mentions


def _mention(query: Any, span: dict[str, Any], states: np.ndarray) -> Mention:
    inside = [i for i, (start, _) in enumerate(query.words) if span["start"] <= start < span["end"]]
    before = inside[0] - 1
    cue = query.text[slice(*query.words[before])].casefold() if before >= 0 else ""
    context = states[before] * bool(cue)
    return Mention(query.text, span["start"], span["end"], cue, states[inside].mean(0), context)


def group_mentions(mentions: Sequence[Mention], max_groups: int) -> list[list[Mention]]:
    """The largest groups, each with its most typical mentions first."""
    if len(mentions) < _FEWEST_MENTIONS:
        return []
    meaning, context = np.stack([m.meaning for m in mentions]), np.stack([m.context for m in mentions])
    vectors = np.hstack([normalize(meaning - meaning.mean(0)), _CONTEXT_WEIGHT * normalize(context - context.mean(0))])
    kinds = _cluster_values([mention.value.casefold() for mention in mentions], vectors, max(max_groups, MAX_SLOTS))
    groups = [
        role for kind in np.unique(kinds) for role in _split_roles(np.flatnonzero(kinds == kind), mentions, vectors)
    ]
    return [
        [mentions[i] for i in group[np.argsort(-vectors[group] @ vectors[group].mean(0))]]
        for group in sorted(groups, key=len, reverse=True)[:max_groups]
        if len(group) >= _FEWEST_MENTIONS
    ]


def _cluster_values(values: list[str], vectors: np.ndarray, max_groups: int) -> np.ndarray:
    """Each mention's cluster. Distinct values are clustered, or each frequent one would get a cluster to itself."""
    ranks = {value: rank for rank, (value, _) in enumerate(Counter(values).most_common())}
    which = np.array([ranks[value] for value in values])
    summed = np.zeros((len(ranks), vectors.shape[1]), dtype=np.float32)
    np.add.at(summed, which, vectors)
    common, rare = np.split(normalize(summed), [_MOST_VALUES])
    count = min(max_groups, math.ceil(math.sqrt(len(ranks) / 2)))
    labels = AgglomerativeClustering(count).fit_predict(common) if count > 1 else np.zeros(len(common), dtype=int)
    centres = normalize(np.stack([common[labels == label].mean(0) for label in range(count)]))
    return np.concatenate([labels, (rare @ centres.T).argmax(1)])[which]


def _split_roles(group: np.ndarray, mentions: Sequence[Mention], vectors: np.ndarray) -> list[np.ndarray]:
    """Values of one kind that often share an utterance, after different cues such as "from" and "to", are two slots."""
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
