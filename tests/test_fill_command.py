import json
import os
import signal
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest

import slotwise
from slotwise_cli.main import COMMANDS, main

# The command, noting how many texts each process is given.
COUNTING = """
import os, runpy, slotwise
call = slotwise.SlotFillingPipeline.__call__
def counted(self, texts, **options):
    with open(f"{os.path.dirname(__file__)}/rank-{os.environ['RANK']}", "a") as file:
        file.write(f"{len(texts)} ")
    return call(self, texts, **options)
slotwise.SlotFillingPipeline.__call__ = counted
runpy.run_module("slotwise_cli")
"""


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


def test_other_keys_are_kept_and_an_unreadable_input_keeps_the_old_output(tiny_filler, tmp_path):
    files = ["--input", str(tmp_path / "in.jsonl"), "--output", str(tmp_path / "out.jsonl")]
    for content, status in (('{"text": "to rome", "id": [1], "slots": ["pet"]}', 0), ("broken", 1)):
        (tmp_path / "in.jsonl").write_text(content)
        assert main(["fill", *files, "--model", tiny_filler, "--slots", "city", "--overwrite"]) == status
        record = json.loads((tmp_path / "out.jsonl").read_text())
        assert (record["id"], {span["slot"] for span in record["spans"]}) == ([1], {"city"})


def test_a_line_with_too_many_values_loses_no_other(make_filler, tmp_path, capsys):
    make_filler(slots=["city"], value_bias=20.0, length_bias=-20.0).save_pretrained(tmp_path)
    assert main(["fill", "to rome " * 600, "to oslo", "--model", str(tmp_path), "--json"]) == 1
    shown = capsys.readouterr()
    assert json.loads(shown.out)["text"] == "to oslo"
    assert "over 1,000 values" in shown.err


def test_two_ranks_share_a_file_and_write_one_output_in_order(two_ranks, tiny_filler, tmp_path):
    slotwise.write(({"text": f"to rome at {i}"} for i in range(2101)), tmp_path / "in.jsonl")  # over one chunk
    with (tmp_path / "in.jsonl").open("a") as file:
        file.write('{"text": \n')
    (tmp_path / "counting.py").write_text(COUNTING)
    arguments = ["fill", "--model", tiny_filler, "--input", str(tmp_path / "in.jsonl"), "--output"]
    done = two_ranks(tmp_path / "counting.py", *arguments, tmp_path / "two.jsonl")
    assert (done.returncode, done.stderr.count("in.jsonl:2102")) == (1, 1), done.stderr
    assert [(tmp_path / f"rank-{rank}").read_text() for rank in (0, 1)] == ["1024 27 ", "1024 26 "]
    assert main([*arguments, str(tmp_path / "one.jsonl")]) == 1
    one, two = (list(map(json.loads, (tmp_path / f"{n}.jsonl").read_text().splitlines())) for n in ("one", "two"))
    for span in (span for record in one for span in record["spans"]):
        span["score"] = pytest.approx(span["score"], abs=1e-4)
    assert two == one


def test_results_are_written_before_the_input_ends(tiny_filler, monkeypatch, capsys):
    lines, answered = iter([*["to rome\n"] * 1100, ""]), []

    def readline(_):
        answered.append(capsys.readouterr().out.count("\n"))
        return next(lines)

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(readline=readline))
    assert main(["fill", "--input", "-", "--model", tiny_filler, "--json"]) == 0
    assert sum(answered) == 1024


@pytest.mark.parametrize(("ending", "status"), [("closed pipe", 141), ("Ctrl-C", 130)])
def test_a_closed_pipe_and_ctrl_c_end_quietly(tiny_filler, tmp_path, ending, status):
    (tmp_path / "in.txt").write_text("fly to rome\n" * 100_000)
    command = [sys.executable, "-m", "slotwise_cli", "fill", "--model", tiny_filler, "--input", tmp_path / "in.txt"]
    interruptible = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=interruptible) as process:
        assert process.stdout.readline() == b"fly to rome\n"
        if ending == "Ctrl-C":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", status)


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
