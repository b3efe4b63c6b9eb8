"""A sentence's phrases, and what the page draws of the probe."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from ...errors import SlotwiseError
from ...formats.reading import iter_records
from ...processing.words import split_words
from ...workflows.inputs import distinct_sample
from ...workflows.segment import segment

_COUNTED = 10_000  # utterances
_MOST_PROBED = 200  # words


def counted_phrases(text: str, logs: Path) -> dict[str, Any]:
    sample = distinct_sample(iter_records(logs), _COUNTED, seed=0, origin=str(logs))
    return {"text": text, "spans": segment([text, *(record["text"] for record in sample)])[0]["spans"], "figures": []}


def probed_phrases(text: str, probe: Any) -> dict[str, Any]:
    """With a figure for each window in which the probe reads the text."""
    if (count := len(split_words(text))) > _MOST_PROBED:
        raise SlotwiseError(f"probing {count:,} words would be slow: give at most {_MOST_PROBED}")
    inputs = probe.processor(text)
    with torch.inference_mode():
        outputs = probe.model(**inputs.to(probe.device))
    ((_, words, windows),) = inputs.sources
    spans = probe.processor.post_process(outputs, inputs)[0]
    figures = [
        _figure(text, [words[i] for i in window.seen], spans, impact, tree)
        for window, impact, tree in zip(windows, outputs.impact, outputs.trees, strict=True)
        if len(window.seen) > 1
    ]
    return {"text": text, "spans": spans, "figures": figures}


def _figure(
    text: str, words: Sequence[tuple[int, int]], spans: Sequence[Mapping[str, Any]], impact: torch.Tensor, tree: Any
) -> dict[str, Any]:
    starts = [span["start"] for span in spans]
    return {
        "words": [text[start:end] for start, end in words],
        "phrases": [bisect_right(starts, start) - 1 for start, _ in words],
        "impact": impact[: len(words), : len(words)].tolist(),
        "tree": tree,
    }
