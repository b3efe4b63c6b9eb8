"""Slotwise's classes, by model type, and their registration with transformers' Auto classes."""

from typing import Any

from transformers import AutoConfig, AutoModel, AutoProcessor

from ..modeling.modeling_hicl import HiCLForSlotFilling
from ..modeling.modeling_upl import UPLSegmenterForSlotInduction
from ..processing.processing_hicl import HiCLProcessor
from ..processing.processing_upl import UPLProcessor

MODELS: dict[str, tuple[Any, Any]] = {
    "hicl": (HiCLForSlotFilling, HiCLProcessor),
    "upl_segmenter": (UPLSegmenterForSlotInduction, UPLProcessor),
}


def register() -> None:
    for model_type, (model, processor) in MODELS.items():
        AutoConfig.register(model_type, model.config_class, exist_ok=True)
        AutoModel.register(model.config_class, model, exist_ok=True)
        AutoProcessor.register(model.config_class, processor, exist_ok=True)
