"""The `joint` layout's rows: `[CLS] utterance [SEP] slot slot ...`."""

from collections.abc import Iterator, Sequence

import numpy as np

from .frames import Frame, SlotPieces, tokens


def joint_frames(slots: Sequence[SlotPieces], group: range, *, cls: int, sep: int, **_: bool) -> Iterator[Frame]:
    asked = (tokens(slots[k].prompt, type=1, slot=k - group.start + 1) for k in group)
    yield Frame(group.start, tokens([cls]), np.concatenate([tokens([sep]), *asked]))
