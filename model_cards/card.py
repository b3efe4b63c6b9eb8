"""Model cards, filled in from the run that made the weights."""

import os
import platform
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
import torch
from huggingface_hub import EvalResult, ModelCardData

from ..modeling.checkpoint import NEEDS
from ..processing.slots import SlotTexts
from .licenses import encoder_label
from .markdown import code, literal

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)
TEMPLATES.filters |= {"code": code, "literal": literal, "encoder_label": encoder_label}
_TEMPLATE_AND_TAGS = {
    "hicl": ("filler.md", ["slot-filling", "zero-shot"]),
    "upl_segmenter": ("segmenter.md", ["slot-induction", "phrase-segmentation"]),
}


@dataclass
class Run:
    """What a card says of training.

    Args:
        data: A line for each source of data, with its credit and licence.
        results: Scores from 0 to 1, by the name of the data scored and of the metric.
        license: The Hub's id of the licence that the data imposes on the weights, if it does.
    """

    name: str
    data: list[str]
    settings: dict[str, Any]
    hardware: str
    results: dict[str, dict[str, float]] = field(default_factory=dict)
    license: str | None = None
    language: str | None = None


def describe_hardware(device: Any) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    if device.type != "cpu":
        return device.type
    return f"{torch.get_num_threads()} of {os.cpu_count()} {platform.machine()} CPU cores"


def model_card(config: Any, schema: SlotTexts | None, run: Run) -> str:
    """A model's README.md: the Hub's metadata, and its type's file of `templates/` filled in."""
    template, tags = _TEMPLATE_AND_TAGS[config.model_type]
    results = [
        EvalResult(
            "token-classification", "_".join(re.findall("[a-z0-9]+", name.lower())), name, metric, round(value, 4)
        )
        for name, scores in run.results.items()
        for metric, value in scores.items()
    ]
    metadata = ModelCardData(
        base_model=config.encoder_name if _is_hub_id(config.encoder_name or "") else None,
        eval_results=results or None,
        language=run.language,
        library_name="transformers",
        license=run.license,
        model_name=run.name,
        pipeline_tag="token-classification",
        tags=["slotwise", *tags],
    )
    body = TEMPLATES.get_template(template).render(config=config, schema=schema, run=run, needs=NEEDS)
    return f"---\n{metadata.to_yaml()}\n---\n\n{body}"


def _is_hub_id(name: str) -> bool:
    return bool(re.fullmatch(r"(\w[\w.-]*/)?\w[\w.-]*", name, re.ASCII)) and not Path(name).exists()


def headline(scores: Mapping[str, Any]) -> dict[str, float]:
    """The scores that are single numbers, without those per slot."""
    return {name: value for name, value in scores.items() if isinstance(value, float)}
