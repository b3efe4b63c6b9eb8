"""Fitting the weights of `parsing/weights.py` on requests that training never saw."""

import random
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize

from ..dataset_scripts.corpus import corpus_tools, load_corpus
from ..parsing.decision import decide, option_features
from ..parsing.labels import are_same_calls, labelled_call, right_calls
from ..parsing.parser import Parser
from ..parsing.results import Reading
from ..parsing.weights import UNFITTED, Weights, softmax
from ..processing.filler import Filler
from ..schema import Schema

_NOW = datetime(2027, 3, 1, 9)
_EVERY = 5  # a fifth of the requests is enough for so few weights

Decision = tuple[np.ndarray, int]  # each option's features, and the right one's place


class Assistant(NamedTuple):
    """A parser, and records whose `calls` have their right `name` and `arguments`."""

    parser: Parser
    records: list[dict[str, Any]]


def left_out_assistants(fill: Filler, split: str, *, every: int = 1) -> Iterator[Assistant]:
    """The packaged assistants of a split, each with all its tools, and every nth request."""
    tools = corpus_tools("assistants")
    for domain, group in groupby(load_corpus("assistants")[split].to_list(), key=lambda row: row["domain"]):
        rows, intents = list(group), {name: wordings[0] for name, wordings in tools[domain].items()}
        parser, records = Parser(Schema(intents=intents), fill), []
        for row in rows[::every]:
            record = {key: row[key] for key in ("text", "kind", "context")} | {"now": _NOW}
            turn = parser.turn(record := record | {"previous": row["previous"] or None})
            records.append(record | {"calls": [labelled_call(turn, call) for call in row["calls"]]})
        yield Assistant(parser, records)


def _with_few_tools(assistant: Assistant, fill: Filler, rng: random.Random) -> Iterator[Assistant]:
    """Parsers of one to three of its tools. Each gets their requests, and as many that none of them serves."""
    intents = list(assistant.parser.schema.intents.values())
    openings = [record for record in assistant.records if not record["previous"] and len(record["calls"]) < 2]
    rng.shuffle(intents)
    while intents:
        own = {intent.name: intent for intent in intents[: rng.choice([1, 1, 2, 3])]}
        served = [record for record in openings if any(call["name"] in own for call in record["calls"])]
        others: list[dict[str, Any]] = [record | {"calls": []} for record in openings if record not in served]
        unserved = rng.sample(others, min(len(served), len(others)))
        yield Assistant(Parser(Schema(intents=own), fill), served + unserved)
        intents = intents[len(own) :]


def calibrate(fill: Filler) -> None:
    """Give a filler that was trained on calls its weights, fitted on the validation assistants."""
    plain, rng = list(left_out_assistants(fill, "validation", every=_EVERY)), random.Random(0)
    small = [part for assistant in plain for part in _with_few_tools(assistant, fill, rng) if part.records]
    fill.processor.calls = fit_weights([*plain, *small], UNFITTED, strength=0.1)


def fit_weights(assistants: Sequence[Assistant], prior: Weights, *, strength: float = 1.0) -> dict[str, list[float]]:
    """First the choice of tools, then the calls' confidence, then the results'. `strength` holds them to `prior`."""
    weights = {name: list(own) for name, own in prior.items()}
    readings = [reading for parser, records in assistants for reading in parser.readings(records)]
    choices = [choice for reading in readings for choice in _tool_choice(reading)]
    weights["tools"] = _fit(choices, prior["tools"], strength)
    readings, results = [decide(reading.turn, reading.clauses, weights) for reading in readings], []
    calls: list[Decision] = []
    for reading in readings:
        verdicts = right_calls(_calls(reading), reading.turn.record["calls"])
        calls += map(_yes_or_no, map(reading.call_features, reading.calls), verdicts)
    weights["call"] = _fit(calls, prior["call"], strength)
    for reading in readings:
        is_right = are_same_calls(_calls(reading), reading.turn.record["calls"])
        results.append(_yes_or_no(reading.result_features(reading.confidences(weights)), is_right))
    return weights | {"result": _fit(results, prior["result"], strength)}


def _calls(reading: Reading) -> list[Mapping[str, Any]]:
    return [{"name": call.name, "arguments": call.arguments.values} for call in reading.calls]


def _tool_choice(reading: Reading) -> Iterator[Decision]:
    """For a request with one call or none, the choice that its likeliest clause was."""
    wanted = [call["name"] for call in reading.turn.record["calls"]]
    if len(wanted) < 2 and (asked := [own for own in reading.clauses if own.tried and own.features]):
        clause = min(asked, key=lambda clause: clause.chances[0])
        right = [i for i, (intent, _) in enumerate(clause.options) if ([intent.name] if intent else []) == wanted]
        yield from [(option_features(clause), max(right, key=lambda i: clause.chances[i]))] if right else []


def _yes_or_no(features: Sequence[float], is_yes: bool) -> Decision:
    return np.array([np.zeros(len(features)), features]), int(is_yes)


def _fit(decisions: Sequence[Decision], prior: Sequence[float], strength: float) -> list[float]:
    """A conditional logit model, with a penalty on the weights' distance from `prior`."""

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        distance = weights - prior
        total, gradient = strength * distance @ distance / 2, strength * distance
        for features, right in decisions:
            chances = softmax(features @ weights)
            total, gradient = total - np.log(chances[right] + 1e-300), gradient + chances @ features - features[right]
        return total, gradient

    return minimize(loss, np.array(prior, float), jac=True, method="L-BFGS-B").x.round(4).tolist()
