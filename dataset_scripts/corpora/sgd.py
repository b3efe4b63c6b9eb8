"""Schema-Guided Dialogue: every user turn of the single-service dialogues, which is what an assistant hears.

The files are train 1 to 43 (less 37), dev 1 to 7 and test 1 to 11. Turns with no span are kept: they are 37,447 of all
54,243. System turns are only context. Services of one domain name the same thing differently (`from_location`,
`origin`), so each service has a schema, as each domain does. A schema holds the slots that have a span in some user
turn, which categorical slots never have.
"""

import json
from collections.abc import Iterator
from typing import Any

from ...processing.slots import SlotTexts
from .builder import HERE, CorpusBuilder, CorpusInfo, CorpusRecord, read_lines

PAPER_DOMAINS = {"Buses", "Events", "Homes", "RentalCars"}


class Sgd(CorpusBuilder):
    about = CorpusInfo(
        title="Schema-Guided Dialogue",
        credit="Rastogi et al. (2020), Google",
        license="CC BY-SA 4.0",
        license_id="cc-by-sa-4.0",
        citation="Abhinav Rastogi, Xiaoxue Zang, Srinivas Sunkara, Raghav Gupta and Pranav Khaitan. 2020. "
        "Schema-Guided Dialogue State Tracking Task at DSTC8. arXiv:2002.01359.",
        tokenised=False,
        shares_text_with=("sgd_x", "sgd_calls"),
    )
    upstream = "google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78"
    parts: tuple[str, ...] = ("all",)
    extra_columns: tuple[str, ...] = ("service", "context", "expecting")

    def files(self, split: str) -> list[str]:
        """The names of the split's files that hold a wanted domain."""
        index = map(str.split, read_lines(HERE / "sgd_domains.txt"))
        return [name for name, *domains in index if name.startswith(split) and any(map(self._wants, domains))]

    def read(self, split: str) -> Iterator[CorpusRecord]:
        return (turn_record(turn, previous) for turn, previous in self.turns(split))

    def turns(self, split: str) -> Iterator[tuple[Any, Any]]:
        """Each of the user's turns, with the system's turn before it, if there is one."""
        for name in self.files(split):
            for dialogue in json.loads(self.fetch(name).read_bytes()):
                [service] = dialogue["services"]
                if self._wants(_domain(service)):
                    pairs = zip(dialogue["turns"], [None, *dialogue["turns"]], strict=False)
                    yield from (pair for pair in pairs if pair[0]["speaker"] == "USER")

    def services(self) -> dict[str, list[dict[str, Any]]]:
        """The slots of each service, as SGD declares them."""
        files = (json.loads(self.fetch(f"{folder}/schema.json").read_bytes()) for folder in self.splits.values())
        return {service["service_name"]: service["slots"] for services in files for service in services}

    def schemas(self) -> dict[str, SlotTexts]:
        """An entry for each domain and each service. A domain's slot is described by its first service to have it."""
        descriptions = {
            (service, slot["name"]): slot["description"] for service, slots in self.services().items() for slot in slots
        }
        schemas: dict[str, SlotTexts] = {}
        for service, slots in self.slots_by("service").items():
            for key in (_domain(service), service):
                schema = schemas.setdefault(key, {})
                for slot in slots:
                    schema.setdefault(slot, {"description": descriptions[service, slot], "examples": []})
        return schemas

    def _wants(self, domain: str) -> bool:
        return self.config.name == "all" or domain in PAPER_DOMAINS


def _domain(service: str) -> str:
    return service.partition("_")[0]


def turn_record(turn: dict[str, Any], previous: dict[str, Any] | None) -> CorpusRecord:
    [frame] = turn["frames"]
    slots = sorted(frame["slots"], key=lambda slot: slot["start"])
    intent = frame["state"]["active_intent"]
    actions = previous["frames"][0]["actions"] if previous else []
    return {
        "text": turn["utterance"],
        "spans": [{"start": slot["start"], "end": slot["exclusive_end"], "slot": slot["slot"]} for slot in slots],
        "intent": None if intent == "NONE" else intent,
        "domain": _domain(frame["service"]),
        "service": frame["service"],
        "context": previous["utterance"] if previous else None,
        "expecting": [action["slot"] for action in actions if action["act"] == "REQUEST"],
    }
