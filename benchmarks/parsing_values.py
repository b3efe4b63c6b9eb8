"""Values that are right, wrong or missing, by type: in files of cases and of phrases, and in SGD."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import parsing_files as files

import slotwise
from slotwise.formats.schemas.reading import read_schema
from slotwise.parsing.prepared import prepare_intents
from slotwise.parsing.values import Context, read_value

REPOSITORY = "dstc8-schema-guided-dialogue"
NOW = datetime(2019, 3, 1)  # the day on which all of SGD's dialogues take place
FORMS = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d", "number": r"\d+(\.\d+)?"}
OUTCOMES = ("right", "wrong", "none")
DURATION = r"P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?"
SECONDS = (365 * 86_400, 30 * 86_400, 86_400, 3600, 60, 1)


def counted(outcomes: Iterable[tuple[str, str]]) -> dict[str, dict[str, int]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, outcome in sorted(outcomes):
        counts[kind][outcome] += 1
    counts["all"] = sum(counts.values(), Counter())
    return {kind: {outcome: own[outcome] for outcome in OUTCOMES} for kind, own in counts.items()}


def rows_of(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line.strip()]


def case_outcome(parse: dict[str, Any]) -> tuple[str, str]:
    """A case is a record whose `values` should be its `expect`. It counts under the type of its first slot."""
    values, expected, slot = (
        parse["values"],
        parse["expect"],
        prepare_intents(read_schema(parse["schema"]))[0].leaves[0],
    )
    is_wrong = any(name not in expected or expected[name] != value for name, value in values.items())
    return "choice" if slot.choices else slot.type, "right" if values == expected else "wrong" if is_wrong else "none"


def cases(fill: Any, path: Path) -> dict[str, Any]:
    return counted(map(case_outcome, slotwise.Parser(model=fill)(rows_of(path))))


def phrase_outcome(parse: dict[str, Any]) -> tuple[str, str]:
    """Its `accept` has a duration in seconds, money as its amount, and a period as its first and last day."""
    kind, value = parse["type"], next(iter(parse["values"].values()), None)
    if value is None:
        return kind, "none"
    if kind == "duration":
        value = sum(int(n or 0) * size for n, size in zip(re.fullmatch(DURATION, value).groups(), SECONDS, strict=True))
    value = value["amount"] if kind == "money" else list(value.values()) if kind == "period" else value
    is_right = any(math.isclose(value, one) if isinstance(one, float) else value == one for one in parse["accept"])
    return kind, "right" if is_right else "wrong"


def as_answer(row: dict[str, Any]) -> dict[str, Any]:
    return row | {"schema": {"slots": {"value": {"type": row["type"]}}}, "expecting": ["value"]}


def phrases(fill: Any, path: Path) -> dict[str, Any]:
    return counted(map(phrase_outcome, slotwise.Parser(model=fill)(list(map(as_answer, rows_of(path))))))


def labelled(mode: str) -> Iterator[tuple[str, str, str]]:
    """The type, words and canonical form of each value that has a span in a user's turn."""
    folder = "dev" if mode == "development" else "test"
    for name in files.names(REPOSITORY, f"{folder}/dialogues_"):
        dialogues = json.loads(files.text(REPOSITORY, f"{folder}/{name.rpartition('/')[2]}"))
        for turn in (turn for dialogue in dialogues for turn in dialogue["turns"] if turn["speaker"] == "USER"):
            for frame in turn["frames"]:
                spans = {(s["slot"], turn["utterance"][s["start"] : s["exclusive_end"]]) for s in frame["slots"]}
                for action in frame["actions"]:
                    for words, value in zip(action["values"], action["canonical_values"], strict=True):
                        kinds = (kind for kind, form in FORMS.items() if re.fullmatch(form, value))
                        yield from ((kind, words, value) for kind in kinds if (action["slot"], words) in spans)


def sgd_outcome(kind: str, words: str, canonical: str) -> tuple[str, str]:
    """Numbers include sums of money, whose canonical form is the amount."""
    value = read_value("money" if kind == "number" else kind, words, Context(NOW)).value
    if value is None:
        return kind, "none"
    is_right = (
        value["amount"] == float(canonical) if kind == "number" else value == canonical + ":00" * (kind == "time")
    )
    return kind, "right" if is_right else "wrong"


def sgd(mode: str) -> dict[str, Any]:
    """With no model."""
    return counted(sgd_outcome(*value) for value in labelled(mode))
