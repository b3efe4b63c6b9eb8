"""Which slots to ask of a text that has no labels: those of a training utterance that resembles it."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors

from ....processing.schema import schema_key
from ...sources import TrainingData

_NEAREST = 3
_MOST_OF_A_DOMAIN = 80  # or the largest domains would be nearest most often


def nearest_domains(
    texts: Sequence[str], sources: Sequence[TrainingData], rng: random.Random
) -> list[tuple[int, dict[str, Any]]]:
    """For each text, the index of a source, and a record with no spans in one of that source's domains."""
    said: defaultdict[tuple[int, str | None], list[str]] = defaultdict(list)
    for which, source in enumerate(sources):
        for record in source.train:
            if source.schemas[schema_key(record)]:
                said[which, schema_key(record)].append(record["text"])
    candidates = [
        (domain, t) for domain, own in said.items() for t in rng.sample(own, min(len(own), _MOST_OF_A_DOMAIN))
    ]
    words = TfidfVectorizer(sublinear_tf=True, token_pattern=r"\w+", stop_words="english")
    index = NearestNeighbors(n_neighbors=min(_NEAREST, len(candidates)), metric="cosine")
    index.fit(words.fit_transform(text for _, text in candidates))
    chosen = [candidates[rng.choice(row)][0] for row in index.kneighbors(words.transform(texts), return_distance=False)]
    return [(which, {"text": t, "spans": [], "domain": key}) for t, (which, key) in zip(texts, chosen, strict=True)]
