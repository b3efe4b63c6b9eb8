"""Splitting a batch into micro-batches of rows of like length. It is in NumPy, so that torch and ONNX share it."""

from collections.abc import Iterator

import numpy as np

TOKEN_INPUTS = ("input_ids", "attention_mask", "token_type_ids", "word_ids", "slot_ids")

_MAX_TOKENS = 2048
_MAX_PADDING = 48  # tokens that cost about as much as another call of the encoder


class MicroBatches:
    """Yields an index into the `[rows, tokens]` arrays for each micro-batch, longest rows first.

    A row holds a window of one text and a group of its slots.

    Attributes:
        order: The rows, in the order in which they are yielded.
        word_numbers, slot_numbers: From 1 to the most words, and slots, that a row has.
        text_cells, row_cells: `scores[text_cells] = row_scores[row_cells]` joins the rows' scores per text.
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
        self.row_cells = row, word, slot = np.nonzero(has_word[:, :, None] & has_slot[:, None])
        text, first_word, first_slot = offsets[row].T
        self.text_cells = (text, first_word + word, first_slot + slot)

    def __iter__(self) -> Iterator[tuple[np.ndarray, slice]]:
        start = padding = 0
        for i, length in enumerate(self._lengths):
            width = self._lengths[start]
            padding += width - length
            if i > start and (padding > _MAX_PADDING or (i + 1 - start) * width > _MAX_TOKENS):
                yield self.order[start:i], slice(width)
                start, padding = i, 0
        yield self.order[start:], slice(self._lengths[start])

    def scored(self, shape: tuple[int, ...]) -> np.ndarray:
        """`[texts, words, slots]`: whether some row scores that word for that slot."""
        scored = np.zeros(shape, bool)
        scored[self.text_cells] = True
        return scored
