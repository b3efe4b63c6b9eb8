import csv
import json
from datetime import date

import pytest

from slotwise.errors import SlotwiseError
from slotwise.formats.labelled import as_records, labelled_records
from slotwise.formats.reading import iter_records, read
from slotwise.formats.writing import write

BARE = {"text": "two colas", "spans": None, "intent": None, "domain": None}
SPANS = [
    {"start": 0, "end": 3, "slot": "count", "value": 2, "group": "1"},
    {"start": 4, "end": 9, "slot": "drink", "value": {"name": "cola}", "sizes": [0.5]}, "group": 1},
]
RECORDS = [
    BARE | {"id": "007", "context": "What to drink?", "expecting": ["drink", "a, b"], "question": "=1+1"},
    BARE | {"spans": SPANS, "id": 8, "meta": {"tags": ["a"], "n": None}, "balance": -1.5, "slots": ["x"]},
    BARE | {"id": "2", "meta": {"other": 0.25}, "place": {"lat": 1 / 3}, "expecting": []},
]


def rows_of(path, content):
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return list(iter_records(path))


@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_json_keeps_every_key_and_value(tmp_path, name):
    write(as_records(RECORDS), tmp_path / name)
    assert list(iter_records(tmp_path / name)) == RECORDS


def test_a_dataset_keeps_every_key_and_value(tmp_path):
    write(RECORDS, tmp_path / "a.jsonl")
    absent = dict.fromkeys(key for record in RECORDS for key in record)
    assert list(read(tmp_path / "a.jsonl")) == [absent | record for record in RECORDS]


def test_csv_has_a_column_for_each_key(tmp_path):
    write([*RECORDS, BARE | {"day": date(2027, 3, 1)}], tmp_path / "a.csv")
    cells = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    assert (cells[0]["question"], cells[1]["balance"], cells[3]["day"]) == ("'=1+1", "-1.5", "2027-03-01")
    first, second, third, _ = iter_records(tmp_path / "a.csv")
    assert {key: value for key, value in first.items() if value != ""} == RECORDS[0]
    assert (second["spans"], json.loads(second["meta"])) == (SPANS, RECORDS[1]["meta"])
    assert ("expecting" in second, third["expecting"]) == (False, [])


def test_columns_as_people_type_them(tmp_path):
    [row] = rows_of(tmp_path / "a.csv", ',Utterance,Label,n,n,Context,Expecting,\n0,two colas,buy,01,,Yes?,"a, b",\n')
    extras = {"column_1": "0", "n": "01", "n_5": "", "context": "Yes?", "expecting": ["a", "b"]}
    assert row == BARE | {"intent": "buy"} | extras


def test_keys_that_were_read_as_labels_are_not_carried(tmp_path):
    item = {"id": 1, "utterance": "two colas", "label": [[0, 3, "n"]], "cats": ["buy"], "answer": "accept"}
    spans = [{"start": 0, "end": 3, "slot": "n"}]
    assert rows_of(tmp_path / "a.jsonl", item) == [BARE | {"spans": spans, "intent": "buy", "id": 1}]


def test_a_context_that_is_not_text_is_set_aside(tmp_path, caplog):
    assert rows_of(tmp_path / "a.jsonl", BARE | {"context": {"app": 1}}) == [BARE | {"input_context": {"app": 1}}]
    assert 'kept it as "input_context"' in caplog.text


@pytest.mark.parametrize("expecting", [3, [3], [""], {"date": 1}])
def test_expecting_is_checked(expecting):
    with pytest.raises(SlotwiseError, match='item 1: "expecting" must be a list of slot names'):
        as_records([{"text": "hi", "expecting": expecting}])


def test_rasa_keeps_groups_and_names_the_keys_it_cannot(tmp_path, caplog):
    write([BARE | {"spans": SPANS[:1], "id": 1}], tmp_path / "a.yml")
    assert list(iter_records(tmp_path / "a.yml")) == [BARE | {"spans": SPANS[:1]}]
    assert 'no place for the key "id"' in caplog.text


def test_training_sees_none_of_the_users_keys():
    given = BARE | {"spans": SPANS, "context": "Yes?"}
    assert labelled_records([given | {"slots": ["x"], "service": {}}]) == [given]
