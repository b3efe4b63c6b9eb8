"""What the builders of all corpora share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, NotRequired

from datasets import DatasetDict, DatasetInfo, Features, GeneratorBasedBuilder, List, SplitGenerator, Value

from ...formats import features
from ...processing import record
from ...processing.record import Record, Span
from ...processing.slots import SlotTexts
from ..download import fetch

HERE = Path(__file__).parent
CHECKSUMS = HERE / "checksums.txt"

Paraphrases = dict[str, dict[str, list[str]]]  # other names or descriptions, by domain and then by slot

_TEXT = Value("string")
_COLUMNS = {"expecting": List(_TEXT), "unknown": List(_TEXT), "own_slots": List({"name": _TEXT, "description": _TEXT})}


class CorpusRecord(Record):
    """A record with the keys that only some corpora have."""

    service: NotRequired[str]  # the schema's key, where a domain has several
    unknown: NotRequired[list[str]]  # slots not to ask for, since a value of theirs may stand unlabelled
    own_slots: NotRequired[list[dict[str, str]]]  # the name and description of slots always to ask for


@dataclass(frozen=True, kw_only=True)
class CorpusInfo:
    """Who made a corpus, and on what terms."""

    title: str
    credit: str
    license: str
    license_id: str  # the Hub's name for it
    citation: str
    tokenised: bool = True  # whether spaces already part its words from punctuation
    shares_text_with: tuple[str, ...] = ()
    trainable: bool = True  # false for what measures the starters
    test_domains: tuple[str, ...] = ()  # domains that measure them, whose texts training leaves out


class CorpusBuilder(GeneratorBasedBuilder):
    """A `datasets` builder of records. A corpus names its `splits`, and says how to `read` each."""

    about: CorpusInfo
    upstream: str  # <owner>/<repo>/<commit>/<folder>
    splits = {"train": "train", "validation": "dev", "test": "test"}  # and what the corpus's own files call each
    parts: tuple[str, ...] = ()
    reserved: int | None = None  # how many of a target domain's first utterances are not test data; else a quarter
    extra_columns: tuple[str, ...] = ()  # the optional keys of `CorpusRecord` that it has

    def __init__(self, part: str | None = None) -> None:
        self.parts = (part,) if part else self.parts
        # `datasets` never looks at the inputs again once it has cached the rows, so the cache's name must.
        digest = sha256(b"".join(path.read_bytes() for path in self.inputs())).hexdigest()[:16]
        name = f"slotwise_{type(self).__name__.lower()}"
        super().__init__(dataset_name=name, config_name=part or "default", hash=digest)

    def read(self, split: str) -> Iterator[Record]:
        """Yield the records of the split that the corpus's own files call `split`."""
        raise NotImplementedError

    def inputs(self) -> list[Path]:
        """The packaged files that decide what the rows are."""
        own = sorted(path for path in HERE.iterdir() if path.is_file())
        return [*own, Path(record.__file__), Path(features.__file__)]

    def fetch(self, name: str) -> Path:
        """The local path of a file in the `upstream` folder."""
        checksums = {name: checksum for checksum, name in map(str.split, read_lines(CHECKSUMS))}
        return fetch(f"{self.upstream}/{name}", checksums[f"{self.upstream}/{name}"])

    def lines(self, name: str) -> list[str]:
        return read_lines(self.fetch(name))

    def load(self) -> DatasetDict:
        self.download_and_prepare()
        return self.as_dataset(in_memory=True)

    def slots_by(self, column: str) -> dict[str, list[str]]:
        """The slots labelled under each value of a column."""
        slots: dict[str, set[str]] = {}
        for rows in self.load().values():
            for key, spans in zip(rows[column][:], rows["spans"][:], strict=True):
                slots.setdefault(key, set()).update(span["slot"] for span in spans or [])
        return {key: sorted(slots[key]) for key in sorted(slots)}

    def schemas(self) -> dict[str, SlotTexts]:
        return {
            domain: {slot: {"description": "", "examples": []} for slot in slots}
            for domain, slots in self.slots_by("domain").items()
        }

    def aliases(self) -> Paraphrases:
        return {}

    def descriptions(self) -> Paraphrases:
        return {}

    def _info(self) -> DatasetInfo:
        about = self.about
        columns = Features(features.RECORD_FEATURES | {name: _COLUMNS.get(name, _TEXT) for name in self.extra_columns})
        return DatasetInfo(description=about.title, citation=about.citation, license=about.license, features=columns)

    def _split_generators(self, dl_manager: Any) -> list[SplitGenerator]:
        # Read here, as `datasets` would hide the message of an error raised while it generates rows.
        return [SplitGenerator(split, {"records": tuple(self.read(own))}) for split, own in self.splits.items()]

    def _generate_examples(self, records: Iterable[Record]) -> Iterator[tuple[int, Record]]:
        yield from enumerate(records)


def occurrences(text: str, value: object, slot: str = "") -> list[Span]:
    """A span of `slot` for each place where a value stands, in any letter case and not inside a word or a number."""
    if isinstance(value, bool) or not isinstance(value, str | int | float) or not str(value).strip():
        return []
    written = re.escape(str(value).strip())
    if isinstance(value, float) and value.is_integer():
        written = rf"{int(value)}(?:\.0+)?"
    matches = re.finditer(rf"(?<!\w)(?<!\d[.,:]){written}(?!\w|[.,:]\d)", text, re.IGNORECASE)
    return [{"start": match.start(), "end": match.end(), "slot": slot} for match in matches]


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")
