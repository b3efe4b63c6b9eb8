"""A mention: a stretch of the text, taken as one field's value."""

from dataclasses import dataclass
from typing import Any

from .fields import Field


@dataclass(eq=False)
class Mention:
    """A span while it is being decided.

    `score` is the model's chance that the field has a value there, and `certainty` that it is this very one.
    """

    field: Field
    start: int
    end: int
    value: Any
    score: float
    error: str | None = None
    certainty: float = 1.0
    partner: "Mention | None" = None  # the same words as another field's value: a period's last day
    group: int | None = None

    def overlaps(self, other: Any) -> bool:
        return self.start < other.end and other.start < self.end
