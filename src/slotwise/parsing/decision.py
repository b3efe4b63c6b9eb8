"""Which tool each clause calls, if any, once the arguments of its likeliest tools are known."""

import math
from collections.abc import Iterable

import numpy as np

from .clauses import Clause
from .results import Call, Reading
from .turns import Turn
from .weights import OF_ARGUMENTS, Weights, log_chance, softmax


def option_features(clause: Clause) -> np.ndarray:
    """Each option's `weights.OPTION`. A tool is likelier if the text holds its values, and all that it requires."""
    found = np.zeros((len(clause.options), len(OF_ARGUMENTS)))
    for place, arguments in clause.arguments.items():
        values = sum(span["score"] for span in arguments.spans if "value" in span)
        found[place] = 1, math.log1p(values), bool(arguments.missing), log_chance(arguments.chance)
    return np.hstack([clause.features, found])


def decide(turn: Turn, clauses: list[Clause], weights: Weights, *, require_intent: bool = False) -> Reading:
    """Give each clause its chances and its choice. It runs no network, so other weights are quick to try."""
    undecided = [clause for clause in clauses if clause.features]
    for clause in undecided:
        clause.chances = softmax(option_features(clause) @ weights["tools"])
        _choose(clause, [0, *clause.tried])
    requests = [clause for clause in undecided if clause.tried]
    if requests and not any(clause.chosen for clause in requests):
        best = min(requests, key=lambda clause: round(clause.chances[0], 5))
        if turn.expecting and not turn.has_previous:  # it stays with its question
            _choose(best, (i for i in best.tried if best.options[i].continues))
        elif require_intent:
            _choose(best, best.tried)
    return Reading(turn, clauses, [Call(own, own.arguments[own.chosen]) for own in clauses if own.chosen])


def _choose(clause: Clause, among: Iterable[int]) -> None:
    clause.chosen = max(among, key=lambda i: round(clause.chances[i], 5))
