"""How a batch's rows go through the network, and where their scores belong. NumPy, so that both runtimes share it."""

from collections.abc import Iterator

import numpy as np

TOKEN_INPUTS = ("input_ids", "attention_mask", "token_type_ids", "word_ids", "slot_ids")

_TOKENS_PER_PASS = 2048
_PADDING_PER_PASS = 48  # tokens that cost about as much as starting another pass


class Rows:
    """A row holds a window of one text and a group of its slots.

    `word_numbers` and `slot_numbers` count from 1 to the most that a row has. `scores[places] = row_scores[cells]`
    joins the rows' scores per text, if the rows are in the passes' `order`.
    """

    def __init__(
        self, attention_mask: np.ndarray, word_ids: np.ndarray, slot_ids: np.ndarray, offsets: np.ndarray
    ) -> None:
        lengths = attention_mask.sum(1)
        self.order = np.argsort(-lengths, kind="stable")
        self._lengths = lengths[self.order].tolist()
        words, slots, offsets = word_ids.max(1)[self.order], slot_ids.max(1)[self.order], offsets[self.order]
        self.word_numbers, self.slot_numbers = (np.arange(1, max(counts.max(), 1) + 1) for counts in (words, slots))
        has_word, has_slot = self.word_numbers <= words[:, None], self.slot_numbers <= slots[:, None]
        self.cells = row, word, slot = np.nonzero(has_word[:, :, None] & has_slot[:, None])
        text, first_word, first_slot = offsets[row].T
        self.places = (text, first_word + word, first_slot + slot)

    def passes(self) -> Iterator[tuple[np.ndarray, slice]]:
        """Indexes of `[rows, tokens]` arrays that take rows of like length together: padding costs as much as text."""
        start = padding = 0
        for i, length in enumerate(self._lengths):
            width = self._lengths[start]
            padding += width - length
            if i > start and (padding > _PADDING_PER_PASS or (i + 1 - start) * width > _TOKENS_PER_PASS):
                yield self.order[start:i], slice(width)
                start, padding = i, 0
        yield self.order[start:], slice(self._lengths[start])

    def scored(self, shape: tuple[int, ...]) -> np.ndarray:
        """`[texts, words, slots]`: the places that some row scores."""
        scored = np.zeros(shape, bool)
        scored[self.places] = True
        return scored
