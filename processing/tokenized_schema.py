"""A schema that is checked and tokenised once, for any number of texts."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from .prompts import Prompts
from .row_templates import TEMPLATES, SlotPieces
from .slots import Slots, spoken_name
from .words import word_pieces


class TokenizedSchema(Prompts):
    """Its `templates` ask for all the slots, in groups of at most `group_size` tokens. `pieces` are their token ids."""

    def __init__(
        self,
        slots: Slots,
        tokenizer: Any,
        layout: str,
        name_other_slots: bool,
        query_tokens: int,
        group_size: int,
        longest_word: int,
    ) -> None:
        if layout not in TEMPLATES:
            raise ValueError(f'query_layout must be one of {", ".join(TEMPLATES)}, not "{layout}"')
        super().__init__(slots)
        self.names = [prompt.name for prompt in self.prompts]
        self.places = {spoken_name(name): k for k, name in enumerate(self.names)}
        words = list({word for prompt in self.prompts for word in prompt.words})
        ids = dict(zip(words, word_pieces(tokenizer, words, longest=longest_word), strict=True))
        self.pieces = [
            SlotPieces([i for word in name for i in ids[word]], [i for word in whole for i in ids[word]])
            for _, name, whole in self.prompts
        ]
        options = {"cls": tokenizer.cls_token_id, "sep": tokenizer.sep_token_id}
        options |= {"name_other_slots": name_other_slots, "query_tokens": query_tokens}
        groups = self._groups(group_size, query_tokens if layout == "token" else None)
        self.templates = [row for group in groups for row in TEMPLATES[layout](self.pieces, group, **options)]

    def _groups(self, size: int, each: int | None) -> Iterator[range]:
        """A slot takes the room of its prompt, or else of `each` tokens."""
        start = used = 0
        for k, (_, prompt) in enumerate(self.pieces):
            if len(prompt) > size:
                raise ValueError(
                    f'slot "{self.names[k][:60]}" takes {len(prompt)} tokens, and {size} is the most: '
                    "shorten its description or its first three examples"
                )
            if used + (each or len(prompt)) > size:
                yield range(start, k)
                start, used = k, 0
            used += each or len(prompt)
        yield range(start, len(self.pieces))


class _ByContent:
    """Slots as a key that is equal for equal content, since a caller may change a schema in place."""

    def __init__(self, slots: Any) -> None:
        self.slots = dict(slots) if isinstance(slots, Mapping) else slots
        self.content = repr(self.slots) if isinstance(self.slots, dict | list | tuple | set) else object()

    def __hash__(self) -> int:
        return hash(self.content)

    def __eq__(self, other: Any) -> bool:
        return self.content == other.content


@lru_cache(maxsize=512)
def _cached(key: _ByContent, *settings: Any) -> TokenizedSchema:
    return TokenizedSchema(key.slots, *settings)


def tokenized_schema(slots: Slots, *settings: Any) -> TokenizedSchema:
    """`TokenizedSchema(slots, *settings)`, or the one that a recent call made."""
    return _cached(_ByContent(slots), *settings)
