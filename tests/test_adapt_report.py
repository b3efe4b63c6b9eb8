import random
import re

import slotwise
from slotwise.processing.slots import as_slot_texts
from slotwise.trainers.filler import fine_tuning
from slotwise.trainers.filler.augmentation import Augmentation
from slotwise.trainers.sources import own_source
from slotwise_cli.main import main

SLOTS = ["city", "date", "time"]


def test_the_report_counts_examples_scores_what_it_can_and_names_what_to_label(make_filler, trips, tmp_path):
    steps = []
    options = {"schema": SLOTS, "steps": 2, "holdout": 0.25, "progress": lambda *done: steps.append(done)}
    results = slotwise.adapt(trips, output=tmp_path, model=make_filler(), unlabelled=["fly on friday"], **options)
    assert steps == [(1, 2), (2, 2)]
    assert results["per_slot"]["date"] == {"examples": 0, "before": None, "after": None}
    assert results["per_slot"]["city"]["examples"] == 18
    assert None not in results["per_slot"]["city"].values()
    assert results["label_next"][0] == "date"
    assert "1 unlabelled utterances" in slotwise.load(tmp_path).model.card


def test_the_command_prints_it_and_passes_over_logs_that_are_labelled(tiny_filler, trips, tmp_path, capsys, caplog):
    slotwise.write(trips, labelled := tmp_path / "trips.jsonl")
    (logs := tmp_path / "logs.txt").write_text(trips[0]["text"].upper())
    flags = f"--slots city,date,time --model {tiny_filler} --steps 1 --unlabelled {logs} --output {tmp_path / 'm'}"
    main(f"adapt {labelled} {flags}".split())
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert lines[2:7] == [
        ["slot", "examples"],
        ["city", "24"],
        ["date", "0"],
        ["time", "24"],
        ["Label", "next:", "date."],
    ]
    assert "no utterance beside the labelled ones" in caplog.text


def test_without_logs_the_replayed_texts_keep_a_slot_that_no_label_shows(make_filler, trips, tmp_path, monkeypatch):
    corpus, trained, train = trips[8:], [], fine_tuning._train
    monkeypatch.setattr(fine_tuning, "_replay", lambda _: [(own_source(corpus, origin="replayed"), 1, Augmentation())])
    monkeypatch.setattr(
        fine_tuning, "_train", lambda *args, **options: trained.extend(args[2]) or train(*args, **options)
    )
    slotwise.adapt(trips[:8], output=tmp_path, schema=["city", "time", "date"], model=make_filler(), steps=2)
    held = {example["text"] for example in trained if example.get("taught") == ["date"]}
    assert held and held <= {record["text"] for record in corpus}


def test_a_slot_that_no_label_shows_is_taught_to_be_absent_only_where_it_was_found():
    city, date = ({"start": 0, "end": 4, "slot": slot} for slot in ("city", "date"))
    records = [{"text": "Oslo", "spans": [city]}, {"text": "noon", "spans": []}, {"text": "home", "spans": []}]
    own = own_source(records, origin="labelled", schema=as_slot_texts(SLOTS))
    records[2]["unknown"] = ["city"]
    spared = fine_tuning._sparing(own, ["date", "time"], records, [[city], [date], []])
    assert [record["unknown"] for record in spared] == [["date", "time"], ["time"], ["city"]]


def test_the_teacher_is_not_held_to_what_the_labels_reject():
    def teacher(texts, slots):
        days = [re.search(r"\w+day|$", text) for text in texts]
        span = {"entity_group": "date", "score": 1.0}
        return [[span | {"word": day[0], "start": day.start(), "end": day.end()}] if day[0] else [] for day in days]

    def held(*texts, spans=()):
        records = [{"text": text, "spans": list(spans)} for text in texts]
        own = own_source(records, origin="labelled", schema=as_slot_texts(["city", "date"]))
        logs = [{"text": "on Monday"}, {"text": "on friday"}]
        rejected = fine_tuning._rejected_values(own, fine_tuning._found(own, own.train, teacher))
        examples = fine_tuning._distillation_examples(own, rejected, logs, teacher, 20, random.Random(0))
        return {row["text"] for row in examples}

    assert held("hello") == {"on Monday", "on friday"}
    assert held("monday blues") == {"on friday"}
    assert held("monday blues", "sunday best", "today tv") == set()
    relabelled = held("monday blues", "sunday best", "today tv", spans=[{"start": 0, "end": 5, "slot": "city"}])
    assert relabelled == {"on Monday", "on friday"}
