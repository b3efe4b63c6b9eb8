"""The packaged, model-written corpus: each domain's templates, filled with its values.

It is training data, not a benchmark. Its 1,280 slots have descriptions, example values and aliases. A test checks that
no template with both words and a slot can produce an utterance of a corpus that is scored on.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from inspect import getfile
from pathlib import Path
from random import Random

from ...formats.chunks import Chunk, join_chunks
from ...formats.records.snips import Intent, Template, read_templates
from ...processing.record import Record
from ...processing.slots import SlotTexts
from .builder import HERE, CorpusBuilder, CorpusInfo, Paraphrases

FOLDER = HERE.parent / "synthetic"
COMMON = FOLDER / "common.yaml"
FILLINGS = {"train": 8, "validation": 2}  # of each template
HELD_OUT = 2  # templates of each domain

_ARTICLE = re.compile(r"(?:^(A)|(?<!\S)(a))n? $")
_LETTER_NAME = re.compile(r"([A-Z]{1,4}|[b-df-hj-np-tv-xz]+)(?![^\W\d])")
_VOWEL_SOUND = re.compile(
    r"""
      [$£€]? (8 | 1[18](,\d{3})*(?![\d,]))                                 # eight, eleven, eighteen thousand
    | hour | honest | honou?r | heir
    | (?!eu | one\b | uni[^mn] | u[krst][aeiou] | ukr) [aeiou]             # but a euro, a one-off, a user
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Synthetic(CorpusBuilder):
    about = CorpusInfo(
        title="Slotwise synthetic corpus",
        credit="Model-written for Slotwise",
        license="Apache 2.0",
        license_id="apache-2.0",
        citation="Slotwise: zero-shot slot filling and slot induction as Hugging Face models.",
        tokenised=False,
    )
    splits = {"train": "train", "validation": "validation"}

    def inputs(self) -> list[Path]:
        readers = [Path(getfile(read_templates)), Path(getfile(join_chunks))]
        return [*super().inputs(), *sorted(FOLDER.glob("*.yaml")), *readers]

    def schemas(self) -> dict[str, SlotTexts]:
        return {
            domain: {
                name: {"description": slot.description, "examples": list(slot.values)}
                for name, slot in intent.slots.items()
            }
            for domain, intent in read_domains().items()
        }

    def aliases(self) -> Paraphrases:
        return {
            domain: {name: list(slot.aliases) for name, slot in intent.slots.items()}
            for domain, intent in read_domains().items()
        }

    def read(self, split: str) -> Iterator[Record]:
        """Each domain's distinct utterances. The seed is its name, so no other file can change them."""
        for domain, intent in read_domains().items():
            rng = Random(domain)
            templates = _held_out(intent, rng) if split == "validation" else training_templates(intent, rng)
            fillings = (fill_template(template, intent, rng) for template in templates for _ in range(FILLINGS[split]))
            for filled in dict.fromkeys(map(tuple, fillings)):
                yield join_chunks(filled, intent=intent.name, domain=domain)


@cache
def read_domains() -> dict[str, Intent]:
    """The one intent of each domain's file."""
    paths = sorted(set(FOLDER.glob("*.yaml")) - {COMMON})
    return {path.stem: intent for path in paths for intent in read_templates(path, shared=COMMON)}


def _held_out(intent: Intent, rng: Random) -> list[Template]:
    return rng.sample([one for one in intent.templates if any(chunk.slot for chunk in one.chunks)], HELD_OUT)


def training_templates(intent: Intent, rng: Random) -> list[Template]:
    held_out = _held_out(intent, rng)
    return [template for template in intent.templates if template not in held_out]


def fill_template(template: Template, intent: Intent, rng: Random) -> list[Chunk]:
    """Give each placeholder a value, never the same one twice for an entity, and make "a" or "an" agree with it."""
    slots = [intent.slots[chunk.slot] for chunk in template.chunks if chunk.slot and not chunk.text]
    needed = Counter(slot.entity for slot in slots)
    drawn = {slot.entity: rng.sample(slot.values, needed[slot.entity]) for slot in slots}
    chunks: list[Chunk] = []
    for text, slot in template.chunks:
        if slot and not text:
            text = drawn[intent.slots[slot].entity].pop()
            if chunks and chunks[-1].slot is None:
                chunks[-1] = Chunk(with_article_for(chunks[-1].text, text))
        chunks.append(Chunk(text, slot))
    return chunks


def with_article_for(before: str, value: str) -> str:
    """The text before a value, with a closing "a" or "an" made to agree."""
    return _ARTICLE.sub(r"\1\2n " if _takes_an(value) else r"\1\2 ", before)


def _takes_an(value: str) -> bool:
    if _LETTER_NAME.match(value):  # SUV and mp3 are spelt out
        return value[0].lower() in "aefhilmnorsx"
    return bool(_VOWEL_SOUND.match(value))
