"""Restaurants-8k: what callers said to a table-booking assistant. Some of its spans overlap."""

import json
from collections.abc import Iterator

from ...formats.checks import make_record
from ...processing.record import Record
from .builder import CorpusBuilder, CorpusInfo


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
    extra_columns = ("expecting",)
    splits = {"train": "train_0.json", "test": "test.json"}

    def read(self, split: str) -> Iterator[Record]:
        for turn in json.loads(self.fetch(split).read_bytes()):
            labels = ((label["valueSpan"], label["slot"]) for label in turn.get("labels", []))
            spans = [{"start": at.get("startIndex", 0), "end": at["endIndex"], "slot": slot} for at, slot in labels]
            record = make_record(turn["userInput"]["text"], spans, domain="Restaurants")
            yield {**record, "expecting": turn.get("context", {}).get("requestedSlots", [])}
