import importlib
import json
from pathlib import Path

import pytest


@pytest.fixture
def development(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    module = importlib.import_module("development")
    monkeypatch.setattr(module, "CACHE", tmp_path / "cache")
    return module


@pytest.fixture
def cases_file(tmp_path):
    expect = [["day", "may"], ["city", "oslo"], ["city", "oslo"]]
    path = tmp_path / "cases.jsonl"
    path.write_text(
        json.dumps({"text": "maybe oslo to oslo in may", "slots": ["city", "day"], "expect": expect}) + "\n\n"
    )
    return path


def test_calibration_error_weighs_each_range_by_its_spans(development):
    assert development.calibration_error([1, 1, 1, 0.2], [True, True, False, True]) == pytest.approx((1 + 0.8) / 4)
    assert development.calibration_error([], []) is None


def test_the_fingerprint_follows_weights_and_settings(development, make_filler):
    same, biased, strict, trained = make_filler(), make_filler(value_bias=1.0), make_filler(), make_filler()
    strict.processor.threshold = 0.5
    trained.model.crf.transitions.data += 1
    assert development.fingerprint(make_filler()) == development.fingerprint(same)
    assert len(set(map(development.fingerprint, [same, biased, strict, trained]))) == 4


def test_a_hard_case_finds_whole_words_and_repeats(development, cases_file):
    [case] = development.suite.hard_cases(cases_file)
    assert [span["start"] for span in case["spans"]] == [22, 6, 14]
    cases_file.write_text(json.dumps({"text": "hi", "slots": ["city"], "expect": [["city", "rome"]]}))
    with pytest.raises(SystemExit, match=r'cases.jsonl:1: "rome" is not in the text'):
        development.suite.hard_cases(cases_file)


def test_the_command_scores_each_set_once(development, mirror, tiny_filler, cases_file, monkeypatch, capsys):
    output = cases_file.with_name("scores.json")
    flags = ["--model", tiny_filler, "--schemas", "--hard-cases", cases_file, "--output", output]
    monkeypatch.setattr("sys.argv", ["development.py", *map(str, flags)])
    sets = [(name, kind, cases[:2]) for name, kind, cases in development.suite.sets("validation", sampled=True)]
    monkeypatch.setattr(development.suite, "sets", lambda split, sampled: sets)
    development.main()
    printed = capsys.readouterr().out
    assert "| Mean of these 6 |" in printed and "+ 40 unrelated" in printed
    scores = json.loads(output.read_text())["sets"]
    assert len(scores) == 11 and len(scores["MIT Restaurant"]) == 4 and '"text"' not in output.read_text()
    monkeypatch.delattr(development, "measure")
    development.main()
    assert capsys.readouterr().out == printed
