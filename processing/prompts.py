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
    example_tags: Sequence[int] = ()  # empty if none is there


class SlotPrompter:
    """A schema in alphabetical order of spoken names, so that the caller's order and spelling cannot matter."""

    def __init__(self, slots: Slots) -> None:
        self.schema = dict(sorted(as_schema(slots).items(), key=lambda item: spoken_name(item[0])))
        self._examples = {
            name: {_words(example.casefold()): _words(example) for example in slot["examples"]}
            for name, slot in self.schema.items()
        }
        self._lengths = {name: sorted(set(map(len, examples))) for name, examples in self._examples.items()}
        self._prompts = list(map(self._prompt, self.schema))

    def __call__(self, words: Sequence[str]) -> list[Prompt]:
        folded = tuple(word.casefold() for word in words)
        return [self._matched(prompt, folded) if self._lengths[prompt.name] else prompt for prompt in self._prompts]

    def _prompt(self, name: str) -> Prompt:
        """`name: description (a, b, c)`."""
        words = name_words = _words(spoken_name(name))
        if description := _words(self.schema[name]["description"]):
            words += (":", *description)
        for i, example in zip(range(_EXAMPLES_SHOWN), self._examples[name].values(), strict=False):
            words += ("," if i else "(", *example)
        return Prompt(name, name_words, (*words, ")") if self._examples[name] else words)

    def _matched(self, prompt: Prompt, folded: tuple[str, ...]) -> Prompt:
        """Every example is looked up in the text, so a long list needs no room."""
        examples, tags = self._examples[prompt.name], [0] * len(folded)
        for length in self._lengths[prompt.name]:  # longer matches overwrite shorter ones
            for start in range(len(folded) - length + 1):
                if folded[start : start + length] in examples:
                    tags[start : start + length] = [1] + [2] * (length - 1)
        return prompt._replace(example_tags=tags) if any(tags) else prompt
