"""A checkpoint, or a starter, as a transformers pipeline."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from transformers import AutoModel, AutoTokenizer

from .. import model_cards
from ..errors import SlotwiseError
from ..modeling.configuration_hicl import HiCLConfig
from ..modeling.modeling_hicl import HiCLForSlotFilling
from ..processing.processing_base import settings_in
from ..processing.processing_hicl import HiCLProcessor
from .auto import model_classes
from .hardware import check_device, check_dtype
from .manifest import STARTERS, Manifest


def load_checkpoint(name: str, *, device: Any = None, dtype: Any = None, **hub_options: Any) -> Any:
    check_device(device)
    check_dtype(dtype)
    model_type = str(settings_in(name, "config.json", **hub_options).get("model_type"))
    if model_type not in model_classes():
        raise SlotwiseError(f"{name} is not a Slotwise checkpoint: give one that train or adapt saved")
    model_class, processor_class = model_classes()[model_type]
    model = model_class.from_pretrained(name, dtype=dtype, **hub_options)
    processor = processor_class.from_pretrained(name, **hub_options)
    if processor.tokenizer.vocab_size > model.get_input_embeddings().num_embeddings:
        raise SlotwiseError(f"cannot load {name}: its tokenizer.json has more tokens than its weights; fetch it again")
    return _pipeline(model, processor, device)


def load_starter(
    manifest: Manifest, *, folder: Path = STARTERS, device: Any = None, dtype: Any = None, **hub_options: Any
) -> Any:
    check_device(device)
    check_dtype(dtype)
    encoder = pretrained_encoder(manifest, **hub_options)
    state = encoder.state_dict(prefix="encoder.")
    stored = load_file(folder / manifest.weights)
    for name, tensor in stored.items():
        if (matrix := name.removesuffix(".change")) != name:
            state[matrix] = state.get(matrix, 0) + tensor * stored[f"{matrix}.step"]
        elif not name.endswith(".step"):
            state[name] = tensor.float()
    config = HiCLConfig(
        encoder_config=encoder.config.to_dict() | {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0},
        encoder_name=manifest.encoder,
        trained_on=manifest.trained_on,
        replay=manifest.replay,
        **manifest.model,
    )
    model = HiCLForSlotFilling.from_pretrained(None, config=config, state_dict=state, dtype=dtype or torch.float32)
    model.card = Path(model_cards.__file__).with_name(manifest.card).read_text(encoding="utf-8")
    tokenizer = AutoTokenizer.from_pretrained(manifest.encoder, revision=manifest.revision, **hub_options)
    return _pipeline(model, HiCLProcessor(tokenizer, **manifest.processor), device)


def pretrained_encoder(manifest: Manifest, **hub_options: Any) -> Any:
    return AutoModel.from_pretrained(manifest.encoder, revision=manifest.revision, dtype=torch.float32, **hub_options)


def _pipeline(model: Any, processor: Any, device: Any) -> Any:
    if device not in (None, -1):
        model.to(device)  # among several processes, a pipeline stays wherever its model is
    return processor.pipeline_class(model=model, processor=processor, task="token-classification", device=device)
