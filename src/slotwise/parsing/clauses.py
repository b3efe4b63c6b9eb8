"""The first pass: the stretches of a text, and the tools that each may ask for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ..processing.filler import Filler
from ..processing.processing_numpy import Segment
from .assembly import Arguments
from .fields import PreparedIntent
from .queries import Queries
from .sentence_encoder import SentenceEncoder
from .turns import Earlier, Turn
from .weights import BeforeArguments, log_chance, softmax

MOST_TOOLS = 16  # that the filler is asked for. Of a larger schema, they are the nearest by sentence vector.
_MOST_TRIED = 3  # tools whose arguments are looked for in one clause
_MARGIN = 2.5  # how far behind the likeliest those may be, in log chance


class Option(NamedTuple):
    """What a clause may ask for: a new call, more of an earlier one, or with no intent, nothing."""

    intent: PreparedIntent | None
    continues: bool = False


NOTHING = Option(None)


@dataclass
class Clause:
    """A stretch of the text, whose `options` begin with `NOTHING`.

    Attributes:
        chances, chosen: Each option's chance, and the place of the one that is taken.
        tried: The places of the options that it may take. The second pass finds their `arguments`.
        features: Each option's. There are none where there is nothing to choose.
    """

    start: int
    end: int
    options: list[Option]
    chances: np.ndarray
    chosen: int = 0
    tried: list[int] = field(default_factory=list)
    arguments: dict[int, Arguments] = field(default_factory=dict)
    features: list[BeforeArguments] = field(default_factory=list)

    @property
    def option(self) -> Option:
        return self.options[self.chosen]

    @property
    def chance(self) -> float:
        return float(self.chances[self.chosen])


class ClauseFinder:
    """A filler that was trained on no calls is not asked: each text is one clause, and all options start alike."""

    def __init__(self, fill: Filler, encoder: SentenceEncoder) -> None:
        self._fill, self._encoder, self._asks = fill, encoder, fill.processor.calls is not None

    def __call__(self, turns: Sequence[Turn], *, require_intent: bool) -> list[list[Clause]]:
        """Each turn's clauses, in text order, with those that ask for nothing."""
        named = [turn for turn in turns if turn.prepared.intents[0].name and turn.text.strip()]
        guessed = [turn for turn in named if turn.expecting and not turn.earlier]
        is_large = [len(turn.prepared.intents) > MOST_TOOLS for turn in named]
        vectors = self._vectors([_exchange(turn) for turn in guessed], {})
        self._vectors([turn.text for turn, large in zip(named, is_large, strict=True) if large], vectors)
        for turn in guessed:
            _guess_earlier(turn, vectors[_exchange(turn)])
        asked = [self._queries(turn, vectors.get(turn.text)) for turn in named]
        segments = self._segments(named, asked)
        cut = zip(named, segments, strict=True)
        self._vectors([turn.text[start:end] for turn, own in cut for start, end, _ in own], vectors)
        found = {}
        for turn, queries, own in zip(named, asked, segments, strict=True):
            found[id(turn)] = [_clause(turn, part, queries, vectors[turn.text[part.start : part.end]]) for part in own]
            for clause in _requests(found[id(turn)]):
                clause.tried = _shortlist(clause, _MOST_TRIED if self._asks else 1)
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
            if self._asks or not turn.earlier.get(intent, Earlier()).waiting:  # or an answer might start it afresh
                queries.add_tool(intent, Option(intent), text=intent.as_query)
            if intent in turn.earlier:
                queries.add_tool(intent, Option(intent, continues=True), waiting=turn.earlier[intent].waiting)
        return queries

    def _segments(self, turns: Sequence[Turn], asked: Sequence[Queries]) -> list[list[Segment]]:
        pairs = list(zip(turns, asked, strict=True))
        if not self._asks:
            return [[Segment(0, len(t.text), dict.fromkeys([None, *own.slots], 0.0))] for t, own in pairs]
        inputs: list[Any] = [{"text": t.text, "slots": own.slots, "context": t.context} for t, own in pairs]
        return self._fill.segments(inputs)


def _clause(turn: Turn, segment: Segment, queries: Queries, vector: np.ndarray) -> Clause:
    options = [NOTHING if name is None else queries.meanings[name][0] for name in segment.scores]
    chances, cosines = softmax(np.array([*segment.scores.values()])), turn.prepared.index.cosines(vector)
    features = []
    for chance, (intent, continues) in zip(chances, options, strict=True):
        of_new_call: tuple[float, ...] = ()
        if intent and not continues:
            sizes = math.log(len(turn.prepared.intents[:MOST_TOOLS])), math.log1p(len(intent.leaves))
            of_new_call = 1, *cosines[intent], intent.has_examples, *sizes
        features.append(BeforeArguments(log_chance(chance), continues, *of_new_call))
    return Clause(segment.start, segment.end, options, chances, features=features)


def _requests(clauses: list[Clause]) -> list[Clause]:
    """Those in which the filler saw a request or, if it saw none at all, the likeliest."""
    likeliest = sorted(clauses, key=lambda clause: (round(clause.chances[0], 5), clause.start - clause.end))[:1]
    return [clause for clause in clauses if clause.chances.argmax()] or likeliest


def _shortlist(clause: Clause, most: int) -> list[int]:
    """The places of the nearest new call by sentence vector, of the likeliest, and of all that would go on.

    It takes no fitted weights, or fitting them would change the options that they were fitted on.
    """
    rows = dict(enumerate(clause.features))
    scores = {i: round(row.log_chance, 4) for i, row in rows.items() if row.is_new}
    nearest = sorted(scores, key=lambda i: -rows[i].mean_cosine)
    likely = [i for i in sorted(nearest, key=lambda i: -scores[i]) if scores[i] >= max(scores.values()) - _MARGIN]
    best = list(dict.fromkeys(nearest[:1] + likely))[:most]
    return [i for i, row in rows.items() if row.continues or i in best]


def _without_a_choice(turn: Turn, require_intent: bool) -> list[Clause]:
    """A schema with no intents has one call, whatever the text. A text with no words has none, unless it must."""
    intent = turn.prepared.intents[0]
    if not intent.name and turn.expecting:
        turn.earlier.setdefault(intent, Earlier(waiting=turn.expecting))
    if intent.name and not require_intent:
        return []
    chance = 1 / len(turn.prepared.intents)
    option = Option(intent, continues=intent in turn.earlier)
    return [Clause(0, len(turn.text), [NOTHING, option], np.array([0, chance]), chosen=1, tried=[1])]


def _exchange(turn: Turn) -> str:
    return f"{turn.context or ''} {turn.text}".strip()


def _guess_earlier(turn: Turn, vector: np.ndarray) -> None:
    """With no earlier call, an answer is to the intent that has the most of its slots, requires one, or is nearest."""
    cosines = turn.prepared.index.cosines(vector)

    def claim(intent: PreparedIntent) -> tuple[int, bool, float]:
        slots = sum(bool(intent.asked([name])) for name in turn.expecting)
        return slots, any(field.is_required for field in intent.asked(turn.expecting)), cosines[intent][0]

    turn.earlier[max(turn.prepared.intents, key=claim)] = Earlier(waiting=turn.expecting)
