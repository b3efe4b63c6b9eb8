"""Held-out validation and leave-one-domain-out splits."""

import math
import random
from collections import Counter

import numpy as np
from datasets import Dataset, DatasetDict, concatenate_datasets

from ..errors import SlotwiseError

VALIDATION_SIZE = 500


def hold_out(rows: Dataset) -> tuple[Dataset, Dataset]:
    """Split into train and a seeded validation sample: 500 rows, or a tenth of them if that is fewer.

    Only texts that occur once are drawn, so no validation text is also in train.
    """
    texts = rows["text"][:]
    counts = Counter(texts)
    unique = [i for i, text in enumerate(texts) if counts[text] == 1]
    drawn = set(random.Random(0).sample(unique, min(VALIDATION_SIZE, len(texts) // 10, len(unique))))
    return _take(rows, [i for i in range(len(texts)) if i not in drawn]), _take(rows, sorted(drawn))


def leave_one_out(rows: Dataset, target: str, *, validation: str, shots: int, reserved: int | None) -> DatasetDict:
    """Train on the other domains, and test on `target` after its first `reserved` rows (by default, a quarter).

    Shots and target validation both come from the reserved rows, so the test set never changes.
    """
    domains = rows["domain"][:]
    inside = [i for i, domain in enumerate(domains) if domain == target]
    reserved = reserved or math.ceil(len(inside) / 4)
    most = reserved - 1 if validation == "target" else reserved
    if not 0 <= shots <= most:
        raise SlotwiseError(f"shots is {shots}, but {target} has only {most} utterances to spare: choose 0 to {most}")
    train = _take(rows, [i for i, domain in enumerate(domains) if domain != target])
    if validation == "target":
        held_out = _take(rows, inside[shots:reserved])
    else:
        train, held_out = hold_out(train)
    train = concatenate_datasets([train, _take(rows, inside[:shots])])
    return DatasetDict(train=train, validation=held_out, test=_take(rows, inside[reserved:]))


def _take(rows: Dataset, indices: list[int]) -> Dataset:
    """A contiguous copy: a view made by `select` is slower to read, row by row."""
    return Dataset(rows.data.table.take(np.array(indices, dtype=int)), info=rows.info.copy())
