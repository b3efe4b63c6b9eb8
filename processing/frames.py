"""Frames: the tokens that a query layout puts around an utterance."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

TOKEN_COLUMNS = ("input_ids", "token_type_ids", "word_ids", "slot_ids")


class SlotPieces(NamedTuple):
    """The token ids of a slot's name, and of its whole prompt."""

    name: list[int]
    prompt: list[int]


class Frame(NamedTuple):
    """A row is `before`, the utterance as token type `text_type`, and `after`. It asks for slots from `first_slot` on.

    An `optional` row asks for one slot, which no other competes with, so training may leave the row out.
    """

    first_slot: int
    before: np.ndarray
    after: np.ndarray
    text_type: int = 0
    optional: bool = False


def tokens(ids: Iterable[int], *, type: int = 0, slot: int = 0) -> np.ndarray:
    """`[tokens, 4]`: the `TOKEN_COLUMNS` of tokens that are no part of the utterance."""
    return np.array([(piece, type, 0, slot) for piece in ids], np.int64).reshape(-1, len(TOKEN_COLUMNS))
