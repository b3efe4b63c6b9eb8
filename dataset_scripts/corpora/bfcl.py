"""BFCL's `simple_python` as slot filling: each request with the arguments that stand in its text."""

import json
from collections.abc import Iterator
from typing import Any

from ...processing.record import Span, drop_overlaps, overlap
from ...processing.slots import SlotTexts
from .builder import CorpusBuilder, CorpusInfo, CorpusRecord, occurrences

FILE = "BFCL_v4_simple_python.json"
DEVELOPMENT = 4  # a request is validation data if its line number, from 0, divides by this


class Bfcl(CorpusBuilder):
    about = CorpusInfo(
        title="Berkeley Function Calling Leaderboard, simple_python",
        credit="Patil et al. (2025)",
        license="Apache 2.0",
        license_id="apache-2.0",
        citation="Shishir G. Patil, Huanzhi Mao, Fanjia Yan, Charlie Cheng-Jie Ji, Vishnu Suresh, Ion Stoica and "
        "Joseph E. Gonzalez. 2025. The Berkeley Function Calling Leaderboard (BFCL): From Tool Use to Agentic "
        "Evaluation of Large Language Models. In ICML.",
        tokenised=False,
        trainable=False,
    )
    upstream = (
        "ShishirPatil/gorilla/6ea57973c7a6097fd7c5915698c54c17c5b1b6c8"
        "/berkeley-function-call-leaderboard/bfcl_eval/data"
    )
    extra_columns = ("service", "unknown")
    splits = {"validation": "dev", "test": "test"}

    def schemas(self) -> dict[str, SlotTexts]:
        """An entry for each request, since each brings its own tool."""
        return {
            request["id"]: {
                name: {"description": parameter.get("description", ""), "examples": []}
                for name, parameter in request["function"][0]["parameters"]["properties"].items()
            }
            for request in map(json.loads, self.lines(FILE))
        }

    def read(self, split: str) -> Iterator[CorpusRecord]:
        for i, lines in enumerate(zip(self.lines(FILE), self.lines(f"possible_answer/{FILE}"), strict=True)):
            if (i % DEVELOPMENT == 0) == (split == "dev"):
                yield _record(*map(json.loads, lines))


def _record(request: dict[str, Any], answer: dict[str, Any]) -> CorpusRecord:
    """An argument is labelled if an accepted value stands in one place of its own, and absent if it may be left out
    and stands nowhere. The rest are unknown."""
    text = request["question"][0][-1]["content"]
    [(tool, arguments)] = answer["ground_truth"][0].items()
    found = {name: _spans(text, name, accepted) for name, accepted in arguments.items()}
    every = [span for spans in found.values() for span in spans or []]
    spans = [span for span in every if sum(overlap(span, other) for other in every) == 1]
    labelled = {span["slot"] for span in spans if all(own in spans for own in found[span["slot"]] or [])}
    absent = {name for name, accepted in arguments.items() if "" in accepted and found[name] == []}
    return {
        "text": text,
        "spans": drop_overlaps(span for span in spans if span["slot"] in labelled),
        "intent": tool,
        "domain": "simple_python",
        "service": request["id"],
        "unknown": sorted(set(arguments) - labelled - absent),
    }


def _spans(text: str, name: str, accepted: list[Any]) -> list[Span] | None:
    """Where the longest accepted value stands, or each item of a list. `None` if that is unclear."""
    if any(isinstance(value, bool | dict) for value in accepted):
        return None
    for value in sorted(accepted, key=lambda value: -len(str(value))):
        places = [occurrences(text, item, name) for item in (value if isinstance(value, list) else [value])]
        if any(places):
            return [span for [span] in places] if all(len(own) == 1 for own in places) else None
    return []
