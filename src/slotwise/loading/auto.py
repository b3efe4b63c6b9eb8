"""Slotwise's classes, by model type, and their registration with transformers' Auto classes."""

import sys
from functools import partial
from pkgutil import iter_modules
from typing import Any

from wrapt import register_post_import_hook

from .. import modeling, processing


def model_classes() -> dict[str, tuple[Any, Any]]:
    from ..modeling.modeling_hicl import HiCLForSlotFilling
    from ..modeling.modeling_upl import UPLSegmenterForSlotInduction
    from ..processing.processing_hicl import HiCLProcessor
    from ..processing.processing_upl import UPLProcessor

    return {"hicl": (HiCLForSlotFilling, HiCLProcessor), "upl_segmenter": (UPLSegmenterForSlotInduction, UPLProcessor)}


def register_with_transformers() -> None:
    """Register the classes as soon as transformers is imported, so that a program that never does loads no torch.

    If one of the classes' own modules is what imports it, they cannot be had until that module is done.
    """
    ours = [
        module.name
        for folder in (modeling, processing)
        for module in iter_modules(folder.__path__, f"{folder.__name__}.")
    ]
    done: set[str] = set()

    def when_imported(name: str, module: object) -> None:
        done.add(name)
        if "transformers" in done and all(module in done for module in ours if module in sys.modules):
            done.remove("transformers")  # once only
            _register()

    for name in (*ours, "transformers"):
        register_post_import_hook(partial(when_imported, name), name)


def _register() -> None:
    from transformers import AutoConfig, AutoModel, AutoProcessor

    for model_type, (model, processor) in model_classes().items():
        AutoConfig.register(model_type, model.config_class, exist_ok=True)
        AutoModel.register(model.config_class, model, exist_ok=True)
        AutoProcessor.register(model.config_class, processor, exist_ok=True)
