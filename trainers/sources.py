"""The labelled data of a training run: corpora or users' files, each with its schemas and credit."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..dataset_scripts.corpora.builder import Tools
from ..dataset_scripts.corpus import (
    CORPORA,
    corpus_aliases,
    corpus_descriptions,
    corpus_info,
    corpus_schemas,
    corpus_seen_slots,
    corpus_tools,
    load_corpus,
)
from ..errors import SlotwiseError
from ..formats.checks import make_record
from ..formats.labelled import as_records
from ..model_cards.markdown import code
from ..processing.record import Record
from ..processing.slots import Slots, SlotTexts, as_slot_texts, schema_key, slot_names


class Example(Record, total=False):
    """A record as the filler trains on it."""

    slots: Slots  # to ask for, in place of its domain's
    focus: tuple[int, int]  # the clause whose values are wanted
    in_clauses: bool  # whether its slots are tools, and its spans the clauses that ask for them
    taught: list[str]  # those of them that a teacher scores
    unknown: list[str]  # slots of its domain that are not labelled, and so are never asked for
    own_slots: list[dict[str, str]]  # slots that are always asked for, each with a name and a description


@dataclass
class TrainingData:
    """The splits of one corpus or file.

    Args:
        name: The corpus's name, or `None` for a user's records.
        schemas: The slots that records are asked for, by `schema_key`.
        aliases: Other names for those slots.
        descriptions: Other descriptions of them.
        seen_slots: The test domain's slots that training has too.
        tools: Those of each domain, if the records are to teach their `calls` and not their `spans`.
    """

    name: str | None
    credit: str
    schemas: dict[str | None, SlotTexts]
    train: list[Record]
    validation: list[Record] = field(default_factory=list)
    test: list[Record] = field(default_factory=list)
    aliases: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    seen_slots: list[str] | None = None
    descriptions: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    tools: Tools = field(default_factory=dict)

    def without(self, domains: Collection[str]) -> "TrainingData":
        """The same data, with no record of these domains to train or validate on."""
        if unknown := set(domains) - {record["domain"] for record in self.train}:
            raise SlotwiseError(f"{self.name} has no domain {min(unknown)} to leave out of training")
        train, validation = ([r for r in rows if r["domain"] not in domains] for rows in (self.train, self.validation))
        return replace(self, train=train, validation=validation)

    def with_slot_names(self, records: list[Record]) -> list[Example]:
        """The records, each asking for the bare names of its domain's slots, if it has any, with no context."""
        names = {key: list(schema) for key, schema in self.schemas.items()}
        return [
            {**record, "slots": slots, "context": None, "expecting": None}
            for record in records
            if (slots := names[schema_key(record)])
        ]


def corpus_source(corpus: str, *, target: str | None = None, **options: Any) -> TrainingData:
    """The labelled splits of a corpus, given as a name or "name/part". `options` go to `load_corpus`."""
    name, _, part = corpus.partition("/")
    loaded, info = _splits(corpus, target=target, **options), corpus_info(name)
    splits = {split: [row for row in rows if row["spans"] is not None] for split, rows in loaded.items()}
    held_out = f", without the test domain {target}" if target and not options.get("shots") else ""
    return TrainingData(
        name=name,
        credit=f"{info.title}: {len(splits['train']):,} utterances{held_out}. {info.credit}. Licence: {info.license}.",
        schemas=dict(corpus_schemas(name, part=part or None).items()),
        aliases=corpus_aliases(name),
        descriptions=corpus_descriptions(name),
        seen_slots=corpus_seen_slots(name, target=target, part=part or None) if target else None,
        train=splits["train"],
        validation=splits.get("validation", []),
        test=splits.get("test", []),
    )


def call_source(name: str) -> TrainingData:
    """The records of a corpus whose calls are labelled, without the domains that measure the starters."""
    info, tools = corpus_info(name), corpus_tools(name)
    if not tools:
        raise SlotwiseError(f"{name} has no calls: name it as a corpus, and not as a call_corpus")
    train = [row for row in _splits(name)["train"] if row["domain"] not in info.test_domains]
    credit = f"{info.title}, as calls: {len(train):,} utterances. {info.credit}. Licence: {info.license}."
    domains = {row["domain"] for row in train}
    tools = {domain: own for domain, own in tools.items() if domain in domains}
    return TrainingData(name, credit, schemas={}, train=train, aliases=corpus_aliases(name), tools=tools)


def own_source(records: list[Record], *, origin: str | Path, schema: SlotTexts | None = None) -> TrainingData:
    """A user's labelled records, which are all asked for one schema: `schema`, or else the slots that they use."""
    pooled: list[Record] = [{**record, "domain": None} for record in records]
    slots = schema or as_slot_texts(slot_names(pooled)[None])
    credit = f"{len(records):,} labelled utterances from {code(Path(origin).name)}, supplied by whoever trained it."
    return TrainingData(name=None, credit=credit, schemas={None: slots}, train=pooled)


def unlabelled_source(name: str) -> TrainingData:
    """The different texts of a file, or of a corpus's training set, without any labels that they have."""
    if Path(name).is_file():
        records, corpus, origin = as_records(name), None, f"{code(Path(name).name)}, supplied by whoever trained it."
    elif (corpus := name.partition("/")[0]) in CORPORA:
        info = corpus_info(corpus)
        records = [record for record in _splits(name)["train"] if record["domain"] not in info.test_domains]
        origin = f"{info.title}. {info.credit}. Licence: {info.license}."
    else:
        raise SlotwiseError(f'unlabelled: "{name}" is neither a file nor one of {", ".join(CORPORA)}')
    train = [make_record(text, domain=domain) for text, domain in {r["text"]: r["domain"] for r in records}.items()]
    return TrainingData(corpus, f"{len(train):,} unlabelled utterances from {origin}", schemas={}, train=train)


def _splits(corpus: str, **options: Any) -> dict[str, list[Record]]:
    name, _, part = corpus.partition("/")
    splits = {split: rows.to_list() for split, rows in load_corpus(name, part=part or None, **options).items()}
    if "train" not in splits or not corpus_info(name).trainable:
        raise SlotwiseError(f"{corpus} is for testing only: train on another corpus")
    return splits


def add_trained_on(config: Any, sources: list[TrainingData], *, inherited: dict[str, list[str]] | None = None) -> None:
    """Record in a model's config the corpora and domains that it has now seen, or `inherited` with other weights."""
    seen = dict(config.trained_on or {})
    new = [(source.name, {record["domain"] for record in source.train}) for source in sources if source.name]
    for name, domains in [*(inherited or {}).items(), *new]:
        seen[name] = sorted({*seen.get(name, []), *domains})
    config.trained_on = seen


def imposed_license(config: Any) -> str | None:
    """The share-alike licence of a known corpus that the model has seen, which its weights then have too."""
    licenses = (corpus_info(name).license_id for name in config.trained_on or {} if name in CORPORA)
    return next((name for name in licenses if "-sa-" in name), None)
