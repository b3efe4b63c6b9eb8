import slotwise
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
    monkeypatch.setattr(fine_tuning, "_replay", lambda _: (own_source(corpus, origin="replayed"), Augmentation()))
    monkeypatch.setattr(
        fine_tuning, "_train", lambda *args, **options: trained.extend(args[2]) or train(*args, **options)
    )
    slotwise.adapt(trips[:8], output=tmp_path, schema=["city", "time", "date"], model=make_filler(), steps=2)
    held = {example["text"] for example in trained if example.get("taught") == ["date"]}
    assert held and held <= {record["text"] for record in corpus}
