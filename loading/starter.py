"""The starter: a Hub encoder, plus a low-rank update and heads that are small enough to ship in the package."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save
from transformers import AutoModel, AutoTokenizer

from ..model_cards.card import STARTER_CARD
from ..modeling.configuration_hicl import HiCLConfig
from ..modeling.modeling_hicl import HiCLForSlotFilling
from ..processing.processing_hicl import HiCLProcessor

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
WEIGHTS = Path(__file__).with_name("starter.safetensors")
_RANK = 80


def _pretrained_state() -> dict[str, torch.Tensor]:
    return AutoModel.from_pretrained(ENCODER, dtype=torch.float32).state_dict(prefix="encoder.")


def load_starter(weights: Path = WEIGHTS, *, dtype: Any = None) -> tuple[HiCLForSlotFilling, HiCLProcessor]:
    state, stored = _pretrained_state(), {name: tensor.float() for name, tensor in load_file(weights).items()}
    for name, tensor in stored.items():
        if name.endswith(".left"):
            matrix = name.removesuffix(".left")
            state[matrix] = state[matrix] + tensor @ stored[f"{matrix}.right"]
        elif not name.endswith(".right"):
            state[name] = tensor
    with safe_open(weights, "pt") as file:
        settings = json.loads(file.metadata()["settings"])
    config = HiCLConfig.from_dict(settings["config"])
    model = HiCLForSlotFilling.from_pretrained(None, config=config, state_dict=state, dtype=dtype or torch.float32)
    model.card = STARTER_CARD.read_text(encoding="utf-8")
    return model, HiCLProcessor(AutoTokenizer.from_pretrained(ENCODER), threshold=settings["threshold"])


def low_rank_factors(matrix: torch.Tensor, rank: int) -> tuple[torch.Tensor, torch.Tensor]:
    left, values, right = torch.linalg.svd(matrix, full_matrices=False)
    return left[:, :rank] * values[:rank], right[:rank]


def save_starter(fill: Any, weights: Path = WEIGHTS, *, update_scale: float = 1.0) -> None:
    """Keep what training changed, in half precision: of each encoder matrix's change, its leading singular vectors.

    An `update_scale` under 1 averages the encoder with the pretrained one, which restores some of what it forgot.
    """
    model = fill.model
    if model.config.encoder_name != ENCODER:
        raise ValueError(f"the starter is built on {ENCODER}, not {model.config.encoder_name}")
    pretrained, stored = _pretrained_state(), {}
    for name, tensor in model.state_dict().items():
        if name in pretrained and torch.equal(tensor, pretrained[name]):
            continue
        if name in pretrained:
            tensor = pretrained[name].lerp(tensor, update_scale)
        if name in pretrained and tensor.ndim == 2 and min(tensor.shape) > _RANK:
            stored[f"{name}.left"], stored[f"{name}.right"] = low_rank_factors(tensor - pretrained[name], _RANK)
        else:
            stored[name] = tensor
    halves = {name: tensor.half().contiguous() for name, tensor in stored.items()}
    settings = {"config": json.loads(model.config.to_json_string()), "threshold": fill.processor.threshold}
    weights.write_bytes(save(halves, metadata={"settings": json.dumps(settings)}))
