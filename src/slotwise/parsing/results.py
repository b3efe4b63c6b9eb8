"""A turn's calls, how far to trust each and all, and the result as plain JSON."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .assembly import Arguments
from .clauses import Clause
from .turns import Turn
from .weights import Weights, log_chance, log_odds, logistic

Parse = dict[str, Any]

_RANKED = 10


@dataclass
class Call:
    clause: Clause
    arguments: Arguments

    @property
    def name(self) -> str | None:
        return (self.clause.option.intent and self.clause.option.intent.name) or None


class Reading:
    """All that was found in a turn. Its features are those of `weights.CALL` and `weights.RESULT`."""

    def __init__(self, turn: Turn, clauses: list[Clause], calls: list[Call]) -> None:
        self.turn, self.clauses = turn, clauses
        calls = [call for call in calls if not _changes_nothing(call, turn)]
        self.calls = [call for i, call in enumerate(calls) if not _is_repeated(i, calls)]

    def call_features(self, call: Call) -> list[float]:
        tool, arguments, spans = call.clause.chance, call.arguments.chance, call.arguments.spans
        strings = sum(len(span["word"].split()) for span in spans if span.get("value") == span["word"])
        continues = call.clause.option.continues
        return [
            *(log_odds(tool * arguments), 1, log_chance(tool), log_chance(arguments)),
            *(math.log1p(len(spans)), math.log1p(strings), any("error" in span for span in spans)),
            *(bool(call.arguments.missing) and not continues, len(self.calls) > 1, continues),
            _log_words(self.turn.text[call.clause.start : call.clause.end]),
        ]

    def result_features(self, confidences: Sequence[float]) -> list[float]:
        rest = math.prod(clause.chance for clause in self.clauses if not clause.option.intent)
        return [
            log_odds(rest * math.prod(confidences)),
            1,
            log_chance(rest),
            not self.calls,
            _log_words(self.turn.text),
        ]

    def confidences(self, weights: Weights) -> list[float]:
        """A call that goes on from another is right only if that one was."""
        return [
            logistic(self.call_features(call), weights["call"])
            * (self.turn.earlier[intent].confidence if continues and intent else 1)
            for call in self.calls
            for intent, continues in [call.clause.option]
        ]

    def as_json(self, weights: Weights) -> Parse:
        confidences = self.confidences(weights)
        whole = min([logistic(self.result_features(confidences), weights["result"]), *confidences])
        calls = [
            {"name": c.name, "arguments": c.arguments.values, "missing": c.arguments.missing, "confidence": round(p, 4)}
            for c, p in zip(self.calls, confidences, strict=True)
        ]
        first, ranking = self.calls[0] if self.calls else None, self._ranking()
        spans = [span | {"call": i} for i, call in enumerate(self.calls) for span in call.arguments.spans]
        parse: Parse = {
            "text": self.turn.text,
            "calls": calls,
            "confidence": round(whole, 4),
            "intent": first and first.name,
            "intent_score": ranking[0]["confidence"] if first and first.name else None,
            "intent_ranking": ranking,
            "values": dict(first.arguments.values) if first else {},
            "missing": list(first.arguments.missing) if first else [],
            "spans": sorted(spans, key=lambda span: span["start"]),
        }
        return parse | {key: value for key, value in self.turn.record.items() if key not in parse}

    def _ranking(self) -> list[dict[str, Any]]:
        """The first call's tool, and then its rivals; with no call, those of the longest stretch."""
        clause = self.calls[0].clause if self.calls else max(self.clauses, key=lambda c: c.end - c.start, default=None)
        chances: dict[str, float] = {}
        for (intent, _), chance in zip(clause.options, clause.chances.tolist(), strict=True) if clause else ():
            if intent and intent.name:
                chances[intent.name] = round(chances.get(intent.name, 0) + chance, 4)
        chosen = self.calls[0].name if self.calls else None
        names = sorted(chances, key=lambda name: (name != chosen, -chances[name], name))
        return [{"name": name, "confidence": min(chances[name], 1.0)} for name in names[:_RANKED]]


def _log_words(text: str) -> float:
    return math.log1p(len(text.split()))


def _changes_nothing(call: Call, turn: Turn) -> bool:
    """A call that would only be made again is none, as after "thanks"."""
    return turn.has_previous and call.clause.option.continues and not call.arguments.spans


def _is_repeated(i: int, calls: Sequence[Call]) -> bool:
    """Whether another call of its tool says all that this one does, as when one request is cut in two."""
    own = calls[i].arguments.said
    return any(
        other.name == calls[i].name
        and all(pair in other.arguments.said for pair in own)
        and (j < i or len(other.arguments.said) > len(own))
        for j, other in enumerate(calls)
        if j != i
    )
