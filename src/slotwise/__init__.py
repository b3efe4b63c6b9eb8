"""Zero-shot slot filling and slot induction. The names in `__all__` are the public API; all else is private."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .loading.auto import register_with_transformers

# Imported on first use, so that a program loads only the libraries that it needs.
_LAZY = {
    "BreakTie": ".metrics.break_tie",
    "HiCLConfig": ".modeling.configuration_hicl",
    "HiCLForSlotFilling": ".modeling.modeling_hicl",
    "HiCLProcessor": ".processing.processing_hicl",
    "HiCLTrainer": ".trainers.filler.trainer",
    "HiCLTrainingArguments": ".trainers.filler.trainer",
    "Parser": ".parsing.parser",
    "SlotEvaluator": ".workflows.evaluator",
    "SlotF1": ".metrics.slot_f1",
    "SlotFillingPipeline": ".processing.pipeline_hicl",
    "SlotInductionPipeline": ".processing.pipeline_upl",
    "SlotInductionTrainer": ".trainers.induction.trainer_induction",
    "SlotInductionTrainingArguments": ".trainers.induction.trainer_induction",
    "UPLConfig": ".modeling.configuration_upl",
    "UPLProcessor": ".processing.processing_upl",
    "UPLSegmenterForSlotInduction": ".modeling.modeling_upl",
    "adapt": ".workflows.adapt",
    "assistant_message": ".formats.messages",
    "discover": ".workflows.discover",
    "evaluate": ".workflows.evaluate",
    "load": ".loading.load",
    "load_corpus": ".dataset_scripts.corpus",
    "read": ".formats.reading",
    "segment": ".workflows.segment",
    "suggest": ".workflows.suggest",
    "write": ".formats.writing",
}

if TYPE_CHECKING:
    from .dataset_scripts.corpus import load_corpus
    from .formats.messages import assistant_message
    from .formats.reading import read
    from .formats.writing import write
    from .loading.load import load
    from .metrics.break_tie import BreakTie
    from .metrics.slot_f1 import SlotF1
    from .modeling.configuration_hicl import HiCLConfig
    from .modeling.configuration_upl import UPLConfig
    from .modeling.modeling_hicl import HiCLForSlotFilling
    from .modeling.modeling_upl import UPLSegmenterForSlotInduction
    from .parsing.parser import Parser
    from .processing.pipeline_hicl import SlotFillingPipeline
    from .processing.pipeline_upl import SlotInductionPipeline
    from .processing.processing_hicl import HiCLProcessor
    from .processing.processing_upl import UPLProcessor
    from .trainers.filler.trainer import HiCLTrainer, HiCLTrainingArguments
    from .trainers.induction.trainer_induction import SlotInductionTrainer, SlotInductionTrainingArguments
    from .workflows.adapt import adapt
    from .workflows.discover import discover
    from .workflows.evaluate import evaluate
    from .workflows.evaluator import SlotEvaluator
    from .workflows.segment import segment
    from .workflows.suggest import suggest

__all__ = [
    "BreakTie",
    "HiCLConfig",
    "HiCLForSlotFilling",
    "HiCLProcessor",
    "HiCLTrainer",
    "HiCLTrainingArguments",
    "Parser",
    "SlotEvaluator",
    "SlotF1",
    "SlotFillingPipeline",
    "SlotInductionPipeline",
    "SlotInductionTrainer",
    "SlotInductionTrainingArguments",
    "UPLConfig",
    "UPLProcessor",
    "UPLSegmenterForSlotInduction",
    "adapt",
    "assistant_message",
    "discover",
    "evaluate",
    "load",
    "load_corpus",
    "read",
    "segment",
    "suggest",
    "write",
]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'slotwise' has no attribute '{name}'")
    return getattr(import_module(_LAZY[name], __name__), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]


# These libraries report on their use unless told otherwise, and read the setting once, as they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
register_with_transformers()
