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
        weights: A file beside the manifest, with what training changed. A large matrix is in 8 bits.
        card: A file of `model_cards/`.
        language, license: The Hub's ids.
        replay, trained_on: As in `HiCLConfig`.
        model, processor: Settings of `HiCLConfig` and of `HiCLProcessor`.
    """

    encoder: str
    revision: str
    weights: str
    card: str
    language: str
    license: str | None
    replay: dict[str, str]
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
