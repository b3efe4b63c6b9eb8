"""The tokens that each query layout puts around an utterance."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

TOKEN_COLUMNS = ("input_ids", "token_type_ids", "word_ids", "slot_ids")


class SlotPieces(NamedTuple):
    """The token ids of a slot's name, and of its whole prompt."""

    name: list[int]
    prompt: list[int]


class RowTemplate(NamedTuple):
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


def joint_templates(
    slots: Sequence[SlotPieces], group: range, *, cls: int, sep: int, **_: int
) -> Iterator[RowTemplate]:
    """One for the group: `[CLS] utterance [SEP] slot slot ...`."""
    asked = (tokens(slots[k].prompt, type=1, slot=k - group.start + 1) for k in group)
    yield RowTemplate(group.start, tokens([cls]), np.concatenate([tokens([sep]), *asked]))


def token_templates(
    slots: Sequence[SlotPieces], group: range, *, cls: int, sep: int, query_tokens: int, **_: int
) -> Iterator[RowTemplate]:
    """One for the group: `[CLS] utterance [SEP]`, and room for each slot's states."""
    asked = tokens([0] * query_tokens * len(group))
    asked[:, -1] = np.arange(len(asked)) // query_tokens + 1
    yield RowTemplate(group.start, tokens([cls]), np.concatenate([tokens([sep]), asked]))


def per_slot_templates(
    slots: Sequence[SlotPieces], group: range, *, cls: int, sep: int, name_other_slots: bool, **_: int
) -> Iterator[RowTemplate]:
    """One for each slot, as in the paper: `[CLS] slot [SEP] other slots [SEP] utterance [SEP]`."""
    for k in group:
        middle = [*(piece for j in group if j != k for piece in slots[j].name), sep] if name_other_slots else []
        before = np.concatenate([tokens([cls]), tokens(slots[k].prompt, slot=1), tokens([sep, *middle])])
        yield RowTemplate(k, before, tokens([sep], type=1), text_type=1, optional=True)


TEMPLATES: dict[str, Callable[..., Iterator[RowTemplate]]] = {
    "joint": joint_templates,
    "token": token_templates,
    "per_slot": per_slot_templates,
}
