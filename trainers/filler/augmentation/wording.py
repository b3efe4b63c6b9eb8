"""The random draws that word a schema, which a group of examples may share."""

import random
from dataclasses import dataclass


@dataclass
class Wording:
    """Examples with one `seed` get the same draws for the same key, so that a batch has few different queries.

    With no seed, the draws are `rng`'s. `tool` is the one whose requests the group is about.
    """

    rng: random.Random
    seed: str | None = None
    tool: str | None = None

    def __call__(self, *key: object) -> random.Random:
        return self.rng if self.seed is None else random.Random(f"{self.seed}/{key}")

    def has(self, probability: float, *key: object) -> bool:
        return self(*key).random() < probability
