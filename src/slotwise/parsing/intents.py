"""Which intent a text has, by the cosine of its sentence vector with the mean of each intent's."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..processing.parsing_format import unpack_vectors
from ..processing.slots import spoken_name
from .choices import ChoiceList
from .english import FUNCTION_WORDS, content_words
from .fields import Field, PreparedIntent
from .sentence_encoder import SentenceEncoder, is_among

# The least score of a text that fills an intent's slots, and of one that fills none. A sentence of description is
# near to every text on its topic, so it needs more than a name does.
_NAMED, _EXEMPLIFIED, _DESCRIBED = (0.2, 0.3), (0.28, 0.36), (0.35, 0.55)
_SENTENCE = 7  # words
_CHOICE_BONUS, _NAME_BONUS = 0.08, 0.08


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
    def __init__(
        self, intents: Sequence[PreparedIntent], lists: Mapping[Field, ChoiceList], encoder: SentenceEncoder
    ) -> None:
        phrases = list(map(_phrases, intents))
        vectors = encoder.embed([phrase for own in phrases for phrase in own])
        parts = np.split(vectors, np.cumsum(list(map(len, phrases[:-1])), dtype=int))
        self._examples = {i: _with_learned(i, own, encoder) for i, own in zip(intents, parts, strict=True)}
        sums = np.array([own.sum(0) for own in self._examples.values()])
        centres = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        # Without examples, the nearer of the name and the description counts as much as their mean.
        ends = [
            [c, c] if i.has_examples else own[[0, int(bool(i.description))]]
            for i, c, own in zip(intents, centres, parts, strict=True)
        ]
        self._vectors = (centres[:, None] + np.array(ends)) / 2
        self._lists = {intent: {lists[leaf] for leaf in intent.leaves if leaf in lists} for intent in intents}
        self._names = [set() if intent.has_examples else set(content_words(intent.name)) for intent in intents]
        against = sorted({vector for intent in intents for vector in intent.counter_vectors})
        self._counter_examples = encoder.spread(unpack_vectors(against)) if against else vectors[:0]

    def is_countered(self, intent: PreparedIntent, vector: np.ndarray) -> bool:
        """Whether a text that was labelled with no intent is nearer than this one's mean and each of its examples."""
        if not intent.counter_vectors:
            return False
        own = self._examples[intent]
        nearest = max((own @ vector).max(), own.sum(0) @ vector / np.linalg.norm(own.sum(0)))
        return bool((self._counter_examples @ vector).max() > nearest)

    def scores(self, text: str, vector: np.ndarray) -> dict[PreparedIntent, float]:
        """An intent gains a little if the text spells one of its choices or, with no examples, its whole name."""
        words = set(content_words(text))
        spelt = {own for own in set().union(*self._lists.values()) if _spells_a_word(text, own)}
        scores = (self._vectors @ vector).max(1)
        scores += [_CHOICE_BONUS * bool(own & spelt) for own in self._lists.values()]
        scores += [_NAME_BONUS * bool(name and name <= words) for name in self._names]
        return dict(zip(self._lists, scores.clip(0, 1).tolist(), strict=True))


def _spells_a_word(text: str, choices: ChoiceList) -> bool:
    words = (text[match.start : match.end].lower() for match in choices.find(text, typos=False))
    return any(len(word) > 2 and word not in FUNCTION_WORDS for word in words)


def threshold(intent: PreparedIntent, filled: float) -> float:
    """The score that an intent needs from a text that has this share of its values."""
    is_described = len(intent.description.split()) >= _SENTENCE
    least, most = _EXEMPLIFIED if intent.has_examples else _DESCRIBED if is_described else _NAMED
    return most - (most - least) * (filled**2 if intent.leaves else 0.5)
