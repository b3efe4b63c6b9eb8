"""A mention: a stretch of the text, taken as one field's value."""

import math
from dataclasses import dataclass
from typing import Any

from .fields import Field

EVIDENT = 0.6  # the least score of a listed choice, or of a form that only one type has


@dataclass(eq=False)
class Mention:
    """A span while it is being decided. The filler's spans, typed values and spelt choices all become these."""

    field: Field
    start: int
    end: int
    value: Any
    score: float
    error: str | None = None
    is_evident: bool = False
    is_best: bool = False  # the model's own decoding has it
    is_answer: bool = False  # its slot was asked for
    replaces: "Mention | None" = None
    partner: "Mention | None" = None  # the same words as another field's value: a period's last day
    group: int | None = None

    def overlaps(self, other: Any) -> bool:
        return self.start < other.end and other.start < self.end

    def is_inside(self, other: "Mention") -> bool:
        return other.start <= self.start and self.end <= other.end and self.end - self.start < other.end - other.start


def either(*chances: float) -> float:
    """The chance that at least one of some independent events happens."""
    return 1 - math.prod(1 - min(chance, 1) for chance in chances)
