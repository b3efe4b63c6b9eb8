from .filling import FillerCalls
from .pipeline_base import SlotwisePipeline


class SlotFillingPipeline(FillerCalls, SlotwisePipeline):
    """`fill(texts, slots=..., threshold=..., context=..., expecting=...)`.

    A text may bring its own, as `{"text", "slots", "context", "expecting"}`.
    """
