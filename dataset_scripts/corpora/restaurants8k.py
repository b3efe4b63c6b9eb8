"""Restaurants-8k: what callers said to a table-booking assistant. Some of its spans overlap."""

import json
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

from ...processing.record import Span
from .builder import CorpusBuilder, CorpusInfo, Row, columns_with


class Restaurants8k(CorpusBuilder):
    about = CorpusInfo(
        title="Restaurants-8k",
        credit="Coope et al. (2020), PolyAI",
        license="CC BY 4.0",
        license_id="cc-by-4.0",
        citation="Samuel Coope, Tyler Farghly, Daniela Gerz, Ivan Vulić and Matthew Henderson. 2020. Span-ConveRT: "
        "Few-shot Span Extraction for Dialog with Pretrained Conversational Representations. In ACL.",
        tokenised=False,
    )
    upstream = "PolyAI-LDN/task-specific-datasets/57ec275d8078af65b7731c2a98be812d844a6d6b/span_extraction/restaurant8k"
    columns = columns_with("expecting")

    def files(self) -> dict[str, list[str]]:
        return {"train": ["train_0.json"], "test": ["test.json"]}

    def read(self, paths: dict[str, Path]) -> Iterator[Row]:
        for path in paths.values():
            for turn in json.loads(path.read_bytes()):
                text = turn["userInput"]["text"]
                spans = sorted((_span(text, label) for label in turn.get("labels", [])), key=itemgetter("start", "end"))
                asked = turn.get("context", {}).get("requestedSlots", [])
                yield {"text": text, "spans": spans, "intent": None, "domain": "Restaurants", "expecting": asked}


def _span(text: str, label: dict[str, Any]) -> Span:
    """The labelled value, without the white space that a few labels include."""
    start = label["valueSpan"].get("startIndex", 0)
    value = text[start : label["valueSpan"]["endIndex"]]
    start += len(value) - len(value.lstrip())
    return {"start": start, "end": start + len(value.strip()), "slot": label["slot"]}
