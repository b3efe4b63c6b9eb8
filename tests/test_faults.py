"""A kill or a full disk at any step of a command leaves the old output or the new one."""

import json
import shutil
from itertools import count

import pytest
from disk_faults import each_step, failing, file_size_limit

import slotwise
from slotwise.trainers import run
from slotwise.workflows import adapt
from slotwise_cli.main import main

COMMANDS = {
    "convert": "convert {data} {place}/out.jsonl",
    "fill": "fill --input {data} --model {filler} --output {place}/out.jsonl",
    "adapt": "adapt {data} --model {filler} --slots city,time --steps 1 --output {place}/out --overwrite",
    "train": "train default --encoder {encoder} --train_file {data} --max_steps 1 --per_device_train_batch_size 1 "
    "--threads 1 --save_strategy steps --output_dir {place}/out --overwrite",
}
RUN_FILES = ("out/run_", "out/checkpoint-", "out/_unfinished_run.json")


class Command:
    """One that is about to write over an older output, beside which a user keeps notes."""

    def __init__(self, name, place, **paths):
        self.arguments, self.place = COMMANDS[name].format(place=place, **paths).split(), place
        self.is_folder, self.filler = name not in ("convert", "fill"), paths["filler"]
        self.reset()
        self.old = self.output()

    def reset(self):
        shutil.rmtree(self.place, ignore_errors=True)
        self.place.mkdir()
        if self.is_folder:
            shutil.copytree(self.filler, self.place / "out", ignore=shutil.ignore_patterns("*.py"))
        (self.place / ("out/notes.txt" if self.is_folder else "out.jsonl")).write_text("mine")

    def __call__(self):
        return main(self.arguments)

    def output(self, *, hidden=True):
        """Each file's content, less a training run's own records. Hidden folders count even if they are empty."""
        paths = {str(path.relative_to(self.place)): path for path in self.place.rglob("*")}
        return {
            name: path.is_file() and path.read_bytes()
            for name, path in paths.items()
            if (hidden if "/." in f"/{name}" else not name.startswith(RUN_FILES))
        }


@pytest.fixture
def make_command(tiny_filler, tiny_encoder, trips, tmp_path):
    slotwise.write(trips[:4], tmp_path / "data.jsonl")
    paths = {"data": tmp_path / "data.jsonl", "filler": tiny_filler, "encoder": tiny_encoder}
    return lambda name: Command(name, tmp_path / "place", **paths)


@pytest.fixture(params=COMMANDS)
def command(request, make_command):
    return make_command(request.param)


@pytest.fixture
def untrained(monkeypatch):
    """Leave out what takes time and writes nothing to the output."""
    monkeypatch.setattr(adapt, "_fine_tune", lambda *_: adapt.Run("tiny", [], {}, "a CPU"))
    parse, parsed = run.parse_settings, []
    monkeypatch.setattr(run, "parse_settings", lambda *args: parsed.append(parse(*args)) or parsed[0])


def test_a_kill_at_any_step_leaves_the_old_output_or_the_new_one(command):
    left = []  # a kill leaves just what is on the disk at that moment
    with each_step(command.place, lambda _: left.append(command.output(hidden=False))):
        assert command() == 0
    new = command.output()
    assert left[0] == command.old != new
    assert all(output in (command.old, new) for output in left)
    modes = {path.stat().st_mode for path in command.place.rglob("*") if path.is_file()}
    assert modes == {(command.place.parent / "data.jsonl").stat().st_mode}
    assert not command.is_folder or new["out/notes.txt"] == b"mine"


@pytest.mark.parametrize("fault", ["full disk", "SIGTERM"])
def test_a_fault_at_any_step_leaves_one_or_the_other_and_no_draft(command, untrained, fault, capsys):
    assert command() == 0
    new, statuses = command.output(), set()
    for step in count():
        command.reset()
        with failing(command.place, step, fault, each_file=not command.is_folder) as came:
            status = command()
        if not came:
            break
        statuses.add(status)
        assert command.output() in ((new, command.old) if status else (new,)), (step, came)
        if status == 1:
            message = capsys.readouterr().err.splitlines()[-1]
            assert message.startswith(f"slotwise: {command.place}/out") and "No space left" in message, (step, came)
            assert ".slotwise" not in message
    assert statuses - {0} == {1 if fault == "full disk" else 143}


@pytest.mark.parametrize(
    ("name", "size"), [("convert", 100), ("fill", 100), ("adapt", 60_000), ("train", 60_000), ("train", 250_000)]
)
def test_a_write_that_the_system_refuses_is_one_line_and_can_be_tried_again(
    make_command, untrained, name, size, capsys
):
    """60 KB stops safetensors at the weights, and 250 KB stops torch at the optimizer's state."""
    command = make_command(name)
    with file_size_limit(size):
        assert command() == 1
    assert capsys.readouterr().err.splitlines()[-1].startswith(f"slotwise: {command.place}/out")
    assert command.output() == command.old
    assert not list(command.place.glob("out/checkpoint-*"))
    assert command() == 0


def test_a_failed_overwrite_keeps_the_results_of_the_old_run(make_command):
    command = make_command("train")
    assert command() == 0
    results = (command.place / "out/run_results.json").read_text()
    assert main([*command.arguments, "--train_file", "missing.jsonl"]) == 1
    assert (command.place / "out/run_results.json").read_text() == results
    assert json.loads((command.place / "out/run_settings.json").read_text())["train_file"].endswith("data.jsonl")


def test_adapt_overwrites_a_checkpoint_that_was_cut_off(make_command, untrained):
    command = make_command("adapt")
    assert command() == 0
    (command.place / "out/processor_config.json").unlink()
    assert command() == 0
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
