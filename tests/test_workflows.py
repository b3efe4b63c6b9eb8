import json

import pytest
import torch

import slotwise
from slotwise.workflows.evaluate import commonest_mistakes
from slotwise_cli.main import main


def span(start, end, slot):
    return {"start": start, "end": end, "slot": slot}


def test_mistakes_are_sorted_into_kinds():
    record = {"text": "to new york at two", "spans": [span(3, 11, "city"), span(15, 18, "time")]}
    found = [
        [span(7, 11, "city")],
        [span(0, 2, "time"), span(3, 11, "city"), span(15, 18, "city")],
        [span(3, 11, "city")],
    ]
    mistakes = commonest_mistakes([record] * 3, found)
    assert [(m["kind"], m["expected_slot"], m["found_slot"], m["count"]) for m in mistakes] == [
        ("missed", "time", None, 2),
        ("wrong edges", "city", "city", 1),
        ("wrong slot", "time", "city", 1),
        ("spurious", None, "time", 1),
    ]
    assert mistakes[1]["examples"] == [{"text": "to new york at two", "expected": "new york", "found": "york"}]


def test_evaluate_gives_full_marks_to_the_models_own_labels(tiny_filler, tmp_path, capsys):
    labelled = str(tmp_path / "labelled.jsonl")
    main(["fill", "fly to rome", "call me at two", "--model", tiny_filler, "--output", labelled])
    assert main(["evaluate", "--input", labelled, "--model", tiny_filler, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["f1"], report["precision"], report["recall"], report["mistakes"]) == (1, 1, 1, [])


def test_evaluate_prints_a_table_and_mistakes(tiny_filler, trips, tmp_path, capsys):
    slotwise.write(trips, tmp_path / "trips.yml")
    assert main(["evaluate", "--input", str(tmp_path / "trips.yml"), "--model", tiny_filler]) == 0
    shown = capsys.readouterr().out
    assert all(part in shown for part in ("24 utterances", "precision", "city", "time", 'expected "'))


def test_evaluate_warns_of_a_domain_that_was_trained_on(make_filler, caplog):
    fill = make_filler(trained_on={"synthetic": ["taxi"]})
    slotwise.evaluate(corpus="synthetic", target="alarms", model=fill)
    assert "not zero-shot" not in caplog.text
    slotwise.evaluate(corpus="synthetic", target="taxi", model=fill)
    assert "trained on taxi of synthetic" in caplog.text


def test_adapt_saves_a_whole_checkpoint_and_scores_held_out_utterances(make_filler, trips, tmp_path):
    fill, schema = make_filler(), {"city": "where to", "time": "", "date": ""}
    weights = fill.model.crf.transitions.clone()
    results = slotwise.adapt(trips, output=tmp_path / "m", schema=schema, model=fill, steps=3, holdout=0.25)
    assert (results["trained"], results["held_out"]) == (18, 6)
    assert torch.equal(fill.model.crf.transitions, weights)
    adapted = slotwise.load(tmp_path / "m")
    assert not torch.equal(adapted.model.crf.transitions, weights)
    assert adapted.processor.slots["city"]["description"] == "where to"
    assert f"after adapting | f1 {100 * results['after']['f1']:.1f}" in adapted.model.card
    with pytest.raises(ValueError, match="--overwrite"):
        slotwise.adapt(trips, output=tmp_path / "m", model=fill)


def test_suggest_picks_different_utterances_whatever_their_order(tiny_filler, trips):
    texts = [record["text"] for record in trips]
    chosen = slotwise.suggest([*texts, *texts, " "], n=5, model=tiny_filler)
    assert len({record["text"] for record in chosen}) == 5
    assert all(record["spans"] for record in chosen)
    assert chosen == slotwise.suggest(texts[::-1], n=5, model=tiny_filler)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("adapt raw.txt --output m", "has no slot labels"),
        ("adapt two.jsonl --output m", "label at least 3"),
        ("adapt two.jsonl --slots city --output m", "labels that the schema lacks (time)"),
        ("evaluate --input raw.txt", "has no slot labels"),
        ("evaluate --corpus snaps", 'unknown corpus "snaps"'),
        ("discover raw.txt --output s.yml", "give at least 20"),
        ("discover raw.txt --output two.jsonl", "may hold your edits"),
        ("discover raw.txt --output s.txt", "must end in .yml or .json"),
        ("adapt two.jsonl --output . --overwrite", "other than a checkpoint"),
        ("evaluate --input two.jsonl --split train", "belongs to a corpus"),
        ("suggest two.jsonl -n 1 --output s.yml", "too few different utterances (0)"),
        ("suggest raw.txt --output s.yml", "lower -n"),
        ("suggest raw.txt --output raw.txt --overwrite", "overwrite the input"),
    ],
)
def test_messages_say_what_to_do(tiny_filler, trips, tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "raw.txt").write_text("fly to rome\ncall me\n")
    slotwise.write(trips[:2], "two.jsonl")
    assert main([*arguments.split(), "--model", tiny_filler]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert sorted(path.name for path in tmp_path.iterdir()) == ["raw.txt", "two.jsonl"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (["hi", float("nan")], "item 2: the text must be text"),
        ([{"text": "hi", "spans": [span(0, 9, "city")]}], "item 1: the span 0-9 is out of range"),
        ({"text": "hi"}, "the data is a dict"),
    ],
)
def test_records_from_python_are_checked_like_a_files(data, message):
    with pytest.raises(ValueError, match=message):
        slotwise.evaluate(data)


def test_a_misspelt_option_is_refused(trips):
    with pytest.raises(TypeError, match="slots"):
        slotwise.evaluate(trips, slots=["city"])


def test_adapting_again_keeps_the_models_schema(make_filler, trips, tmp_path):
    slotwise.adapt(trips, output=tmp_path, model=make_filler(slots={"city": "where to", "date": ""}), steps=1)
    slots = slotwise.load(tmp_path).processor.slots
    assert (sorted(slots), slots["city"]["description"]) == (["city", "date", "time"], "where to")


def test_a_schema_made_from_the_scored_labels_is_pointed_out(tiny_filler, trips, tmp_path, caplog):
    slotwise.write(trips, tmp_path / "trips.jsonl")
    slotwise.evaluate(tmp_path / "trips.jsonl", model=tiny_filler)
    assert "every labelled value" not in caplog.text
    slotwise.evaluate(tmp_path / "trips.jsonl", model=tiny_filler, schema=tmp_path / "trips.jsonl")
    assert "every labelled value" in caplog.text


def test_convert_takes_a_corpus(tmp_path):
    assert main(["convert", "synthetic", str(tmp_path / "out.jsonl"), "--split", "validation"]) == 0
    assert slotwise.read(tmp_path / "out.jsonl").to_list() == slotwise.load_corpus("synthetic")["validation"].to_list()
