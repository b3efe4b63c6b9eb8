"""A kill or a full disk at any step of a command leaves the old output or the new one."""

import json

import pytest
from disk_faults import Command, file_size_limit

import slotwise
from slotwise.trainers import run
from slotwise.workflows import adapt
from slotwise_cli.main import main

COMMANDS = {
    "convert": "convert {data} {place}/out.jsonl --overwrite",
    "fill": "fill --input {data} --model {filler} --output {place}/out.jsonl --overwrite",
    "adapt": "adapt {data} --model {filler} --slots city,time --steps 1 --output {place}/out --overwrite",
    "train": "train default --encoder {encoder} --train_file {data} --max_steps 1 --per_device_train_batch_size 1 "
    "--threads 1 --save_strategy steps --output_dir {place}/out --overwrite",
}


@pytest.fixture
def make_command(tiny_filler, tiny_encoder, trips, tmp_path):
    slotwise.write(trips[:4], tmp_path / "data.jsonl")
    paths = {"data": tmp_path / "data.jsonl", "filler": tiny_filler, "encoder": tiny_encoder}

    def make(name):
        arguments = COMMANDS[name].format(place=tmp_path / "place", **paths).split()
        older = tiny_filler if name in ("adapt", "train") else None
        return Command(lambda *flags: main([*arguments, *flags]), tmp_path / "place", older)

    return make


@pytest.fixture(params=COMMANDS)
def command(request, make_command):
    return make_command(request.param)


@pytest.fixture
def untrained(monkeypatch):
    """Leave out what takes time and writes nothing to the output."""
    monkeypatch.setattr(adapt, "fine_tune", lambda *_, **__: adapt.Run("tiny", [], {}, "a CPU"))
    parse, parsed = run.parse_settings, []
    monkeypatch.setattr(run, "parse_settings", lambda *args: parsed.append(parse(*args)) or parsed[0])


def test_a_kill_at_any_step_leaves_the_old_output_or_the_new_one(command):
    command.check_kills()


@pytest.mark.parametrize("fault", ["full disk", "SIGTERM"])
def test_a_fault_at_any_step_leaves_one_or_the_other_and_no_draft(command, untrained, fault, capsys):
    command.check_faults(fault, capsys)


@pytest.mark.parametrize(
    ("name", "size"), [("convert", 100), ("fill", 100), ("adapt", 60_000), ("train", 60_000), ("train", 250_000)]
)
def test_a_write_that_the_system_refuses_is_one_line_and_can_be_tried_again(
    make_command, untrained, name, size, capsys
):
    """60 KB stops safetensors at the weights, and 250 KB stops torch at the optimizer's state."""
    command = make_command(name)
    with file_size_limit(size):
        assert command.run() == 1
    assert capsys.readouterr().err.splitlines()[-1].startswith(f"slotwise: {command.place}/out")
    assert command.output() == command.old
    assert not list(command.place.glob("out/checkpoint-*"))
    assert command.run() == 0


def test_a_failed_overwrite_keeps_the_results_of_the_old_run(make_command):
    command = make_command("train")
    assert command.run() == 0
    results = (command.place / "out/run_results.json").read_text()
    assert command.run("--train_file", "missing.jsonl") == 1
    assert (command.place / "out/run_results.json").read_text() == results
    assert json.loads((command.place / "out/run_settings.json").read_text())["train_file"].endswith("data.jsonl")


def test_adapt_overwrites_a_checkpoint_that_was_cut_off(make_command, untrained):
    command = make_command("adapt")
    assert command.run() == 0
    (command.place / "out/processor_config.json").unlink()
    assert command.run() == 0
    assert list(slotwise.load(command.place / "out").processor.slots) == ["city", "time"]


@pytest.mark.parametrize("line", ["evaluate --slots city", "evaluate", "evaluate --json", "adapt --slots x --output m"])
def test_escape_codes_never_reach_the_terminal(line, tiny_filler, tmp_path, monkeypatch, capsys, caplog):
    monkeypatch.chdir(tmp_path)
    code = "\x1b]0;title\x07\x9b2J"
    slotwise.write([{"text": f"to {code}", "spans": [{"start": 0, "end": 2, "slot": f"a{code}"}]}], "data.jsonl")
    name, *flags = line.split()
    main([name, *["--input"] * (name == "evaluate"), "data.jsonl", "--model", tiny_filler, *flags])
    shown = "".join([*capsys.readouterr(), *caplog.messages])
    assert "0;title" in shown
    assert not set(shown) & set("\x1b\x07\x9b")
