"""The choice that other words mean, by their sentence vectors."""

from typing import Any

import numpy as np

from ...processing.slots import spoken_name
from ..choices import CODE, OTHER_PLACE, ChoiceList, dictionary, is_form_of, stemmed_words

_SIMILAR, _MARGIN = 0.7, 0.05  # cosines: the least that is a match, and its least lead over another choice
_SYNONYMOUS = 0.8  # the least that is a match where each side has a word that the other lacks
_COMMON = 5_000  # a count that few names of places, days, brands or drugs reach


def meant_by(choices: ChoiceList, said: str, vector: np.ndarray) -> tuple[Any, float] | None:
    """The value that means the same, and its cosine.

    Things of one kind, such as two colours, have near vectors too. So other words must be nearer to a choice than
    a choice in other words is, and two rare words, which are mostly names, never match.
    """
    if choices.vectors is None or choices.spells(said):  # which spelling has settled
        return None
    cosines = choices.vectors @ vector
    best = int(cosines.argmax())
    value, phrase, cosine = choices.values[best], choices.phrases[best], float(cosines[best])
    others = np.array([other != value for other in choices.values])
    lead = cosine - cosines[others].max(initial=0)
    if cosine < _SIMILAR or lead < _MARGIN or _is_another(said, phrase):
        return None
    if swapped := _swapped_words(said, phrase):
        nearer = np.flatnonzero(others & (choices.vectors @ choices.vectors[best] > cosine))
        is_crowded = any(_swapped_words(choices.phrases[i], phrase) for i in nearer)
        if cosine < _SYNONYMOUS or is_crowded or _are_rivals(*swapped):
            return None
    return value, cosine


def _words(phrase: str) -> dict[str, str]:
    """The phrase's words in lower case, by their stems."""
    phrase = spoken_name(phrase)
    return {word: phrase[start:end] for start, end, word in stemmed_words(phrase)}


def _is_another(said: str, phrase: str) -> bool:
    """Whether the words have another number than the phrase, or are another code, capitalised name or place."""
    numbers = [list(filter(str.isdigit, _words(words))) for words in (said, phrase)]
    if numbers[1] and numbers[0] != numbers[1]:
        return True
    if not _swapped_words(said, phrase):
        extra = [word for word in _words(said) if word not in _words(phrase)]
        return bool(phrase.istitle() and extra and OTHER_PLACE.match(f"{extra[0]} "))
    return bool((said.istitle() and phrase.istitle()) or (CODE.search(said) and CODE.search(phrase)))


def _swapped_words(said: str, phrase: str) -> tuple[list[str], list[str]] | None:
    """The words that each has and the other lacks, if both have some, and none is a form of another."""
    own, other = _words(said), _words(phrase)
    extra, lacking = own.keys() - other.keys(), other.keys() - own.keys()
    if not (extra and lacking) or any(is_form_of(a, b) for a in extra for b in lacking):
        return None
    return [own[word] for word in extra], [other[word] for word in lacking]


def _are_rivals(extra: list[str], lacking: list[str]) -> bool:
    """Whether the words look alike, as "Austria" and "Australia" do, or are all rare."""
    from rapidfuzz.distance import OSA

    are_alike = any(OSA.normalized_similarity(a, b) >= 0.55 for a in extra for b in lacking)
    return are_alike or all(dictionary()[word] < _COMMON for word in extra + lacking)
