"""CrossNER: Wikipedia sentences with fine types of entity, beside general ones, and many lists."""

from collections.abc import Iterator
from itertools import product

from ...processing.record import record_from_tags
from ...processing.slots import SlotTexts
from .builder import CorpusBuilder, CorpusInfo, CorpusRecord

DOMAINS = ("ai", "literature", "music", "politics", "science")
_FIRST_WORDS = ("academic", "astronomical", "chemical", "literary", "musical", "music", "political")
_NAMES = {"programlang": "programming_language", "metrics": "metric", "field": "research_field"}


class CrossNer(CorpusBuilder):
    about = CorpusInfo(
        title="CrossNER",
        credit="Liu et al. (2021), with text from Wikipedia",
        license="CC BY-SA 4.0",
        license_id="cc-by-sa-4.0",
        citation="Zihan Liu, Yan Xu, Tiezheng Yu, Wenliang Dai, Ziwei Ji, Samuel Cahyawijaya, Andrea Madotto and "
        "Pascale Fung. 2021. CrossNER: Evaluating Cross-Domain Named Entity Recognition. In AAAI.",
    )
    upstream = "zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data"
    extra_columns = ("own_slots",)
    splits = {"train": "train"}

    def read(self, split: str) -> Iterator[CorpusRecord]:
        """Yield the sentences of all three splits, since its own training set has only 700 and nothing is scored."""
        for domain, file in product(DOMAINS, ("train", "dev", "test")):
            for sentence in self.fetch(f"{domain}/{file}.txt").read_text(encoding="utf-8").strip().split("\n\n"):
                tokens, tags = zip(*(line.split("\t") for line in sentence.split("\n")), strict=True)
                record = record_from_tags(tokens, [tag[:2] + _slot(tag[2:]) for tag in tags], domain=domain)
                # Always asked: were "politician" left out, its values would be right for "person".
                present = sorted({span["slot"] for span in record["spans"] or []} - {"misc"})
                yield {**record, "own_slots": [{"name": slot, "description": ""} for slot in present]}

    def schemas(self) -> dict[str, SlotTexts]:
        """Each domain's slots, without "misc", whose values are those of no slot."""
        schemas = super().schemas()
        return {domain: {name: slot for name, slot in schemas[domain].items() if name != "misc"} for domain in schemas}


def _slot(tag: str) -> str:
    """The slot that a tag names, such as `musical_artist` for `musicalartist`."""
    first = next((word for word in _FIRST_WORDS if tag.startswith(word)), None)
    return f"{first}_{tag.removeprefix(first)}" if first else _NAMES.get(tag, tag)
