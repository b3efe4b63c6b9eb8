"""Checkpoints through transformers alone: loading, the pipeline, saving again and the Hub."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import hub_stand_in
import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModel, AutoProcessor

import slotwise
from slotwise_cli.main import main

TEXT = "fly from Oslo to Rome at two"
SCRIPT = Path(__file__).with_name("without_slotwise.py")


def run(arguments, home, **variables):
    env = os.environ | {"HF_HOME": str(home), "HF_HUB_CACHE": str(home / "hub"), "OMP_NUM_THREADS": "1"} | variables
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=home.parent, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.fixture
def recipes(tiny_encoder, trips, tmp_path):
    """The arguments of `slotwise train` for a filler and for a segmenter."""
    slotwise.write(trips, tmp_path / "trips.jsonl")
    shared = [
        "--encoder",
        tiny_encoder,
        "--train_file",
        str(tmp_path / "trips.jsonl"),
        "--max_steps",
        "1",
        "--threads",
        "1",
    ]
    return {
        "filler": ["default", *shared, "--value_bias", "3", "--no_slot_bias", "-9"],
        "segmenter": ["segmenter", *shared],
    }


@pytest.fixture
def checkpoints(recipes, tmp_path):
    for name, arguments in recipes.items():
        assert main(["train", *arguments, "--output_dir", str(tmp_path / name)]) == 0
    return [str(tmp_path / name) for name in recipes]


def expected(checkpoint):
    def close(entities):
        assert entities
        return [entity | {"score": pytest.approx(entity["score"], abs=1e-5)} for entity in entities]

    pipe = slotwise.load(checkpoint)
    results = {"class": type(pipe.model).__name__, "model": close(pipe(TEXT)), "pipeline": close(pipe(TEXT))}
    return results | ({"slots": close(pipe(TEXT, slots=["time"]))} if checkpoint.endswith("filler") else {})


def test_load_use_and_save_again_offline(checkpoints, tmp_path):
    results = run([SCRIPT, "offline", *checkpoints], tmp_path / "home", HF_HUB_OFFLINE="1")
    for checkpoint in checkpoints:
        assert list(results[checkpoint].values()) == [expected(checkpoint)] * 4
        for folder in (tmp_path / name for name in results[checkpoint]):
            assert json.loads((folder / "config.json").read_text())["format_version"] == 1
            assert "24 " in (folder / "README.md").read_text().partition("## Training")[2]
            assert (folder / "model.safetensors").exists()


def test_push_by_each_route_and_load_by_repo_id(checkpoints, recipes, tmp_path):
    with hub_stand_in.serve() as hub:
        variables = {"HF_ENDPOINT": hub.url, "HF_HUB_DISABLE_XET": "1", "HF_TOKEN": "dummy", "HF_HUB_OFFLINE": "0"}
        repos = run([SCRIPT, "push", *checkpoints], tmp_path / "pusher", **variables)
        flags = ["--output_dir", tmp_path / "again", "--push_to_hub", "--hub_model_id", "me/trained"]
        run([SCRIPT.parents[1] / "train.py", *recipes["filler"], *flags], tmp_path / "pusher", **variables)
        repos[checkpoints[0]].append("me/trained")
        results = run([SCRIPT, "use", *hub.repos], tmp_path / "reader", **variables)
    for checkpoint in checkpoints:
        assert [results[repo] for repo in repos[checkpoint]] == [expected(checkpoint)] * len(repos[checkpoint])
    for repo in ("me/trained", "me/filler-pipeline", "me/filler-parts", "me/segmenter-pipeline"):
        assert f'checkpoint = "{repo}"' in hub.repos[repo]["README.md"].decode()


def test_with_slotwise_imported_the_auto_classes_need_no_remote_code(tiny_filler):
    assert type(AutoConfig.from_pretrained(tiny_filler)) is slotwise.HiCLConfig
    assert type(AutoModel.from_pretrained(tiny_filler)) is slotwise.HiCLForSlotFilling
    assert type(AutoProcessor.from_pretrained(tiny_filler)) is slotwise.HiCLProcessor


def test_half_precision_keeps_the_crf_in_single(tiny_filler):
    fill = slotwise.load(tiny_filler, dtype=torch.bfloat16)
    assert (fill.model.encoder.dtype, fill.model.crf.transitions.dtype) == (torch.bfloat16, torch.float32)
    assert fill(TEXT)


def test_a_checkpoint_that_lacks_a_weight_or_is_not_ours_is_refused(tiny_filler, tiny_encoder, tmp_path):
    folder = Path(shutil.copytree(tiny_filler, tmp_path / "copy"))
    weights = folder / "model.safetensors"
    save_file({name: w.clone() for name, w in load_file(weights).items() if name != "crf.transitions"}, weights)
    with pytest.raises(ValueError, match=r"lacks crf\.transitions"):
        slotwise.load(folder)
    with pytest.raises(ValueError, match="not a Slotwise checkpoint"):
        slotwise.load(tiny_encoder)
