"""`BatchedCalls` as a transformers pipeline, which saves whole."""

from collections.abc import Iterator, Sized
from pathlib import Path
from typing import Any

from torch.utils.data import Dataset
from transformers import Pipeline

from .batching import BatchedCalls
from .drafts import atomic_folder
from .lazy_list import LazyList


class SlotwisePipeline(BatchedCalls, Pipeline):
    _load_processor = True
    _load_tokenizer = False
    _load_image_processor = False
    _load_video_processor = False
    _load_feature_extractor = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.model.paired_processor = self.processor

    def forward(self, inputs: Any, **options: Any) -> Any:
        with self.device_placement(), self.get_inference_context()():
            return self._forward(inputs if self.device.type == "cpu" else inputs.to(self.device), **options)

    def _forward(self, inputs: Any, **options: Any) -> Any:
        return self.model(**inputs, **options)

    def _collect(self, results: Iterator[Any], inputs: Any) -> Any:
        if isinstance(inputs, Dataset) and not isinstance(inputs, Iterator):
            return LazyList(results, len(inputs) if isinstance(inputs, Sized) else None)
        return super()._collect(results, inputs)

    def save_pretrained(self, save_directory: str | Path, *, push_to_hub: bool = False, **kwargs: Any) -> None:
        """Write a checkpoint, whole or not at all: weights, tokenizer, schema, code and card."""
        if not self.model.should_save_on_this_rank(kwargs.get("is_main_process", True)):
            return
        with atomic_folder(save_directory, replaces=() if kwargs.get("variant") else self.model.weight_files) as draft:
            self.model.save_pretrained(draft, **kwargs)
            self.model.save_card(draft, loaded_as=str(save_directory))
            self.processor.save_pretrained(draft)
        if push_to_hub:
            self.model.push_saved(save_directory, processor=self.processor, **kwargs)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> str:
        """Upload what `save_pretrained` writes, in one commit."""
        return self.model.push_to_hub(repo_id, processor=self.processor, **kwargs)
