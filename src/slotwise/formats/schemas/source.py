"""A schema being read: the place of an error in it, and how much it may repeat itself."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

from ..checks import shown
from ..documents import first_line
from ..source import InputFile

MAX_REPEATED = 200_000  # characters, in a record's own schema


@dataclass
class SchemaSource(InputFile):
    """`room` is how many more characters its references and shared slots may stand for."""

    room: float = math.inf
    runners: dict[str, Callable[[Any], Any]] = field(default_factory=dict)  # as in `Schema`

    def at_entry(self, kind: str, name: str, line: int | None = None) -> AbstractContextManager[None]:
        """Give a `ValueError` the name of its slot or intent, and the line of that name."""
        return self.at(line or first_line(name), f"{kind} {shown(name)}")

    def repeat(self, part: object) -> None:
        """Count one more use of a part, so that a short schema in a record cannot stand for a huge one."""
        self.room -= len(str(part)) if self.room < math.inf else 0
        if self.room < 0:
            raise self.error(
                None,
                f"it repeats over {MAX_REPEATED:,} characters, through $ref or slots that intents share: "
                "give it as the parser's own (--schema FILE)",
            )
