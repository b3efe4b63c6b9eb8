"""The slot filler's transformers processor."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModel

from .parsing_format import has_examples, without_text
from .pipeline_hicl import SlotFillingPipeline
from .processing_base import ModelInputs, SlotwiseProcessor
from .processing_numpy import NumpyProcessor, Query
from .slots import Slots, as_slot_texts


class HiCLProcessor(NumpyProcessor, SlotwiseProcessor):
    """Utterances and slots to `HiCLForSlotFilling`'s inputs, and its outputs to spans.

    Args:
        slots: The schema to use when a call names none.
        query_layout, query_tokens: The model's.
        window_size: The most tokens of text in one row. Longer text is read in overlapping windows.
        group_size: The most tokens of slots in one row. A larger schema is read in groups.
        threshold: The lowest score kept when a call gives none.
        context_size: The most tokens of `context` in one row; 0 for a model that was trained with none.
        parsing: What `slotwise.adapt` saved for `slotwise.Parser`. Filling does not read it.
        trained_slots: The names, as words in lower case, of the slots that do not get the model's `new_slot_bias`.
        name_other_slots: Whether a `per_slot` row names the other slots, between its own slot and the utterance.
        calls: For a model that was trained on calls, the weights by which `slotwise.Parser` joins its scores.
    """

    pipeline_class = SlotFillingPipeline

    def __init__(
        self,
        tokenizer: Any,
        slots: Slots | None = None,
        query_layout: str = "joint",
        window_size: int = 64,
        group_size: int = 384,
        threshold: float = 0.0,
        context_size: int = 0,
        parsing: dict[str, Any] | None = None,
        trained_slots: list[str] | None = None,
        name_other_slots: bool = True,
        query_tokens: int = 1,
        calls: dict[str, list[float]] | None = None,
    ) -> None:
        super().__init__(tokenizer)
        self.slots = None if slots is None else as_slot_texts(slots)
        self.query_layout = query_layout
        self.window_size = window_size
        self.group_size = group_size
        self.threshold = threshold
        self.context_size = context_size
        self.parsing = parsing
        self.trained_slots = trained_slots
        self.name_other_slots = name_other_slots
        self.query_tokens = query_tokens
        self.calls = calls

    def __call__(
        self,
        text: Any,
        slots: Slots | None = None,
        return_tensors: str = "pt",
        *,
        context: str | None = None,
        expecting: Any = None,
    ) -> ModelInputs:
        """Encode a text or a list of texts, each a string or `{"text", "slots", "context", "expecting"}`."""
        if return_tensors != "pt":
            raise ValueError(f'return_tensors must be "pt", not {return_tensors!r}')
        return super().__call__(text, slots, context=context, expecting=expecting)

    def encode(self, queries: Sequence[Query]) -> ModelInputs:
        arrays = super().encode(queries)
        inputs = ModelInputs({name: torch.from_numpy(array) for name, array in arrays.items()})
        inputs.sources = arrays.sources
        return inputs

    @property
    def format_version(self) -> int:  # type: ignore[override]
        has_learned = has_examples(self) or "breaks" in (self.parsing or ())
        return 3 if has_learned or self.calls is not None or not self.name_other_slots else 1

    def save_pretrained(self, save_directory: str | Path, push_to_hub: bool = False, **kwargs: Any) -> list[str]:
        """A processor of format 2 holds utterances as text, which its checkpoint's model turns into vectors first."""
        self.parsing = without_text(self.parsing, self._embed_with_saved_model)
        return super().save_pretrained(save_directory, push_to_hub, **kwargs)

    def _embed_with_saved_model(self, texts: list[str]) -> np.ndarray:
        model = AutoModel.from_pretrained(**self._origin, trust_remote_code=False)
        return self.pipeline_class(model=model, processor=self, device="cpu").embed(texts)
