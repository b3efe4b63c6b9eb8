"""Sentence vectors whose cosines are on one scale for every model."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

# Requests, since what all requests have in common says nothing of their meaning.
_UNRELATED = (
    "can you turn the hallway lamp off", "how do magnets work", "i need a plumber for my leaking tap",
    "what is the name of this song", "please send the photos to my sister", "is my parcel on its way",
    "show me some running shoes", "when does the library close", "help me write a poem about autumn",
    "my laptop will not start", "who won the match last night", "i want to adopt a kitten",
    "how tall do oak trees grow", "tell me what this word means", "where can i get a haircut",
    "could you make the text bigger", "why is the printer so slow", "i would like to learn the guitar",
    "find me a film about pirates", "do i need to water the cactus", "start my evening workout",
    "what should i get my dad for his birthday", "are there any jobs for teachers", "book the dog in at the vet",
)  # fmt: skip
_PLAIN_FLOOR = 0.066  # their mean cosine for all-MiniLM-L6-v2, on which the thresholds were chosen
_SAME = 0.98  # the least cosine of two vectors of one text, of which one was stored before more fine-tuning


class SentenceEncoder:
    """Wraps a filler's `embed`."""

    def __init__(self, embed: Callable[[list[str]], np.ndarray]) -> None:
        self._embed = embed

    def embed(self, texts: list[str]) -> np.ndarray:
        """The texts' vectors at unit length, less what all requests' vectors have in common."""
        return self.spread(self._embed(texts))

    def spread(self, vectors: np.ndarray) -> np.ndarray:
        """As `embed`, for vectors that the model gave earlier."""
        vectors = vectors - self._drift
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)

    @cached_property
    def _drift(self) -> np.ndarray:
        """Some encoders crowd their vectors together, and so does fine-tuning. Taking this away spreads them again."""
        vectors = self._embed(list(_UNRELATED))
        floor = np.clip((vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean(), _PLAIN_FLOOR, 0.99)
        kept = np.sqrt(_PLAIN_FLOOR / (1 - _PLAIN_FLOOR) * (1 - floor) / floor)
        return (1 - kept) * vectors.mean(0)


def is_among(vectors: np.ndarray, others: np.ndarray) -> np.ndarray:
    """For each of `vectors`, whether one of `others` is of the same text."""
    return (vectors @ others.T >= _SAME).any(1)
