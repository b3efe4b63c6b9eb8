import json
import os
import subprocess
import sys

import pytest

import slotwise
from slotwise_cli.main import COMMANDS, main


def test_json_lines_are_records_with_words_and_scores(tiny_filler, capsys):
    assert main(["fill", "fly to rome", "", "--model", tiny_filler, "--slots", "city, time", "--json"]) == 0
    full, empty = map(json.loads, capsys.readouterr().out.splitlines())
    assert (full["text"], empty["spans"]) == ("fly to rome", [])
    assert {key for span in full["spans"] for key in span} == {"start", "end", "slot", "word", "score"}
    assert {span["slot"] for span in full["spans"]} <= {"city", "time"}


def test_colour_is_for_terminals_and_text_stays_text(tiny_filler, capsys, monkeypatch):
    arguments = ["fill", "[bold]rome[/bold] :smile: \x1b[2J", "--model", tiny_filler]
    assert main(arguments) == 0
    plain = capsys.readouterr().out
    assert plain.startswith("[bold]rome[/bold] :smile:  [2J\n  ")
    assert "\x1b" not in plain
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    main(arguments)
    assert "\x1b[1;36m" in capsys.readouterr().out


def test_a_bad_line_is_reported_and_loses_no_other(tiny_filler, tmp_path, capsys):
    (tmp_path / "in.jsonl").write_text('{"text": "to rome", "intent": "go"}\n{"text": \n{"text": "to oslo"}\n')
    files = ["--input", str(tmp_path / "in.jsonl"), "--output", str(tmp_path / "out.jsonl")]
    assert main(["fill", *files, "--model", tiny_filler]) == 1
    assert "in.jsonl:2" in capsys.readouterr().err
    rows = slotwise.read(tmp_path / "out.jsonl")
    assert [(row["text"], row["intent"]) for row in rows] == [("to rome", "go"), ("to oslo", None)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["hi", "--slots", "a,,b"], "name is empty"),
        (["hi", "--slots", ""], "name is empty"),
        (["hi", "--slots", "a,A"], "duplicate slot"),
        (["hi", "--schema", "absent.yml"], "absent.yml"),
        (["hi", "--slots", "a", "--model", "./no/such/folder"], "no such folder"),
        (["hi", "--threshold", "50"], "from 0 to 1"),
        (["hi", "--device", "abacus"], 'device "abacus"'),
        (["--slots", "a"], "--input FILE"),
        (["--input", __file__, "--output", __file__], "overwrite the input"),
    ],
)
def test_bad_arguments_give_one_line(tiny_filler, arguments, message, capsys):
    assert main(["fill", "--model", tiny_filler, *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def python(code, **variables):
    return subprocess.run([sys.executable, "-c", code], env=os.environ | variables, capture_output=True, text=True)


def test_help_needs_no_torch():
    code = f"import sys, slotwise_cli.main as m; list(map(m.build_parser, {list(COMMANDS)}))"
    code += "; print('torch' in sys.modules)"
    assert python(code).stdout == "False\n"


def test_no_network_gives_one_line_and_predicting_imports_no_training_code(tiny_filler, tmp_path):
    code = f"""
import sys
from slotwise_cli.main import main
main(["fill", "to rome", "--model", {tiny_filler!r}])
print([name for name in ("datasets", "transformers.trainer") if name in sys.modules])
sys.exit(main(["fill", "to rome", "--slots", "city"]))
"""
    done = python(code, HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="1")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "[]")
    (line,) = done.stderr.splitlines()
    assert "network" in line
