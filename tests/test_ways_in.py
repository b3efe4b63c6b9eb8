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
from transformers import AutoConfig, AutoModel, AutoProcessor, pipeline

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


def test_without_slotwise_a_checkpoint_is_used_saved_and_pushed_by_each_route(checkpoints, recipes, tmp_path):
    with hub_stand_in.serve(tmp_path / "cache") as hub:
        flags = ["--output_dir", str(tmp_path / "again"), "--push_to_hub", "--hub_model_id", "me/trained"]
        assert main(["train", *recipes["filler"], *flags]) == 0
        results = run([SCRIPT, *checkpoints], tmp_path / "home", **hub.variables)
    for checkpoint in checkpoints:
        assert list(results[checkpoint].values()) == [expected(checkpoint)] * 8
        for folder in (tmp_path / name for name in results[checkpoint] if not name.startswith("me/")):
            assert json.loads((folder / "config.json").read_text())["format_version"] == 1
            assert "24 " in (folder / "README.md").read_text().partition("## Training")[2]
            assert (folder / "model.safetensors").exists()
    assert results["me/trained"] == expected(checkpoints[0])
    for repo in ("me/trained", "me/filler-pipeline", "me/filler-model", "me/segmenter-pipeline"):
        assert f'checkpoint = "{repo}"' in hub.repos[repo]["main"]["README.md"].decode()


@pytest.mark.parametrize("task", ["token-classification", "ner", None])
def test_the_task_goes_by_either_name_or_none(tiny_filler, task):
    assert pipeline(task, model=tiny_filler, trust_remote_code=True)(TEXT) == slotwise.load(tiny_filler)(TEXT) != []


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
