"""Which intent a text has, by the cosine of sentence vectors."""

from collections.abc import Sequence

import numpy as np

from ..processing.schema import spoken_name
from .choices import Embed
from .fields import Intent

# Scores under the first are no match. Up to the second, a text must also fill the intent's slots.
_THRESHOLDS = {"described": (0.25, 0.4), "with examples": (0.3, 0.42)}


def phrases_of(intent: Intent) -> list[str]:
    name = spoken_name(intent.name or "")
    return [name, *([f"{name}: {intent.description}"] if intent.description else []), *intent.examples]


class IntentIndex:
    def __init__(self, intents: Sequence[Intent], embed: Embed) -> None:
        phrases = list(map(phrases_of, intents))
        self._vectors = embed([phrase for own in phrases for phrase in own])
        self._starts = np.cumsum([0, *map(len, phrases[:-1])])
        sums = np.add.reduceat(self._vectors, self._starts)
        self._centres = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        self._intents = intents

    def scores(self, vector: np.ndarray) -> dict[Intent, float]:
        """The mean of two cosines: with an intent's nearest phrase, and with the centre of its phrases."""
        nearest = np.maximum.reduceat(self._vectors @ vector, self._starts)
        return dict(zip(self._intents, ((nearest + self._centres @ vector) / 2).clip(0, 1).tolist(), strict=True))


def thresholds(intent: Intent) -> tuple[float, float]:
    return _THRESHOLDS["with examples" if intent.examples else "described"]
