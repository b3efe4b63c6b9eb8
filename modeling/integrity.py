"""Telling damaged weights, which load as well as any, from weights that someone changed on purpose."""

import hashlib
import logging
from collections.abc import Callable
from pathlib import Path

from torch import nn

logger = logging.getLogger(__name__)

CHECKSUMS = "weights.sha256"  # as `sha256sum` writes and checks it
WEIGHTS = ("model.safetensors", "model-*-of-*.safetensors", "model.safetensors.index.json")
_MOST_EMPTY_ROWS = 1  # the padding token's


def write_checksums(folder: Path) -> None:
    files = sorted(file for pattern in WEIGHTS for file in folder.glob(pattern))
    (folder / CHECKSUMS).write_text("".join(f"{_sha256(file)}  {file.name}\n" for file in files), encoding="utf-8")


def check_weights(model: nn.Module, name: object, find: Callable[[str], str | None]) -> None:
    """Trust weights that are as `save_pretrained` wrote them. Refuse others if they cannot work, and warn if in doubt.

    `find` gives the path of a checkpoint's file, if it has one. The first checkpoints have no checksums.
    """
    listing = find(CHECKSUMS)
    lines = Path(listing).read_text(encoding="utf-8", errors="replace").splitlines() if listing else []
    stated = {file: checksum for checksum, _, file in (line.partition("  ") for line in lines)}
    changed = [file for file, checksum in stated.items() if _sha256(find(file) if file else None) != checksum]
    if stated and not changed:
        return
    weights = {key: module for key, module in model.named_modules() if not _is_offloaded(module)}
    for key, module in weights.items():
        if isinstance(module, nn.LayerNorm) and not module.weight.any():  # which would silence its layer
            raise OSError(f"{name} has damaged weights ({key}.weight is all zeros): fetch it again")
    cure = "unless you changed them, they are damaged, so fetch them again; if you did, call save_pretrained"
    if changed:
        logger.warning(f"the weights of {name} do not match {CHECKSUMS}: {cure}")
    elif wiped := [key for key, module in weights.items() if _empty_rows(module) > _MOST_EMPTY_ROWS]:
        logger.warning(f"the weights of {name} have rows of zeros in {wiped[0]}: {cure}")


def _sha256(path: str | Path | None) -> str | None:
    if path is None:
        return None
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_offloaded(module: nn.Module) -> bool:
    return any(weight.is_meta for weight in module.parameters(recurse=False))


def _empty_rows(module: nn.Module) -> int:
    """An untrained CRF is rightly all zeros."""
    is_drawn = isinstance(module, nn.Linear | nn.Embedding | nn.LSTM)
    matrices = [weight for weight in module.parameters(recurse=False) if is_drawn and weight.ndim == 2]
    return sum(int((~matrix.any(1)).sum()) for matrix in matrices)
