"""The base class of Slotwise's transformers pipelines."""

from pathlib import Path
from typing import Any

from transformers import Pipeline

from .atomic import atomic_folder
from .batching import BatchedCalls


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

    def save_pretrained(self, save_directory: str | Path, *, push_to_hub: bool = False, **kwargs: Any) -> None:
        """Write a checkpoint, whole or not at all: weights, tokenizer, schema, code and card."""
        if not self.model.should_save_on_this_rank(kwargs.get("is_main_process", True)):
            return
        with atomic_folder(save_directory, replaces=() if kwargs.get("variant") else self.model.weight_files) as folder:
            self.model.save_pretrained(folder, **kwargs)
            self.model.save_card(folder, loaded_as=str(save_directory))
            self.processor.save_pretrained(folder)
        if push_to_hub:
            self.model.push_saved(save_directory, processor=self.processor, **kwargs)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> str:
        """Upload what `save_pretrained` writes, in one commit."""
        return self.model.push_to_hub(repo_id, processor=self.processor, **kwargs)
