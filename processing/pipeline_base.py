"""`BatchedCalls` as a transformers pipeline, which saves whole."""

from collections.abc import Iterator, Sized
from pathlib import Path
from typing import Any

from torch.utils.data import Dataset
from transformers import Pipeline

from .batching import BatchedCalls
from .lazy_list import LazyList


class SlotwisePipeline(BatchedCalls, Pipeline):
    _load_processor = True
    _load_tokenizer = False
    _load_image_processor = False
    _load_video_processor = False
    _load_feature_extractor = False

    def forward(self, inputs: Any, **options: Any) -> Any:
        with self.device_placement(), self.get_inference_context()():
            return self._forward(inputs if self.device.type == "cpu" else inputs.to(self.device), **options)

    def _forward(self, inputs: Any, **options: Any) -> Any:
        return self.model(**inputs, **options)

    def _collect(self, results: Iterator[Any], inputs: Any) -> Any:
        if isinstance(inputs, Dataset) and not isinstance(inputs, Iterator):
            return LazyList(results, len(inputs) if isinstance(inputs, Sized) else None)
        return super()._collect(results, inputs)

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> None:
        """Write a whole checkpoint: weights, tokenizer, schema, code and card."""
        Path(save_directory).mkdir(parents=True, exist_ok=True)
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> str:
        """Upload what `save_pretrained` writes, in one commit."""
        return self.model.push_to_hub(repo_id, processor=self.processor, **kwargs)
