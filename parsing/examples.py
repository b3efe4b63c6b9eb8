"""Labelled utterances as examples of their intents, which a model keeps as sentence vectors."""

import logging
import random
from collections.abc import Mapping, Sequence

import numpy as np

from ..processing.parsing_format import NO_INTENT, Embed, pack_vectors, unpack_vectors
from ..processing.record import Record
from .learned import Learned
from .meanings import UNRELATED, Meanings, is_among

logger = logging.getLogger(__name__)

MOST_EXAMPLES = 100  # of each intent, and of none
_MOST_ANCHORS, _RIDGE = 1000, 0.3


def learn_examples(learned: Learned, records: Sequence[Record], *, before: Embed, after: Embed) -> None:
    """Add the records' vectors by `after`, the adapted model. Those that `learned` has are by `before`, its base.

    An utterance that was labelled before takes its new label.
    """
    labels = _labels(records)
    examples: dict[str, list[np.ndarray]] = {}
    if learned.vectors:
        texts = sorted({record["text"] for record in records if record["text"].strip()})
        anchors = [*UNRELATED, *random.Random(0).sample(texts, min(len(texts), _MOST_ANCHORS))]
        moved, meanings = _linear_map(before(anchors), after(anchors)), Meanings(before)
        relabelled = meanings.embed(list(labels)) if labels else None
        for intent, packed in learned.vectors.items():
            vectors = unpack_vectors(packed)
            if relabelled is not None:
                vectors = vectors[~is_among(meanings.spread(vectors), relabelled)]
            vectors = vectors @ moved
            examples[intent] = list(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
    for intent, vector in zip(labels.values(), after(list(labels)) if labels else (), strict=True):
        examples.setdefault(intent, []).append(vector)
    if any(len(own) > MOST_EXAMPLES for own in examples.values()):
        logger.warning(f"keeping a sample of {MOST_EXAMPLES} utterances of each intent that has more")
    learned.vectors = {
        intent: pack_vectors(random.Random(0).sample(own, min(len(own), MOST_EXAMPLES)))
        for intent, own in sorted(examples.items())
        if own
    }


def _labels(records: Sequence[Record]) -> Mapping[str, str]:
    """Each text's intent. Having none means "none of them" only if every utterance with a value has one."""
    labels = {record["text"]: record["intent"] for record in records if record["intent"]}
    blank = [record for record in records if not record["intent"] and record["spans"] is not None]
    if labels and not any(record["spans"] for record in blank):
        labels = {record["text"]: NO_INTENT for record in blank} | labels
    elif labels:
        logger.warning(f"{len(blank):,} utterances have no intent, and some have values: none is a counter-example")
    return {text: intent for text, intent in sorted(labels.items()) if text.strip()}


def _linear_map(old: np.ndarray, new: np.ndarray) -> np.ndarray:
    """`[hidden, hidden]`: takes rows of `old` to those of `new`, by a ridge regression drawn towards no change."""
    identity = np.eye(old.shape[1])
    return identity + np.linalg.solve(old.T @ old + _RIDGE * identity, old.T @ (new - old))
