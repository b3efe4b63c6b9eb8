"""Which intent a text has, by the cosine of its sentence vector with the mean of each intent's."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..processing.schema import spoken_name
from .choices import ChoiceList
from .english import FUNCTION_WORDS
from .fields import Field, Intent
from .meanings import Meanings

# The least score of a text that fills an intent's slots, and of one that fills none. A sentence of description is
# near to every text on its topic, so it needs more than a name does.
_NAMED, _EXEMPLIFIED, _DESCRIBED = (0.2, 0.3), (0.28, 0.36), (0.35, 0.52)
_SENTENCE = 7  # words
_CHOICE_BONUS = 0.08


def _phrases(intent: Intent) -> list[str]:
    name = spoken_name(intent.name or "")
    return [name, *([f"{name}: {intent.description}"] if intent.description else []), *intent.examples]


class IntentIndex:
    def __init__(self, intents: Sequence[Intent], lists: Mapping[Field, ChoiceList], meanings: Meanings) -> None:
        phrases = list(map(_phrases, intents))
        vectors = meanings.index([phrase for own in phrases for phrase in own])
        sums = np.add.reduceat(vectors, np.cumsum([0, *map(len, phrases[:-1])]))
        self._centres, self._meanings = sums / np.linalg.norm(sums, axis=1, keepdims=True), meanings
        self._lists = {intent: {lists[leaf] for leaf in intent.leaves if leaf in lists} for intent in intents}

    def scores(self, text: str, vector: np.ndarray) -> dict[Intent, float]:
        """An intent gains a little if the text spells one of its choices, which its name may say nothing of."""
        spelt = {own for own in set().union(*self._lists.values()) if _spells_a_word(text, own)}
        bonuses = [_CHOICE_BONUS * bool(own & spelt) for own in self._lists.values()]
        scores = self._meanings.nearness(self._centres, vector) + bonuses
        return dict(zip(self._lists, scores.clip(0, 1).tolist(), strict=True))


def _spells_a_word(text: str, choices: ChoiceList) -> bool:
    words = (text[match.start : match.end].lower() for match in choices.find(text, typos=False))
    return any(len(word) > 2 and word not in FUNCTION_WORDS for word in words)


def threshold(intent: Intent, filled: float) -> float:
    """The score that an intent needs from a text that has this share of its values."""
    is_described = len(intent.description.split()) >= _SENTENCE
    least, most = _EXEMPLIFIED if intent.examples else _DESCRIBED if is_described else _NAMED
    return most - (most - least) * (filled**2 if intent.leaves else 0.5)
