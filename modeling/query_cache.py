"""The `token` layout's encoded queries, kept so that a schema is encoded once. Torch and ONNX share it."""

from collections.abc import Callable

import numpy as np

_MOST_KEPT = 16_384  # a few kilobytes each


class QueryCache:
    """Each query's states, by its token ids."""

    def __init__(self) -> None:
        self._states: dict[bytes, np.ndarray] = {}

    def clear(self) -> None:
        self._states = {}

    def __call__(self, ids: np.ndarray, encode: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """`encode(ids)`, which only gets the new rows of `ids`. Those are padded with -1."""
        if len(self._states) > _MOST_KEPT:
            self.clear()
        known = self._states  # another thread may clear it
        keys = [row[:length].tobytes() for row, length in zip(ids, (ids >= 0).sum(1).tolist(), strict=True)]
        if new := [i for i, key in enumerate(keys) if key not in known]:
            known.update(zip((keys[i] for i in new), encode(ids[new]), strict=True))
        return np.stack([known[key] for key in keys])
