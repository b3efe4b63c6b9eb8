"""Closed lists of values, matched by spelling and through typos. What means a choice in other words, the model says."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import regex

from ..processing.slots import spoken_name
from .english import FUNCTION_WORDS, stem, tokens
from .sentence_encoder import SentenceEncoder
from .values import SMALL, Found

MAX_EMBEDDED = 2_000  # phrases; a longer list is matched by spelling alone
_DIGITS = {word: str(number) for number, word in enumerate(SMALL)}
_SILENT = frozenset("-_.'’/")
_LONGEST_TYPO = 4  # words
_RARE = 50  # the count that the dictionary gives a word that its corpus lacks
_CODE = regex.compile(r"\b\p{Lu}{2,5}\b|\p{L}\d|\d\p{L}\b")
_CODE_GOES_ON = regex.compile(r"[-/.]?\d|(?<=\d)-?\p{L}\b")
_OTHER_PLACE = regex.compile(r"(?i)\b(?:(?:north|south|east|west)(?:ern)?|equatorial|papua new)[ -]$")


def _parts(text: str) -> list[tuple[int, int, str]]:
    words = ((start, end, text[start:end].lower()) for start, end in tokens(text))
    return [(start, end, _DIGITS.get(word) or stem(word)) for start, end, word in words if word not in _SILENT]


def _key(text: str) -> str:
    return " ".join(word for _, _, word in _parts(text))


class ChoiceList:
    """Values, each with the phrases that say it. With `meanings`, the phrases are embedded at once."""

    def __init__(self, choices: Sequence[tuple[Any, Sequence[str]]], meanings: SentenceEncoder | None = None) -> None:
        self._by_key: dict[str, list[tuple[str, Any]]] = {}
        own_names_first = sorted(((i > 0, p, v) for v, ps in choices for i, p in enumerate(ps)), key=lambda row: row[0])
        for _, phrase, value in own_names_first:
            for key in {_key(phrase), _key(spoken_name(phrase))} - {""}:
                self._by_key.setdefault(key, []).append((phrase, value))
        self._keys = sorted(self._by_key)
        self._longest = max((key.count(" ") + 1 for key in self._keys), default=0)
        self._values = [value for _, _, value in own_names_first]
        meanings = meanings if len(self._values) <= MAX_EMBEDDED else None
        phrases = (spoken_name(phrase) or phrase for _, phrase, _ in own_names_first)
        self.vectors = meanings.embed(list(phrases)) if meanings else None

    def find(self, text: str, *, typos: bool = True) -> Iterator[Found]:
        """Every phrase that the text spells, or with `typos`, nearly spells. They may overlap."""
        parts = _parts(text)
        for first in range(len(parts)):
            for last in range(first, min(len(parts), first + self._longest + 1)):
                start, end = parts[first][0], parts[last][1]
                key = " ".join(word for _, _, word in parts[first : last + 1])
                if named := self._by_key.get(key):
                    value = next((value for phrase, value in named if phrase == text[start:end]), named[0][1])
                    if not _is_part_of_a_name(text, start, end, named[0][0]):
                        yield Found(start, end, value)
                elif (
                    typos
                    and last - first < _LONGEST_TYPO
                    and all(_may_be_misspelt(text, parts[i]) for i in (first, last))
                ):
                    yield from (Found(start, end, value) for value in self._misspelt(text[start:end], key))

    def _misspelt(self, said: str, key: str) -> list[Any]:
        """The one value that is a slip of the finger away, or two in a long phrase. A code has no slips."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if len(key) < 4 or _CODE.search(said):
            return []
        near = process.extract(key, self._keys, scorer=OSA.distance, score_cutoff=1 + (len(key) >= 9))
        slips = [(distance, other) for other, distance, _ in near if _is_slip(said, key, other)]
        values = [self._by_key[other][0][1] for distance, other in slips if distance == slips[0][0]]
        return values[:1] if all(value == values[0] for value in values) else []

    def is_another(self, said: str, value: Any) -> bool:
        """Whether words that do not spell a choice only look like it, which misleads a model: Iraq is not Iran."""
        from rapidfuzz.distance import OSA

        own, other = _key(said).split(), _key(spoken_name(str(value))).split()
        extra, lacking = [word for word in own if word not in other], [word for word in other if word not in own]
        if len(extra) != 1 or len(lacking) != 1:
            return False
        shorter, longer = sorted([*extra, *lacking], key=len)
        is_alike = 4 * OSA.distance(shorter, longer) <= len(longer)
        is_form = longer.startswith(shorter) or _is_form_of(shorter, longer)
        return (shorter.isdigit() and longer.isdigit()) or (is_alike and not is_form)

    def nearest(self, vector: np.ndarray | None, count: int) -> list[Any]:
        """The values that have the nearest phrases to a sentence vector."""
        if self.vectors is None or vector is None:
            return []
        order = np.argsort(-(self.vectors @ vector).round(4), kind="stable")
        return list(dict.fromkeys(self._values[i] for i in order.tolist()))[:count]


def _may_be_misspelt(text: str, part: tuple[int, int, str]) -> bool:
    return part[2].isalnum() and text[part[0] : part[1]].lower() not in FUNCTION_WORDS


def _is_part_of_a_name(text: str, start: int, end: int, phrase: str) -> bool:
    """As BIO-201 is of BIO-201A, and Sudan of South Sudan."""
    is_code = (
        regex.search(r"\p{L}", phrase) and _CODE_GOES_ON.match(text, end) and _CODE.search(phrase + text[end : end + 1])
    )
    return bool(is_code or (phrase.istitle() and _OTHER_PLACE.search(text, max(0, start - 12), start)))


@lru_cache(maxsize=1)
def _dictionary() -> Any:
    from spellchecker import SpellChecker

    return SpellChecker()


def _is_slip(said: str, typed: str, meant: str) -> bool:
    """A word of four letters or more may have a slip, beside a doubled letter, unless that makes it another word.

    A space too many or too few is a slip too.
    """
    from rapidfuzz.distance import OSA

    if typed[0] != meant[0] or list(filter(str.isdigit, typed)) != list(filter(str.isdigit, meant)):
        return False
    if typed.count(" ") != meant.count(" "):
        return typed.replace(" ", "") == meant.replace(" ", "")
    words = [said[start:end].lower() for start, end, _ in _parts(said)]
    for word, own, other in zip(words, typed.split(), meant.split(), strict=False):
        if own != other:
            slips = OSA.distance(*(regex.sub(r"(.)\1", r"\1", one) for one in (own, other)))
            if (
                len(other) < 4
                or slips > 1
                or (_dictionary()[word] > _RARE * (not slips) and not _is_form_of(own, other))
            ):
                return False
    return True


def _is_form_of(word: str, other: str) -> bool:
    """As "iced" is of "ice", and "Italian" of "Italy"."""
    shorter, longer = sorted((word, other), key=len)
    return bool(
        regex.fullmatch(rf"{regex.escape(shorter.rstrip('aeiy'))}[aeiy]?(?:e?d|ing|ly|al|ish|ese|i?an)", longer)
    )
