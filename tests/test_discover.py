import slotwise
from slotwise.dataset_scripts.files.schemas import read_schema
from slotwise_cli.main import main


def test_discover_is_repeatable_and_fill_takes_its_schema(tiny_filler, trips):
    texts = [record["text"] for record in trips]
    fill = slotwise.load(tiny_filler)
    schema = slotwise.discover(texts, model=fill, max_slots=2)
    assert list(schema.items()) == list(slotwise.discover(texts[::-1], model=fill, max_slots=2).items())
    assert all(slot["examples"][0] in slot["sample"] and slot["count"] >= 3 for slot in schema.values())
    assert {entity["entity_group"] for entity in fill(texts[0], slots=schema)} <= set(schema)


def test_fewer_slots_are_the_commonest_of_more(tiny_filler, trips):
    texts = [record["text"] for record in trips]
    many, one = (slotwise.discover(texts, model=tiny_filler, max_slots=n) for n in (16, 1))
    assert len(many) > 1
    assert list(one.values()) == list(many.values())[:1]


def test_the_file_loads_as_it_is(tiny_filler, trips, tmp_path):
    slotwise.write(trips, logs := tmp_path / "logs.jsonl")
    assert main(["discover", str(logs), "--model", tiny_filler, "--output", str(file := tmp_path / "s.yml")]) == 0
    schema = slotwise.discover(logs, model=tiny_filler)
    assert list(read_schema(file)) == list(schema)
    assert slotwise.Parser(file, tiny_filler).intents == sorted(schema.intents) != []
