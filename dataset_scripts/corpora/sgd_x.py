"""SGD for training: SGD-X's five rewordings of each slot, and labels for the categorical values that SGD leaves out."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from ...processing.record import Span, overlap
from .builder import CorpusRecord, Paraphrases, occurrences
from .sgd import Sgd, turn_record

_NUMBERS = dict(enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]))


class SgdX(Sgd):
    about = replace(
        Sgd.about,
        title="Schema-Guided Dialogue with SGD-X's wordings",
        credit="Rastogi et al. (2020) and Lee et al. (2022), Google",
        citation=f"{Sgd.about.citation} Harrison Lee, Raghav Gupta, Abhinav Rastogi, Yuan Cao, Bin Zhang and Yonghui "
        "Wu. 2022. SGD-X: A Benchmark for Robust Generalization in Schema-Guided Dialogue Systems. In AAAI.",
        shares_text_with=("sgd", "sgd_calls"),
    )
    parts = ()
    extra_columns: tuple[str, ...] = ("service", "context", "expecting", "unknown")

    @cached_property
    def choices(self) -> dict[str, dict[str, list[str]]]:
        """The values of each service's categorical slots."""
        return {
            service: {slot["name"]: slot["possible_values"] for slot in slots if slot["is_categorical"]}
            for service, slots in self.services().items()
        }

    def read(self, split: str) -> Iterator[CorpusRecord]:
        """Yield the turns in which every value that the user gives has a span."""
        for turn, previous in self.turns(split):
            row = turn_record(turn, previous)
            [frame] = turn["frames"]
            choices = self.choices[frame["service"]]
            told = [a for a in frame["actions"] if a["slot"] in choices and a["values"] not in ([], ["dontcare"])]
            found = [places(row, action["slot"], action["values"][0]) for action in told]
            if all(len(spans) == 1 for spans in found) and len({spans[0]["start"] for spans in found}) == len(found):
                row["spans"] = sorted([*(row["spans"] or []), *(s for [s] in found)], key=lambda span: span["start"])
                unsure = [slot for slot, values in choices.items() if any(places(row, slot, v) for v in values)]
                row["unknown"] = [slot for slot in unsure if slot not in {action["slot"] for action in told}]
                yield row

    def aliases(self) -> Paraphrases:
        return self._paraphrases("name")

    def descriptions(self) -> Paraphrases:
        return self._paraphrases("description")

    def versions(self) -> Iterator[tuple[Any, ...]]:
        """Each service in SGD's wording and the five others, which list its slots and intents in the same order."""
        for folder in self.splits.values():
            names = [f"{folder}/schema.json", *(f"sgd_x/data/v{v}/{folder}/schema.json" for v in range(1, 6))]
            yield from zip(*(json.loads(self.fetch(name).read_bytes()) for name in names), strict=True)

    def _paraphrases(self, field: str) -> Paraphrases:
        """The five other values of each slot's `field`."""
        return {
            versions[0]["service_name"]: {
                slot["name"]: [other[field] for other in others]
                for slot, *others in zip(*(version["slots"] for version in versions), strict=True)
            }
            for versions in self.versions()
        }

    def _wants(self, domain: str) -> bool:
        return True


def places(row: CorpusRecord, slot: str, value: str) -> list[Span]:
    """Where a categorical value stands, in digits or in words, outside the row's spans."""
    if value in ("True", "False"):
        return []
    forms = [value, _NUMBERS[int(value)]] if value.isdigit() and int(value) in _NUMBERS else [value]
    found = (span for form in forms for span in occurrences(row["text"], form, slot))
    return [span for span in found if not any(overlap(span, other) for other in row["spans"] or [])]
