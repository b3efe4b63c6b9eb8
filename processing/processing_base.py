"""What Slotwise's processors share: a tokenizer that threads can share, and inputs that remember their texts."""

import json
from inspect import signature
from numbers import Real
from pathlib import Path
from typing import Any

from transformers import BatchFeature, ProcessorMixin
from transformers.utils import cached_file

_FILES = ("processor_config.json", "tokenizer.json", "tokenizer_config.json")
_HUB_OPTIONS = ("cache_dir", "local_files_only", "revision", "subfolder", "token")


def settings_in(checkpoint: str | Path, file: str, **options: Any) -> dict[str, Any]:
    """One of a checkpoint's JSON files. Of `options`, the Hub's are used."""
    options = {key: options[key] for key in _HUB_OPTIONS if key in options}
    path = cached_file(checkpoint, file, _raise_exceptions_for_missing_entries=False, **options)
    if path is None:
        raise OSError(f"{checkpoint} is not a whole checkpoint: it lacks {file}")
    try:
        settings = json.loads(Path(path).read_text(encoding="utf-8"))
    except (ValueError, RecursionError):
        settings = None
    if not settings or not isinstance(settings, dict):
        raise OSError(f"{checkpoint} has a {file} that is cut off or damaged: fetch it again")
    return settings


class ModelInputs(BatchFeature):
    """Tensors for the model. `sources`, which is not one of the keys, tells `post_process` what they came from."""

    sources: list[Any]

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)


class SlotwiseProcessor(ProcessorMixin):
    """Subclasses import their pipeline as `pipeline_class`, which makes transformers ship its file with theirs."""

    pipeline_class: type
    format_version = 1  # the oldest version of the checkpoint's layout that holds its settings
    _auto_class = "AutoProcessor"
    _origin: dict[str, Any] = {}  # the arguments that load the model that it was saved with

    def __init__(self, tokenizer: Any) -> None:
        # A tokenizer saved with these switched on switches them off in each call, which is not safe across threads.
        tokenizer.backend_tokenizer.no_truncation()
        tokenizer.backend_tokenizer.no_padding()
        super().__init__(tokenizer)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, *args: Any, **kwargs: Any) -> Any:
        """Refuses a missing or empty file, for which the stock method takes defaults and an empty vocabulary."""
        settings, *_ = [settings_in(pretrained_model_name_or_path, file, **kwargs) for file in _FILES]
        for key, parameter in signature(cls).parameters.items():
            if isinstance(parameter.default, Real) and not isinstance(settings.get(key, 0), Real):
                raise OSError(f"{pretrained_model_name_or_path} has a {_FILES[0]} whose {key} is not a number")
        processor = super().from_pretrained(pretrained_model_name_or_path, *args, **kwargs)
        options = {key: kwargs[key] for key in _HUB_OPTIONS if key in kwargs and key != "token"}
        processor._origin = {"pretrained_model_name_or_path": pretrained_model_name_or_path, **options}
        return processor

    def save_pretrained(self, save_directory: str | Path, push_to_hub: bool = False, **kwargs: Any) -> list[str]:
        return super().save_pretrained(str(save_directory), push_to_hub, **kwargs)
