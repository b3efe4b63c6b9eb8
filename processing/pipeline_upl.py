from .pipeline_base import SlotwisePipeline


class SlotInductionPipeline(SlotwisePipeline):
    """`segment(texts, threshold=..., pretokenized=...)`. Every result's `entity_group` is "phrase"."""
