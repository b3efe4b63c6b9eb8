"""The second pass: the arguments of one clause's call."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ..processing.batching import Entity
from ..schema import Choice
from .assembly import Arguments, assemble
from .fields import Field, PreparedIntent
from .finder import Candidate, MentionFinder
from .items import group
from .mentions import Mention
from .queries import MOST_CHOICES, SIDES, Queries
from .selection import chance_of, select
from .turns import Earlier, Turn
from .values import Context

_REACH = 400  # characters on each side of a clause that are read with it, so that many clauses cost no more each


class Meaning(NamedTuple):
    """What a query stands for: a field, and one of its choices or else `None`."""

    field: Field
    value: Any = None


class ArgumentFinder:
    """Words the queries for a call of `intent` in `text[start:end]`, and reads the filler's answers."""

    def __init__(self, turn: Turn, intent: PreparedIntent, start: int, end: int, *, continues: bool) -> None:
        self.turn, self.intent, self.start, self.end = turn, intent, start, end
        self.earlier = turn.earlier[intent] if continues else None
        self.asked = intent.asked(list(self.earlier.waiting)) if self.earlier else set()
        find = cache(lambda choices: list(choices.find(turn.text)))
        self.spelt = lambda field: find(turn.prepared.lists[field])
        self._first = turn.text.rfind(" ", 0, max(start - _REACH, 0)) + 1
        self._queries = Queries()

    @property
    def has_long_lists(self) -> bool:
        return any(len(leaf.choices) > MOST_CHOICES for leaf in self.intent.leaves)

    def query(self, *, of_calls: bool, has_context: bool, vector: np.ndarray | None) -> dict[str, Any]:
        """The filler's input. One that was trained on no calls is asked for slots alone, with choices as examples."""
        queries, expected = self._queries, []
        for leaf in self.intent.leaves:
            choices = SIDES if leaf.type == "boolean" else self._offered(leaf, vector)
            names = []
            if not of_calls or leaf.type != "boolean":
                slot = replace(leaf, choices=choices) if len(leaf.choices) > MOST_CHOICES else leaf
                names += [
                    queries.add_slot(leaf.slot, slot, Meaning(leaf), is_required=leaf.is_required, is_typed=of_calls)
                ]
            if of_calls and not leaf.open_choices:
                names += [queries.add_choice(leaf.slot, leaf, own, Meaning(leaf, own.value)) for own in choices]
            expected += names if leaf in self.asked else []
        last = self.turn.text.find(" ", self.end + _REACH)
        text = self.turn.text[self._first : last if last >= 0 else None]
        query: dict[str, Any] = {"text": text, "slots": queries.slots}
        if of_calls and self.intent.name:
            queries.add_owner(self.intent, waiting=self.earlier.waiting if self.earlier else None)
            query["focus"] = (self.start - self._first, self.end - self._first)
        return query | ({"context": self.turn.context, "expecting": expected or None} if has_context else {})

    def _offered(self, leaf: Field, vector: np.ndarray | None) -> tuple[Choice, ...]:
        """Of a long list, the choices that the text spells, and as many of the nearest as make half the most."""
        if len(leaf.choices) <= MOST_CHOICES:
            return leaf.choices
        choices = self.turn.prepared.lists[leaf]
        spelt = list(dict.fromkeys(found.value for found in self.spelt(leaf)))[:MOST_CHOICES]
        nearest = (value for value in choices.nearest(vector, MOST_CHOICES // 2) if value not in spelt)
        values = {*spelt, *list(nearest)[: max(MOST_CHOICES // 2 - len(spelt), 0)]}
        return tuple(choice for choice in leaf.choices if choice.value in values)

    def read(self, entities: Iterable[Entity]) -> Arguments:
        return self.arguments(self.candidates(entities))

    def candidates(self, entities: Iterable[Entity]) -> dict[Field, list[Candidate]]:
        candidates: dict[Field, list[Candidate]] = {}
        for entity in entities:
            start, end = self._first + entity["start"], self._first + entity["end"]
            for field, value in self._queries.meanings.get(entity["entity_group"], ()):
                candidates.setdefault(field, []).append(Candidate(start, end, entity["score"], value))
        return candidates

    def mentions(self, candidates: Mapping[Field, Sequence[Candidate]]) -> list[Mention]:
        turn = self.turn
        context = Context(turn.now, turn.locale, question=turn.context)
        return MentionFinder(turn.text, self.intent, context, self.asked, turn.prepared.lists, self.spelt)(candidates)

    def arguments(self, candidates: Mapping[Field, Sequence[Candidate]]) -> Arguments:
        """The call that these spans give, whether they are the filler's or labels."""
        turn, intent, mentions = self.turn, self.intent, self.mentions(candidates)
        places = select(mentions)
        nouns, chance = turn.prepared.nouns[intent], chance_of(places, mentions)
        items = group(turn.text, places, nouns, self.asked) if nouns else []
        return assemble(turn.text, intent.root, places, items, self.earlier or Earlier(), chance)
