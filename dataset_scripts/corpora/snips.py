"""SNIPS: seven domains, one file each, with no official splits."""

from collections.abc import Iterator

from ...processing.record import Record, record_from_tags
from .builder import CorpusBuilder, CorpusInfo

DOMAINS = (
    "AddToPlaylist",
    "BookRestaurant",
    "GetWeather",
    "PlayMusic",
    "RateBook",
    "SearchCreativeWork",
    "SearchScreeningEvent",
)


class Snips(CorpusBuilder):
    about = CorpusInfo(
        title="SNIPS",
        credit="Coucke et al. (2018), in the domains of Liu et al. (2020)",
        license="CC0 1.0; the authors require a citation in publications",
        license_id="cc0-1.0",
        citation="Alice Coucke et al. 2018. Snips Voice Platform: an embedded Spoken Language Understanding system for "
        "private-by-design voice interfaces. arXiv:1805.10190.",
        shares_text_with=("snips_p1", "snips_p2"),
    )
    upstream = "ai-agi/HiCL/0ed2530a2b722f796097505f8943a97750f96a91/data/snips"
    reserved = 500
    splits = {"train": "train"}

    def read(self, split: str) -> Iterator[Record]:
        for domain in DOMAINS:
            for tokens, tags in (line.split("\t") for line in self.lines(f"{domain}/{domain}.txt")):
                yield record_from_tags(tokens.split(), tags.split(), intent=domain, domain=domain)
