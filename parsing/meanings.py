"""How near two texts are in meaning, on one scale for every model."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

_UNRELATED = (
    "the river is wide", "she painted the fence green", "is that your dog", "seven", "please stop that",
    "I forgot his name", "how do magnets work", "a wooden chair", "we laughed all night", "tell me more",
    "the committee met on the hill", "blue", "can you fix it", "history", "my shoes are wet", "run faster",
)  # fmt: skip
_PLAIN_FLOOR = 0.13  # their mean cosine for all-MiniLM-L6-v2, on which the thresholds were chosen


class Meanings:
    def __init__(self, embed: Callable[[list[str]], np.ndarray]) -> None:
        self.embed = embed

    def index(self, texts: list[str]) -> np.ndarray:
        """The vectors of a schema's texts. The drift is measured now, so that no parse waits for it."""
        _ = self.drift
        return self.embed(texts)

    @cached_property
    def drift(self) -> float:
        """Fine-tuning draws all of an encoder's vectors together. This is how far, from 0 to 1."""
        vectors = self.embed(list(_UNRELATED))
        floor = (vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean()
        return float(np.clip((floor - _PLAIN_FLOOR) / (1 - _PLAIN_FLOOR), 0, 0.99))

    def nearness(self, vectors: np.ndarray, vector: np.ndarray) -> np.ndarray:
        """Cosines, less the drift."""
        return (vectors @ vector - self.drift) / (1 - self.drift)
