"""A starter, a checkpoint or a compiled model as a pipeline. Only the first two import torch."""

from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path
from typing import Any

from ..dataset_scripts.errors import SlotwiseError, needing
from ..runtime.folder import is_compiled
from .manifest import DEFAULT_STARTER, Manifest, starter_names


def load(model: str | Path | None = None, *, device: Any = None, dtype: Any = None) -> Any:
    """The pipeline of a filler or a segmenter. It runs the installed code, never the checkpoint's.

    Args:
        model: A checkpoint's folder or Hub id, a compiled model's folder, or a starter's name. By default, the starter.
        device, dtype: As for `transformers.pipeline`. A compiled model runs on the CPU, as it was compiled.
    """
    if is_compiled(model):
        with needing("a compiled model"):
            from ..runtime.filler import CompiledFiller

        return CompiledFiller(Path(str(model)), device=device, dtype=dtype)
    with needing(f"{model or 'the starter'}, not being a compiled model's folder,"):
        from .checkpoints import load_checkpoint, load_starter

    if model is None or (model in starter_names() and not Path(model).exists()):
        manifest = Manifest.read(str(model or DEFAULT_STARTER))
        with fetching(manifest.encoder):
            return load_starter(manifest, device=device, dtype=dtype)
    with fetching(model):
        return load_checkpoint(str(model), device=device, dtype=dtype)


def as_pipeline(model: Any, **options: Any) -> Any:
    """As `load`, but it also takes a loaded pipeline."""
    return model if hasattr(model, "processor") else load(model, **options)


def load_filler(model: Any = None, **options: Any) -> Any:
    """As `as_pipeline`, but it refuses a segmenter."""
    fill = as_pipeline(model, **options)
    if fill.model.config.model_type != "hicl":
        raise SlotwiseError(f"{fill.model.name_or_path} is a segmenter, which knows no slots: give a slot filler")
    return fill


def refuse_compiled(model: Any, job: str) -> None:
    """Raise if `model`, a folder or a pipeline, is compiled, since `job` needs its torch weights."""
    if is_compiled(folder := getattr(model, "folder", model)):
        raise SlotwiseError(f"{folder} is a compiled model, which {job} cannot use: give the checkpoint it came from")


@contextmanager
def brief_progress_bars() -> Iterator[None]:
    """Show transformers' bars for reading and writing weights only if that takes a while."""
    from transformers.utils.logging import set_tqdm_hook

    previous = set_tqdm_hook(lambda factory, args, kwargs: factory(*args, **kwargs | {"delay": 5}))
    try:
        yield
    finally:
        set_tqdm_hook(previous)


@contextmanager
def fetching(name: str | Path) -> Iterator[None]:
    """Say in one line why the model `name` could not be loaded."""
    from safetensors import SafetensorError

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
