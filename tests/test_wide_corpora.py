import pytest

from slotwise.dataset_scripts.corpora import bfcl
from slotwise.dataset_scripts.corpora.builder import occurrences
from slotwise.dataset_scripts.corpora.sgd_x import SgdX
from slotwise.dataset_scripts.corpus import corpus_schemas, load_corpus
from slotwise.errors import SlotwiseError
from slotwise.processing.slots import as_slot_texts, schema_key
from slotwise.trainers.sources import call_source, corpus_source, unlabelled_source

SIZES = {
    "seal_tools": {"train": 4313, "validation": 479},
    "nestools": {"train": 1277, "validation": 141},
    "hammerbench": {"train": 2986, "validation": 331},
    "top": {"train": 9341, "validation": 500},
    "crossner": {"train": 4827, "validation": 500},
    "clinc150": {"train": 15100, "validation": 3100, "test": 5500},
    "multidogo": {"validation": 11529, "test": 23216},
    "bfcl": {"validation": 100, "test": 300},
}


def values(row):
    return [(span["slot"], row["text"][span["start"] : span["end"]]) for span in row["spans"]]


@pytest.mark.parametrize("name", SIZES)
def test_sizes_and_spans(mirror, name):
    splits, schemas = load_corpus(name), corpus_schemas(name)
    assert splits.num_rows == SIZES[name]
    assert all(as_slot_texts(schema) == schema for schema in schemas.values() if schema)
    for row in (row for rows in splits.values() for row in rows.to_list() if row["spans"]):
        askable = {*schemas[schema_key(row)], "misc"} - set(row.get("unknown", []))
        assert all(slot in askable and value == value.strip() != "" for slot, value in values(row)), row


def test_sgd_teaches_calls_from_its_train_split_alone(mirror):
    assert load_corpus("sgd_calls").num_rows == {"train": 26129, "validation": 3840, "test": 5599}
    assert len(call_source("sgd_calls").train) == 26129


def test_no_assistant_is_in_two_splits():
    domains = [set(rows["domain"][:]) for rows in load_corpus("assistants").values()]
    assert all(len(own) >= 10 for own in domains) and sum(map(len, domains)) == len(set().union(*domains))
    assert set(call_source("assistants").tools) == domains[0]


def test_a_value_is_not_found_inside_a_word_or_a_number():
    def places(text, value):
        return [(span["start"], span["end"]) for span in occurrences(text, value)]

    assert places("5 of 15, 5.5, 1,5 or 5th: 5.", 5) == [(0, 1), (26, 27)]
    assert places("Rome, not Romeo, at 2", "rome") + places("at 2", 2.0) == [(0, 4), (3, 4)]
    assert occurrences("True", True) == occurrences("a b", "") == []


def test_only_small_talk_of_clinc150_is_trained_on(mirror):
    train = corpus_source("clinc150").train
    assert {row["domain"] for row in train} == {"small_talk", "meta"} and all(row["spans"] == [] for row in train)


def test_the_domains_that_measure_intents_give_no_unlabelled_text(mirror):
    domains = {row["domain"] for row in unlabelled_source("clinc150").train}
    assert "work" in domains and not domains & {"banking", "travel", "kitchen_and_dining"}


@pytest.mark.parametrize(("name", "target"), [("bfcl", None), ("multidogo", None), ("multidogo", "media")])
def test_what_measures_the_starter_is_never_trained_on(mirror, name, target):
    with pytest.raises(SlotwiseError, match="for testing only"):
        corpus_source(name, target=target)


def test_sgd_x_labels_categorical_values_and_keeps_the_question(mirror):
    builder = SgdX()
    builder.files = lambda split: ["dev/dialogues_001.json"]
    rows = list(builder.read("dev"))
    counts = {value for row in rows for slot, value in values(row) if slot in ("number_of_seats", "passengers")}
    assert {"2", "4"} < counts and any(map(str.isalpha, counts))
    assert rows[0]["context"] is None and rows[1]["context"].endswith("?")
    assert rows[1]["expecting"] == ["restaurant_name", "location"]
    for wordings in (builder.aliases(), builder.descriptions()):
        assert len(wordings) == 45 and len(wordings["Buses_1"]["from_location"]) == 5


def test_restaurants8k_keeps_what_was_asked_for(mirror):
    asked = {slot for slots in load_corpus("restaurants8k")["validation"]["expecting"][:] for slot in slots}
    assert asked == set(corpus_schemas("restaurants8k")["Restaurants"])


def test_a_tools_argument_is_labelled_absent_or_unknown():
    request = {"id": "0", "question": [[{"content": "Paint 3 walls and 3 doors in New York red or blue, 12 coats"}]]}
    arguments = {
        "city": ["York", "New York"],
        "colours": [["red", "blue"]],
        "coats": [12],
        "walls": [3],
        "finish": ["matt", ""],
        "brand": ["Acme"],
        "indoors": [True, ""],
    }
    row = bfcl._record(request, {"ground_truth": [{"paint": arguments}]})
    assert values(row) == [("city", "New York"), ("colours", "red"), ("colours", "blue"), ("coats", "12")]
    assert row["unknown"] == ["brand", "indoors", "walls"]
