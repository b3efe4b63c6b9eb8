"""Build a starter from its manifest: `python -m slotwise.trainers.packing [NAME [RUN ...]]`.

It takes the mean of the runs' weights, fits the parser's weights to it, and packs both into the installed package.
With no run, it trains the recipe of that name, unless runs/ has it.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save

from ..loading.checkpoints import pretrained_encoder
from ..loading.load import load_filler
from ..loading.manifest import DEFAULT_STARTER, STARTERS, Manifest
from .calibration import calibrate
from .run import finished_run
from .sources import imposed_license

_LARGE = 100_000  # weights
_RANKS = 2  # that a starter's recipe is sized for; one process takes as many batches a step


def pack(fill: Any, manifest: Manifest, path: Path) -> None:
    """Write the manifest to `path`, and beside it what training changed: of a large matrix, in eight bits a weight."""
    config = fill.model.config
    if config.encoder_name != manifest.encoder:
        raise ValueError(f"this starter is built on {manifest.encoder}, not {config.encoder_name}")
    pretrained, stored = pretrained_encoder(manifest).state_dict(prefix="encoder."), {}
    for name, tensor in fill.model.state_dict().items():
        if name in pretrained and torch.equal(tensor, pretrained[name]):
            continue
        if tensor.ndim == 2 and tensor.numel() >= _LARGE:
            change = tensor - pretrained.get(name, 0)
            stored[f"{name}.step"] = step = change.abs().amax(1, keepdim=True).clamp(min=1e-9) / 127
            stored[f"{name}.change"] = (change / step).round().to(torch.int8)
        else:
            stored[name] = tensor.half()
    path.with_name(manifest.weights).write_bytes(save({name: tensor.contiguous() for name, tensor in stored.items()}))
    learned = {"trained_on": config.trained_on, "license": imposed_license(config)}
    learned["model"] = {name: getattr(config, name) for name in manifest.model}
    learned["processor"] = {name: getattr(fill.processor, name) for name in manifest.processor}
    path.write_text(replace(manifest, **learned).to_json(), encoding="utf-8")


def averaged(folders: Sequence[str | Path]) -> Any:
    """The first folder's pipeline, with the mean of all the folders' weights.

    On a CPU, two runs of one thread get through nearly twice the examples of one run with two.
    """
    fill = load_filler(folders[0])
    for count, folder in enumerate(folders[1:], 2):
        weights = load_filler(folder).model.state_dict()
        for name, tensor in fill.model.state_dict().items():
            tensor.lerp_(weights[name], 1 / count)  # which leaves a frozen weight exactly as it is
    return fill


def build(name: str = DEFAULT_STARTER, *runs: str) -> None:
    if not runs:
        finished_run(name, Path("runs", name), ["--gradient_accumulation_steps", str(_RANKS)])
    calibrate(fill := averaged(runs or [Path("runs", name)]))
    fill.model.cpu()
    pack(fill, Manifest.read(name), STARTERS / f"{name}.json")


if __name__ == "__main__":
    build(*sys.argv[1:])
