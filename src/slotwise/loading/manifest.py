"""A starter is a manifest in `starters/`: a Hub encoder, plus weights that are small enough to ship in the package."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

STARTERS = Path(__file__).with_name("starters")
DEFAULT_STARTER = "starter"


@dataclass(frozen=True)
class Manifest:
    """
    Args:
        encoder, revision: The Hub model, and the commit of it, that the weights are an update of.
        weights: A file beside the manifest, with the heads and, of each encoder matrix's change, two factors.
        card: A file of `model_cards/`.
        language, license: The Hub's ids.
        replay, trained_on: As in `HiCLConfig`.
        stages: The recipes that train it, in order.
        seeds: For the stages that are trained several times, their seeds. Such a stage's result is the runs' mean:
            on a CPU, two runs of one thread get through nearly twice the examples of one run with two.
        rank: The factors' rank.
        update_scale: The share of the encoder's change that packing keeps. Under 1, it restores some of what it forgot.
        model, processor: Settings of `HiCLConfig` and of `HiCLProcessor`.
    """

    encoder: str
    revision: str
    weights: str
    card: str
    language: str
    license: str | None
    replay: dict[str, str]
    stages: list[str]
    seeds: dict[str, list[int]]
    rank: int
    update_scale: float
    model: dict[str, Any]
    processor: dict[str, Any]
    trained_on: dict[str, list[str]]

    @classmethod
    def read(cls, name: str = DEFAULT_STARTER, folder: Path = STARTERS) -> Self:
        return cls(**json.loads((folder / f"{name}.json").read_bytes()))

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1) + "\n"


def starter_names() -> list[str]:
    return sorted(path.stem for path in STARTERS.glob("*.json"))
