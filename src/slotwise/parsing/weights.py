"""The small linear models that join a filler's scores: into the choice of a tool, and into confidences.

A model that was trained on calls keeps its own, as its processor's `calls`. `trainers/calibration.py` fits them.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

Weights = Mapping[str, Sequence[float]]


class BeforeArguments(NamedTuple):
    """What the first pass knows of one of a clause's options. All but the first two are of a new call alone."""

    log_chance: float
    continues: float
    is_new: float = 0
    mean_cosine: float = 0
    nearest_cosine: float = 0
    has_examples: float = 0
    log_tools: float = 0
    log_slots: float = 0


# The features of each model. The one named "tools" scores a clause's options.
OF_ARGUMENTS = ("was tried", "log of its values' summed scores", "lacks a value", "log chance of the arguments")
OPTION = (*BeforeArguments._fields, *OF_ARGUMENTS)
CALL = (
    *("log odds of tool and arguments", "bias", "log chance of the tool", "log chance of the arguments"),
    *("arguments", "words of strings", "has an error", "lacks a value", "is one of several", "continues", "words"),
)
RESULT = ("log odds of all calls and all else", "bias", "log chance of all else", "has no call", "words")


def _first_alone(features: Sequence[str]) -> list[float]:
    return [1.0] + [0.0] * (len(features) - 1)


UNFITTED = {
    "tools": _first_alone(OPTION),
    "call": _first_alone(CALL),
    "result": _first_alone(RESULT),
}
# Where no tool is asked for, a text calls the nearest if its cosine passes 0.3, or an earlier call unless that is 0.45.
WITHOUT_TOOL_QUERIES = UNFITTED | {"tools": [0, 3, -6, 20] + [0] * (len(OPTION) - 4)}
_SUREST = 1 - 1e-4


def weights_of(calls: Weights | None) -> Weights:
    return WITHOUT_TOOL_QUERIES if calls is None else {**UNFITTED, **calls}


def log_chance(chance: float) -> float:
    return math.log(max(chance, 1 - _SUREST))


def log_odds(chance: float) -> float:
    return log_chance(chance) - log_chance(1 - chance)


def softmax(scores: np.ndarray) -> np.ndarray:
    return np.exp(scores - np.logaddexp.reduce(scores))


def logistic(features: Sequence[float], weights: Sequence[float]) -> float:
    return (1 + math.tanh(float(np.dot(features, weights)) / 2)) / 2
