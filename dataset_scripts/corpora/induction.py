"""SNIPS and ATIS as the slot induction paper splits them: P1 to induce slots on, and P2, of other intents, to test."""

from collections.abc import Iterator
from dataclasses import replace

from ...processing.record import Record, record_from_tags
from .atis import Atis, atis_domain
from .builder import CorpusBuilder, CorpusInfo
from .snips import Snips

CITATION = (
    "Hoang H. Nguyen, Chenwei Zhang, Ye Liu and Philip S. Yu. 2023. Slot Induction via Pre-trained Language Model "
    "Probing and Multi-level Contrastive Learning. In SIGDIAL."
)


def _about(whole: CorpusInfo, phase: str) -> CorpusInfo:
    """The credits of P1 or P2, which share text with the `whole` corpus but not with each other."""
    return replace(
        whole,
        title=f"{whole.title}_{phase}",
        credit=f"{whole.credit}; split by Nguyen et al. (2023), after Zhang et al. (2019)",
        citation=f"{whole.citation}\n\n{CITATION}",
        shares_text_with=(whole.title.lower(),),
    )


class PhaseBuilder(CorpusBuilder):
    """Lines of intent, tokens and tags, in a folder named as the title. The domains are those of the whole corpus."""

    upstream = "nhhoang96/MultiCL_Slot_Induction/b5f5dc4befc6a017b56d9529ff0e107b34643f61/dataset"
    splits = {"train": "train/text", "validation": "valid/text", "test": "test/text"}

    def read(self, split: str) -> Iterator[Record]:
        for intent, tokens, tags in (line.split("\t") for line in self.lines(f"{self.about.title}/{split}")):
            domain = atis_domain(intent) if self.about.title.startswith("ATIS") else intent.title().replace(" ", "")
            yield record_from_tags(tokens.split(), tags.split(), intent=intent, domain=domain)


class SnipsP1(PhaseBuilder):
    about = _about(Snips.about, "P1")


class SnipsP2(PhaseBuilder):
    about = _about(Snips.about, "P2")
    splits = {"test": "text"}


class AtisP1(PhaseBuilder):
    about = _about(Atis.about, "P1")


class AtisP2(PhaseBuilder):
    about = _about(Atis.about, "P2")
    splits = {"test": "text"}
