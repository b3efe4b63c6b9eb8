"""Which labels are read, and where their offsets fall."""

import json

import pytest
from reading_files import table, task, values


def test_unconfirmed_labels_are_not_read(load, caplog):
    skipped = task("Oslo", (0, 4, "Oslo", "to"), was_cancelled=True)
    rejected = {"text": "Oslo", "spans": [{"start": 0, "end": 4, "label": "to"}], "answer": "reject"}
    assert [row["spans"] for row in load("tasks.json", [skipped, rejected, task("hi")])] == [None, None, []]
    assert len(caplog.records) == 2


def test_the_ground_truth_wins_among_annotations(load):
    both = task("Oslo", (0, 4, "Oslo", "from"))
    both["annotations"] += task("Oslo", (0, 4, "Oslo", "to"), ground_truth=True)["annotations"]
    assert list(map(values, load("tasks.json", [both]))) == [[("to", "Oslo")]]


@pytest.mark.parametrize("start", [5, 6])
def test_offsets_may_count_an_emoji_as_one_or_two(load, start):
    text = "🚕 to Oslo now"
    items = [task(text, (start, start + 4, "Oslo", "to")), {"text": text, "label": [[start, start + 4, "to"]]}]
    assert list(map(values, load("tasks.json", items))) == [[("to", "Oslo")]] * 2


@pytest.mark.parametrize("shift", [0, 1])
@pytest.mark.parametrize("word", ["2", "30cm", "pizza"])
def test_an_emoji_before_part_of_a_word(load, word, shift):
    text = "🍕 send 2x30cm pizzas"
    start = text.index(word) + shift
    assert values(load("a.json", [[text, {"entities": [[start, start + len(word), "a"]]}]])[0]) == [("a", word)]


@pytest.mark.parametrize(("unit", "offset"), [("Utf16CodeUnit", 6), ("UnicodeCodePoint", 4), ("TextElement_V8", 2)])
def test_a_documented_unit_is_followed(load, unit, offset):
    utterance = {"text": "👩‍🚒去北京吧好吗", "entities": [{"category": "to", "offset": offset, "length": 2}]}
    [record] = load("a.json", {"stringIndexType": unit, "assets": {"utterances": [utterance]}})
    assert values(record) == [("to", "北京")]


def test_label_studio_taxonomies_and_pages(load):
    place = {"start": "/p[1]", "startOffset": 0, "text": "Oslo", "hypertextlabels": ["to"]}
    results = [
        ({"text": "to Oslo"}, "taxonomy", {"start": 3, "end": 7, "taxonomy": [["city", "to"]]}),
        ({"html": "<p>to <b>Oslo</b></p>"}, "hypertextlabels", place | {"globalOffsets": {"start": 3, "end": 7}}),
        ({"html": "<p>to <b>Oslo</b></p>"}, "hypertextlabels", place),
    ]
    tasks = [{"data": data, "annotations": [{"result": [{"type": t, "value": v}]}]} for data, t, v in results]
    found = [(record["text"], *values(record)) for record in load("a.json", tasks)]
    assert found == [("to Oslo", ("city.to", "Oslo")), *[("to Oslo", ("to", "Oslo"))] * 2]


@pytest.mark.parametrize(
    ("key", "labels"),
    [
        ("ner_tags", [0, 1]),
        ("ner_tags", ["O", "O", "B-to"]),
        ("slots", {"to": "Oslo"}),
        ("parameters", {"to": "Oslo"}),
        ("slot_values", "to=Oslo"),
        ("gold", [{"begin": 3, "stop": 7, "kind": "to"}]),
        ("gold", [[3, 7, "to"]]),
        ("gold", "O B-to"),
        ("annotations", [[3, 70, "to"]]),
        ("entities", {"to": "Rome"}),
    ],
)
@pytest.mark.parametrize("name", ["a.jsonl", "a.csv"])
def test_labels_that_are_not_read_are_named_and_carried(load, caplog, name, key, labels):
    cell = labels if isinstance(labels, str) or name == "a.jsonl" else json.dumps(labels)
    item = {"text": "to Oslo", key: cell}
    [record] = load(name, table(**item) if name == "a.csv" else item)
    assert (record["spans"], record.get(key) or record[f"input_{key}"]) == (None, cell)
    assert f'"{key}" looks like labels' in caplog.text


def test_an_ordinary_log_draws_no_warning(load, caplog):
    extras = {"tags": ["vip"], "slots": ["to"], "meta": {"start": "2027-03-01", "app": "x", "n": 1}, "owner": "Oslo"}
    [record] = load("a.jsonl", {"text": "to Oslo", "label": "B-movie", **extras})
    assert (record, caplog.text) == (
        {"text": "to Oslo", "spans": None, "intent": "B-movie", "domain": None} | extras,
        "",
    )


def test_marks_in_plain_text_are_pointed_out(load, caplog):
    load("a.csv", "text\nto [Oslo](city)\n")
    assert "read marks such as [text](slot) as plain text" in caplog.text


def test_overlapping_spans_are_kept(load):
    [record] = load("a.jsonl", {"text": "New York", "label": [[4, 8, "town"], [0, 8, "city"]]})
    assert values(record) == [("city", "New York"), ("town", "York")]
