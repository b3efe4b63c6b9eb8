"""The MIT restaurant corpus and the two MIT movie corpora, as two domains."""

from collections.abc import Iterator
from pathlib import Path

from ...processing.record import Record, record_from_tags
from .builder import CorpusBuilder, CorpusInfo, read_lines

DOMAINS = {"restaurant": "Restaurant", "movie_eng": "Movie", "movie_trivia10k13": "Movie"}


class Mit(CorpusBuilder):
    about = CorpusInfo(
        title="MIT Restaurant and Movie",
        credit="Liu et al. (2013), MIT CSAIL Spoken Language Systems",
        license="No known licence",
        license_id="unknown",
        citation="Jingjing Liu, Panupong Pasupat, Scott Cyphers and Jim Glass. 2013. Asgard: A Portable Architecture "
        "for Multilingual Dialogue Systems. In ICASSP.",
    )
    upstream = "sz128/slot_filling_and_intent_detection_of_SLU/40f334417a93bcfd4bb3da2cf043ab13973ae695/data/MIT_corpus"
    parts = tuple(DOMAINS)

    def files(self) -> dict[str, list[str]]:
        files = {"train": "train", "validation": "valid", "test": "test"}
        parts = [self.part] if self.part else self.parts
        return {split: [f"{part}/{file}" for part in parts] for split, file in files.items()}

    def read(self, paths: dict[str, Path]) -> Iterator[Record]:
        for name, path in paths.items():
            domain = DOMAINS[name.partition("/")[0]]
            for line in read_lines(path):
                tokens, tags = zip(*(pair.split(":") for pair in line.partition("<=>")[0].split()), strict=True)
                yield record_from_tags(tokens, [tag.lower() for tag in tags], domain=domain)
