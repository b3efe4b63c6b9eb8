import slotwise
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
