"""A schema as words for the encoder, and its example values as they occur in a text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from .slots import Slots, SlotText, as_slot_texts, spoken_name
from .words import split_words

_EXAMPLES_SHOWN = 3

Words = tuple[str, ...]


def words_in(text: str) -> Words:
    return _words_in(text) if len(text) <= 256 else _words_in.__wrapped__(text)  # the cache must stay small


@lru_cache(maxsize=16_384)  # schemas share their slots
def _words_in(text: str) -> Words:
    return tuple(text[start:end] for start, end in split_words(text))


class Prompt(NamedTuple):
    """A slot, with the words of its name, and of `name: description (a, b, c)`."""

    name: str
    name_words: Words
    words: Words


class Prompts:
    """A checked schema in alphabetical order of spoken names, so that the caller's order and spelling cannot matter."""

    def __init__(self, slots: Slots) -> None:
        self.prompts: list[Prompt] = []
        self._owners: defaultdict[Words, list[int]] = defaultdict(list)  # of each example, in folded case
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)  # of the examples that start with each word
        for k, (name, slot) in enumerate(sorted(as_slot_texts(slots).items(), key=lambda item: spoken_name(item[0]))):
            examples = {words_in(example.casefold()): example for example in slot["examples"]}
            self.prompts.append(_prompt(name, slot, list(examples.values())[:_EXAMPLES_SHOWN]))
            for words in examples:
                self._owners[words].append(k)
                self._lengths[words[0]].add(len(words))

    def example_matches(self, words: Sequence[str]) -> list[tuple[int, int, int]]:
        """The length, first word and slot of each example among `words`, shortest first. A long list needs no room."""
        return sorted(self._matches(tuple(word.casefold() for word in words))) if self._owners else []

    def _matches(self, folded: Words) -> Iterator[tuple[int, int, int]]:
        for start, word in enumerate(folded):
            for length in self._lengths.get(word, ()):
                if start + length <= len(folded):
                    yield from ((length, start, k) for k in self._owners.get(folded[start : start + length], ()))


def _prompt(name: str, slot: SlotText, examples: list[str]) -> Prompt:
    words = name_words = words_in(spoken_name(name))
    if description := words_in(slot["description"]):
        words += (":", *description)
    for i, example in enumerate(examples):
        words += ("," if i else "(", *words_in(example))
    return Prompt(name, name_words, (*words, ")") if examples else words)
