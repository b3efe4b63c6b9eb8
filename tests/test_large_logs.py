"""Parsing in several processes."""

import json
import os
import pickle
import subprocess
import sys
from types import SimpleNamespace

import pytest
from datasets.fingerprint import Hasher

import slotwise
from slotwise_cli.main import main

MAPPING = """
import sys
from datasets import Dataset, Features, Json, Value
import slotwise

def fly(city: str, seats: int = 1):
    return city

parser = slotwise.Parser([fly], sys.argv[1], require_intent=True)
logs = Dataset.from_dict({"text": ["", "", "fly to rome", "two to oslo " * 40]})
expected = [parser(row)["values"] for row in logs]
features = Features(text=Value("string"), calls=Json())
parsed = logs.map(lambda row: {"calls": parser(row)["calls"]}, num_proc=2, features=features)
assert [calls[0]["arguments"] for calls in parsed["calls"]] == expected and expected[0] != expected[3], expected
"""


@pytest.fixture(scope="module")
def models(tiny_filler, tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("compiled") / "model")
    assert not main(["compile", "--model", tiny_filler, "--output", folder])
    return {"checkpoint": tiny_filler, "compiled": folder}


@pytest.mark.parametrize("kind", ["checkpoint", "compiled"])
def test_a_parser_pickles_and_maps_a_dataset(models, kind):
    parser = slotwise.Parser(None, models[kind], locale="en-GB")
    copy = pickle.loads(pickle.dumps(parser))
    assert (copy("fly to rome"), copy.locale) == (parser("fly to rome"), "en-GB")
    assert Hasher.hash(parser) != Hasher.hash(slotwise.Parser(["city"], models[kind], locale="en-GB"))
    threads = os.environ | {"OMP_NUM_THREADS": "2"}  # a process that was forked after threads ran may hang
    subprocess.run([sys.executable, "-c", MAPPING, models[kind]], env=threads, check=True, timeout=900)


def test_two_ranks_parse_a_file_as_one_does(two_ranks, tiny_filler, tmp_path):
    records = [{"text": f"to rome at {i}", "id": i} for i in range(7)]
    slotwise.write([*records, {"text": "a", "now": "soon"}], tmp_path / "in.jsonl")
    arguments = ["parse", "--model", tiny_filler, "--input", str(tmp_path / "in.jsonl"), "--output"]
    done = two_ranks("--module", "slotwise_cli", *arguments, tmp_path / "two.jsonl")
    assert (done.returncode, done.stderr.count("left out utterance 8")) == (1, 1), done.stderr
    assert main([*arguments, str(tmp_path / "one.jsonl")]) == 1
    one, two = (list(map(json.loads, (tmp_path / f"{n}.jsonl").read_text().splitlines())) for n in ("one", "two"))
    assert [(parse["id"], parse["calls"]) for parse in two] == [(i, one[i]["calls"]) for i in range(7)]
    assert all(parse["calls"] for parse in two)


def test_parses_are_written_before_the_input_ends(tiny_filler, monkeypatch, capsys):
    lines, answered = iter([*["to rome\n"] * 300, ""]), []

    def readline(_):
        answered.append(capsys.readouterr().out.count("\n"))
        return next(lines)

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(readline=readline))
    assert main(["parse", "--input", "-", "--model", tiny_filler, "--json"]) == 0
    assert sum(answered) > 0
