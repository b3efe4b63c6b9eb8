"""Labelled utterances as examples of their intents, which a model keeps as sentence vectors."""

import logging
import random
from collections.abc import Mapping, Sequence
from itertools import compress

from ..processing.filler import Filler
from ..processing.parsing_format import NO_INTENT, pack_vectors, unpack_vectors
from ..processing.record import Record
from .sentence_encoder import SentenceEncoder, is_among
from .state import ParserState

logger = logging.getLogger(__name__)

MOST_EXAMPLES = 100  # of each intent, and of none


def learn_examples(state: ParserState, records: Sequence[Record], *, base: Filler, adapted: Filler) -> None:
    """Add the records' vectors, by the filler `adapted`, to those that its `base` had. A new label replaces the old."""
    if not (labels := _labels(records)):
        return
    examples: dict[str, list[str]] = {}
    if state.vectors:
        encoder = SentenceEncoder(base.embed)
        relabelled = encoder.embed(list(labels))
        for intent, own in state.vectors.items():
            examples[intent] = list(compress(own, ~is_among(encoder.spread(unpack_vectors(own)), relabelled)))
    for intent, vector in zip(labels.values(), pack_vectors(adapted.embed(list(labels))), strict=True):
        examples.setdefault(intent, []).append(vector)
    if any(len(own) > MOST_EXAMPLES for own in examples.values()):
        logger.warning(f"keeping a sample of {MOST_EXAMPLES} utterances of each intent that has more")
    state.vectors = {
        intent: random.Random(0).sample(own, min(len(own), MOST_EXAMPLES))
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
