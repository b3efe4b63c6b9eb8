"""ATIS, with its intents grouped into the six domains of the HiCL paper."""

from collections.abc import Iterator

from ...processing.record import Record, record_from_tags
from .builder import CorpusBuilder, CorpusInfo

# The intents with at least 100 utterances.
DOMAINS = {
    "atis_abbreviation": "Abbreviation",
    "atis_airfare": "Airfare",
    "atis_airline": "Airline",
    "atis_flight": "Flight",
    "atis_ground_service": "GroundService",
}


def atis_domain(intent: str) -> str:
    """An intent's domain. Of several joined by `#`, the last decides, which gives the paper's Table 12."""
    return DOMAINS.get(intent.rpartition("#")[2], "Others")


class Atis(CorpusBuilder):
    about = CorpusInfo(
        title="ATIS",
        credit="Hemphill et al. (1990)",
        license="No open licence: derived from corpora under LDC user agreements",
        license_id="other",
        citation="Charles T. Hemphill, John J. Godfrey and George R. Doddington. 1990. The ATIS Spoken Language "
        "Systems Pilot Corpus. In Speech and Natural Language: Proceedings of a Workshop Held at Hidden Valley.",
        shares_text_with=("atis_p1", "atis_p2"),
    )
    upstream = "monologg/JointBERT/00324f60dda4a491b2913bc3065ae93966caea3f/data/atis"

    def read(self, split: str) -> Iterator[Record]:
        files = (self.lines(f"{split}/{name}") for name in ("seq.in", "seq.out", "label"))
        for tokens, tags, intent in zip(*files, strict=True):
            yield record_from_tags(tokens.split(), tags.split(), intent=intent, domain=atis_domain(intent))
