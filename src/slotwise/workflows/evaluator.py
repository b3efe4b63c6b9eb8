"""The `evaluate` library's token-classification evaluator, for Slotwise's models."""

from typing import Any

from evaluate import TokenClassificationEvaluator

from ..errors import SlotwiseError
from ..formats.schemas.reading import SchemaLike
from ..loading.load import as_pipeline
from ..metrics.slot_f1 import SlotF1
from ..processing.record import entity_spans, spans_to_tags
from .inputs import given_slots


class SlotEvaluator(TokenClassificationEvaluator):
    """The stock evaluator cannot pass slots, and wants a result for every word. This one takes the same `compute`.

    Its `model_or_pipeline` is a filler or a segmenter: a folder, a Hub id or a loaded pipeline. By default it is the
    starter. Its `metric` is `SlotF1` by default; `BreakTie` suits a segmenter.

    Args:
        schema: The slots to ask a filler for. By default, its own.
    """

    def __init__(self, schema: SchemaLike = None) -> None:
        super().__init__()
        self.schema = given_slots(schema)

    def prepare_pipeline(self, model_or_pipeline: Any, device: int | None = None, **unused: Any) -> Any:
        pipe = as_pipeline(model_or_pipeline, device=device)
        options = {"slots": self.schema} if pipe.model.config.model_type == "hicl" else {"pretokenized": True}
        return lambda texts, ignore_labels: pipe(list(texts), **options)

    def prepare_metric(self, metric: Any) -> Any:
        return SlotF1() if metric is None else super().prepare_metric(metric)

    def predictions_processor(self, predictions: Any, words: Any, join_by: str) -> dict[str, Any]:
        places = ([(start, last + 1) for start, last in self.words_to_offsets(row, join_by)] for row in words)
        return {"predictions": list(map(spans_to_tags, places, map(entity_spans, predictions)))}

    def compute_metric(self, metric: Any, metric_inputs: dict[str, Any], **options: Any) -> Any:
        if options.get("strategy") == "bootstrap":
            raise SlotwiseError('bootstrapping cannot resample utterances of unequal length: use strategy="simple"')
        if metric.name == "break_tie":
            breaks = [[not tag.startswith("I-") for tag in tags[1:]] for tags in metric_inputs["predictions"]]
            metric_inputs = metric_inputs | {"predictions": breaks}
        return super().compute_metric(metric, metric_inputs, **options)
