"""CrossNER: Wikipedia sentences with fine types of entity, beside general ones, and many lists."""

from collections.abc import Iterator
from pathlib import Path

from ...processing.record import record_from_tags
from ...processing.schema import Schema
from .builder import CorpusBuilder, CorpusInfo, Row, columns_with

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
    columns = columns_with("own_slots")

    def files(self) -> dict[str, list[str]]:
        """Its own training set has only 700 sentences, and nothing here is scored on the others."""
        return {"train": [f"{domain}/{file}.txt" for domain in DOMAINS for file in ("train", "dev", "test")]}

    def read(self, paths: dict[str, Path]) -> Iterator[Row]:
        for name, path in paths.items():
            for sentence in path.read_text(encoding="utf-8").strip().split("\n\n"):
                tokens, tags = zip(*(line.split("\t") for line in sentence.split("\n")), strict=True)
                tags = tuple(tag[:2] + _slot(tag[2:]) for tag in tags)
                record = record_from_tags(tokens, tags, domain=name.partition("/")[0])
                # Always asked: were "politician" left out, its values would be right for "person".
                present = sorted({span["slot"] for span in record["spans"] or []} - {"misc"})
                yield {**record, "own_slots": [{"name": slot, "description": ""} for slot in present]}

    def schemas(self) -> dict[str, Schema]:
        """Without "misc", whose values are those of no slot."""
        schemas = super().schemas()
        return {domain: {name: slot for name, slot in schemas[domain].items() if name != "misc"} for domain in schemas}


def _slot(tag: str) -> str:
    """`musicalartist` is `musical_artist`."""
    first = next((word for word in _FIRST_WORDS if tag.startswith(word)), None)
    return f"{first}_{tag.removeprefix(first)}" if first else _NAMES.get(tag, tag)
