"""SNIPS and ATIS as the slot induction paper splits them: P1 to induce slots on, and P2, of other intents, to test."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from ...processing.record import Record, record_from_tags
from .atis import Atis, atis_domain
from .builder import CorpusBuilder, CorpusInfo, read_lines
from .snips import Snips

UPSTREAM = "nhhoang96/MultiCL_Slot_Induction/b5f5dc4befc6a017b56d9529ff0e107b34643f61/dataset"
CITATION = (
    "Hoang H. Nguyen, Chenwei Zhang, Ye Liu and Philip S. Yu. 2023. Slot Induction via Pre-trained Language Model "
    "Probing and Multi-level Contrastive Learning. In SIGDIAL."
)


def _about(whole: CorpusInfo, phase: str) -> CorpusInfo:
    """P1 and P2 share text with the corpus they were cut from, but not with each other."""
    return replace(
        whole,
        title=f"{whole.title}_{phase}",
        credit=f"{whole.credit}; split by Nguyen et al. (2023), after Zhang et al. (2019)",
        citation=f"{whole.citation}\n\n{CITATION}",
        shares_text_with=(whole.title.lower(),),
    )


def _snips_domain(intent: str) -> str:
    return intent.title().replace(" ", "")


class PhaseBuilder(CorpusBuilder):
    """Lines of intent, tokens and tags. The domains are those of the whole corpus."""

    domain_of: Callable[[str], str]

    def files(self) -> dict[str, list[str]]:
        if self.upstream.endswith("P2"):
            return {"test": ["text"]}
        return {"train": ["train/text"], "validation": ["valid/text"], "test": ["test/text"]}

    def read(self, paths: dict[str, Path]) -> Iterator[Record]:
        for path in paths.values():
            for line in read_lines(path):
                intent, tokens, tags = line.split("\t")
                yield record_from_tags(tokens.split(), tags.split(), intent=intent, domain=self.domain_of(intent))


class SnipsP1(PhaseBuilder):
    about = _about(Snips.about, "P1")
    upstream = f"{UPSTREAM}/SNIPS_P1"
    domain_of = staticmethod(_snips_domain)


class SnipsP2(PhaseBuilder):
    about = _about(Snips.about, "P2")
    upstream = f"{UPSTREAM}/SNIPS_P2"
    domain_of = staticmethod(_snips_domain)


class AtisP1(PhaseBuilder):
    about = _about(Atis.about, "P1")
    upstream = f"{UPSTREAM}/ATIS_P1"
    domain_of = staticmethod(atis_domain)


class AtisP2(PhaseBuilder):
    about = _about(Atis.about, "P2")
    upstream = f"{UPSTREAM}/ATIS_P2"
    domain_of = staticmethod(atis_domain)
