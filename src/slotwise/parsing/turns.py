"""A turn of a dialogue: whether it answers the last question, asks for something else, or neither."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import regex

from .english import FUNCTION_WORDS, tokens
from .fields import Field, PreparedIntent
from .intents import threshold
from .mentions import Mention
from .prepared import PreparedSchema
from .selection import THRESHOLD

Parse = dict[str, Any]

_LONGEST_ANSWER = 6  # words
_NO_VALUE = regex.compile(r"(?i)^(?:yes|no|none|nope|not|never|cancel|stop|quit|help)\b|\?|n['’]t\b")
_ANSWERING = {"actually", "let", "make", "mean", "ok", "say", "sorry", "thanks", "think", "wait", "yes"}


@dataclass
class Turn:
    record: Mapping[str, Any]
    prepared: PreparedSchema
    now: datetime
    locale: str | None
    context: str | None
    expecting: list[str]

    @property
    def text(self) -> str:
        return self.record["text"]


def exchange(turn: Turn) -> str:
    """The question and its answer as one text, or the text alone if it answers none."""
    return f"{turn.context} {turn.text}" if turn.context and turn.expecting else turn.text


def claim(intent: PreparedIntent, expecting: list[str]) -> tuple[int, bool]:
    """How many of the expected slots the intent has, and whether it requires any."""
    return sum(bool(intent.asked([name])) for name in expecting), any(f.is_required for f in intent.asked(expecting))


def decide(
    turn: Turn, scores: dict[PreparedIntent, float], calls: dict[PreparedIntent, Parse], is_required: bool
) -> PreparedIntent | None:
    """The intent of the turn, if any.

    An answer stays with its question, unless it has two words beside its values. Values make up for a low score.
    """
    if not scores:
        return None
    intent, *others = scores
    spans = calls[intent]["spans"]
    said = [span for span in spans if "error" not in span]
    if others:
        words = [(start, end) for start, end in tokens(turn.text) if turn.text[start].isalnum()]
        rest = [turn.text[a:b].lower() for a, b in words if not any(s["start"] <= a < s["end"] for s in spans)]
        return intent if said and len(set(rest) - FUNCTION_WORDS - _ANSWERING) < 2 else others[0]
    slots = len({span["slot"] for span in said})
    filled = slots / (slots + len(calls[intent]["missing"])) if slots else 0
    return intent if is_required or turn.expecting or scores[intent] >= threshold(intent, filled) else None


def whole_answer(text: str, asked: set[Field]) -> list[list[Mention]]:
    """A short answer to a question for one slot of free text is its value."""
    answer, (field, *others) = text.strip().rstrip(".!"), asked
    is_short = len(answer.split()) <= _LONGEST_ANSWER and any(map(str.isalnum, answer))
    if others or field.type != "string" or field.choices or not is_short or _NO_VALUE.search(answer):
        return []
    start = text.index(answer)
    return [[Mention(field, start, start + len(answer), answer, THRESHOLD, field.violation(answer))]]
