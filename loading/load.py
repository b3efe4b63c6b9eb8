"""A checkpoint, or the starter, as a pipeline."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from transformers import PreTrainedConfig
from transformers.utils.logging import set_tqdm_hook

from ..dataset_scripts.errors import SlotwiseError
from .auto import MODELS
from .hardware import check_device
from .starter import ENCODER, load_starter


def load(model: str | Path | None = None, *, device: Any = None, dtype: Any = None) -> Any:
    """The pipeline of a filler's or a segmenter's checkpoint. It runs the installed code, never the checkpoint's.

    Args:
        model: A folder or a Hub id. By default, the starter.
        device, dtype: As for `transformers.pipeline`.
    """
    check_device(device)
    if model is None:
        with fetching(ENCODER):
            network, processor = load_starter(dtype=dtype)
    else:
        with fetching(model):
            model_type = PreTrainedConfig.get_config_dict(str(model))[0].get("model_type")
            if model_type not in MODELS:
                raise SlotwiseError(f"{model} is not a Slotwise checkpoint: give one that train or adapt saved")
            model_class, processor_class = MODELS[model_type]
            network = model_class.from_pretrained(str(model), dtype=dtype)
            processor = processor_class.from_pretrained(str(model))
    if device not in (None, -1):
        network.to(device)  # among several processes, a pipeline stays wherever its model is
    return processor.pipeline_class(model=network, processor=processor, task="token-classification", device=device)


def as_pipeline(model: Any, **options: Any) -> Any:
    """As `load`, but it also takes a loaded pipeline."""
    return model if hasattr(model, "processor") else load(model, **options)


def load_filler(model: Any = None, **options: Any) -> Any:
    """As `as_pipeline`, but it refuses a segmenter."""
    fill = as_pipeline(model, **options)
    if fill.model.config.model_type != "hicl":
        raise SlotwiseError(f"{fill.model.name_or_path} is a segmenter, which knows no slots: give a slot filler")
    return fill


@contextmanager
def brief_progress_bars() -> Iterator[None]:
    """Show transformers' bars for reading and writing weights only if that takes a while."""
    previous = set_tqdm_hook(lambda factory, args, kwargs: factory(*args, **kwargs | {"delay": 5}))
    try:
        yield
    finally:
        set_tqdm_hook(previous)


def _is_news(record: logging.LogRecord) -> bool:
    """An encoder is expected to leave its language-model head behind, and its pooler is never read."""
    lines = record.getMessage().splitlines()
    faults = (line for line in lines if "|" in line and ("MISSING" in line or "MISMATCH" in line))
    return "LOAD REPORT" not in record.getMessage() or any("pooler" not in line for line in faults)


@contextmanager
def fetching(name: str | Path) -> Iterator[None]:
    """Say in one line why the model `name` could not be loaded."""
    reporter = logging.getLogger("transformers.modeling_utils")
    reporter.addFilter(_is_news)
    try:
        with brief_progress_bars():
            yield
    except (OSError, JSONDecodeError, SafetensorError) as error:
        cause = str(error).strip().splitlines()[0]
        if not isinstance(error, OSError):
            raise SlotwiseError(
                f"cannot load {name}: a file is cut off or damaged ({cause}); fetch it again"
            ) from error
        if Path(name).exists():
            raise SlotwiseError(f"cannot load {name}: {cause}") from error
        raise SlotwiseError(
            f"cannot load {name}: there is no such folder, and the Hub did not give it; check the name and the network"
        ) from error
    finally:
        reporter.removeFilter(_is_news)
