from collections.abc import Mapping
from typing import Any

from .pipeline_base import SlotwisePipeline, text_of
from .schema import Slots


class SlotFillingPipeline(SlotwisePipeline):
    """`fill(texts, slots=..., threshold=...)`. A text may bring its own slots, as `{"text", "slots"}`."""

    def preprocess(self, batch: list[Any], slots: Slots | None = None) -> Any:  # type: ignore[override]
        texts = [item if isinstance(item, Mapping) else text_of(item) for item in batch]
        return self.processor(texts, slots=slots)
