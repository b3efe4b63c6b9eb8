"""SGD's labelled dates, times and numbers, converted with no model and compared with their canonical forms."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from statistics import fmean
from typing import Any

import parsing_files as files

from slotwise.parsing.values import read_value

REPOSITORY = "dstc8-schema-guided-dialogue"
NOW = datetime(2019, 3, 1)  # the day on which all of its dialogues take place
FORMS = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d", "number": r"\d+(\.\d+)?"}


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


def converts(kind: str, words: str, canonical: str) -> bool:
    """Numbers include sums of money, whose canonical form is the amount."""
    value = read_value("money" if kind == "number" else kind, words, 0, len(words), NOW).value
    if kind == "number":
        return value is not None and value["amount"] == float(canonical)
    return value == (f"{canonical}:00" if kind == "time" else canonical)


def measure(mode: str) -> dict[str, Any]:
    results = [(kind, converts(kind, words, value)) for kind, words, value in labelled(mode)]
    groups = {name: [right for kind, right in results if name in (kind, "all")] for name in (*FORMS, "all")}
    return {name: {"values": len(rights), "right": fmean(rights)} for name, rights in groups.items()}
