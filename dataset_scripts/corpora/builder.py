"""What the builders of all corpora share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from datasets import DatasetDict, DatasetInfo, Features, GeneratorBasedBuilder, List, SplitGenerator, Value

from ...formats import features
from ...processing import record
from ...processing.record import Record, Span
from ...processing.slots import SlotTexts
from ...schema import Intent
from ..download import fetch

HERE = Path(__file__).parent
CHECKSUMS = HERE / "checksums.txt"

Paraphrases = dict[str, dict[str, list[str]]]  # other names or descriptions, by domain and then by slot
Tools = dict[str, dict[str, list[Intent]]]  # each tool's wordings, with slots in one order, by domain and then by name

_TEXT = Value("string")
_SPANS = features.RECORD_FEATURES["spans"]
_CALL = {"name": _TEXT, "start": Value("int32"), "end": Value("int32"), "continues": Value("bool")}
_COLUMNS = {
    **dict.fromkeys(("expecting", "unknown", "unknown_tools"), List(_TEXT)),
    "own_slots": List({"name": _TEXT, "description": _TEXT}),
    "calls": List(_CALL | {"spans": _SPANS, "unknown": List(_TEXT)}),
    "previous": List({"name": _TEXT, "missing": List(_TEXT)}),
}


class LabelledCall(TypedDict):
    """The clause `text[start:end]` asks for a tool, or `continues` its call of the turn before.

    `spans` are its arguments, or `None` if nobody labelled them. A choice or a boolean has its `value` as text.
    `unknown` are the slots of which a value may stand unlabelled.
    """

    name: str
    start: int
    end: int
    continues: bool
    spans: list[Span] | None
    unknown: list[str]


class CorpusRecord(Record):
    """A record with the keys that only some corpora have."""

    kind: NotRequired[str]  # of request, such as "prohibited"
    service: NotRequired[str]  # the schema's key, where a domain has several
    unknown: NotRequired[list[str]]  # slots not to ask for, since a value of theirs may stand unlabelled
    own_slots: NotRequired[list[dict[str, str]]]  # the name and description of slots always to ask for
    calls: NotRequired[list[LabelledCall] | None]  # of its domain's tools, or `None` if they are not known
    previous: NotRequired[list[dict[str, Any]]]  # the `name` and `missing` of each call of the turn before
    unknown_tools: NotRequired[list[str]]  # tools not to offer, since it may ask for them too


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
        checksums = {name: checksum for checksum, name in (line.split(maxsplit=1) for line in read_lines(CHECKSUMS))}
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

    def tools(self) -> Tools:
        return {}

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


def whole_call(
    name: str, text: str, spans: list[Span] | None, *, unknown: Iterable[str] = (), continues: bool = False
) -> LabelledCall:
    """A call whose clause is all of its text."""
    return LabelledCall(name=name, start=0, end=len(text), continues=continues, spans=spans, unknown=sorted(unknown))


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
