"""How near a text is to each intent's name, description and examples, by their sentence vectors."""

from collections.abc import Sequence

import numpy as np

from ..processing.parsing_format import unpack_vectors
from ..processing.slots import spoken_name
from .fields import PreparedIntent
from .sentence_encoder import SentenceEncoder, is_among


def _phrases(intent: PreparedIntent) -> list[str]:
    name = spoken_name(intent.name)
    return [name, *([f"{name}: {intent.description}"] if intent.description else []), *sorted(intent.examples)]


def _with_learned(intent: PreparedIntent, vectors: np.ndarray, encoder: SentenceEncoder) -> np.ndarray:
    """The `vectors` of its phrases, then those of its labelled utterances that are not among its examples."""
    if not intent.example_vectors:
        return vectors
    learned = encoder.spread(unpack_vectors(intent.example_vectors))
    return np.concatenate([vectors, learned[~is_among(learned, vectors[len(vectors) - len(intent.examples) :])]])


class IntentIndex:
    def __init__(self, intents: Sequence[PreparedIntent], encoder: SentenceEncoder) -> None:
        phrases = list(map(_phrases, intents))
        vectors = encoder.embed([phrase for own in phrases for phrase in own])
        parts = np.split(vectors, np.cumsum(list(map(len, phrases[:-1])), dtype=int))
        examples = [_with_learned(intent, own, encoder) for intent, own in zip(intents, parts, strict=True)]
        self._intents, self._examples = intents, np.concatenate(examples)
        self._starts = np.cumsum([0, *map(len, examples[:-1])])
        sums = np.add.reduceat(self._examples, self._starts)
        self._means = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        against = sorted({vector for intent in intents for vector in intent.counter_vectors})
        self._counter_examples = encoder.spread(unpack_vectors(against)) if against else vectors[:0]

    def cosines(self, vector: np.ndarray) -> dict[PreparedIntent, tuple[float, float]]:
        """With each intent's mean, and with its nearest phrase or example.

        Both are about 0, but keep their order, if a text that was labelled with no intent is nearer still.
        """
        cosines = np.stack([self._means @ vector, np.maximum.reduceat(self._examples @ vector, self._starts)], 1)
        is_countered = cosines.max(1) < (self._counter_examples @ vector).max(initial=-1)
        cosines[is_countered & [bool(intent.counter_vectors) for intent in self._intents]] /= 100
        return dict(zip(self._intents, map(tuple, cosines.round(5).tolist()), strict=True))
