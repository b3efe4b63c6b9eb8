"""The MIT restaurant corpus and the two MIT movie corpora, as two domains."""

from collections.abc import Iterator

from ...processing.record import Record, record_from_tags
from .builder import CorpusBuilder, CorpusInfo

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
    splits = {"train": "train", "validation": "valid", "test": "test"}

    def read(self, split: str) -> Iterator[Record]:
        for part in self.parts:
            for line in self.lines(f"{part}/{split}"):
                tokens, tags = zip(*(pair.split(":") for pair in line.partition("<=>")[0].split()), strict=True)
                yield record_from_tags(tokens, [tag.lower() for tag in tags], domain=DOMAINS[part])
