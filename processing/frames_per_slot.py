"""The `per_slot` layout's rows, which are the paper's: `[CLS] slot [SEP] other slots [SEP] utterance [SEP]`."""

from collections.abc import Iterator, Sequence

import numpy as np

from .frames import Frame, SlotPieces, tokens


def per_slot_frames(
    slots: Sequence[SlotPieces], group: range, *, cls: int, sep: int, name_other_slots: bool
) -> Iterator[Frame]:
    for k in group:
        middle = [*(piece for j in group if j != k for piece in slots[j].name), sep] if name_other_slots else []
        before = np.concatenate([tokens([cls]), tokens(slots[k].prompt, slot=1), tokens([sep, *middle])])
        yield Frame(k, before, tokens([sep], type=1), text_type=1, optional=True)
