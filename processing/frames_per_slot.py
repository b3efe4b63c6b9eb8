"""The `per_slot` layout's rows, which are the paper's: `[CLS] slot [SEP] other slots [SEP] utterance [SEP]`."""

from collections.abc import Iterator, Sequence

import numpy as np

from .frames import Frame, SlotPieces, tokens


def per_slot_frames(slots: Sequence[SlotPieces], group: range, *, cls: int, sep: int) -> Iterator[Frame]:
    for k in group:
        others = (piece for j in group if j != k for piece in slots[j].name)
        before = np.concatenate([tokens([cls]), tokens(slots[k].prompt, slot=1), tokens([sep, *others, sep])])
        yield Frame(k, before, tokens([sep], type=1), text_type=1, optional=True)
