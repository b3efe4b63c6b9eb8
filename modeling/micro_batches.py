"""Splitting a batch into micro-batches of rows of like length. It is in NumPy, so that torch and ONNX share it."""

from collections.abc import Iterator

import numpy as np

TOKEN_INPUTS = ("input_ids", "attention_mask", "token_type_ids", "word_ids", "slot_ids")

# The most tokens in a call of the encoder, and the padding that costs about as much as another call.
_ON_CPU, _ON_GPU = (2048, 48), (65_536, 2048)


def by_length(lengths: np.ndarray, *, on_cpu: bool = True) -> Iterator[tuple[np.ndarray, slice]]:
    """An index into `[rows, tokens]` arrays for each micro-batch, longest rows first."""
    most_tokens, most_padding = _ON_CPU if on_cpu else _ON_GPU
    order = np.argsort(-lengths, kind="stable")
    widths, start, padding = lengths[order].tolist(), 0, 0
    for i, length in enumerate(widths):
        padding += widths[start] - length
        if i > start and (padding > most_padding or (i + 1 - start) * widths[start] > most_tokens):
            yield order[start:i], slice(widths[start])
            start, padding = i, 0
    yield order[start:], slice(widths[start])


class MicroBatches:
    """How the rows' scores, in the order of `by_length`, are joined per text.

    A row holds a window of one text and a group of its slots.

    Attributes:
        lengths, order: The rows' numbers of tokens, and the rows from the longest down.
        text_lengths: Their tokens before the slots, which in the `token` layout are all that have positions.
        word_numbers, slot_numbers: From 1 to the most words, and slots, that a row has.
        text_cells, row_cells: `scores[text_cells] = row_scores[row_cells]` joins the rows' scores per text.
    """

    def __init__(
        self, attention_mask: np.ndarray, word_ids: np.ndarray, slot_ids: np.ndarray, offsets: np.ndarray
    ) -> None:
        self.lengths = attention_mask.sum(1)
        self.text_lengths = self.lengths - (slot_ids > 0).sum(1)
        self.order = np.argsort(-self.lengths, kind="stable")
        words, slots, offsets = word_ids.max(1)[self.order], slot_ids.max(1)[self.order], offsets[self.order]
        self.word_numbers, self.slot_numbers = (np.arange(1, max(counts.max(), 1) + 1) for counts in (words, slots))
        has_word, has_slot = self.word_numbers <= words[:, None], self.slot_numbers <= slots[:, None]
        self.row_cells = row, word, slot = np.nonzero(has_word[:, :, None] & has_slot[:, None])
        text, first_word, first_slot = offsets[row].T
        self.text_cells = (text, first_word + word, first_slot + slot)

    def scored(self, shape: tuple[int, ...]) -> np.ndarray:
        """`[texts, words, slots]`: whether some row scores that word for that slot."""
        scored = np.zeros(shape, bool)
        scored[self.text_cells] = True
        return scored
