"""Checks that an output replaces no input and no part of a model, even with `--overwrite`."""

import os
import stat
import sys
from pathlib import Path
from typing import Any

from ..errors import SlotwiseError
from ..processing.atomic import StrPath
from .records.conll import seq_files

_IN_FOLDERS = (".yml", ".yaml", ".json", ".md")  # the files that are read of a folder
# The files that a checkpoint, a compiled model or an encoder has, or that would change how it loads.
_MODEL_PARTS = (
    *("config.json", "*_config.json", "compiled.json", "weights.sha256", "*.safetensors*", "*.bin", "*.onnx*", "*.py"),
    *("tokenizer*", "vocab.*", "merges.txt", "added_tokens.json", "special_tokens_map.json"),
    *("readme.md", "license*", "run_settings.json", "run_results.json", "trainer_state.json", "starter*.json"),
)


def is_same_file(input: StrPath, output: StrPath) -> bool:
    """Whether they are one file or folder, under any name or link. "-" is where the shell redirects the stream."""
    try:
        one, other = (
            os.fstat(stream.fileno()) if str(path) == "-" else Path(path).stat()
            for path, stream in ((input, sys.stdin), (output, sys.stdout))
        )
    except (OSError, ValueError, AttributeError):  # no such file, or a stream with none behind it
        return False
    return os.path.samestat(one, other) and (stat.S_ISREG(one.st_mode) or stat.S_ISDIR(one.st_mode))


def refuse_input(input: StrPath, output: StrPath) -> None:
    """Raise if `output` is `input` under any name, or one of the files that are read with it."""
    source, target = Path(input), Path(output)
    together = seq_files(source) if source.is_dir() or source.suffix in (".in", ".out") else []
    if source.is_dir() and target.is_file():
        together += [path for path in source.rglob("*") if path.suffix.lower() in _IN_FOLDERS]
    if any(is_same_file(path, target) for path in (source, *together)):
        raise SlotwiseError(f"{output}: this would overwrite the input: choose another output")


def refuse_model_part(output: StrPath, model: Any = None) -> None:
    """Raise if the file `output` is a part of any model's folder, or is linked to a part of the folder `model`."""
    names = (Path(output).absolute(), Path(output).resolve())
    own = filter(_is_part, Path(model).glob("*")) if model else ()
    if any(_is_part(path) and _holds_model(path.parent) for path in names) or any(is_same_file(p, output) for p in own):
        raise SlotwiseError(f"{output}: this would overwrite a part of a model: choose another output")


def refuse_model_folder(output: StrPath, model: Any) -> None:
    """Raise if the folder `output` is that of `model`, a folder's name or a pipeline that was loaded from one."""
    source = model.model.name_or_path if hasattr(model, "processor") else model
    if source and is_same_file(source, output):
        raise SlotwiseError(f"{output}: this would overwrite the model that it starts from: choose another folder")


def _is_part(path: Path) -> bool:
    return any(map(Path(path.name.lower()).match, _MODEL_PARTS))


def _holds_model(folder: Path) -> bool:
    has_weights = any(folder.glob("model*.safetensors")) or any(folder.glob("pytorch_model*.bin"))
    is_compiled = (folder / "compiled.json").is_file() and any(folder.glob("*.onnx*"))
    return is_compiled or (has_weights and (folder / "config.json").is_file())
