"""The test beds that the starter never saw."""

import random
from functools import cache
from pathlib import Path

import slotwise
from slotwise.dataset_scripts.corpus import corpus_schemas
from slotwise.formats.schemas.reading import read_slots
from slotwise.processing.record import Record
from slotwise.processing.slots import SlotTexts

DOMAINS = {"MIT Restaurant": ("mit", "restaurant"), "MIT Movie (eng)": ("mit", "movie_eng"), "ATIS": ("atis", None)}
MIT = ("MIT Restaurant", "MIT Movie (eng)")


@cache
def records(domain: str, split: str) -> list[Record]:
    corpus, part = DOMAINS[domain]
    return [{**row, "domain": None} for row in slotwise.load_corpus(corpus, part=part)[split].to_list()]


def sample(domain: str, split: str, size: int, seed: int = 0) -> list[Record]:
    rows = records(domain, split)
    return random.Random(seed).sample(rows, min(size, len(rows)))


@cache
def names(domain: str) -> list[str]:
    """The corpus's own slot names; for ATIS, all 83."""
    corpus, part = DOMAINS[domain]
    return sorted({name for schema in corpus_schemas(corpus, part=part).values() for name in schema})


def described(domain: str) -> SlotTexts:
    return read_slots(Path(__file__).parent / f"schemas/mit-{DOMAINS[domain][1]}.yml")


def exemplified(domain: str, seed: int) -> SlotTexts:
    """The descriptions, and the values of three random mentions of each slot in the training set."""
    schema, rng = described(domain), random.Random(seed)
    mentions = [(s["slot"], r["text"][s["start"] : s["end"]]) for r in records(domain, "train") for s in r["spans"]]
    for name, slot in schema.items():
        slot["examples"] = rng.sample([value for owner, value in mentions if owner == name], 3)
    return schema
