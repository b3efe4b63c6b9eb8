"""No command replaces a file unasked, and none replaces an input or a part of a model even when asked."""

import os
import shutil
from pathlib import Path

import pytest

import slotwise
from slotwise.formats.overwriting import refuse_model_part
from slotwise_cli.main import main

COMMANDS = {
    "fill": "fill --input in.jsonl --model model --output {}",
    "parse": "parse --input in.jsonl --model model --output {}",
    "convert": "convert in.jsonl {}",
    "schema": "convert in.jsonl {} --to schema",
    "suggest": "suggest in.jsonl -n 2 --model model --output {}",
    "discover": "discover in.jsonl --model model --output {}",
    "plot": "segment hello --model model --plot {}",
}


@pytest.fixture(autouse=True)
def place(tiny_filler, trips, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(tiny_filler, "model")
    slotwise.write([record | {"spans": None} for record in trips[:4]] + trips[4:], "in.jsonl")
    Path("out.json").write_text("corrected")


def refusal(command, capsys):
    def contents():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    before = contents()
    assert main(command.split()) == 1
    assert contents() == before
    return capsys.readouterr().err


@pytest.mark.parametrize("name", COMMANDS)
def test_a_file_is_replaced_only_when_asked(name, capsys):
    command = COMMANDS[name].format("out.json")
    assert "--overwrite" in refusal(command, capsys)
    if name not in ("discover", "plot"):  # which need more utterances, and a segmenter
        assert main([*command.split(), "--overwrite"]) == 0
        assert "city" in Path("out.json").read_text() or "date" in Path("out.json").read_text()


@pytest.mark.parametrize("content", ["", "\n \n", '{"text": " "}\n'])
@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "plot"])
def test_an_input_with_no_utterance_replaces_nothing(name, content, capsys):
    Path("in.jsonl").write_text(content)
    assert "--overwrite" not in refusal(COMMANDS[name].format("out.json --overwrite"), capsys)


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "plot"])
def test_an_input_is_never_replaced(name, link, capsys):
    link("in.jsonl", "link.json")
    assert "overwrite the input" in refusal(COMMANDS[name].format("link.json --overwrite"), capsys)


def test_nor_is_one_that_the_shell_redirects_or_a_folder_links_to(monkeypatch, capsys):
    with Path("in.jsonl").open() as file:
        monkeypatch.setattr("sys.stdin", file)
        assert "overwrite the input" in refusal("convert - in.jsonl --overwrite", capsys)
    Path("project").mkdir()
    Path("project/nlu.json").symlink_to("../out.json")
    assert "overwrite the input" in refusal("convert project out.json --overwrite", capsys)


@pytest.mark.parametrize("part", ["model/config.json", "model/compiled.json", "link.json", "alias/tokenizer.json"])
@pytest.mark.parametrize("name", COMMANDS)
def test_a_part_of_a_model_is_never_written(name, part, capsys):
    Path("link.json").symlink_to("model/processor_config.json")
    Path("alias").symlink_to("model")
    assert "a part of a model" in refusal(COMMANDS[name].format(f"{part} --overwrite"), capsys)


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_nor_is_a_file_that_the_model_links_to(link, capsys):
    Path("model/tokenizer.json").rename("shared.json")
    link(Path("shared.json").absolute(), "model/tokenizer.json")
    assert "a part of a model" in refusal(COMMANDS["fill"].format("shared.json --overwrite"), capsys)
    with pytest.raises(ValueError, match="a part of a model"):
        slotwise.write([{"text": "hello"}], "model/config.json")


def test_other_files_may_stand_beside_a_model():
    assert main(COMMANDS["fill"].format("model/filled.json").split()) == 0


@pytest.mark.parametrize(
    "command",
    [
        "adapt in.jsonl --model model --output alias",
        "train default --encoder model --output_dir alias",
        "train default --teacher model --output_dir .",
    ],
)
def test_a_model_is_not_replaced_by_one_that_starts_from_it(command, capsys):
    Path("alias").symlink_to("model")
    assert "starts from" in refusal(f"{command} --overwrite", capsys)
    with pytest.raises(ValueError, match="starts from"):
        slotwise.adapt("in.jsonl", output="model", model=slotwise.load("model"), overwrite=True)


def test_a_file_named_compiled_json_does_not_make_its_folder_a_model():
    Path("results").mkdir()
    Path("results/compiled.json").write_text("{}")
    refuse_model_part("results/compiled.json")
    Path("results/rows.onnx").touch()
    with pytest.raises(ValueError, match="a part of a model"):
        refuse_model_part("results/compiled.json")
