"""How a schema is put to the encoder."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .schema import Slots, as_schema, spoken_name
from .words import split_words

_EXAMPLES_SHOWN = 3


@lru_cache(maxsize=4096)  # every call splits its schema
def _words(text: str) -> tuple[str, ...]:
    return tuple(text[start:end] for start, end in split_words(text))


class Prompt(NamedTuple):
    """A slot as one utterance meets it. `example_tags` is 1 where an example value starts there, 2 where it goes on."""

    name: str
    name_words: tuple[str, ...]
    words: tuple[str, ...]
    example_tags: list[int]


class SlotPrompter:
    """A schema in alphabetical order of spoken names, so that the caller's order and spelling cannot matter."""

    def __init__(self, slots: Slots) -> None:
        self.schema = dict(sorted(as_schema(slots).items(), key=lambda item: spoken_name(item[0])))
        self._names = {name: _words(spoken_name(name)) for name in self.schema}
        self._descriptions = {name: _words(slot["description"]) for name, slot in self.schema.items()}
        self._examples = {
            name: {_words(example.casefold()): _words(example) for example in slot["examples"]}
            for name, slot in self.schema.items()
        }
        self._lengths = {name: sorted(set(map(len, examples))) for name, examples in self._examples.items()}

    def __call__(self, words: Sequence[str]) -> list[Prompt]:
        folded = tuple(word.casefold() for word in words)
        return [self._prompt(name, folded) for name in self.schema]

    def _prompt(self, name: str, folded: tuple[str, ...]) -> Prompt:
        """`name: description (a, b, c)`. Every example is looked up in the text, so a long list needs no room."""
        examples, tags = self._examples[name], [0] * len(folded)
        for length in self._lengths[name]:  # longer matches overwrite shorter ones
            for start in range(len(folded) - length + 1):
                if folded[start : start + length] in examples:
                    tags[start : start + length] = [1] + [2] * (length - 1)
        words = self._names[name]
        if self._descriptions[name]:
            words += (":", *self._descriptions[name])
        for i, example in zip(range(_EXAMPLES_SHOWN), examples.values(), strict=False):
            words += ("," if i else "(", *example)
        return Prompt(name, self._names[name], (*words, ")") if examples else words, tags)
