"""The first pass: which stretches of a text ask for which tools."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..processing.filler import Filler
from ..processing.processing_numpy import Segment
from .fields import PreparedIntent
from .queries import Queries
from .sentence_encoder import SentenceEncoder
from .turns import Earlier, Turn
from .weights import OPTION, Weights, log_chance, softmax

MOST_TOOLS = 16  # that the filler is asked for. Of a larger schema, they are the nearest by sentence vector.


class Option(NamedTuple):
    """What a clause may ask for: a new call, more of an earlier one, or with no intent, nothing."""

    intent: PreparedIntent | None
    continues: bool = False


NOTHING = Option(None)


@dataclass
class Clause:
    """A stretch of the text. Each of its `options` has a row of `features`, a chance, and `chosen` is one's place."""

    start: int
    end: int
    options: list[Option]
    features: np.ndarray
    chances: np.ndarray
    chosen: int = 0

    @property
    def option(self) -> Option:
        return self.options[self.chosen]

    @property
    def chance(self) -> float:
        return float(self.chances[self.chosen])

    def choose(self, among: Sequence[int]) -> None:
        self.chosen = max(among, key=lambda i: round(self.chances[i], 5))


class ClauseFinder:
    def __init__(self, fill: Filler, encoder: SentenceEncoder) -> None:
        self._fill, self._encoder = fill, encoder

    def __call__(self, turns: Sequence[Turn], weights: Weights, *, require_intent: bool) -> list[list[Clause]]:
        """Each turn's clauses, in text order, with those that ask for nothing."""
        named = [turn for turn in turns if turn.prepared.intents[0].name and turn.text.strip()]
        guessed = [turn for turn in named if turn.expecting and not turn.earlier]
        is_large = [len(turn.prepared.intents) > MOST_TOOLS for turn in named]
        vectors = self._vectors([exchange(turn) for turn in guessed], {})
        self._vectors([turn.text for turn, large in zip(named, is_large, strict=True) if large], vectors)
        for turn in guessed:
            guess_earlier(turn, vectors[exchange(turn)])
        asked = [self._queries(turn, vectors.get(turn.text)) for turn in named]
        segments = self._segments(named, asked)
        compared = [(turn, own) for turn, own in zip(named, segments, strict=True) if turn.prepared.has_examples]
        self._vectors([turn.text[start:end] for turn, own in compared for start, end, _ in own], vectors)
        found = {}
        for turn, queries, own in zip(named, asked, segments, strict=True):
            clauses = [self._clause(turn, segment, queries, vectors, weights) for segment in own]
            _decide(turn, clauses, own, require_intent)
            found[id(turn)] = clauses
        return [found.get(id(turn)) or _without_a_choice(turn, require_intent) for turn in turns]

    def _vectors(self, texts: list[str], known: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        if new := list(dict.fromkeys(text for text in texts if text not in known)):
            known.update(zip(new, self._encoder.embed(new), strict=True))
        return known

    def _queries(self, turn: Turn, vector: np.ndarray | None) -> Queries:
        intents = turn.prepared.intents
        if vector is not None and len(intents) > MOST_TOOLS:
            cosines = turn.prepared.index.cosines(vector)
            nearest = {*sorted(intents, key=lambda intent: -sum(cosines[intent]))[:MOST_TOOLS], *turn.earlier}
            intents = [intent for intent in intents if intent in nearest]
        queries = Queries()
        for intent in intents:
            queries.add_tool(intent, Option(intent), text=intent.as_query)
            if intent in turn.earlier:
                queries.add_tool(intent, Option(intent, continues=True), waiting=turn.earlier[intent].waiting)
        return queries

    def _segments(self, turns: Sequence[Turn], asked: Sequence[Queries]) -> list[list[Segment]]:
        pairs = list(zip(turns, asked, strict=True))
        inputs: list[Any] = [{"text": t.text, "slots": own.slots, "context": t.context} for t, own in pairs]
        return self._fill.segments(inputs)

    def _clause(
        self, turn: Turn, segment: Segment, queries: Queries, vectors: dict[str, np.ndarray], weights: Weights
    ) -> Clause:
        options = [NOTHING if name is None else queries.meanings[name][0] for name in segment.scores]
        compares = turn.prepared.has_examples
        cosines = turn.prepared.index.cosines(vectors[turn.text[segment.start : segment.end]]) if compares else {}
        features = np.zeros((len(options), len(OPTION)))
        for row, chance, option in zip(features, softmax(np.array([*segment.scores.values()])), options, strict=True):
            row[0], row[2] = log_chance(chance), option.continues
            if option.intent and not option.continues:
                row[1], row[3:5], row[5] = 1, cosines.get(option.intent, 0), option.intent.has_examples
        chances = softmax(features @ weights["examples" if compares else "tools"])
        return Clause(segment.start, segment.end, options, features, chances)


def _decide(turn: Turn, clauses: list[Clause], segments: list[Segment], require_intent: bool) -> None:
    """A stretch in which the filler saw no request can be one only if it saw none at all: the likeliest such."""
    for clause, segment in zip(clauses, segments, strict=True):
        if segment.scores[None] < max(segment.scores.values()):
            clause.choose(range(len(clause.options)))
    if not clauses or any(clause.option.intent for clause in clauses):
        return
    best = min(clauses, key=lambda clause: (round(clause.chances[0], 5), clause.start - clause.end))
    best.choose(range(len(best.options)))
    if best.option is NOTHING and turn.expecting and not turn.has_previous:  # it stays with its question
        best.choose([i for i, option in enumerate(best.options) if option.continues])
    elif best.option is NOTHING and require_intent:
        best.choose(range(1, len(best.options)))


def _without_a_choice(turn: Turn, require_intent: bool) -> list[Clause]:
    """A schema with no intents has one call, whatever the text. A text with no words has none, unless it must."""
    intent = turn.prepared.intents[0]
    if not intent.name and turn.expecting:
        turn.earlier.setdefault(intent, Earlier(waiting=turn.expecting))
    if intent.name and not require_intent:
        return []
    chance = 1 / len(turn.prepared.intents)
    option = Option(intent, continues=intent in turn.earlier)
    return [Clause(0, len(turn.text), [NOTHING, option], np.zeros((2, len(OPTION))), np.array([0, chance]), 1)]


def exchange(turn: Turn) -> str:
    return f"{turn.context or ''} {turn.text}".strip()


def guess_earlier(turn: Turn, vector: np.ndarray) -> None:
    """With no earlier call, an answer is to the intent that has the most of its slots, requires one, or is nearest."""
    cosines = turn.prepared.index.cosines(vector)

    def claim(intent: PreparedIntent) -> tuple[int, bool, float]:
        slots = sum(bool(intent.asked([name])) for name in turn.expecting)
        return slots, any(field.is_required for field in intent.asked(turn.expecting)), cosines[intent][0]

    turn.earlier[max(turn.prepared.intents, key=claim)] = Earlier(waiting=turn.expecting)
