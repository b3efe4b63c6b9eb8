"""Checking that a compiled model gives the same scores as its source, on inputs of several shapes."""

from typing import Any

import numpy as np
import torch

from ..modeling.decoding import IMPOSSIBLE
from ..processing.filler import FillerMixin

_TEXTS = (
    "yes",
    "move my 9:30 with Dr. Okafor to next Thursday",
    "send two large boxes from the Leeds depot to Porto, by Friday",
    "is there anything under €40 in dark green?",
    "remind me to water the ferns and then, " * 12 + "call Ines at noon",
)
_SCHEMAS = (
    ["date"],
    ["person", "date", "time", "origin", "destination", "quantity", "price", "colour"],
    {"city": {"description": "a place to go to", "examples": ["Leeds", "next Thursday"]}, "size": "how big"},
)
# The most that logits may be off, as a root mean square, and spans' probabilities, on average.
_EXACT, _INT8 = (0.005, 0.001), (0.5, 0.06)


def disagreement(source: FillerMixin, compiled: FillerMixin, *, int8: bool) -> str | None:
    """A description of any difference that rounding does not explain, or `None`."""
    most_in_logits, most_in_spans = _INT8 if int8 else _EXACT
    own = dict(list((source.processor.slots or {}).items())[:16])
    items = [{"text": text, "slots": slots} for slots in (*_SCHEMAS, own) if slots for text in _TEXTS]
    if source.processor.context_size:
        items.append({"text": "4", "slots": ["size", "time"], "context": "What time?", "expecting": ["time"]})
    with torch.inference_mode():
        for batch in (items, items[:1]):
            wanted, found = (np.asarray(fill.forward(fill.preprocess(batch)).logits) for fill in (source, compiled))
            possible = wanted > IMPOSSIBLE
            error = np.sqrt(np.mean((found - wanted)[possible] ** 2))
            if not error <= most_in_logits:
                return f"its words' scores are off by {error:.3g}"
    errors = [
        abs(theirs.get(place, {}).get("score", 0) - span["score"])
        for ours, theirs in zip(*(map(_by_place, fill.candidates(items)) for fill in (source, compiled)), strict=True)
        for place, span in ours.items()
        if span["best"]
    ]
    if errors and not np.mean(errors) <= most_in_spans:
        return f"its spans' probabilities are off by {np.mean(errors):.3g}"
    return None


def _by_place(spans: list[dict[str, Any]]) -> dict[tuple[int, int, str], dict[str, Any]]:
    return {(span["start"], span["end"], span["entity_group"]): span for span in spans}
