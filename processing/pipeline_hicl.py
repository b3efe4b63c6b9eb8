from collections.abc import Mapping
from typing import Any

from .pipeline_base import SlotwisePipeline, text_of
from .schema import Slots


def check_layouts(model: Any, processor: Any) -> None:
    if (layout := model.config.query_layout) != processor.query_layout:
        raise ValueError(f'the model has the "{layout}" layout: give the processor query_layout="{layout}" too')


class SlotFillingPipeline(SlotwisePipeline):
    """`fill(texts, slots=..., threshold=...)`. A text may bring its own slots, as `{"text", "slots"}`."""

    def preprocess(self, batch: list[Any], slots: Slots | None = None) -> Any:  # type: ignore[override]
        check_layouts(self.model, self.processor)
        texts = [item if isinstance(item, Mapping) else text_of(item) for item in batch]
        return self.processor(texts, slots=slots)
