"""A starter, a checkpoint or a compiled model as a pipeline. Only the first two import torch."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from ..errors import SlotwiseError, needing
from ..processing.atomic import finish_replacing
from .hub import cached_if_silent, compiled_folder, load_errors
from .manifest import DEFAULT_STARTER, Manifest, starter_names

if TYPE_CHECKING:
    from ..processing.filler import Filler
    from ..processing.pipeline_hicl import SlotFillingPipeline

FillerLike: TypeAlias = "str | Path | Filler | None"  # a folder, a Hub id, a starter's name or a loaded pipeline


def load(
    model: str | Path | None = None,
    *,
    device: Any = None,
    dtype: Any = None,
    revision: str | None = None,
    subfolder: str = "",
    token: str | bool | None = None,
    cache_dir: str | Path | None = None,
    local_files_only: bool = False,
) -> Any:
    """The pipeline of a filler or a segmenter. It runs the installed code, never the checkpoint's.

    Args:
        model: The folder or Hub id of a checkpoint or a compiled model, or a starter's name. By default, the starter.
        device, dtype: As for `transformers.pipeline`. A compiled model runs on the CPU, as it was compiled.
        revision, subfolder, token, cache_dir, local_files_only: As for `from_pretrained`. With a starter, the last
            three are for its encoder.
    """
    name = DEFAULT_STARTER if model is None else str(model)
    access: dict[str, Any] = {"token": token, "cache_dir": cache_dir, "local_files_only": local_files_only}
    place: dict[str, Any] = {"revision": revision, "subfolder": subfolder or ""}
    is_starter = _is_starter(model)
    if is_starter and any(place.values()):
        raise SlotwiseError(f"{name} is part of the package, so it has no revision or subfolder: leave them out")
    finish_replacing(Path(name, subfolder or ""))
    with nullcontext() if is_starter else cached_if_silent(name, **access):  # once, for both kinds of model
        if not is_starter and (folder := compiled_folder(name, **place, **access)):
            with needing("a compiled model"):
                from .compiled import CompiledFiller

            return CompiledFiller(folder, device=device, dtype=dtype)
        with needing(f"{model or 'the starter'}, not being a compiled model's folder,"):
            from .checkpoints import load_checkpoint, load_starter

        if is_starter:
            manifest = Manifest.read(name)
            with fetching(manifest.encoder, revision=manifest.revision, **access):
                return load_starter(manifest, device=device, dtype=dtype, **access)
        with fetching(name, **place, **access):
            return load_checkpoint(name, device=device, dtype=dtype, **place, **access)


def _is_starter(model: Any) -> bool:
    return model is None or (model in starter_names() and not Path(model).exists())


def as_pipeline(model: Any, **options: Any) -> Any:
    """As `load`, but it also takes a loaded pipeline."""
    return model if hasattr(model, "processor") else load(model, **options)


def load_filler(model: FillerLike = None, **options: Any) -> "Filler":
    """As `as_pipeline`, but it refuses a segmenter."""
    fill = as_pipeline(model, **options)
    if fill.model.config.model_type != "hicl":
        raise SlotwiseError(f"{fill.model.name_or_path} is a segmenter, which knows no slots: give a slot filler")
    return fill


def refuse_compiled(model: FillerLike, job: str) -> None:
    """Raise if `model` is compiled, since `job` needs its torch weights."""
    name = getattr(model, "folder", model)
    if isinstance(name, str | Path) and not _is_starter(name) and compiled_folder(str(name)):
        raise SlotwiseError(f"{name} is a compiled model, which {job} cannot use: give the checkpoint it came from")


def load_torch_filler(model: FillerLike, job: str, **options: Any) -> "SlotFillingPipeline":
    """As `load_filler`, but it also refuses a compiled model."""
    refuse_compiled(model, job)
    return cast("SlotFillingPipeline", load_filler(model, **options))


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
def fetching(name: str | Path, **options: Any) -> Iterator[None]:
    """A context for loading `name`: progress bars wait, a silent Hub gives way to the cache, errors take one line."""
    with brief_progress_bars(), cached_if_silent(name, **options), load_errors(name, **options):
        yield
