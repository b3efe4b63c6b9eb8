"""Build a starter from its manifest: `python -m slotwise.trainers.packing [NAME]`.

It trains the manifest's stages, unless runs/ has them, and packs the last into the installed package.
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
from ..loading.manifest import STARTERS, Manifest
from .filler.low_rank import low_rank_factors
from .run import finished_run
from .sources import imposed_license


def pack(model: Any, manifest: Manifest, path: Path) -> None:
    """Write the manifest to `path`, and beside it what training changed, in half precision."""
    if model.config.encoder_name != manifest.encoder:
        raise ValueError(f"this starter is built on {manifest.encoder}, not {model.config.encoder_name}")
    pretrained, stored = pretrained_encoder(manifest).state_dict(prefix="encoder."), {}
    for name, tensor in model.state_dict().items():
        if name in pretrained and torch.equal(tensor, pretrained[name]):
            continue
        if name in pretrained:
            tensor = pretrained[name].lerp(tensor, manifest.update_scale)
        if name in pretrained and tensor.ndim == 2 and min(tensor.shape) > manifest.rank:
            stored[f"{name}.left"], stored[f"{name}.right"] = low_rank_factors(tensor - pretrained[name], manifest.rank)
        else:
            stored[name] = tensor
    path.with_name(manifest.weights).write_bytes(save({name: t.half().contiguous() for name, t in stored.items()}))
    learned = {"trained_on": model.config.trained_on, "license": imposed_license(model.config)}
    path.write_text(replace(manifest, **learned).to_json(), encoding="utf-8")


def averaged(folders: Sequence[Path]) -> Any:
    """The first folder's pipeline, with the mean of all the folders' weights."""
    fill = load_filler(folders[0], device="cpu")
    for count, folder in enumerate(folders[1:], 2):
        weights = load_filler(folder, device="cpu").model.state_dict()
        for name, tensor in fill.model.state_dict().items():
            tensor.lerp_(weights[name], 1 / count)  # which leaves a frozen weight exactly as it is
    return fill


def finished_stage(stage: str, seeds: Sequence[int] = ()) -> Path:
    """The folder of the recipe's run, or of the mean of its runs with `seeds`, which are trained if need be."""
    folder = Path("runs", stage)
    if not seeds:
        finished_run(stage, folder)
    elif not folder.exists():
        runs = [Path(f"{folder}-{seed}") for seed in seeds]
        for seed, run in zip(seeds, runs, strict=True):
            finished_run(stage, run, ["--seed", str(seed)])
        averaged(runs).save_pretrained(folder)
    return folder


def build(name: str = "starter") -> None:
    manifest = Manifest.read(name)
    for stage in manifest.stages:
        folder = finished_stage(stage, manifest.seeds.get(stage, ()))
    pack(load_filler(folder, device="cpu").model, manifest, STARTERS / f"{name}.json")


if __name__ == "__main__":
    build(*sys.argv[1:])
