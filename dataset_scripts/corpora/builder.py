"""What the builders of all corpora share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, NotRequired

from datasets import DatasetDict, DatasetInfo, Features, GeneratorBasedBuilder, List, SplitGenerator, Value

from ...processing import record
from ...processing.record import Record
from ...processing.schema import Schema
from ...processing.words import Offsets
from .. import features
from ..download import fetch
from ..features import RECORD_FEATURES

HERE = Path(__file__).parent
CHECKSUMS = HERE / "checksums.txt"

Wordings = dict[str, dict[str, list[str]]]  # by domain, then by slot


class Row(Record):
    """A record with what only some corpora know."""

    service: NotRequired[str]  # the schema's key, where a domain has several
    unknown: NotRequired[list[str]]  # slots not to ask for, since a value of theirs may stand unlabelled
    own_slots: NotRequired[list[dict[str, str]]]  # the name and description of slots always to ask for


def columns_with(*names: str) -> Features:
    """The columns of a record, and these of a `Row`."""
    text = Value("string")
    kinds = {"expecting": List(text), "unknown": List(text), "own_slots": List({"name": text, "description": text})}
    return Features({**RECORD_FEATURES, **{name: kinds.get(name, text) for name in names}})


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
    """A `datasets` builder of records. A corpus names the `files` of each split, and says how to `read` them."""

    about: CorpusInfo
    upstream: str  # <owner>/<repo>/<commit>/<folder>
    parts: tuple[str, ...] = ()
    reserved: int | None = None  # how many of a target domain's first utterances are not test data; else a quarter
    columns = RECORD_FEATURES

    def __init__(self, part: str | None = None) -> None:
        self.part = part
        # `datasets` never looks at the inputs again once it has cached the rows, so the cache's name must.
        digest = sha256(b"".join(path.read_bytes() for path in self.inputs())).hexdigest()[:16]
        name = f"slotwise_{type(self).__name__.lower()}"
        super().__init__(dataset_name=name, config_name=part or "default", hash=digest)

    def files(self) -> dict[str, list[str]]:
        """The names of each split's files."""
        raise NotImplementedError

    def read(self, paths: dict[str, Path]) -> Iterator[Record]:
        """The records of one split, given the local path of each of its files."""
        raise NotImplementedError

    def inputs(self) -> list[Path]:
        """The packaged files that decide what the rows are."""
        own = sorted(path for path in HERE.iterdir() if path.is_file())
        return [*own, Path(record.__file__), Path(features.__file__)]

    def fetch(self, name: str) -> Path:
        checksums = {name: checksum for checksum, name in map(str.split, read_lines(CHECKSUMS))}
        return fetch(f"{self.upstream}/{name}", checksums[f"{self.upstream}/{name}"])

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

    def schemas(self) -> dict[str, Schema]:
        return {
            domain: {slot: {"description": "", "examples": []} for slot in slots}
            for domain, slots in self.slots_by("domain").items()
        }

    def aliases(self) -> Wordings:
        return {}

    def descriptions(self) -> Wordings:
        return {}

    def _info(self) -> DatasetInfo:
        about = self.about
        return DatasetInfo(
            description=about.title, citation=about.citation, license=about.license, features=self.columns
        )

    def _split_generators(self, dl_manager: Any) -> list[SplitGenerator]:
        # Fetched here, as `datasets` would hide the message of an error raised while it generates rows.
        return [
            SplitGenerator(split, {"paths": {name: self.fetch(name) for name in names}})
            for split, names in self.files().items()
        ]

    def _generate_examples(self, paths: dict[str, Path]) -> Iterator[tuple[int, Record]]:
        yield from enumerate(self.read(paths))


def occurrences(text: str, value: object) -> list[Offsets]:
    """Where a value stands in a text, in any letter case and not inside a word or a number."""
    if isinstance(value, bool) or not isinstance(value, str | int | float) or not str(value).strip():
        return []
    written = re.escape(str(value).strip())
    if isinstance(value, float) and value.is_integer():
        written = rf"{int(value)}(?:\.0+)?"
    pattern = rf"(?<!\w)(?<!\d[.,:]){written}(?!\w|[.,:]\d)"
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")
