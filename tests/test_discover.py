from importlib.resources import files

import numpy as np
import pytest
import yaml

import slotwise
from slotwise.formats.schemas.reading import read_slots
from slotwise.formats.schemas.writing import write_schema
from slotwise.processing.words import split_words
from slotwise.workflows.discovery.clusters import cluster
from slotwise.workflows.discovery.encoding import EncodedUtterance, name_vectors
from slotwise.workflows.discovery.mentions import STATISTICS, find_mentions
from slotwise.workflows.discovery.names import distinct_names
from slotwise.workflows.discovery.value_types import proposed_choices, proposed_type
from slotwise_cli.main import main

ADJECTIVES = "cheap quiet grand small old new posh cosy plain busy".split()  # noqa: SIM905


@pytest.fixture
def texts(trips):
    return [record["text"] for record in trips]


@pytest.fixture(scope="module")
def bike_shop():
    fill = slotwise.load()
    return fill, slotwise.discover(str(files("slotwise.dataset_scripts") / "bike_repair_logs.txt"), model=fill)


def run_together(text):
    """An utterance whose filler leans to one value, of all the words but the first."""
    offsets = split_words(text)
    scores = np.full((len(offsets), 3, 2), -30.0)
    scores[1:, 1] = 4, 4.5
    scores[1, 1, 1] = -30
    return EncodedUtterance(text, offsets, text.split(), np.zeros((len(offsets), 1)), scores)


def values(fill, texts, segmenter):
    return {mention.value for mention in find_mentions(fill, list(map(run_together, texts)), segmenter)}


def test_the_order_of_utterances_changes_nothing(tiny_filler, texts):
    fill = slotwise.load(tiny_filler)
    schema, backwards = (slotwise.discover(lines, model=fill, max_slots=2) for lines in (texts, texts[::-1]))
    assert (list(schema.items()), list(schema.intents.items())) == (
        list(backwards.items()),
        list(backwards.intents.items()),
    )
    assert all(slot["examples"][0] in slot["sample"] and slot["count"] >= 3 for slot in schema.values())
    assert {entity["entity_group"] for entity in fill(texts[0], slots=schema)} <= set(schema)


def test_fewer_slots_are_the_commonest_of_more(tiny_filler, texts):
    many, one = (slotwise.discover(texts, model=tiny_filler, max_slots=n) for n in (16, 1))
    assert len(many) > 1
    assert list(one.items()) == list(many.items())[:1]


def test_the_statistics_part_what_the_filler_runs_together(make_filler):
    fill, towns = make_filler(), ["san remo", "las vegas", "tel aviv"]
    texts = [f"see {word} {town}" for word in ADJECTIVES for town in towns]
    assert "cheap san remo" in values(fill, texts, None)
    assert values(fill, texts, STATISTICS) == {*ADJECTIVES, *towns}


def test_a_trained_segmenter_decides_in_their_place(make_filler):
    def before_the_last_word(texts):
        return [[{"start": 0}, {"start": text.rindex(" ") + 1}] for text in texts]

    assert values(make_filler(), ["see new york today"], before_the_last_word) == {"new york", "today"}


def test_what_the_logs_are_about_is_no_value(make_filler):
    texts = ["a hotel", "any hotels", *(f"a {word} hotel" for word in ADJECTIVES)]
    assert values(make_filler(), texts, None) == set(ADJECTIVES)
    assert "cheap hotel" in values(make_filler(), texts[2:], None)


def test_a_name_has_its_own_vector_in_any_group(make_filler):
    fill, names = make_filler(), ["time", "city", "jazz table", "date"]
    fill.processor.group_size = 2
    vectors = name_vectors(fill, names)
    assert np.allclose(vectors[2], name_vectors(fill, ["jazz table"])[0], atol=1e-5)
    assert np.allclose(vectors[::-1], name_vectors(fill, names[::-1]))


@pytest.mark.parametrize("crowding", [0, 5])
def test_the_number_of_clusters_follows_from_the_data(crowding):
    vectors = np.repeat(np.eye(3, 8), 10, 0) + np.random.default_rng(0).normal(0, 0.05, (30, 8))
    vectors[:, -1] += crowding
    assert sorted(sorted(group // 10) for group in cluster(vectors, 9, alike=0.78)) == [[k] * 10 for k in range(3)]


def test_a_name_is_given_once():
    choices = [["phone"], ["phones", "contact number"], [], ["phone"]]
    assert distinct_names(choices) == ["phone", "contact_number", "unnamed_1", "unnamed_2"]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("two|3|12", "integer"),
        ("2|3.5|0.25", "number"),
        ("Monday|next Friday|3 March", "date"),
        ("5 pm|8:30|noon", "time"),
        ("£75|20 dollars", "money"),
        ("ten minutes|2 hours", "duration"),
        ("a@b.org|c@d.com", "email"),
        ("020 7946 0018|555-123-4567", "phone"),
        ("00731|90210|12345", None),
        ("two|Paris|Rome", None),
        ("4 Privet Drive|10 Elm Road", None),
    ],
)
def test_types(said, expected):
    assert proposed_type(said.split("|")) == expected


def test_choices_are_a_small_set_that_is_closed():
    sizes = ["large"] * 20 + ["small"] * 10 + ["Large", "smalls"]
    assert proposed_choices(sizes) == ["large", "small"]
    assert proposed_choices([*sizes, "tiny", "huge"]) == []
    assert proposed_choices(["large", "large", "small", "small"]) == []


@pytest.mark.parametrize("segmenter", ["statistics", "none", "folder"])
def test_the_command(tiny_filler, tiny_encoder, texts, tmp_path, capsys, segmenter):
    chosen = None if segmenter == "none" else segmenter
    if segmenter == "folder":
        from slotwise.workflows.segment import load_probe

        load_probe(tiny_encoder).save_pretrained(chosen := (segmenter := str(tmp_path / "segmenter")))
    (logs := tmp_path / "logs.txt").write_text("\n".join([*texts, "?!"]))
    file = tmp_path / "schema.yml"
    assert main(["discover", str(logs), "--model", tiny_filler, "--segmenter", segmenter, "--output", str(file)]) == 0
    schema, shown = slotwise.discover(logs, model=tiny_filler, segmenter=chosen), capsys.readouterr()
    written = yaml.safe_load(file.read_text())
    assert (written["slots"], written.get("intents", {})) == (schema, schema.intents)
    for name, slot in schema.items():
        assert slot["examples"][0] in shown.out
        assert name.startswith("unnamed_") == slot["description"].startswith("perhaps ")
        assert not name.startswith("unnamed_") or name in shown.err


def test_a_filler_is_no_segmenter(tiny_filler, texts):
    with pytest.raises(ValueError, match="give a segmenter"):
        slotwise.discover(texts, model=tiny_filler, segmenter=tiny_filler)


def test_logs_of_single_words_need_no_statistics(tiny_filler):
    schema = slotwise.discover([str(number) for number in range(30)], model=tiny_filler)
    assert ({slot["type"] for slot in schema.values()}, schema.intents) == ({"integer"}, {})


def test_the_starter_finds_types_and_intents(bike_shop):
    _, schema = bike_shop
    assert {"date", "time", "money"} <= {slot.get("type") for slot in schema.values()}
    assert len(schema.intents) > 1
    assert all(intent["examples"] and set(intent["slots"]) <= set(schema) for intent in schema.intents.values())


@pytest.mark.parametrize("name", ["schema.yml", "schema.json"])
def test_the_file_loads_as_it_is(bike_shop, tmp_path, name):
    fill, schema = bike_shop
    write_schema(schema.whole(), file := tmp_path / name)
    assert list(read_slots(file)) == list(schema)
    parser = slotwise.Parser(file, fill, require_intent=True)
    assert parser.intents == sorted(schema.intents)
    assert "17:00:00" in parser("can I bring my bike in on Tuesday at 5 pm")["values"].values()
