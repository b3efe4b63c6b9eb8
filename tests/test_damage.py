"""A damaged checkpoint is refused in one line, and one that was changed on purpose is not."""

import hashlib
import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModel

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
        ({"num_hidden_layers": 0}, "leaves some of its weights unused"),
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


def test_a_card_in_another_encoding_does_not_stop_the_model(folder):
    (folder / "README.md").write_bytes("# Café".encode("latin-1"))
    assert slotwise.load(folder).model.card.startswith("# Caf")


def test_half_zeroed_weights_are_refused(folder, capsys):
    content = (folder / "model.safetensors").read_bytes()
    half = (len(content) - 8 - int.from_bytes(content[:8], "little")) // 2
    (folder / "model.safetensors").write_bytes(content[:-half] + bytes(half))
    assert "damaged weights" in refusal(folder, capsys)


@pytest.mark.parametrize("folder", ["current"], indirect=True)
@pytest.mark.parametrize("line", ["{}  model.safetensors\n", "{} *model.safetensors\r\n"])
def test_changed_weights_are_refused_until_the_change_is_recorded(folder, line, capsys):
    weights = {name: weight.clone() for name, weight in load_file(folder / "model.safetensors").items()}
    weights["encoder.embeddings.word_embeddings.weight"][20, 0] = 7
    save_file(weights, folder / "model.safetensors")
    assert "sha256sum model*.safetensors* > weights.sha256" in refusal(folder, capsys)
    with pytest.raises(OSError, match="do not match"):
        AutoModel.from_pretrained(folder)
    checksum = hashlib.sha256((folder / "model.safetensors").read_bytes()).hexdigest()
    (folder / "weights.sha256").write_bytes(line.format(checksum).encode())
    assert slotwise.load(folder).model.get_input_embeddings().weight[20, 0] == 7


@pytest.mark.parametrize("folder", ["current"], indirect=True)
@pytest.mark.parametrize("kept", [0, 30, 70])
def test_checksums_that_are_cut_off_vouch_for_nothing(folder, kept, capsys):
    (folder / "weights.sha256").write_bytes((folder / "weights.sha256").read_bytes()[:kept])
    assert "do not match" in refusal(folder, capsys)


def test_sharded_weights_are_checked(make_filler, tmp_path, capsys):
    make_filler(slots=["city"]).save_pretrained(tmp_path / "m", max_shard_size="50KB")
    assert slotwise.load(tmp_path / "m")(TEXT)
    shard = max((tmp_path / "m").glob("model-*.safetensors"))
    shard.write_bytes(shard.read_bytes()[:-4] + b"\x01\x02\x03\x04")
    assert "do not match" in refusal(tmp_path / "m", capsys)


def test_weights_that_were_zeroed_and_then_saved_load(folder, caplog):
    fill = slotwise.load(folder)
    with torch.no_grad():
        fill.model.encoder.embeddings.LayerNorm.weight.zero_()
    fill.save_pretrained(folder)
    assert not slotwise.load(folder).model.encoder.embeddings.LayerNorm.weight.any()
    assert not caplog.messages


def test_a_checkpoint_asks_for_the_transformers_that_the_package_does(tiny_filler, monkeypatch):
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert NEEDS in [dependency.partition(",")[0] for dependency in dependencies]
    monkeypatch.setattr("importlib.metadata.version", lambda name: "4.57.0")
    with pytest.raises(ImportError, match=f'pip install "{NEEDS}"'):
        exec(Path(tiny_filler, "checkpoint.py").read_text(), {})
