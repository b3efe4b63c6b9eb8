"""Intents: clusters of utterances that ask for much the same."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.cluster import AgglomerativeClustering

from .mentions import Mention

_EXAMPLES_KEPT = 8


def propose_intents(
    fill: Any, weights: Mapping[str, float], groups: Mapping[str, Sequence[Mention]]
) -> dict[str, dict[str, Any]]:
    texts = list(weights)
    vectors = fill.embed(texts)
    labels = AgglomerativeClustering(min(8, len(texts) // 10)).fit_predict(vectors)
    intents = {}
    for number, (label, _) in enumerate(Counter(labels).most_common(), 1):
        members = np.flatnonzero(labels == label)
        own = [texts[i] for i in members[np.argsort(-vectors[members] @ vectors[members].mean(0))]]
        intents[f"unnamed_{number}"] = {
            "description": "",
            "examples": own[:_EXAMPLES_KEPT],
            "slots": [name for name, group in groups.items() if {m.text for m in group} & set(own)],
            "count": round(sum(weights[text] for text in own)),
        }
    return intents
