"""A damaged checkpoint is refused in one line, and one that was changed on purpose is not."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file

import slotwise
from slotwise.modeling.checkpoint import NEEDS
from slotwise_cli.main import main

ROOT = Path(__file__).parents[1]
TEXT = "fly from Oslo to Rome at two"


@pytest.fixture(params=["format 1", "current"])
def folder(request, tiny_filler, tmp_path):
    if request.param == "current":
        return Path(shutil.copytree(tiny_filler, tmp_path / "filler-joint"))
    shutil.unpack_archive(ROOT / "tests/fixtures/format_1/checkpoints.tar.xz", tmp_path, filter="data")
    return tmp_path / "filler-joint"


def set_encoder(folder, **settings):
    config = json.loads((folder / "config.json").read_text())
    config["encoder_config"] |= settings
    (folder / "config.json").write_text(json.dumps(config))


def refusal(folder, capsys):
    capsys.readouterr()
    assert main(["fill", TEXT, "--model", str(folder)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert folder.name in line and "http" not in line and len(line.replace(str(folder), "")) < 250
    return line


@pytest.mark.parametrize("content", [None, b"{}", b"[]", b"\xff\xfe"])
@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "tokenizer_config.json", "processor_config.json"])
def test_a_missing_or_meaningless_file_is_named(folder, file, content, capsys):
    (folder / file).unlink() if content is None else (folder / file).write_bytes(content)
    assert file in refusal(folder, capsys)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"intermediate_size": 7}, r"config.json that makes encoder.*intermediate.* \[7\]"),
        ({"num_hidden_layers": 9}, "lacks encoder"),
        ({"hidden_size": "wide"}, "hidden_size"),
        ({"model_type": "nonesuch"}, "nonesuch"),
    ],
)
def test_a_config_that_does_not_fit(folder, settings, cause, capsys):
    set_encoder(folder, **settings)
    assert re.search(cause, refusal(folder, capsys))


@pytest.mark.parametrize(("file", "key"), [("config.json", "value_bias"), ("processor_config.json", "window_size")])
def test_a_setting_that_is_not_a_number_is_named(folder, file, key, capsys):
    (folder / file).write_text(json.dumps(json.loads((folder / file).read_text()) | {key: "high"}))
    assert key in refusal(folder, capsys)


def test_a_wrong_dtype_is_not_taken_for_damage(tiny_filler):
    with pytest.raises(ValueError, match='no dtype "float99"'):
        slotwise.load(tiny_filler, dtype="float99")


def test_a_config_that_leaves_layers_out_is_remarked_on(folder, caplog):
    set_encoder(folder, num_hidden_layers=0)
    slotwise.load(folder)
    assert "leaves some of its weights unused" in caplog.text


def test_a_card_in_another_encoding_does_not_stop_the_model(folder):
    (folder / "README.md").write_bytes("# Café".encode("latin-1"))
    assert slotwise.load(folder).model.card.startswith("# Caf")


def test_half_zeroed_weights_are_refused(folder, capsys):
    content = (folder / "model.safetensors").read_bytes()
    half = (len(content) - 8 - int.from_bytes(content[:8], "little")) // 2
    (folder / "model.safetensors").write_bytes(content[:-half] + bytes(half))
    assert "damaged weights" in refusal(folder, capsys)


def test_weights_zeroed_by_other_means_load_with_a_warning_until_they_are_saved(folder, caplog):
    slotwise.load(folder)
    assert not caplog.messages
    weights = {name: weight.clone() for name, weight in load_file(folder / "model.safetensors").items()}
    weights["encoder.embeddings.word_embeddings.weight"][20:40] = 0
    save_file(weights, folder / "model.safetensors")
    fill = slotwise.load(folder)
    assert "unless you changed them, they are damaged" in caplog.text
    with torch.no_grad():
        fill.model.encoder.embeddings.LayerNorm.weight.zero_()
    caplog.clear()
    fill.save_pretrained(folder)
    assert not slotwise.load(folder).model.encoder.embeddings.LayerNorm.weight.any()
    assert not caplog.messages


def test_a_checkpoint_asks_for_the_transformers_that_the_package_does(tiny_filler, monkeypatch):
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert NEEDS in [dependency.partition(",")[0] for dependency in dependencies]
    monkeypatch.setattr("importlib.metadata.version", lambda name: "4.57.0")
    with pytest.raises(ImportError, match=f'pip install "{NEEDS}"'):
        exec(Path(tiny_filler, "checkpoint.py").read_text(), {})
