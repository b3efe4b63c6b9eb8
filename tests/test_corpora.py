from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml
from datasets import concatenate_datasets

from slotwise.dataset_scripts.corpora.builder import CHECKSUMS, HERE, read_lines
from slotwise.dataset_scripts.corpora.sgd import PAPER_DOMAINS, Sgd
from slotwise.dataset_scripts.corpora.snips import Snips
from slotwise.dataset_scripts.corpus import (
    CORPORA,
    corpus_aliases,
    corpus_info,
    corpus_schemas,
    corpus_seen_slots,
    load_corpus,
)
from slotwise.dataset_scripts.splits import hold_out, leave_one_out
from slotwise.errors import SlotwiseError
from slotwise.formats.features import RECORD_FEATURES, to_dataset
from slotwise.processing.slots import as_slot_texts

SIZES = {
    ("snips", None): {"train": 13984, "validation": 500},
    ("atis", None): {"train": 4478, "validation": 500, "test": 893},
    ("mit", None): {"train": 22725, "validation": 2526, "test": 5917},
    ("mit", "restaurant"): {"train": 6894, "validation": 766, "test": 1521},
    ("mit", "movie_eng"): {"train": 8797, "validation": 978, "test": 2443},
    ("mit", "movie_trivia10k13"): {"train": 7034, "validation": 782, "test": 1953},
    ("sgd", None): {"train": 12812, "validation": 1813, "test": 2147},
    ("sgd", "all"): {"train": 39854, "validation": 5964, "test": 8425},
    ("snips_p1", None): {"train": 9356, "validation": 500, "test": 501},
    ("snips_p2", None): {"test": 4127},
    ("atis_p1", None): {"train": 3811, "validation": 414, "test": 750},
    ("atis_p2", None): {"test": 895},
    ("restaurants8k", None): {"train": 7698, "validation": 500, "test": 3731},
}

TABLE_12 = yaml.safe_load(Path(__file__).with_name("hicl_table_12.yaml").read_text())


@cache
def pooled(name, part=None):
    return concatenate_datasets(list(load_corpus(name, part=part).values())).to_list()


def toy_rows(**sizes):
    texts = [(f"{domain} {i}", domain) for domain, size in sizes.items() for i in range(size)]
    return to_dataset({"text": text, "spans": [], "intent": None, "domain": domain} for text, domain in texts)


def texts(rows):
    return rows["text"][:]


def test_not_labelled_stays_distinct_from_no_slots():
    spans = [None, [], [{"start": 0, "end": 2, "slot": "city", "score": 0.5}]]
    spans.append([{"start": 0, "end": 2, "slot": "city", "value": "Los Angeles"}])
    rows = to_dataset({"text": "LA", "spans": found, "intent": None, "domain": None} for found in spans)
    assert rows.features == to_dataset([]).features == RECORD_FEATURES
    assert rows["spans"][:] == [None, [], [{"start": 0, "end": 2, "slot": "city", "value": None}], spans[3]]


def test_held_out_texts_are_seeded_and_absent_from_train():
    rows = concatenate_datasets([toy_rows(a=50), toy_rows(a=50, b=50)])
    train, validation = hold_out(rows)
    assert (len(train), len(validation)) == (135, 15)
    assert not set(texts(train)) & set(texts(validation))
    assert texts(hold_out(rows)[1]) == texts(validation)


@pytest.mark.parametrize("shots", [0, 2])
@pytest.mark.parametrize("validation", ["source", "target"])
def test_leave_one_out(validation, shots):
    rows, target = toy_rows(a=20, b=13, c=20), texts(toy_rows(b=13))
    splits = leave_one_out(rows, "b", validation=validation, shots=shots, reserved=None)
    assert texts(splits["test"]) == target[4:]
    assert [text for text in texts(splits["train"]) if text in target] == target[:shots]
    if validation == "target":
        assert texts(splits["validation"]) == target[shots:4]
    else:
        assert len(splits["validation"]) == 4 and "b" not in splits["validation"].unique("domain")
    source = [text for split in splits.values() for text in texts(split) if text not in target]
    assert sorted(source) == sorted(texts(toy_rows(a=20, c=20)))
    assert all(split.features == RECORD_FEATURES for split in splits.values())


@pytest.mark.parametrize(("validation", "shots"), [("source", -1), ("source", 5), ("target", 4)])
def test_shots_never_reach_the_test_set_or_empty_validation(validation, shots):
    with pytest.raises(SlotwiseError, match="choose 0 to"):
        leave_one_out(toy_rows(a=20, b=13), "b", validation=validation, shots=shots, reserved=None)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("snaps", {}, 'unknown corpus "snaps": choose from snips, atis'),
        ("mit", {"part": "movie"}, 'no part "movie": choose from restaurant, movie_eng'),
        ("snips", {"part": "all"}, 'no part "all": leave it out'),
        ("snips", {"validation": "test"}, '"source" or "target"'),
        ("snips", {"shots": 5}, "shots must come from a target"),
        ("snips", {"validation": "target"}, "validation must come from a target"),
    ],
)
def test_bad_options_are_refused_before_any_download(name, options, message, monkeypatch, tmp_path):
    monkeypatch.setenv("SLOTWISE_CORPORA", str(tmp_path))
    with pytest.raises(SlotwiseError, match=message):
        load_corpus(name, **options)


def test_bad_targets_are_refused(mirror):
    for load in (load_corpus, corpus_seen_slots):
        with pytest.raises(SlotwiseError, match='no domain "Weather": choose from AddToPlaylist, BookRestaurant'):
            load("snips", target="Weather")
        with pytest.raises(SlotwiseError, match="none is left to train on"):
            load("mit", part="restaurant", target="Restaurant")


@pytest.mark.parametrize("name", CORPORA)
def test_each_corpus_is_credited_and_text_is_shared_both_ways(name):
    info = corpus_info(name)
    assert all((info.title, info.credit, info.license, info.license_id, info.citation))
    assert all(name in corpus_info(other).shares_text_with for other in info.shares_text_with)


def test_the_cache_is_named_after_the_code_and_checksums(tmp_path, monkeypatch):
    assert {CHECKSUMS, HERE / "snips.py"} <= set(Snips().inputs())
    monkeypatch.setattr(Snips, "inputs", lambda self: [tmp_path / "input"])
    folders = set()
    for content in ("old", "new"):
        (tmp_path / "input").write_text(content)
        folders.add(Snips().cache_dir)
    assert len(folders) == 2


def test_sgd_fetches_only_what_its_domains_need():
    index = {name: set(domains) for name, *domains in map(str.split, read_lines(HERE / "sgd_domains.txt"))}
    few, every = ({name for split in Sgd.splits.values() for name in Sgd(part).files(split)} for part in (None, "all"))
    assert every == set(index) and few < every
    assert all(bool(index[name] & PAPER_DOMAINS) == (name in few) for name in every)


@pytest.mark.parametrize(("name", "part"), SIZES)
def test_sizes_spans_and_schemas(mirror, name, part):
    assert load_corpus(name, part=part).num_rows == SIZES[name, part]
    schemas, used = corpus_schemas(name, part=part), set()
    assert all(as_slot_texts(schema) == schema for schema in schemas.values())
    for row in pooled(name, part):
        assert row["spans"] == sorted(row["spans"], key=lambda span: span["start"])
        for span in row["spans"]:
            assert len(row["text"][span["start"] : span["end"]].strip()) == span["end"] - span["start"] > 0
            used |= {(row["domain"], span["slot"]), (row.get("service", row["domain"]), span["slot"])}
    assert used == {(key, slot) for key, schema in schemas.items() for slot in schema}
    assert corpus_aliases(name) == {}


@pytest.mark.parametrize(("name", "target"), [(name, target) for name in TABLE_12 for target in TABLE_12[name]])
def test_the_papers_seen_and_unseen_slots(mirror, name, target):
    seen = corpus_seen_slots(name, target=target)
    unseen = sorted(corpus_schemas(name)[target].keys() - seen)
    utterances = sum(row["domain"] == target for row in pooled(name))
    assert {"utterances": utterances, "unseen": unseen, "seen": seen} == TABLE_12[name][target]


def test_where_mit_and_sgd_differ_from_the_paper(mirror):
    sizes = {domain: len(schema) for name in ("mit", "sgd") for domain, schema in corpus_schemas(name).items()}
    assert {"Movie": 19, "Restaurant": 8, "Buses": 8, "Events": 6, "Homes": 3, "RentalCars": 7}.items() <= sizes.items()
    assert corpus_seen_slots("mit", target="Movie") == corpus_seen_slots("mit", target="Restaurant") == ["rating"]


@pytest.mark.parametrize(
    ("name", "target", "sizes"),
    [
        ("snips", "RateBook", (12428, 500, 1556)),
        ("atis", "Airline", (5674, 50, 147)),
        ("mit", "Restaurant", (21987, 2296, 6885)),
        ("sgd", "Homes", (13502, 818, 2452)),
    ],
)
def test_the_papers_splits_and_the_zero_shot_default(mirror, name, target, sizes):
    paper, default = load_corpus(name, target=target, validation="target"), load_corpus(name, target=target)
    assert tuple(paper.num_rows.values()) == sizes
    assert tuple(default.num_rows.values()) == (sizes[0] - 500, 500, sizes[2])
    assert texts(default["test"]) == texts(paper["test"])
    assert target not in default["train"].unique("domain") + default["validation"].unique("domain")


def test_sgd_is_user_turns_with_described_slots(mirror):
    rows, schemas = pooled("sgd", "all"), corpus_schemas("sgd", part="all")
    assert Counter(bool(row["spans"]) for row in rows) == {True: 16796, False: 37447}
    assert (len({row["domain"] for row in rows}), len({row["service"] for row in rows})) == (19, 44)
    assert [row for row in rows if row["domain"] in PAPER_DOMAINS] == pooled("sgd")
    assert all(slot["description"] and not slot["examples"] for schema in schemas.values() for slot in schema.values())
    assert list(schemas["Buses_1"]) == ["from_location", "leaving_date", "to_location"]


def test_restaurants8k_keeps_overlaps_and_spans_at_the_start(mirror):
    spans = [row["spans"] for row in pooled("restaurants8k")]
    assert sum(span["start"] == 0 for found in spans for span in found) == 1873
    assert sum(len({(span["start"], span["end"]) for span in found}) < len(found) for found in spans) >= 49


def test_p1_and_p2_have_the_domains_of_snips_and_no_common_intent(mirror):
    assert corpus_schemas("snips_p1") | corpus_schemas("snips_p2") == corpus_schemas("snips")
    for name in ("snips", "atis"):
        first, second = ({row["intent"] for row in pooled(f"{name}_{phase}")} for phase in ("p1", "p2"))
        assert not first & second
