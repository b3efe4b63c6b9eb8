"""Checksums of a checkpoint's weights, since damaged weights load without an error."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from torch import nn

CHECKSUMS = "weights.sha256"  # as `sha256sum` writes and checks it
WEIGHTS = ("model.safetensors", "model-*-of-*.safetensors", "model.safetensors.index.json")
_LINE = re.compile(r"(?m)^([0-9a-fA-F]{64}) [ *](?:\./)?(.+)$")


def write_checksums(folder: Path) -> None:
    files = sorted(file for pattern in WEIGHTS for file in folder.glob(pattern))
    (folder / CHECKSUMS).write_text("".join(f"{_sha256(file)}  {file.name}\n" for file in files), encoding="utf-8")


def check_checksums(name: object, find: Callable[[str], str | None]) -> bool:
    """Raise unless the weights are those that the checkpoint lists. Returns whether it has such a list.

    `find` gives the path of a checkpoint's file, if it has one.
    """
    if not (listing := find(CHECKSUMS)):
        return False
    lines = _LINE.findall(Path(listing).read_text(encoding="utf-8-sig", errors="replace"))
    stated = {file: checksum.lower() for checksum, file in lines}
    loaded = WEIGHTS[0] if find(WEIGHTS[0]) else WEIGHTS[-1]
    if loaded not in stated or any(_sha256(find(file)) != checksum for file, checksum in stated.items()):
        raise OSError(
            f"{name} has damaged weights, which do not match {CHECKSUMS}: fetch it again or, if you changed them on "
            f"purpose, record that by running `sha256sum model*.safetensors* > {CHECKSUMS}` in its folder"
        )
    return True


def check_weights(model: nn.Module, name: object, find: Callable[[str], str | None]) -> None:
    """Refuse weights that do not match their checksums or, if there are none, that cannot work."""
    if check_checksums(name, find):
        return
    for key, module in model.named_modules():
        if isinstance(module, nn.LayerNorm) and not module.weight.is_meta and not module.weight.any():
            raise OSError(f"{name} has damaged weights ({key}.weight is all zeros): fetch it again")


def _sha256(path: str | Path | None) -> str | None:
    if path is None:
        return None
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
