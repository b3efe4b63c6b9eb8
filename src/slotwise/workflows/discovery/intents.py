"""Intents: clusters of utterances that ask for much the same."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from sklearn.preprocessing import normalize

from ...parsing.english import stem
from ...processing.filler import Filler
from .clusters import cluster
from .encoding import EncodedUtterance
from .mentions import Mention
from .names import distinct_names, may_name

_MOST_INTENTS, _UTTERANCES_PER_INTENT, _FEWEST_UTTERANCES, _SAME_INTENT = 12, 10, 3, 0.55
_EXAMPLES_KEPT = 8
_SLOT_SHARE = 0.05  # of an intent's utterances, or of a slot's
_NAME_WORDS, _NAME_SHARE, _NAME_LIFT = 2, 0.3, 1.5


def propose_intents(
    fill: Filler,
    utterances: Sequence[EncodedUtterance],
    slots: Mapping[str, Sequence[Mention]],
    weights: Mapping[str, float],
) -> dict[str, dict[str, Any]]:
    """By name, commonest first: `examples`, `slots` and a `count`. There are none if all utterances are of one kind."""
    carriers = _carrier_words(utterances, slots)
    texts = [text for text, words in carriers.items() if words]  # a bare value answers a question, and asks nothing
    most = min(_MOST_INTENTS, len(texts) // _UTTERANCES_PER_INTENT)
    if most < 2:
        return {}
    vectors = fill.embed(texts)
    vectors = normalize(vectors - vectors.mean(0))
    groups = [
        [texts[i] for i in group[np.argsort(-vectors[group] @ vectors[group].mean(0))]]
        for group in cluster(vectors, most, alike=_SAME_INTENT)
        if len(group) >= _FEWEST_UTTERANCES
    ]
    if len(groups) < 2:
        return {}
    groups.sort(key=lambda group: -sum(map(weights.__getitem__, group)))
    usual = _shares([carriers[text] for text in texts])
    names = distinct_names(_names([carriers[text] for text in group], usual) for group in groups)
    users = {name: {mention.text for mention in mentions} for name, mentions in slots.items()}
    return {
        name: {
            "description": "",
            "examples": group[: len(group) // 2 + 1 : len(group) // (2 * _EXAMPLES_KEPT) or 1][:_EXAMPLES_KEPT],
            "slots": [s for s, own in users.items() if len(own & set(group)) > _SLOT_SHARE * min(len(own), len(group))],
            "count": round(sum(weights[text] for text in group)),
        }
        for name, group in zip(names, groups, strict=True)
    }


def _carrier_words(
    utterances: Sequence[EncodedUtterance], slots: Mapping[str, Sequence[Mention]]
) -> dict[str, list[str]]:
    """The words of each text that are in no value."""
    inside = {(m.text, i) for mentions in slots.values() for m in mentions for i in range(m.first, m.stop)}
    return {
        u.text: [word for i, word in enumerate(u.words) if word.isalpha() and (u.text, i) not in inside]
        for u in utterances
    }


def _shares(lines: Sequence[list[str]]) -> dict[str, float]:
    counts = Counter(key for words in lines for key in dict.fromkeys(map(stem, filter(may_name, words))))
    return {key: count / len(lines) for key, count in counts.items()}


def _names(lines: Sequence[list[str]], usual: Mapping[str, float]) -> list[str]:
    """The words that are common in these lines and less so in the rest, in their usual order; none, if none are."""
    shares = _shares(lines)
    telling = [key for key, share in shares.items() if share >= max(_NAME_SHARE, _NAME_LIFT * usual[key])]
    best = sorted(telling, key=lambda key: usual[key] - shares[key])[:_NAME_WORDS]
    spellings, places = defaultdict[str, Counter[str]](Counter), defaultdict(list)
    for words in lines:
        for i, word in enumerate(words):
            spellings[stem(word)][word] += may_name(word)
            places[stem(word)].append(i / len(words))
    ordered = sorted(best, key=lambda key: fmean(places[key]))
    return [" ".join(spellings[key].most_common(1)[0][0] for key in ordered)] if best else []
