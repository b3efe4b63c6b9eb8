"""The interface of a slot filler's pipeline, and the part of it that torch and ONNX Runtime share."""

from collections.abc import Iterable, Mapping, Sized
from typing import Any, Protocol

import numpy as np

from .batching import BatchedCalls
from .processing_numpy import NumpyProcessor, Segment

_SLOTS_PER_SHARE = 256  # a batch's scores grow with its schema, so each such share counts its characters again


class Filler(Protocol):
    """A slot filler's pipeline: a `SlotFillingPipeline` on torch, or a `CompiledFiller` on ONNX Runtime."""

    model: Any
    processor: NumpyProcessor
    device: Any

    def __call__(self, inputs: Any, **options: Any) -> Any:
        """The entities of a text; a list of them for a list of texts; a lazy iterator of them for an iterator."""

    def candidates(self, inputs: Any, **options: Any) -> Any:
        """As a call with no threshold, but with every likely span, of which `best` marks those that a call finds."""

    def segments(self, inputs: Iterable[Any]) -> list[list[Segment]]:
        """Each record's text, cut into its spans and the stretches between them, with their scores for every slot."""

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        """`[texts, hidden]`: each text's sentence vector, at unit length."""


def check_layouts(model: Any, processor: Any) -> None:
    if (layout := model.config.query_layout) != processor.query_layout:
        raise ValueError(f'the model has the "{layout}" layout: give the processor query_layout="{layout}" too')
    if layout == "token" and (count := model.config.query_tokens) != processor.query_tokens:
        raise ValueError(f"the model reads a slot as {count} tokens: give the processor query_tokens={count} too")


def utterance_of(record: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a record that a filler reads."""
    return {key: record[key] for key in ("text", "context", "expecting") if key in record}


class FillerMixin(BatchedCalls):
    """Implements `Filler`, given a `forward` that runs the model."""

    def preprocess(self, batch: list[Any], **options: Any) -> Any:
        check_layouts(self.model, self.processor)
        return self.processor(batch, **options)

    def _shares(self, item: Any, options: dict[str, Any]) -> int:
        own = item.get("slots") if isinstance(item, Mapping) else None
        slots = next((given for given in (own, options.get("slots"), self.processor.slots) if given is not None), ())
        return 1 + (len(slots) if isinstance(slots, Sized) else 0) // _SLOTS_PER_SHARE

    def candidates(self, inputs: Any, *, batch_size: int | None = None, **options: Any) -> Any:
        """As a call with no threshold, but with every likely span, of which `best` marks those that a call finds."""
        preprocess, _, _ = self._sanitize_parameters(**options)
        return self._map(inputs, batch_size, preprocess, {"output_candidates": True}, {"threshold": 0})

    def segments(self, inputs: Iterable[Any]) -> list[list[Segment]]:
        """Each record's text, cut into its spans and the stretches between them, with their scores for every slot."""

        def run(batch: list[Any]) -> list[list[Segment]]:
            encoded = self.preprocess(batch)
            return self.processor.segments(self.forward(encoded), encoded)

        return list(self._in_batches(iter(inputs), run, None, lambda _: 1))

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        """`[texts, hidden]`: the encoder's mean state for each text read with no slots, at unit length."""

        def run(batch: list[str]) -> np.ndarray:
            inputs = self.processor.encode([self.processor.query(text, None) for text in batch])
            rows = np.array(self.forward(inputs, summaries_only=True).summaries.tolist(), np.float32)
            sums = np.add.reduceat(rows, np.searchsorted(inputs["row_offsets"][:, 0].tolist(), range(len(batch))))
            return sums / np.linalg.norm(sums, axis=1, keepdims=True)

        return np.array(list(self._in_batches(iter(texts), run, None, lambda _: 1)))
