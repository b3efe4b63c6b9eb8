from pathlib import Path
from typing import Any

from .filler import FillerMixin
from .parsing_format import without_text
from .pipeline_base import SlotwisePipeline


class SlotFillingPipeline(FillerMixin, SlotwisePipeline):
    """`fill(texts, slots=..., threshold=..., context=..., expecting=...)`.

    A text may bring its own, as `{"text", "slots", "context", "expecting"}`.
    """

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> None:
        self.processor.parsing = without_text(self.processor.parsing, self.embed)
        super().save_pretrained(save_directory, **kwargs)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> str:
        self.processor.parsing = without_text(self.processor.parsing, self.embed)
        return super().push_to_hub(repo_id, **kwargs)
